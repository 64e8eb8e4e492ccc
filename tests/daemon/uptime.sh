#!/bin/bash
# A machine that has been up for longer than 32 bits of milliseconds.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

case_sixty_days_of_uptime() {
	wrapper="unshare --map-root-user --time --monotonic 5184000 --boottime 5184000"
	$wrapper true || skip "no time namespaces here"
	start --socket "$socket"
	eventually holds '.outputs[0].ticks >= 45'
	# The simulation runs no faster than it should.
	expect holds '.outputs[0] | .ticks <= (.frames + .missed_frames + 4) * 45 / .frame_rate'
}

run_cases "$@"
