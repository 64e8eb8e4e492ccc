#!/bin/bash
# `snowpane map` as a user meets it.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/../engine/lib.sh"

street=$(realpath "$(dirname "$0")/../engine/street.svg")

# Blue sky over a brick wall with doors in it, and a road.
photo() {
	local x doors=
	for x in {10..570..50}; do
		doors+=" rectangle $x,170 $((x + 16)),299"
	done
	convert -size 600x400 xc:'#78a8e8' -fill '#a06048' -draw 'rectangle 0,150 599,299' \
		-fill '#603020' -draw "$doors" -fill '#707074' -draw 'rectangle 0,300 599,399' "$@"
}

case_the_map_has_the_shape_and_the_colours() {
	photo shop.jpg
	bin/snowpane map shop.jpg -o out.png
	equal "$(identify -format %wx%h out.png)" 1024x682
	equal "$(pixel 500 100) $(pixel 500 400) $(pixel 500 600)" "0000ffff 000000ff ffffffff"
}

case_the_map_is_upright() {
	photo -rotate 270 stored.jpg
	# An EXIF segment whose one entry says to turn it to the right.
	{
		printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0'
		tail -c +3 stored.jpg
	} >shop.jpg
	bin/snowpane map shop.jpg -o out.png
	equal "$(identify -format %wx%h out.png) $(pixel 500 100)" "1024x682 0000ffff"
}

case_an_empty_map_is_explained() {
	convert -size 300x300 xc:white -fill red -draw 'circle 150,150 150,80' jam.png
	bin/snowpane map jam.png -o out.png >said
	expect grep -q 'out of doors' said
}

case_a_doubtful_map_is_explained() {
	local i
	{
		sed 's|</svg>||' "$street"
		for ((i = 0; i < 220; i++)); do
			printf '<circle cx="%d" cy="%d" r="%d" fill="#%06x"/>' $((i * 137 % 800)) \
				$((200 + i * 71 % 250)) $((3 + i % 17)) $((0x283038 + 0x101010 * (i * 5 % 12)))
		done
		echo '</svg>'
	} >busy.svg
	bin/snowpane map busy.svg -o out.png >said
	expect grep -q 'may be wrong.*scenery = false' said
	equal "$(pixel 950 20)" 0000ffff
	equal "$(bin/snowpane map "$street" -o out.png)" ""
}

case_nothing_is_lost() {
	photo shop.png
	cp shop.png kept.png
	ln -s shop.png link.png
	refuses 1 'would overwrite' bin/snowpane map shop.png -o ./shop.png
	refuses 1 'would overwrite' bin/snowpane map shop.png -o link.png
	refuses 1 '"gone.jpg" does not exist' bin/snowpane map gone.jpg -o shop.png
	refuses 1 '"a.cfg" is not a PNG' bin/snowpane map a.cfg -o shop.png
	refuses 2 'map writes .png files' bin/snowpane map shop.png -o map.jpg
	refuses 2 '-o MAP.png' bin/snowpane map shop.png
	expect cmp -s shop.png kept.png
}

case_only_the_loader_reads_the_photo() {
	photo shop.jpg
	printf '#!/bin/sh\nkill -SEGV $$\n' >bin/snowpane-load
	refuses 1 'shop.jpg: the loader ended early' bin/snowpane map shop.jpg -o out.png
	expect test ! -e out.png
}

run_cases "$@"
