#!/bin/bash
# The loader's limit of memory. That of time is in load.c and ../daemon/deadline.sh.
# shellcheck source=tests/engine/lib.sh
. "$(dirname "$0")/lib.sh"

# With less and less memory, a scene is drawn as ever or refused for that cause.
case_too_large() {
	convert -size 3000x3000 xc:red -write png24:a.png -write a.webp -write a.gif -write a.bmp -write a.tif -interlace JPEG a.jpg
	drawing a.svg "<image href='a.png' width='16' height='9'/>"
	cp "$SOURCE/tests/files/large.heic" a.heic
	local file megabytes drawn refused
	for file in a.png a.webp a.jpg a.gif a.bmp a.tif a.svg a.heic; do
		scene a.cfg black "background = \"$file\";"
		draw a.cfg -o whole.png
		drawn=0 refused=0
		for megabytes in 400 $(seq 200 -10 20); do
			if (ulimit -d $((megabytes * 1024)) && draw a.cfg 2>said); then
				expect cmp out.png whole.png
				drawn=1
			else
				grep -q "not enough memory" said || fail "$file in $megabytes MB: $(cat said)"
				refused=1
			fi
		done
		equal "$drawn $refused" "1 1"
	done
}

run_cases "$@"
