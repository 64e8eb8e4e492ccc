#!/bin/bash
# What takes too long for every run.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

kilobytes() { awk '/^RssAnon|^RssShmem/ { sum += $2 } END { print sum }' "/proc/$pid/status"; }

# Every tenth is broken, and the others change the scene.
reload_times() {
	local turn
	for ((turn = $1; turn > 0; turn--)); do
		if ((turn % 10 == 5)); then
			echo "sky = $turn;" >a.cfg
			refuses 1 "a.cfg:1: " client reload
		else
			scene a.cfg "#0000$((10 + turn % 90))" 'snow = { flakes = 500; };' \
				"objects = ({ rect = (0.2, 0.$((turn % 7 + 1)), 0.5, 0.1); });"
			expect client reload
		fi
	done
}

case_a_thousand_reloads() {
	# AddressSanitizer otherwise holds on to what is freed.
	ASAN_OPTIONS=${ASAN_OPTIONS:-}:quarantine_size_mb=0 start
	local files memory
	files=$(descriptors)
	reload_times 100
	memory=$(kilobytes)
	reload_times 1000
	echo "memory: $memory kB, then $(kilobytes) kB; log: $(wc -l <log) lines"
	expect test "$(kilobytes)" -le $((memory + memory / 20 + 128))
	eventually has_descriptors "$files"
	expect test "$(wc -l <log)" -le $((12 + SECONDS / 60))
}

# Each reload fades, and waits for that. Every other one brings another scene.
fade_times() {
	local turn
	for ((turn = $1; turn > 0; turn--)); do
		scene "$((turn / 2 % 2)).cfg" "#0000$((10 + turn % 90))" 'snow = { flakes = 200; };'
		FADE=20ms settings "scene = \"$((turn / 2 % 2)).cfg\";"
		expect client reload
	done
}

case_a_thousand_fades() {
	ASAN_OPTIONS=${ASAN_OPTIONS:-}:quarantine_size_mb=0 start
	local memory
	fade_times 20
	memory=$(kilobytes)
	fade_times 1000
	echo "memory: $memory kB, then $(kilobytes) kB"
	expect test "$(kilobytes)" -le $((memory + memory / 20 + 128))
}

case_stuck_client_is_dropped() {
	start
	local before
	before=$(descriptors)
	: >silence
	socat -u OPEN:silence,ignoreeof "UNIX-CONNECT:$socket" &
	eventually has_descriptors $((before + 1))
	eventually has_descriptors "$before"
}

case_a_minute_of_sigstop() {
	start
	kill -STOP "$pid"
	refuses 1 "does not answer" client status
	sleep 45
	kill -CONT "$pid"
	frames_go_on
	expect holds '.outputs[0].ticks < 45 * 30'
}

run_cases "$@"
