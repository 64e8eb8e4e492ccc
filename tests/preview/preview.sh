#!/bin/sh
# Usage: preview.sh SNOWPANE
# Works the preview window on a virtual X server, and looks at that server's screen.
set -eu
snowpane=$(realpath "$1")
work=$(mktemp -d)
scene=$work/scene/scene.cfg
side=800 # of the screen
server='' preview=''
trap 'kill $preview $server 2>/dev/null || true; wait; rm -rf "$work"' EXIT
mkdir "$work/scene" "$work/pictures"

# Usage: await WHAT COMMAND...
await() {
	what=$1
	shift
	for _ in $(seq 600); do
		if "$@"; then
			echo "ok: $what"
			return
		fi
		sleep 0.1
	done
	echo "FAILED: $what"
	cat "$work/out" "$work/log"
	exit 1
}

# Usage: shows X Y RRGGBB
# The file ends with the screen's pixels, in the order blue, green, red.
shows() {
	file=$work/Xvfb_screen0
	offset=$(($(wc -c <"$file") - 4 * side * (side - $2) + 4 * $1))
	od -An -tu1 -j "$offset" -N 3 "$file" | {
		read -r blue green red
		for difference in $((red - (0x$3 >> 16))) $((green - (0x$3 >> 8 & 255))) \
			$((blue - (0x$3 & 255))); do
			[ "${difference#-}" -le 32 ] || exit 1
		done
	}
}

not() {
	! "$@"
}

find_window() {
	window=$(xdotool search --onlyvisible --name snowpane)
}

# Usage: click_gives X Y POINT
click_gives() {
	xdotool mousemove "$1" "$2" click 1
	sleep 0.1
	[ "$(tail -n 1 "$work/out")" = "$3" ]
}

# Usage: paint_picture COLOUR
paint_picture() {
	printf '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">%s</svg>' \
		"<rect width=\"9\" height=\"9\" fill=\"$1\"/>" >"$work/pictures/card.svg"
}

if DISPLAY='' WAYLAND_DISPLAY='' XDG_RUNTIME_DIR=$work "$snowpane" preview plain 2>"$work/log"; then
	exit 1
fi
await "without a desktop, it says so" grep -q 'cannot open a window' "$work/log"

Xvfb -displayfd 3 -screen 0 "${side}x${side}x24" -fbdir "$work" -nolisten tcp -noreset \
	3>"$work/display" &
server=$!
await "the X server starts" test -s "$work/display"
DISPLAY=:$(cat "$work/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# Keeps SDL off the desktop's message buses, whose library leaks.
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

echo 'skye = "#0000ff";' >"$scene"
"$snowpane" preview "$scene" --size 400x300 >"$work/out" 2>"$work/log" &
preview=$!
await "a window opens, though the scene is broken" find_window
xdotool windowmove "$window" 0 0 windowfocus "$window"
await "the error is shown" shows 2 2 9b1c24
await "the error is printed" grep -q 'scene.cfg:1: .*skye' "$work/log"

echo 'sky = "#0000ff";' >"$scene"
await "saving loads the scene" shows 200 150 0000ff
await "the error goes" shows 2 2 0000ff
await "there is a hint" shows 2 297 10141f
xdotool key h
await "H hides it" shows 2 280 0000ff
await "a click prints fractions" click_gives 100 150 '(0.250, 0.500)'

echo 'sky = "#00ffff";' >"$work/pictures/sky.inc"
echo '@include "../pictures/sky.inc"' >"$scene"
await "an include is read" shows 200 150 00ffff
echo 'sky = "#0000ff";' >"$work/pictures/sky.inc"
await "saving an include in another folder loads it" shows 200 150 0000ff

echo 'sky = "#00ff00' >"$scene"
await "a later error is shown" shows 2 2 8a1a3c
await "the last good scene goes on" shows 200 200 0000ff

paint_picture yellow
cat >"$work/new" <<END
canvas = (800, 600); sky = "#00ff00"; snow = { flakes = 4000; wind = 0; depth = 150; };
objects = ({ picture = "../pictures/card.svg"; box = (0, 100, 200, 200); });
END
mv "$work/new" "$scene"
await "saving by renaming loads it" shows 50 100 ffff00
paint_picture magenta
await "saving a picture in another folder loads it" shows 50 100 ff00ff
await "a click prints the canvas's units" click_gives 100 150 '(200, 300)'

xdotool key z
await "Z shows the zones" not shows 50 100 ff00ff
xdotool key z
await "Z hides them" shows 50 100 ff00ff

xdotool key f
await "F brings deep snow" not shows 300 280 00ff00
await "and more" not shows 300 275 00ff00
xdotool key f c
await "C clears it" shows 300 296 00ff00

xdotool key p
await "P turns the window upright" shows 150 350 00ff00
await "and narrows it" shows 350 150 000000
xdotool windowsize "$window" 800 600
await "a resized window is filled" shows 750 300 00ff00
await "and laid out anew" click_gives 100 150 '(100, 150)'

xdotool key q
await "Q closes the window" not find_window
wait "$preview" || {
	cat "$work/log"
	exit 1
}

echo 'sky = "#ff0000";' >"$work/a.cfg"
echo 'sky = "#0000ff";' >"$work/b.cfg"
echo 'playlist = ("a.cfg", "b.cfg"); turn = "4s"; fade = "4s";' >"$work/turns.conf"
"$snowpane" preview "$work/turns.conf" --size 400x300 >"$work/out" 2>"$work/log" &
preview=$!
await "a window opens for settings" find_window
xdotool windowmove "$window" 0 0
await "one scene of their playlist fades into the next" shows 200 150 800080
echo 'scene = ;' >"$work/turns.conf"
await "a fault in the settings is reported" grep -q 'turns.conf:1: ' "$work/log"
echo 'sky = "#00c000"; snow = { flakes = 0; };' >"$work/c.cfg"
echo 'scene = "c.cfg";' >"$work/turns.conf"
await "the settings are read again when they are saved" shows 200 150 00c000
