#!/bin/bash
# The loader's real limits of time and memory, in a running daemon.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/../daemon/lib.sh"

# Usage: overload OBJECT WORDS
overload() {
	settings 'scene = "a.cfg";'
	start --size 3840x2160
	scene a.cfg blue "objects = ($(yes "$1," | head -n 5000 || true));"
	refuses 1 "$2" client reload
	frames_go_on
	expect holds '.outputs[0].fallback == false and .problem != null'
}

case_too_slow() {
	overload '{ rect = (0, 0, 1, 1); shadow = true; snow = "soft"; }' "more than 30 seconds"
}

case_too_large() {
	ulimit -d 400000
	overload '{ rect = (0, 0, 1, 1); glow = true; snow = "none"; }' "more memory than there is"
}

run_cases "$@"
