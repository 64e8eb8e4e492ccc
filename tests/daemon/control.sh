#!/bin/bash
# The control socket, its commands and its bad clients.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

case_status_and_screenshot() {
	start
	equal "$(stat -c %a "$socket")" 660
	expect holds '.outputs[0] | .bytes_written >= 320 * 180 * 4 and .missed_frames >= 0'
	client status >said
	expect grep -q "HEADLESS-1: 320x180@60" said
	expect client screenshot -o shot.png
	expect bin/snowpane render a.cfg --size 320x180 -o rendered.png
	expect cmp shot.png rendered.png
	refuses 1 "no screen of that name" client screenshot --screen DP-9 -o shot.png
	refuses 1 "missing/shot.png" client screenshot -o missing/shot.png
	refuses 2 "-o FILE" client screenshot
}

case_a_screenshot_overwrites_nothing_that_is_read() {
	convert -size 16x9 xc:red -write now.png later.png
	scene a.cfg black 'background = "now.png";'
	scene b.cfg black 'portrait = { background = "later.png"; };'
	echo 'playlist = ("a.cfg", "b.cfg");' >part
	settings '@include "part"'
	ln -s snowpane.conf settings.png
	start
	expect client reload
	echo 'sky = ' >a.cfg
	refuses 1 a.cfg client reload
	local name
	for name in now.png later.png part settings.png; do
		cp "$name" before
		refuses 1 "would overwrite" client screenshot -o "$name"
		expect cmp "$name" before
	done
	refuses 2 '".jpg"' client screenshot -o shot.jpg
	refuses 2 '".cfg"' client screenshot -o a.cfg
	expect client screenshot -o shot.png
	expect client screenshot -o shot.png
}

case_json_takes_any_path() {
	local name=$'a "b" \\ \t\n\x01 \xc3\xa9 \xff\xed\xa0\x80.cfg'
	cp a.cfg "$name"
	start "$name"
	equal "$(field '.outputs[0].scene')" $'a "b" \\ \t\n\x01 \xc3\xa9 ????.cfg'
}

case_garbage_is_refused() {
	start
	local before request
	before=$(descriptors)
	for request in "" "STATUS" "status now" "screenshot " $'\xff\x01' "$(printf '%063d' 0)"; do
		equal "$(ask "$request" | sed -n 1p)" error
	done
	socat -u OPEN:bin/snowpane "UNIX-CONNECT:$socket" 2>/dev/null || true
	printf 'stat' | socat -u - "UNIX-CONNECT:$socket"
	echo reload | socat -u - "UNIX-CONNECT:$socket"
	echo screenshot | socat -u - "UNIX-CONNECT:$socket"
	frames_go_on
	eventually has_descriptors "$before"
}

has_children() { (($(grep -lsx "PPid:.$pid" /proc/[0-9]*/status | wc -l) == $1)); }

case_stuck_clients_hold_nothing_up() {
	start --size 1280x720
	echo screenshot >request
	: >silence
	local before
	before=$(descriptors)
	for _ in {1..70}; do
		socat -u OPEN:silence,ignoreeof "UNIX-CONNECT:$socket" &
	done
	eventually has_descriptors $((before + 64))
	frames_go_on
	expect client screenshot -o shot.png
	for _ in {1..4}; do
		socat -u OPEN:request,ignoreeof "UNIX-CONNECT:$socket" &
	done
	eventually has_children 4
	refuses 1 "busy" client screenshot -o shot.png
	frames_go_on
}

found() { bin/snowpane status --json | jq .pid; }

case_second_daemon_needs_its_own_socket() {
	start
	refuses 1 "another snowpane" bin/snowpane run --config snowpane.conf --socket "$socket"
	local first=$pid
	start b.cfg
	expect logged "give another --socket"
	stop
	equal "$(found)" "$first"
	start b.cfg --socket second.sock
	equal "$(socket=second.sock client status --json | jq .pid)" "$pid"
	stop
	kill -KILL "$first"
	wait "$first" 2>/dev/null || true
	start
	equal "$(found)" "$pid"
	equal "$(cat log)" "showing a.cfg on HEADLESS-1"
}

case_socket_path_mistakes() {
	refuses 1 "not running" bin/snowpane status --socket "$socket"
	refuses 1 "not a socket" bin/snowpane run --config snowpane.conf --socket a.cfg
	expect test -s a.cfg
	refuses 1 "107 bytes" bin/snowpane run --config snowpane.conf --socket "$(printf '%0200d' 0)"
}

run_cases "$@"
