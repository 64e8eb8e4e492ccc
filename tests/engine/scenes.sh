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
	for name in village greeting autumn; do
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
