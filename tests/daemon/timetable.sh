#!/bin/bash
# What changes within a day, and files that show by themselves.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

PROGRAM=$CLOCKED

# picture FILE COLOUR
picture() {
	echo "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='9'>" \
		"<rect width='16' height='9' fill='$2'/></svg>" >"$1"
}

# drawn SCENE [OPTION...]
drawn() { bin/snowpane render "$@" --size 320x180 -o out.png && cksum <out.png; }

case_an_object_comes_and_goes_on_time() {
	scene a.cfg "#ff0000" 'objects = ({ rect = (0, 0, 1, 1); fill = "#00ff00";' \
		'days = "friday"; time = "22:00-02:00"; });'
	clock "2027-12-03 21:59"
	start
	expect shows "#ff0000"
	clock "2027-12-03 22:00"
	eventually shows "#00ff00"
	clock "2027-12-04 02:00"
	eventually shows "#ff0000"
}

case_what_is_hidden_now_is_checked() {
	scene a.cfg "#ff0000" 'objects = ({ picture = "gone.png"; on = "1971-01-01"; });'
	refuses 1 gone.png bin/snowpane check a.cfg
}

case_a_scene_for_closed_hours() {
	settings 'scene = "a.cfg"; hours = "9:00-18:00"; closed = "b.cfg";'
	clock "2027-12-01 08:59"
	start
	expect shows "#0000ff"
	clock "2027-12-01 09:00"
	eventually shows "#ff0000"
}

is_dim() { ! pixels | grep -E '^ ff(..){0,2}(8[2-9a-f]|[9a-f].)' >/dev/null; }
is_bright() { ! is_dim; }

case_dimming_keeps_the_snow() {
	settings 'scene = "a.cfg"; dim = "22:00-06:00";'
	clock "2027-12-01 21:59"
	start_snowed_in
	expect is_bright
	clock "2027-12-01 22:00"
	eventually is_dim
	expect has_snow
	clock "2027-12-02 06:00"
	eventually is_bright
}

case_a_folder_of_pictures() {
	mkdir photos
	picture photos/b10.svg "#0000ff"
	picture photos/B2.svg "#00ff00"
	touch photos/._b1.svg photos/notes.txt
	settings 'scene = "photos"; turn = "1h";'
	clock "2027-12-01 12:00"
	start
	expect shows "#00ff00"
	clock "2027-12-01 13:00"
	eventually shows "#0000ff"
	rm photos/b10.svg
	eventually shows "#00ff00"
	picture photos/c.svg "#ffff00"
	eventually shows "#ffff00"
	echo broken >photos/c.svg
	eventually shows "#00ff00"
	expect holds '.outputs[0].warnings | test("c.svg")'
	rm photos/*
	eventually snows
	expect complains photos
}

case_a_broken_picture_leaves_the_last_one_up() {
	picture poster.svg "#00ff00"
	settings 'scene = "poster.svg";'
	clock "2027-12-01 12:00"
	start
	echo '<svg' >poster.svg
	eventually complains poster.svg
	expect shows "#00ff00"
	picture poster.svg "#0000ff"
	eventually shows "#0000ff"
	expect holds '.problem == null'
}

case_saved_offers_show_by_themselves() {
	scene a.cfg "#000000" 'objects = ({ offers = "offers.csv"; box = (0, 0, 1, 1); });'
	printf 'name,price\nBread,3.00\n' >offers.csv
	clock "2027-12-01 12:00"
	start
	local bread
	bread=$(pixels | cksum)
	printf 'name,price\n"Cak' >offers.csv
	eventually complains offers.csv
	equal "$(pixels | cksum)" "$bread"
	printf 'name,price\nCake,4.50\n' >offers.csv
	eventually differs_from "$bread"
	expect holds '.problem == null and .outputs[0].scene == "a.cfg"'
}

case_render_and_schedule_show_any_moment() {
	scene black.cfg "#000000"
	scene half.cfg "#800000"
	settings 'scene = "a.cfg"; hours = "7:00-23:00"; dim = "22:00-06:00";' \
		'calendar = ({ on = "Easter"; time = "7:00-11:00"; scene = "b.cfg"; });'
	equal "$(drawn snowpane.conf --at "2027-03-28 8am")" "$(drawn b.cfg)"
	equal "$(drawn snowpane.conf --at "2027-03-28 11am")" "$(drawn a.cfg)"
	equal "$(drawn snowpane.conf --at "2027-03-28 22:30")" "$(drawn half.cfg)"
	equal "$(drawn snowpane.conf --at "2027-03-28 23:30")" "$(drawn black.cfg)"
	equal "$(bin/snowpane schedule --config snowpane.conf Easter 2027 8am | sed -n '1,4s/.*UTC  //p')" \
		$'b.cfg\na.cfg\na.cfg (brightness 0.5)\n(screen off)'
}

case_a_shadowed_entry_is_pointed_out() {
	settings 'calendar = ({ from = "1 Jan"; to = "31 Dec"; scene = "a.cfg"; hours = "7:00-11:00"; },' \
		'{ from = "1 Jan"; to = "31 Dec"; scene = "b.cfg"; hours = "11:00-14:00"; });'
	refuses 0 "snowpane.conf:2: this calendar entry never counts" bin/snowpane check snowpane.conf
	expect grep -qF 'time = "7:00-11:00"' said
}

run_cases "$@"
