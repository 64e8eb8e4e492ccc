#!/bin/bash
# Videos and animations, as `snowpane render` shows them.
# shellcheck source=tests/video/lib.sh
. "$(dirname "$0")/lib.sh"

# Usage: numbers SCENE [OPTION...]. Which of counting's frames is in the middle of each of 12.
numbers() {
	draw "$@" --layer backdrop --size 96x54 -o out.mp4 --length 0.4s
	ffmpeg -v error -i out.mp4 -vf crop=2:2,scale=1:1,format=gray -f rawvideo - |
		od -An -v -tu1 -w1 | awk '{ printf "%d", ($1 + 20) / 40 }'
}

case_a_video_loops_without_a_gap() {
	counting a.mp4 5 30 -pix_fmt yuv420p -x264-params bframes=3:b-adapt=0:scenecut=0
	counting a.webm 5 30 -pix_fmt yuv420p
	counting a.avi 5 30 -c:v mjpeg
	encode -i a.mp4 -f lavfi -i sine=d=0.5 -c:v copy "with sound: a.MOV"
	for file in a.mp4 a.webm a.avi "with sound: a.MOV"; do
		equal "$file $(numbers "$file")" "$file 012340123401"
	done
	equal "$(numbers a.mp4 --after 1m)" 012340123401
	equal "$(numbers a.mp4 --after 0.6s)" 340123401234
}

case_an_animation_plays_as_a_background_and_as_a_picture() {
	convert -size 64x36 -delay 10 xc:black -delay 20 xc:'#282828' -delay 0 xc:'#505050' a.gif
	encode -i a.gif -c:v libwebp_anim -lossless 1 -fps_mode vfr a.webp
	for file in a.gif a.webp; do
		equal "$(numbers $file)" 000111111222
		scene a.cfg white "objects = ({ picture = \"$file\"; box = (0.2, 0.2, 0.6, 0.6); });"
		expect grep -qE '^0{3,4}1{6}2{2,3}$' <<<"$(numbers a.cfg)"
	done
}

case_an_animation_leaves_no_trace_and_keeps_its_place_among_the_objects() {
	convert -size 64x36 -dispose background -delay 100 \
		\( xc:none -fill red -draw 'rectangle 0,0 31,35' \) \
		\( xc:none -fill red -draw 'rectangle 32,0 63,35' \) a.gif
	scene a.cfg blue 'objects = ({ picture = "a.gif"; }, { rect = (0, 0.8, 1, 0.2); fill = "lime"; });'
	draw a.cfg --after 2.5s
	equal "$(pixel 100 100) $(pixel 400 100) $(pixel 100 250)" "ff0000ff 0000ffff 00ff00ff"
	draw a.cfg --after 1.5s
	equal "$(pixel 100 100) $(pixel 400 100) $(pixel 400 250)" "0000ffff ff0000ff 00ff00ff"
}

# Usage: set_matrix FILE A B C D: that of its track, as a phone writes it.
set_matrix() {
	local at
	at=$(grep -obUa tkhd "$1" | cut -d : -f 1)
	printf '%08x' $((${2} << 16 & 0xffffffff)) $((${3} << 16 & 0xffffffff)) 0 \
		$((${4} << 16 & 0xffffffff)) $((${5} << 16 & 0xffffffff)) | sed 's/../\\x&/g' |
		xargs -0 printf | dd of="$1" bs=1 seek=$((at + 44)) conv=notrunc status=none
}

case_a_phone_video_is_upright() {
	quarters a.mp4
	scene a.cfg black 'background = "a.mp4";'
	while read -r expected matrix; do
		# shellcheck disable=SC2086 # four numbers
		set_matrix a.mp4 $matrix
		draw a.cfg
		equal "$(initials out.png)" "$expected"
		# The zones are drawn over the first frame, which the loader decodes.
		draw a.cfg --zones
		equal "$(initials out.png)" "$expected"
	done <<-EOF
		yrgb 0 1 -1 0
		byrg -1 0 0 -1
		gbyr 0 -1 1 0
		gryb -1 0 0 1
		rybg 0 1 1 0
	EOF
}

case_a_video_has_its_own_colours() {
	while read -r matrix range; do
		quarters a.mp4 -vf "format=gbrp,zscale=min=gbr:rin=pc:tin=709:pin=709:t=709:p=709:m=$matrix:r=$range,format=yuv420p" -crf 1 \
			-colorspace "$matrix" -color_range "$range"
		draw a.mp4 --layer backdrop
		near "$(pixel 100 60)" c83232
		near "$(pixel 400 60)" 32c832
	done <<-EOF
		bt709 tv
		smpte170m tv
		bt709 pc
	EOF
	# As an iPhone records: 10 bits, BT.2020 and HLG.
	quarters a.mp4 -crf 1 -pix_fmt yuv420p10le -vf "format=gbrp,
		zscale=tin=iec61966-2-1:pin=709:min=gbr:rin=pc:p=709:t=linear:npl=203,format=gbrpf32le,
		zscale=tin=linear:pin=709:min=gbr:p=2020:t=arib-std-b67:m=2020_ncl:r=tv:npl=203,
		format=yuv420p10le" \
		-color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc
	draw a.mp4 --layer backdrop
	near "$(pixel 100 60)" c83232 14
	near "$(pixel 400 60)" 32c832 14
}

case_words_and_snow_are_on_a_video_as_on_a_still() {
	counting a.mp4 5 1 -pix_fmt yuv444p -crf 0
	convert -size 64x36 xc:'#505050' a.png
	for file in a.mp4 a.png; do
		scene a.cfg "#204080" "background = \"$file\"; fit = \"contain\";" \
			'snow = { flakes = 500; head_start = "20m"; };' \
			'objects = ({ text = "Sale"; box = (0.1, 0.3, 0.8, 0.3); shadow = true; },' \
			'{ rect = (0, 0.7, 1, 0.1); fill = "#ff000080"; }, { moon = (0.8, 0.15); });'
		draw a.cfg --size 480x360 --after 2s -o $file.png
	done
	equal "$(compare -metric AE -fuzz 2% a.mp4.png a.png.png null: 2>&1)" 0
}

case_a_bad_video_is_refused_with_its_cause() {
	encode -f lavfi -i testsrc2=s=64x36:d=2 -pix_fmt yuv420p -movflags +faststart whole.mp4
	head -c -1000 whole.mp4 >a.mp4
	scene a.cfg black 'background = "a.mp4";'
	refuses 1 'a.cfg:3: the file "' draw a.cfg
	expect grep -q "cut short (its last frames are missing)" said
	head -c 100 whole.mp4 >a.mp4
	refuses 1 "cut short" draw a.cfg
	encode -f lavfi -i sine=d=0.1 a.mp4
	refuses 1 "has no picture" draw a.cfg
	encode -f lavfi -i color=s=4200x16 -frames:v 1 a.mp4
	refuses 1 "4200 x 16 pixels, past the limit of 4096" draw a.cfg
	scene a.cfg black 'background = "whole.mp4"; winter = true;'
	refuses 1 "needs a photo" draw a.cfg
}

case_without_the_package_a_video_is_refused_and_an_animation_stands_still() {
	counting a.mp4 2 1
	counting a.gif 2 1
	rm bin/snowpane-video bin/snowpane-load
	cp "$BUILD/snowpane-load" bin
	refuses 1 "install the package snowpane-video" draw a.mp4 --layer backdrop
	refuses 0 "install the package snowpane-video" draw a.gif --after 1s
	equal "$(pixel 240 135)" 000000ff
}

run_cases "$@"
