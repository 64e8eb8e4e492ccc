#!/bin/bash
# The films of `snowpane render`, which ffmpeg writes and reads back.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

if ! command -v ffmpeg >/dev/null; then
	echo "Animations need ffmpeg."
	exit 77
fi

probe() { ffprobe -v error -count_frames -show_entries "stream=$2" -of csv=p=0 "$1"; }

case_animations_open_in_a_player() {
	draw plain -o a.mp4 --length 1s --size 321x181
	equal "$(probe a.mp4 codec_name,width,height,pix_fmt,nb_read_frames)" h264,320,180,yuv420p,30
	draw plain -o "a:b.GIF" --length 1s
	equal "$(probe ./a:b.GIF codec_name,nb_read_frames)" gif,25
	scene a.cfg black 'snow = { flakes = 2000; };'
	draw a.cfg -o a.webm --length 0.5s --time-lapse 10m
	ffmpeg -v error -i a.webm -frames:v 1 first.png
	ffmpeg -v error -i a.webm -vf reverse -frames:v 1 last.png
	equal "$(part first.png 0 268 480 1 | grep -c '^[89a-f]' | awk '{ print ($1 < 30) }')" 1
	equal "$(part last.png 0 268 480 1 | grep -c '^[89a-f]')" 480
}

# The red of each frame of a.mp4, in quarters.
reds() {
	ffmpeg -v error -i a.mp4 -vf scale=1:1 -pix_fmt rgb24 -f rawvideo - | od -An -v -tu1 -w3 |
		awk '{ printf "%.0f", $1 / 64 }'
}

case_animation_fades_across_a_turn() {
	FADE=1s settings 'playlist = ("a.cfg", "b.cfg"); turn = "1h";'
	draw snowpane.conf -o a.mp4 --size 64x36 --at "2027-12-01 00:59:59" --length 3s
	[[ $(reds) =~ ^4{34,39}3+2+1+0{34,39}$ ]] || fail "$(reds)"
	echo 'sky = ;' >b.cfg
	refuses 1 "b.cfg:1: " draw snowpane.conf -o b.mp4 --at "2027-12-01 00:59:59" --length 2s
	expect test ! -e b.mp4
}

run_cases "$@"
