#!/bin/bash
# The settings' name and logo in a scene.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

# The left half is the logo or else green. The right half is white if there is a name.
prepare() {
	mkdir -p window/own
	drawing logo.svg "<rect width='16' height='9' fill='blue'/>"
	scene window/own/scene.cfg black 'objects = (' \
		'{ picture = "{logo}"; box = (0, 0, 0.5, 1); fit = "stretch"; },' \
		'{ rect = (0, 0, 0.5, 1); fill = "#00ff00"; without = "logo"; },' \
		'{ rect = (0.5, 0, 0.5, 1); fill = "#ffffff"; with = "name"; });'
}

halves() {
	settings 'scene = "window/own";' "$@"
	draw snowpane.conf
	echo "$(pixel 100 100) $(pixel 400 100)"
}

case_scene_has_its_own_look_without_them() {
	prepare
	equal "$(halves)" "00ff00ff 000000ff"
	equal "$(halves 'name = "Rose"; logo = "logo.svg";')" "0000ffff ffffffff"
	equal "$(halves 'values = { name = "Rose"; };')" "00ff00ff ffffffff"
	equal "$(halves 'name = "Rose"; logo = "logo.svg"; screens = ({ name = ""; logo = ""; });')" \
		"00ff00ff 000000ff"
}

case_logo_stands_out_from_a_sky_of_its_own_colour() {
	local colour
	prepare
	for colour in 000000 ffffff; do
		drawing logo.svg "<rect x='4' y='2' width='8' height='5' fill='#$colour'/>"
		scene window/own/scene.cfg "#$colour" 'objects = ({ picture = "{logo}"; });'
		halves 'logo = "logo.svg";' >/dev/null
		equal "$(pixel 240 135) $(pixel 10 10)" "${colour}ff ${colour}ff"
		expect test "$(pixel 118 135)" != "${colour}ff"
	done
}

case_confined_scene_may_show_the_logo() {
	prepare
	touch window/.confined
	equal "$(halves 'logo = "logo.svg";')" "0000ffff 000000ff"
}

case_mistakes_are_named_in_the_settings() {
	prepare
	settings 'scene = "window/own";' 'logo = "gone.png";'
	refuses 1 "snowpane.conf:3: " bin/snowpane check snowpane.conf
	settings 'scene = "window/own";' 'logo = "logo.png";'
	convert -size 8x8 xc:blue logo.png
	refuses 1 "would overwrite" bin/snowpane render snowpane.conf -o logo.png
	settings 'values = { logo = "logo.svg"; };'
	refuses 1 "move it out" bin/snowpane check snowpane.conf
	settings 'name = "A"; values = { name = "B"; };'
	refuses 1 "remove one" bin/snowpane check snowpane.conf
}

run_cases "$@"
