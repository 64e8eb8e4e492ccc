#!/bin/bash
# The shipped scenes of the seasons.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

# A colour that no scene has.
count_logo() { convert out.png -depth 8 txt:- | grep -c '#00FF00' || true; }

case_logo_is_whole_on_every_shape_of_screen() {
	local name size
	drawing logo.svg "<rect width='16' height='9' fill='#00ff00'/>"
	for name in new-year valentine spring summer halloween rain; do
		settings "scene = \"$name\";" 'name = "Rose"; logo = "logo.svg";'
		# The size, and nine tenths of the pixels that the logo has there.
		for size in 320x135:510 135x240:900 480x90:1340; do
			draw snowpane.conf --size "${size%:*}" --layer backdrop
			expect test "$(count_logo)" -gt "${size#*:}"
		done
	done
}

case_older_scenes_carry_the_logo_too() {
	local name size
	drawing logo.svg "<rect width='16' height='9' fill='#00ff00'/>"
	for name in village greeting autumn shop-window; do
		settings "scene = \"$name\";" 'name = "Rose"; logo = "logo.svg";'
		for size in 180x135:300 135x240:500 480x90:500; do
			draw snowpane.conf --size "${size%:*}" --layer backdrop
			expect test "$(count_logo)" -gt "${size#*:}"
		done
	done
}

case_art_fills_screens_from_4_by_3_to_21_by_9() {
	local name width sky
	for name in village autumn; do
		for width in 180 320; do
			draw "$name" --size "${width}x135" --layer backdrop
			# Bare sky would be as blue as the village's horizon, or as orange as autumn's.
			for sky in "$(pixel 0 134)" "$(pixel $((width - 1)) 134)"; do
				expect test "${sky#5878b4}" = "${sky#f9b878}"
			done
		done
	done
}

# Usage: beside_logo ELEMENTS. Prints the black screen's colour just outside that logo.
beside_logo() {
	drawing logo.svg "$1"
	echo 'sky = "black"; objects = ({ picture = "{logo}"; box = (0.25, 0.25, 0.5, 0.5); });' >own.cfg
	settings 'scene = "own.cfg"; logo = "logo.svg";'
	draw snowpane.conf --layer backdrop
	pixel 117 135
}

case_only_a_logo_that_would_be_lost_gets_a_halo() {
	local plate="<rect width='16' height='9' fill='#301018'/>"
	expect test "$(beside_logo "$plate")" != 000000ff
	equal "$(beside_logo "$plate<rect x='.4' y='.4' width='15.2' height='8.2' fill='ivory'/>")" 000000ff
}

case_a_few_petals_leave_no_grey_on_letters() {
	echo 'sky = "white"; snow = { shape = "petals"; colours = "red"; ground = false; };
		objects = ({ text = "Rose Bakery"; fill = "red"; box = (0.1, 0.3, 0.8, 0.3); });' >own.cfg
	draw own.cfg --size 960x540 --after 1h
	# Red on white keeps more red than green. A shadow with no petal takes both away.
	local grey
	grey=$(convert out.png -fx 'r < 0.98 && r - g < 0.01' -format '%[fx:round(mean * w * h)]' info: |
		tail -n 1)
	expect test "$grey" -lt 300
}

# Usage: words_at TIME. Sums up where the countdown stands.
words_at() {
	draw new-year --at "$1"
	convert out.png -crop 180x26+150+94 -threshold 70% -format '%#' info:
}

case_new_year_counts_down_only_on_its_eve() {
	expect test "$(words_at "2027-12-31 22:00")" != "$(words_at "2027-12-31 23:00")"
	equal "$(words_at "2028-01-01 02:00")" "$(words_at "2028-01-01 03:00")"
}

run_cases "$@"
