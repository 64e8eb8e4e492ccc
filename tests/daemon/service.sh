#!/bin/bash
# Starting, stopping, and what the service manager hears.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

case_snow_falls_during_the_first_load() {
	touch hold
	launch
	eventually test -s held
	eventually snows
	frames_go_on
	expect holds '.problem == null'
	! notified READY=1 || fail "ready too soon"
	rm hold
	eventually notified READY=1
	expect holds '.problem == null and (.outputs[0].fallback | not)'
	expect shows "#ff0000"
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

case_blocked_log_holds_nothing_up() {
	mkfifo full
	exec 3<>full
	dd if=/dev/zero of=full bs=4096 oflag=nonblock 2>/dev/null || true
	echo 'skye = 1;' >a.cfg
	: >notified
	NOTIFY_SOCKET=$PWD/notify bin/snowpane run --config snowpane.conf 2>full &
	pid=$!
	eventually notified READY=1
	frames_go_on
	refuses 1 "a.cfg:1: " client reload
	dd if=full of=/dev/null bs=1M iflag=nonblock 2>/dev/null || true
	refuses 1 "a.cfg:1: " client reload
	expect grep -q "^2 lines were lost" <(head -n 1 <&3)
	dd if=/dev/zero of=full bs=4096 oflag=nonblock 2>/dev/null || true
	refuses 1 "a.cfg:1: " client reload
}

run_cases "$@"
