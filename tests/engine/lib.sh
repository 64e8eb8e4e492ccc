# shellcheck shell=bash
# For tests of `snowpane render`. ImageMagick reads its pictures back.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../daemon/lib.sh"

draw() { bin/snowpane render --size 480x270 -o out.png "$@"; }
# Usage: part FILE X Y WIDTH HEIGHT. Prints each pixel as rrggbbaa.
part() {
	convert "$1" -crop "$4x$5+$2+$3" -depth 8 rgba:- | od -An -v -tx4 -w4 --endian=big | tr -d ' '
}
pixel() { part out.png "$1" "$2" 1 1; }
# Usage: drawing FILE ELEMENTS
drawing() { echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'>$2</svg>" >"$1"; }
