#!/bin/bash
# The real loader, in its sandbox: what it reads, and what it says when a scene is too much.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

case_no_file_of_the_scene_is_overwritten() {
	mkdir -p shop/art parts
	local name
	for name in mask back tall off leaf LOGO art/linked art/hidden art/deep art/styled; do
		convert -size 16x9 xc:red "shop/$name.png"
	done
	drawing shop/art/a.svg "<style>@import 'a.css';</style><image href='inner.svg'/>
		<image href='linked.png' width='1' height='1'/><image display='none' href='hidden.png'/>"
	drawing shop/art/inner.svg "<image href='deep.png' width='1' height='1'/>"
	echo 'rect { mask: url(styled.png) }' >shop/art/a.css
	echo 'background = "../shop/back.png";' >parts/common
	scene shop/scene black '@include "../parts/common"' 'portrait = { background = "tall.png"; };' \
		'snow = { pictures = ("leaf.png"); };' 'objects = ({ mask = "mask.png"; paint = "red"; },' \
		'{ picture = "logo.png"; }, { picture = "off.png"; show = false; }, { picture = "art/a.svg"; });'
	ln -s shop/mask.png soft.png
	ln shop/mask.png hard.png
	ln -s shop/art/a.svg film.gif
	ln -s shop other
	cp -r shop before
	for name in shop/scene parts/common shop/*.png shop/art/*.png soft.png hard.png film.gif \
		other/mask.png "$PWD/parts/../shop//mask.png"; do
		refuses 1 "would overwrite" draw shop/scene -o "$name"
	done
	expect diff -r shop before
	draw shop/scene -o shop/new.png
	draw shop/scene -o shop/new.png
}

case_many_cores_fit_in_the_limit() {
	drawing a.svg "<filter id='b'><feGaussianBlur stdDeviation='1'/></filter>
		<circle cx='8' cy='4' r='3' fill='gold' filter='url(#b)'/>"
	scene a.cfg black 'objects = ({ picture = "a.svg"; }, { text = "Hi"; box = (0, 0, 1, 0.2); });'
	RAYON_NUM_THREADS=32 GLIBC_TUNABLES=glibc.malloc.arena_max=256 draw a.cfg
}

case_fonts_without_a_cache_are_found_in_silence() {
	echo "<fontconfig><dir>/usr/share/fonts</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >fonts.conf
	scene a.cfg black 'objects = ({ text = "Hi"; box = (0, 0, 1, 1); });'
	equal "$(FONTCONFIG_FILE=$PWD/fonts.conf draw a.cfg 2>&1)" ""
	expect test -s out.png
}

# Usage: many COUNT OBJECT. They begin on line 4, one to a line.
many() { scene a.cfg black 'objects = (' "$(seq "$1" | sed "s|.*|$2,|")" ');'; }

case_what_is_too_much_to_draw_is_refused_at_its_line() {
	local covers="with this object, what moves and glows"
	many 32 '{ smoke = (0.5, 0.9); size = 1000; }'
	refuses 1 "$covers" draw a.cfg --size 1920x1080
	expect grep -q '^a.cfg:[4-7]: ' said
	many 1 '{ stars = 2000; size = 1000; }'
	refuses 1 "a.cfg:4: $covers" draw a.cfg --size 1920x1080
	many 1 '{ lights = ((0, 0.5), (1, 0.5)); size = 1000; spacing = 10; }'
	refuses 1 "a.cfg:4: $covers" draw a.cfg --size 1920x1080
	many 32 '{ smoke = (0.5, 0.9); size = 200; }'
	draw a.cfg --size 1920x1080
}

run_cases "$@"
