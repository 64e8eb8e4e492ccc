#!/bin/bash
# What is out of date comes down, and a broken scene is named before its turn.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

PROGRAM=$CLOCKED

break_scene() { echo 'background = "missing.jpg";' >"$1"; }

offer_today() {
	settings 'scene = "a.cfg"; calendar = ({ on = "1 December"; scene = "b.cfg"; });' "$@"
	clock "2027-12-01 12:00"
}

case_offer_comes_down_at_midnight() {
	offer_today
	break_scene a.cfg
	start
	expect shows "#0000ff"
	expect complains "a.cfg:1: .*missing.jpg"
	refuses 1 "a.cfg:1: " client reload
	clock "2027-12-02 00:00"
	eventually snows
	frames_go_on
}

case_offer_comes_down_though_the_loader_hangs() {
	offer_today
	start
	touch hold
	clock "2027-12-02 00:00"
	eventually test -s held
	expect shows "#0000ff"
	clock "2027-12-02 00:00:05"
	eventually snows
	rm hold
	eventually shows "#ff0000"
}

case_offer_is_not_seen_the_next_morning() {
	offer_today 'hours = "9:00-18:00";'
	start
	clock "2027-12-01 18:00"
	eventually holds '.state == "closed"'
	touch hold
	clock "2027-12-02 09:00"
	eventually test -s held
	expect holds '.outputs[0].scene != "b.cfg"'
	eventually snows
}

case_countdown_that_cannot_be_redrawn_comes_down() {
	clock "2027-12-01 12:00"
	settings 'scene = "a.cfg"; calendar = ({ from = "1 Dec"; to = "24 Dec"; scene = "b.cfg"; });'
	scene b.cfg black 'objects = ({ text = "{days}"; countdown = "25 December"; box = (0, 0, 1, 1); });'
	start
	break_scene b.cfg
	clock "2027-12-02 00:00"
	eventually shows "#ff0000"
	expect complains "b.cfg:1: "
}

case_scene_that_is_still_right_stays_up() {
	clock "2027-12-01 12:00"
	start
	break_scene a.cfg
	clock "2027-12-02 12:00"
	eventually complains "a.cfg:1: "
	expect shows "#ff0000"
}

case_scene_that_breaks_is_named_days_before_its_turn() {
	settings 'scene = "a.cfg"; calendar = ({ on = "24 December"; scene = "b.cfg"; });'
	clock "2027-12-01 12:00"
	start
	expect holds '.problem == null'
	break_scene b.cfg
	clock "2027-12-01 18:00"
	eventually complains "b.cfg:1: "
	scene b.cfg "#0000ff"
	clock "2027-12-01 18:01"
	eventually holds '.problem == null'
}

case_scene_that_is_over_may_be_deleted() {
	settings 'scene = "a.cfg"; calendar = ({ on = "24 December 2026"; scene = "gone.cfg"; });'
	clock "2027-12-01 12:00"
	start
	expect client reload
	expect holds '.problem == null'
}

case_playlist_skips_a_broken_scene_and_keeps_naming_it() {
	scene c.cfg "#00ff00"
	break_scene b.cfg
	settings 'playlist = ("a.cfg", "b.cfg", "c.cfg"); turn = "1h";'
	clock "2027-12-01 00:00"
	start
	local hour=0 colour
	for colour in ff0000 00ff00 00ff00 ff0000 00ff00; do
		clock "2027-12-01 $((hour++)):00"
		eventually shows "#$colour"
		expect complains "b.cfg:1: "
	done
	equal "$(grep -c b.cfg:1 log)" 1
}

has_loads() { (($(loads) == $1)); }

case_retries_pause_after_a_slow_failure() {
	break_scene a.cfg
	clock "2027-12-01 12:00"
	touch hold
	launch
	eventually test -s held
	clock "2027-12-01 12:00:25"
	rm hold
	eventually complains "a.cfg:1: "
	clock "2027-12-01 12:00:34" jump
	frames_go_on
	equal "$(loads)" 1
	clock "2027-12-01 12:00:35"
	eventually has_loads 2
}

run_cases "$@"
