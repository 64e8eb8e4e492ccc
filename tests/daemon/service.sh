#!/bin/bash
# Starting, stopping, and what the service manager hears.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

case_ready_comes_after_the_first_frame() {
	touch hold
	launch
	eventually test -s held
	equal "$(field '[.state, .outputs[0].frames] | join(" ")')" "starting 0"
	! notified READY=1 || fail "ready too soon"
	rm hold
	eventually notified READY=1
	expect holds '.outputs[0].frames > 0 and .problem == null'
	expect notified "STATUS=showing a.cfg on HEADLESS-1"
	stop INT
	eventually notified STOPPING=1
	expect test ! -e "$socket"
	equal "$(cat log)" "showing a.cfg on HEADLESS-1"
}

barks() { (($(grep -o WATCHDOG=1 notified | wc -l) > $1)); }

case_watchdog_is_fed_while_closed() {
	settings 'scene = "a.cfg"; hours = "closed";'
	WATCHDOG_USEC=200000 start
	eventually barks 10
	expect holds '.state == "closed" and .outputs[0].frames == 0'
}

case_broken_scene_at_boot() {
	echo 'skye = "#ff0000";' >a.cfg
	start
	expect holds '.outputs[0].fallback and (.problem | test("a.cfg:1: .*sky"))'
	expect logged "a.cfg:1: "
	expect notified "a.cfg:1: "
	frames_go_on
	expect test "$(pixels | sort -u | wc -l)" -gt 10
	scene a.cfg "#00ff00"
	expect client reload
	expect shows "#00ff00"
	eventually holds '.problem == null and (.outputs[0] | .planes == 2 and (.fallback | not))'
}

case_broken_settings_at_boot() {
	settings 'rotate = 45;'
	start --backend headless --size 320x180
	expect holds '.outputs[0].fallback and (.problem | test("snowpane.conf:2: "))'
	expect logged "snowpane.conf:2: "
	frames_go_on
	settings 'scene = "b.cfg";'
	expect client reload
	expect shows "#0000ff"
	expect holds '.problem == null'
}

case_stopped_during_a_load() {
	start
	touch hold
	refuses 1 "stopped before" client reload &
	local waiter=$!
	eventually test -s held
	stop
	expect wait "$waiter"
	eventually test ! -d "/proc/$(cat held)"
}

case_backlog_is_dropped_after_sigstop() {
	start
	local before began=$EPOCHREALTIME
	before=$(field '.outputs[0].ticks')
	kill -STOP "$pid"
	sleep 1
	kill -CONT "$pid"
	frames_go_on
	local ticks
	ticks=$(field '.outputs[0].ticks')
	expect holds "$ticks > $before and $ticks - $before < ($EPOCHREALTIME - $began - 0.5) * 45"
}

case_sixty_days_of_uptime() {
	wrapper="unshare --map-root-user --time --monotonic 5184000 --boottime 5184000"
	if ! $wrapper true; then
		echo "skipped: no time namespaces here"
		return
	fi
	start --socket "$socket"
	eventually holds '.outputs[0].ticks >= 45'
	# The simulation runs no faster than it should.
	expect holds '.outputs[0] | .ticks <= (.frames + .missed_frames + 4) * 45 / .frame_rate'
}

run_cases "$@"
