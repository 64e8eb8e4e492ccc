#!/bin/bash
# A video on the daemon's screen, and what becomes of its decoder.
# shellcheck source=tests/video/lib.sh
. "$(dirname "$0")/lib.sh"

# The outer process stays behind to open files for the one that decodes.
decoder() {
	local outer
	outer=$(pgrep -P "$pid" -x snowpane-video) && pgrep -P "$outer"
}
decodes_anew() { decoder >now && [[ $(cat now) != "$1" ]]; }
decodes_nothing() { ! pgrep -P "$pid" -x snowpane-video >/dev/null; }
plays() {
	local _
	for _ in 1 2 3; do eventually differs_from "$(pixels | cksum)"; done
}
is_still() { ! differs_from "$(pixels | cksum)"; }

start_video() {
	counting a.mp4 5 10 -pix_fmt yuv420p -vf lutyuv=y=val+40
	scene a.cfg "#ff0000" 'background = "a.mp4";'
	start
	plays
}

case_a_dead_or_stuck_decoder_leaves_its_picture_and_is_started_again() {
	start_video
	local first second
	first=$(decoder)
	kill -KILL "$first"
	eventually logged "since its decoder died"
	eventually decodes_anew "$first"
	plays
	second=$(decoder)
	kill -STOP "$second"
	eventually is_still
	expect grep -qE '^#(..)\1\1$' <<<"$(colour)"
	frames_go_on
	eventually logged "since its decoder is stuck"
	expect complains "a.mp4. stands still"
	eventually decodes_anew "$second"
	plays
}

case_a_video_goes_on_through_a_reload_and_ends_with_its_scene() {
	start_video
	local first
	first=$(decoder)
	expect grep -q 'Seccomp:.2' "/proc/$first/status"
	scene a.cfg "#ff0000" 'background = "a.mp4";' \
		'objects = ({ rect = (0, 0, 1, 0.7); fill = "#00ff00"; });'
	expect client reload
	eventually shows "#00ff00"
	plays
	equal "$(decoder)" "$first"
	scene a.cfg "#0000ff"
	expect client reload
	eventually shows "#0000ff"
	eventually decodes_nothing
	expect test "$(grep -c memfd:video "/proc/$pid/maps" || true)" = 0
}

case_a_video_turns_with_the_screen() {
	quarters a.mp4 -vf "drawbox=0:32:128:8:white:fill:enable=n"
	scene a.cfg black 'background = "a.mp4";'
	settings 'scene = "a.cfg"; rotate = 90;'
	start
	plays
	client screenshot -o out.png
	equal "$(initials out.png)" rgby
}

run_cases "$@"
