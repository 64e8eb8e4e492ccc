#!/bin/bash
# Memory is flat over 1,000 loops of a video.
# shellcheck source=tests/video/lib.sh
. "$(dirname "$0")/lib.sh"

# In kB: of a process and all below it.
memory() {
	local child sum
	sum=$(awk '/^RssAnon|^RssShmem/ { sum += $2 } END { print sum }' "/proc/$1/status")
	for child in $(pgrep -P "$1"); do sum=$((sum + $(memory "$child"))); done
	echo "$sum"
}

# A loop has three frames, and each is written whole to two buffers at most.
wait_for_loops() {
	until holds ".outputs[0].bytes_written > $1 * 3 * 2 * 320 * 180 * 4"; do sleep 1; done
}

case_memory_is_flat() {
	counting a.mp4 3 30 -pix_fmt yuv420p
	settings 'scene = "a.cfg";'
	scene a.cfg black 'background = "a.mp4";'
	start
	wait_for_loops 100
	local before after
	before=$(memory "$pid")
	wait_for_loops 1100
	after=$(memory "$pid")
	echo "$before kB, and then $after kB"
	expect test "$after" -le $((before + 256))
	expect holds '.problem == null'
}

run_cases "$@"
