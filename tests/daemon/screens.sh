#!/bin/bash
# Several screens, modes, rotation, margins and planes.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

size() { ask screenshot "$@" | sed -n 2p; }

case_each_screen_has_its_own() {
	settings 'scene = "a.cfg"; screens = ({ planes = 1; },' \
		'{ connector = "DP-1"; scene = "b.cfg"; mode = "400x300@50"; rotate = 90; });'
	start
	equal "$(field '.outputs[] | "\(.name) \(.mode) \(.rotation) \(.planes) \(.scene)"')" \
		$'HEADLESS-1 320x180@60 0 1 a.cfg\nHEADLESS-2 400x300@50 90 2 b.cfg'
	expect shows "#ff0000" HEADLESS-1
	expect shows "#0000ff" headless-2
	equal "$(size HEADLESS-2)" "300 400"
	settings 'scene = "b.cfg";'
	expect client reload
	expect holds '[.outputs[].scene] == ["b.cfg"]'
}

case_options_win_also_after_a_reload() {
	start --size 200x100 --rotate 270 --planes 1 --seed 7 b.cfg
	expect client reload
	expect holds '.outputs[0] | [.mode, .rotation, .planes, .scene] == ["200x100@60", 270, 1, "b.cfg"]'
}

case_margins_are_as_the_viewer_sees_them() {
	settings 'scene = "a.cfg"; rotate = 90; margins = (1, 2, 4, 8);'
	start
	equal "$(size)" "170 315"
}

case_plain_scene_gets_one_plane() {
	start
	expect holds '.outputs[0].planes == 2'
	scene a.cfg "#ff0000" 'snow = { settle = false; };'
	expect client reload
	eventually holds '.outputs[0].planes == 1'
	frames_go_on
}

case_snow_outlasts_a_new_mode_until_it_is_cleared() {
	start_snowed_in
	echo 'backend = "headless"; mode = "400x240"; scene = "a.cfg";' >snowpane.conf
	expect client reload
	equal "$(size)" "400 240"
	frames_go_on
	expect has_snow
	expect client clear
	equal "$(snow)" 0
}

case_frame_rate_is_limited() {
	settings 'scene = "a.cfg"; frame_rate = 30;'
	start
	expect holds '.outputs[0] | .frame_rate == 30 or .slowed'
}

run_cases "$@"
