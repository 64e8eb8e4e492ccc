#!/bin/bash
# The files that clients send, through the real loader.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

# Usage: pdf FILE PAGE... Each page is 160 by 90, red and blue side by side; PAGE adds to its keys.
pdf() {
	local paint='1 0 0 rg 0 0 80 90 re f 0 0 1 rg 80 0 80 90 re f' i kids='' places=()
	for ((i = 4; i < $# + 3; i++)); do kids+="$i 0 R "; done
	local objects=('<</Type/Catalog/Pages 2 0 R>>' "<</Type/Pages/Kids[$kids]/Count $(($# - 1))>>"
		"<</Length ${#paint}>>stream"$'\n'"$paint"$'\nendstream')
	for i in "${@:2}"; do objects+=("<</Type/Page/Parent 2 0 R/MediaBox[0 0 160 90]/Contents 3 0 R$i>>"); done
	local text=$'%PDF-1.4\n'
	for i in "${!objects[@]}"; do
		places+=("${#text}")
		text+="$((i + 1)) 0 obj ${objects[i]} endobj"$'\n'
	done
	{
		printf '%sxref\n0 %d\n0000000000 65535 f \n' "$text" $(($# + 3))
		printf '%010d 00000 n \n' "${places[@]}"
		printf 'trailer <</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n' $(($# + 3)) ${#text}
	} >"./$1"
}

object() { scene a.cfg "#006400" "objects = ({ $1 snow = \"none\"; });"; }
near() {
	local got i
	got=$(pixel "$1" "$2")
	for i in 0 2 4; do
		((((0x${got:i:2} - 0x${3:i:2}) ** 2) <= 144)) || fail "at $1,$2 is $got and not $3"
	done
}

case_pages() {
	pdf -a.pdf '' '/Rotate 90' '/CropBox[80 0 160 90]'
	scene a.cfg black 'background = "-a.pdf";'
	draw a.cfg
	equal "$(pixel 239 100) $(pixel 240 100)" "ff0000ff 0000ffff"
	scene a.cfg black 'page = 2; background = "-a.pdf"; fit = "contain";' \
		'objects = ({ picture = "-a.pdf"; page = 3; box = (0, 0, 0.2, 0.4); });'
	draw a.cfg
	equal "$(pixel 240 60) $(pixel 240 200) $(pixel 150 60)" "ff0000ff 0000ffff 000000ff"
	equal "$(pixel 10 50)" 0000ffff
}

case_pages_of_a_tiff() {
	convert -size 32x18 xc:red -size 64x36 xc:blue a.tif
	draw a.tif
	near 3 100 ff0000
	object 'picture = "a.tif"; page = 2;'
	draw a.cfg
	near 3 100 0000ff
	object 'picture = "a.tif"; page = 3;'
	refuses 1 'ends with page 2' draw a.cfg
}

case_bad_pages() {
	pdf a.pdf '' ''
	object 'picture = "a.pdf"; page = 3;'
	refuses 1 'ends with page 2' draw a.cfg
	convert xc:red a.png
	object 'picture = "a.png"; page = 2;'
	refuses 1 'is not a PDF' draw a.cfg
	head -c -30 a.pdf >b.pdf
	refuses 1 'cut short' draw b.pdf
	printf '%%PDF-1.4\n%%%%EOF\n' >b.pdf
	refuses 1 damaged draw b.pdf
}

case_page_in_a_confined_scene() {
	mkdir -p own/shop
	touch own/.confined
	pdf own/shop/a.pdf ''
	scene own/shop/scene.cfg black 'background = "a.pdf";'
	draw own/shop
	equal "$(pixel 239 100) $(pixel 240 100)" "ff0000ff 0000ffff"
}

case_page_on_the_screen() {
	mkdir slides
	pdf slides/a.pdf '/CropBox[80 0 160 90]'
	settings 'scene = "slides";'
	start
	eventually shows "#0000ff"
	pdf a.pdf '/CropBox[0 0 80 90]'
	mv a.pdf slides/
	eventually shows "#ff0000"
}

case_no_poppler() {
	pdf a.pdf ''
	refuses 1 'install the package poppler-utils' env PATH="$PWD" bin/snowpane check a.pdf
}

case_every_format_is_a_scene() {
	pdf red.pdf ''
	convert -size 32x18 xc:red -write red.gif -write red.tif -write red.TIFF -write red.bmp png24:red.png
	avifenc -s 10 -l red.png red.avif >/dev/null
	rm red.png
	local file
	for file in red.*; do
		draw "$file"
		near 3 100 ff0000
		mkdir "in-$file" && cp "$file" "in-$file/"
		draw "./in-$file"
		near 3 100 ff0000
	done
}

case_avif_is_upright() {
	convert -size 18x16 xc:red xc:blue -append png24:a.png
	avifenc -s 10 -l --irot 1 a.png a.avif >/dev/null
	draw a.avif
	near 100 20 ff0000
	near 400 20 0000ff
}

case_badge() {
	# A white E, a dot and a cream oval on a red plate; and beside it a black O and an empty frame.
	convert -size 480x270 xc:white -fill '#b01020' -draw 'circle 130,135 130,10' \
		-fill '#f5e6c0' -draw 'ellipse 130,200 50,20 0,360' -fill white -draw 'circle 200,110 200,102' \
		-draw 'rectangle 90,60 104,150 rectangle 90,60 160,74 rectangle 90,98 150,112 rectangle 90,136 160,150' \
		-fill none -stroke black -strokewidth 16 -draw 'ellipse 330,70 22,30 0,360' \
		-strokewidth 4 -draw 'rectangle 300,150 440,250' -quality 85 badge.jpg
	object 'picture = "badge.jpg"; transparent = "white";'
	draw a.cfg
	near 97 90 ffffff
	near 200 110 ffffff
	near 130 200 f5e6c0
	near 5 5 006400
	near 330 70 006400
	near 370 200 006400
	equal "$(part out.png 280 20 100 100 | grep -c '^[4-f]')" 0
}

case_green_screen() {
	convert -size 480x270 xc:lime -fill red -draw 'circle 240,135 240,10' -fill lime \
		-draw 'circle 240,135 240,128' a.png
	object 'picture = "a.png"; transparent = "lime";'
	draw a.cfg
	near 240 135 006400
}

case_blend() {
	drawing a.svg "<rect width='8' height='9' fill='cyan'/><rect x='4' width='8' height='9'
		style='mix-blend-mode:multiply' fill='#ffd400'/>"
	scene a.cfg navy 'background = "a.svg";'
	draw a.cfg
	equal "$(pixel 180 9) $(pixel 300 9) $(pixel 400 9)" "00d400ff ffd400ff 000080ff"
}

case_fonts_of_a_drawing() {
	object 'picture = "a.svg";'
	local way
	for way in "font-family='Brand Pro'" "style='font: 4px \"Brand Pro\", serif'" "class='brand'"; do
		drawing a.svg "<style>.brand { font-family: 'Brand Pro' }</style><text y='5' $way>Buns</text>"
		refuses 0 'the font "Brand Pro" of the picture' draw a.cfg
	done
	for way in "" "font-family='sans-serif'" "font-family='Brand Pro, DejaVu Sans'"; do
		drawing a.svg "<text y='5' $way>Buns</text><text display='none' font-family='Gone'>a</text>"
		equal "$(draw a.cfg 2>&1 | grep -c font)" 0
	done
}

case_transparent_logo() {
	convert -size 64x64 xc:none a.png
	object 'picture = "a.png";'
	refuses 0 'a.png" is wholly transparent' draw a.cfg
	scene a.cfg black 'objects = ({ crossing = "a.png"; });'
	refuses 0 'wholly transparent' draw a.cfg
	convert a.png -draw 'point 9,9' a.png
	object 'picture = "a.png";'
	equal "$(draw a.cfg 2>&1 | grep -c transparent)" 0
}

case_notepad() {
	mkdir -p shop zip/shop
	scene shop/scene.cfg.txt navy
	convert xc:red shop/logo.png
	refuses 1 'no scene.cfg here, but scene.cfg.txt' draw ./shop
	refuses 1 'but scene.cfg.txt does' draw shop/scene.cfg
	scene zip/shop/scene.cfg navy
	refuses 1 'no scene.cfg here, but in shop' draw ./zip
}

run_cases "$@"
