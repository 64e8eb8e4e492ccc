#!/bin/bash
# Whatever a reload meets, the picture goes on.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

undisturbed() {
	expect shows "#ff0000"
	expect holds '.outputs[0].fallback == false and .problem != null'
	frames_go_on
}

case_sighup() {
	start
	: >notified
	scene a.cfg "#00ff00"
	kill -HUP "$pid"
	eventually notified READY=1
	expect grep -Pzq 'RELOADING=1\nMONOTONIC_USEC=\d+.*READY=1' notified
	expect shows "#00ff00"
}

case_old_scene_runs_during_a_load() {
	start
	touch hold
	scene a.cfg "#00ff00"
	kill -HUP "$pid"
	eventually test -s held
	frames_go_on
	expect shows "#ff0000"
	rm hold
	eventually shows "#00ff00"
}

case_broken_scene() {
	start
	: >notified
	printf 'sky = "#00ff00";\nsnow = { flaks = 3; };\n' >a.cfg
	refuses 1 "a.cfg:2: " client reload
	expect logged "a.cfg:2: "
	eventually notified READY=1
	undisturbed
}

case_broken_settings() {
	start
	settings 'scene = "b.cfg";' 'hours = "9-5";'
	refuses 1 "snowpane.conf:3: " client reload
	undisturbed
	settings 'scene = "vilage";'
	refuses 1 "snowpane.conf:2: vilage: no such" client reload
	undisturbed
}

case_files_that_are_not_files() {
	start
	local file kind
	for file in a.cfg snowpane.conf; do
		mv "$file" kept
		for kind in mkfifo mkdir "truncate -s 1G" "ln -s /dev/zero" touch true; do
			$kind "$file"
			refuses 1 "$file:" client reload
			rm -rf "$file"
		done
		undisturbed
		mv kept "$file"
	done
	expect client reload
}

case_loader_killed_midway() {
	start
	touch hold
	refuses 1 "a.cfg: " client reload &
	local waiter=$!
	eventually test -s held
	kill -KILL "$(cat held)"
	expect wait "$waiter"
	undisturbed
}

case_last_file_wins_a_storm() {
	start
	local blue
	for blue in {10..99}; do
		scene a.cfg "#0000$blue"
		kill -HUP "$pid"
		kill -HUP "$pid"
	done
	eventually shows "#000099"
	expect test "$(wc -l <log)" -le $((12 + SECONDS / 60))
}

case_reload_asked_during_another_sees_the_newer_file() {
	start
	touch hold
	kill -HUP "$pid"
	eventually test -s held
	settings 'scene = "b.cfg";'
	client reload &
	local waiter=$!
	frames_go_on
	rm hold
	expect wait "$waiter"
	expect shows "#0000ff"
}

case_scene_is_tried_while_closed() {
	settings 'scene = "a.cfg"; hours = "closed";'
	start
	echo 'sky = 3;' >a.cfg
	refuses 1 "a.cfg:1: " client reload
}

run_cases "$@"
