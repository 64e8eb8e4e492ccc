#!/bin/bash
# Words, offers and QR codes, as they reach the screen.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

# Usage: count RRGGBB. How many pixels of out.png have that colour.
count() { part out.png 0 0 2000 2000 | grep -c "^$1" || true; }
# Usage: words TEXT [KEYS]
words() {
	scene s.cfg black "objects = ({ text = \"$1\"; box = (0.05, 0.1, 0.9, 0.8); ${2:-} });"
	draw s.cfg
}
ink() { convert out.png -format "$1" -trim info:; }
scan() { zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable "$@" || true; }

case_emoji_keep_their_colours() {
	words 'Sale 🇩🇪' 'fill = "#00f";'
	expect test "$(count 0000ff)" -gt 1000
	expect test "$(count '[c-f].[0-2].[0-2].')" -gt 500
	expect test "$(count 'f.[b-d].[0-3].')" -gt 500
}

case_outline() {
	words Sale 'fill = "#00f"; outline = "#0f0";'
	expect test "$(count 00ff00)" -gt 3000 -a "$(count 0000ff)" -gt 3000
	expect test "$(ink %w)" -le 434
}

case_set_size() {
	words H 'size = 200;'
	local one
	one=$(ink '%h %Y')
	words 'HH HHH' 'size = 200;'
	equal "$(ink '%h %Y')" "$one"
	words 'HHH HHH HHH HHH' 'size = 200;'
	expect test "$(ink %h)" -gt $((2 * ${one% *}))
	words HHHHHHHHHHHHHHHH 'size = 900;'
	expect test "$(ink %w)" -le 434
}

case_font_file() {
	words Hello 'font = "DejaVu Sans Mono Bold";'
	mv out.png named.png
	cp "$(fc-match -f '%{file}' 'DejaVu Sans Mono:bold')" Brand.TTF
	words Hello 'font = "Brand.TTF";' 2>said
	expect cmp out.png named.png
	expect test ! -s said
	echo nonsense >Brand.TTF
	refuses 1 's.cfg:3: Brand.TTF is damaged' draw s.cfg
	rm Brand.TTF
	refuses 1 'Brand.TTF does not exist' draw s.cfg
}

case_round_corners() {
	drawing p.svg '<rect width="16" height="9" fill="red"/>'
	scene s.cfg black 'objects = ({ picture = "p.svg"; radius = 200; });'
	draw s.cfg
	equal "$(pixel 8 8) $(pixel 471 261) $(pixel 60 1) $(pixel 20 20)" \
		"000000ff 000000ff ff0000ff ff0000ff"
}

case_banner() {
	scene s.cfg red 'banner = { sky = "blue"; };'
	draw s.cfg --size 500x200
	equal "$(pixel 9 9)" 0000ffff
	draw s.cfg --size 504x216
	equal "$(pixel 9 9)" ff0000ff
	scene s.cfg red 'banner = { background = "gone.jpg"; };'
	refuses 1 gone.jpg bin/snowpane check s.cfg
}

case_snow_hides_no_price() {
	local offers='offers = ({ name = "A"; price = "£8"; }, { name = "B"; price = "£9"; });'
	scene s.cfg black 'snow = { flakes = 20000; depth = 400; head_start = "4h"; };' \
		"objects = ({ $offers accent = \"#f0f\"; box = (0.1, 0.7, 0.8, 0.28); });"
	draw s.cfg --layer fallen
	mv out.png snow.png
	draw s.cfg --layer backdrop
	local bare
	bare=$(part out.png 0 200 480 70 | grep -c ^ff00ff)
	expect test "$bare" -gt 200
	draw s.cfg
	equal "$(part out.png 0 200 480 70 | grep -c ^ff00ff)" "$bare"
	equal "$(part snow.png 150 186 1 1 | cut -c7-)" ff
}

