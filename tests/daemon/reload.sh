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

size() { ask screenshot | sed -n 2p; }

case_all_or_nothing() {
	settings 'screens = ({ scene = "a.cfg"; }, { connector = "DP-1"; scene = "b.cfg"; });'
	start
	scene a.cfg "#00ff00"
	local change
	for change in 'margins = 10;' 'rotate = 90;' 'hours = "closed";' 'frame_rate = 30;'; do
		settings "$change" 'screens = ({ scene = "a.cfg"; }, { connector = "DP-1"; scene = "sael.cfg"; });'
		refuses 1 "sael.cfg" client reload
		undisturbed
		equal "$(size)" "320 180"
		expect holds '.state == "showing" and (.outputs[0] | .frame_rate == 60 or .slowed)'
	done
	cp b.cfg sael.cfg
	settings 'margins = 10; rotate = 90;' 'screens = ({ scene = "a.cfg"; }, { connector = "DP-1"; scene = "sael.cfg"; });'
	: >loaded
	expect client reload
	equal "$(size)" "160 300"
	expect shows "#00ff00"
	expect holds '.problem == null and [.outputs[].scene] == ["a.cfg", "sael.cfg"]'
	equal "$(loads)" 2
}

case_nothing_changes_until_every_scene_has_loaded() {
	start
	touch hold
	settings 'scene = "b.cfg"; margins = 10;'
	client reload &
	local waiter=$!
	eventually test -s held
	frames_go_on
	equal "$(size)" "320 180"
	rm hold
	expect wait "$waiter"
	equal "$(size)" "300 160"
}

case_screens_share_a_load() {
	settings 'scene = "a.cfg"; screens = ({}, { connector = "DP-1"; rotate = 90; });'
	start
	expect client reload
	equal "$(loads)" 2
	expect shows "#ff0000" HEADLESS-2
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
