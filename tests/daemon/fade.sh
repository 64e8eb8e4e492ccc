#!/bin/bash
# What is due next is loaded beforehand, and fades in at its time.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

PROGRAM=$CLOCKED

has_loads() { (($(loads) == $1)); }
is_idle() { ! grep -qs "(snowpane-load) . $pid " /proc/[0-9]*/stat; }
# Part red and part blue.
is_mixed() { [[ $(colour "$@") == \#??00?? && $(colour "$@") != *0000* ]]; }

# Usage: approach TIME. Has what is due next loaded, and then lets no load get anywhere.
approach() {
	local before
	eventually is_idle
	before=$(loads)
	clock "$1"
	eventually has_loads $((before + 1))
	eventually is_idle
	touch hold
}

case_next_scene_is_ready_and_fades_in_on_the_second() {
	FADE=10s settings 'playlist = ("a.cfg", "b.cfg"); turn = "1h"; rotate = 90; margins = 9; bits = 16;'
	clock "2027-12-01 00:30"
	start
	approach "2027-12-01 00:59:59"
	expect shows "#ff0000"
	clock "2027-12-01 01:00:00"
	eventually holds '.outputs[0] | .fading and .scene == "b.cfg"'
	eventually is_mixed
}

case_each_screen_has_its_own_next_scene() {
	settings 'turn = "1h"; playlist = ("a.cfg", "b.cfg");' \
		'screens = ({ connector = "A"; }, { connector = "B"; playlist = ("b.cfg", "a.cfg"); });'
	clock "2027-12-01 00:30"
	start
	eventually is_idle
	local before
	before=$(loads)
	clock "2027-12-01 00:59:55"
	eventually has_loads $((before + 2))
	eventually is_idle
	touch hold
	clock "2027-12-01 01:00:00"
	eventually shows "#0000ff" HEADLESS-1
	expect shows "#ff0000" HEADLESS-2
}

case_timed_object_and_dimming_are_ready_too() {
	scene a.cfg "#ff0000" 'objects = ({ rect = (0, 0, 1, 1); fill = "#0000ff"; time = "13:00-23:00"; });'
	settings 'scene = "a.cfg"; dim = "22:00-06:00";'
	clock "2027-12-01 12:00"
	start
	approach "2027-12-01 12:59:55"
	expect shows "#ff0000"
	clock "2027-12-01 13:00"
	eventually shows "#0000ff"
	rm hold
	approach "2027-12-01 21:59:55"
	expect shows "#0000ff"
	clock "2027-12-01 22:00"
	eventually shows "#000080"
}

case_morning_begins_with_its_own_scene() {
	FADE=10s settings 'scene = "a.cfg"; hours = "9:00-18:00"; calendar = ({ on = "2 Dec"; scene = "b.cfg"; });'
	clock "2027-12-01 20:00"
	start
	approach "2027-12-02 08:59:55"
	clock "2027-12-02 09:00"
	eventually holds '.state == "showing"'
	expect holds '.outputs[0] | .scene == "b.cfg" and (.fading | not)'
}

case_picture_that_is_saved_while_it_waits_is_loaded_again() {
	convert -size 32x18 'xc:#00ff00' b.png
	settings 'playlist = ("a.cfg", "b.png"); turn = "1h";'
	clock "2027-12-01 00:30"
	start
	approach "2027-12-01 00:59:55"
	convert -size 32x18 'xc:#0000ff' b.png
	eventually test -s held
	clock "2027-12-01 01:00"
	frames_go_on
	expect shows "#ff0000"
	rm hold
	eventually shows "#0000ff"
}

case_what_waits_is_dropped_when_the_clock_is_set_back() {
	settings 'playlist = ("a.cfg", "b.cfg"); turn = "1h";'
	clock "2027-12-01 02:30"
	start
	approach "2027-12-01 02:59:55"
	clock "2027-12-01 00:30" jump
	frames_go_on
	expect shows "#ff0000"
	rm hold
	approach "2027-12-01 00:59:55"
	clock "2027-12-01 01:00"
	eventually shows "#0000ff"
}

case_edit_fades_and_reload_answers_when_it_shows() {
	FADE=10s settings 'scene = "a.cfg";'
	clock "2027-12-01 12:00"
	start
	scene a.cfg "#0000ff"
	client reload &
	local first=$!
	eventually is_mixed
	# The next one does not wait for it.
	FADE=0.3s settings 'scene = "a.cfg";'
	scene a.cfg "#00ff00"
	expect client reload
	expect shows "#00ff00"
	expect holds '.outputs[0].fading == false'
	expect wait "$first"
}

case_reload_of_the_same_picture_does_not_fade() {
	FADE=10s settings 'scene = "greeting";'
	clock "2027-12-01 12:00"
	start
	clock "2027-12-01 12:01"
	client reload &
	while kill -0 $! 2>/dev/null; do
		expect holds '.outputs[0].fading == false'
	done
	expect wait $!
}

case_late_scene_fades_in_over_the_snowfall() {
	FADE=10s settings 'scene = "a.cfg";'
	clock "2027-12-01 12:00"
	touch hold
	launch
	eventually test -S "$socket"
	eventually snows
	eventually holds '.outputs[0].ticks > 3 * 45'
	rm hold
	eventually holds '.outputs[0] | .fading and .scene == "a.cfg"'
}

run_cases "$@"