case_no_snow_on_prices_without_a_board() {
	scene s.cfg black 'snow = { ground = false; head_start = "1h"; };' \
		'objects = ({ offers = ({ name = "A"; price = "£8"; }); fill = "#0000"; box = (0, 0, 1, 1); });'
	draw s.cfg --layer fallen
	equal "$(count '......[1-9a-f]')" 0
}

case_later_offers_are_checked_today() {
	printf 'name,price,picture,on\nBun,1\nPie,2,gone.jpg,2099-01-01\n' >o.csv
	scene s.cfg black 'objects = ({ offers = "o.csv"; box = (0, 0, 1, 1); });'
	refuses 1 'o.csv:3: the picture "gone.jpg" does not exist' bin/snowpane check s.cfg
}

case_qr_is_crisp() {
	scene s.cfg black 'objects = ({ qr = "HELLO"; box = (0.2013, 0.1021, 0.41, 0.7); });'
	draw s.cfg
	equal "$(scan out.png)" HELLO
	# 21 modules of 6 pixels, and 4 more all round, in just two colours.
	local x y width height
	read -r width height x y < <(convert out.png -fill white +opaque '#14110f' -trim \
		-format '%w %h %X %Y\n' info:)
	equal "$width $height" "126 126"
	equal "$(part out.png $((x - 24)) $((y - 24)) 174 174 | sort -u | wc -l)" 2
	scene s.cfg black "objects = ({ qr = \"$(printf 'x%.0s' {1..3000})\"; box = (0, 0, 1, 1); });"
	refuses 1 's.cfg:3: this is more than a QR code can hold' draw s.cfg
}

case_qr_scans_in_a_blizzard() {
	scene s.cfg navy \
		'snow = { flakes = 30000; size = (6, 60); wind = 500; depth = 500; head_start = "3h"; };' \
		'objects = ({ qr = "https://example.org/ü"; heading = "Go"; box = (0.1, 0.25, 0.8, 0.74); });'
	for turn in 0 90 180 270; do
		settings 'scene = "s.cfg";' "rotate = $turn;"
		start
		for _ in {1..5}; do
			client screenshot -o out.png
			equal "$(scan -Sbinary out.png)" https://example.org/ü
		done
		stop
	done
}

case_values_and_unknown_fields() {
	echo 'scene = "s.cfg"; values = { branch = "High & Low"; };' >shop.conf
	words 'At High & Low'
	mv out.png typed.png
	sed -i 's/High & Low/{branch}/' s.cfg
	draw s.cfg --config shop.conf
	expect cmp out.png typed.png
	scene s.cfg black 'objects = ({ qr = "https://example.org/?at={branch}"; box = (0, 0, 1, 1); });'
	draw s.cfg --config shop.conf
	equal "$(scan out.png)" 'https://example.org/?at=High%20%26%20Low'
	words '{days} days {huors} h' 'countdown = "25 December";' 2>/dev/null
	expect bin/snowpane check s.cfg 2>said
	expect grep -q 's.cfg:3: {huors} stands for nothing.*did you mean {hours}' said
}

# The scene and the list are taken from the guide itself.
case_bakery() {
	block() { awk -v n="$1" '/^```/ { i++; next } i == 2 * n - 1' "$SOURCE/docs/bakery.md"; }
	mkdir bakery
	block 1 >bakery/scene.cfg
	block 2 >bakery/offers.csv
	block 3 | sed "s,/srv,$PWD," >shop.conf
	expect test "$(wc -l <bakery/scene.cfg)" -lt 25
	convert -seed 1 -size 320x240 plasma: bakery/shop.jpg
	drawing bakery/logo.svg '<circle cx="8" cy="4.5" r="4" fill="gold"/>'
	for name in $(tail -n +2 bakery/offers.csv | cut -d, -f5); do
		convert -size 40x30 xc:tan "bakery/$name"
	done
	for size in 1280x720 720x1280 1920x360; do
		draw bakery --config shop.conf --size $size 2>said
		expect test ! -s said
		equal "$(scan out.png)" https://example.org/order
		expect test "$(count f6d07a)" -gt 500
	done
}

run_cases "$@"
