# shellcheck shell=bash
# For tests of videos and animations, which ffmpeg and ImageMagick make.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../engine/lib.sh"

command -v ffmpeg >/dev/null || skip "videos are made with ffmpeg"

encode() { ffmpeg -nostdin -v error -y "$@"; }
# Usage: counting FILE FRAMES RATE [OPTION...]. The nth frame is 40 n grey all over.
counting() {
	encode -f lavfi -i "color=s=64x36:r=$3,format=gray,geq=lum=40*N" -frames:v "$2" "${@:4}" "$1"
}
# Usage: quarters FILE [OPTION...]. From the top left, clockwise: red, green, blue and yellow.
quarters() {
	convert -size 64x36 \( xc:'#c83232' xc:'#32c832' +append \) \
		\( xc:'#c8c832' xc:'#3232c8' +append \) -append -type truecolor quarters.png
	encode -loop 1 -i quarters.png -frames:v 3 -pix_fmt yuv420p "${@:2}" "$1"
}
# Usage: near COLOUR COLOUR [BY]. Both begin with rrggbb.
is_near() {
	local at
	for at in 0 2 4; do
		local apart=$((16#${1:at:2} - 16#${2:at:2}))
		((${apart#-} <= ${3:-5})) || return 1
	done
}
near() { is_near "$@" || fail "got $1 and not $2"; }
# The initials of a picture's quarters, clockwise from the top left.
initials() {
	convert "$1" -sample 2x2! -depth 8 rgb:- | od -An -v -tu1 -w3 |
		awk '{ c[NR] = $3 > 128 ? "b" : $1 < 128 ? "g" : $2 < 128 ? "r" : "y" }
			END { print c[1] c[2] c[4] c[3] }'
}
