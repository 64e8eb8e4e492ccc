# shellcheck shell=bash disable=SC2034,SC2154
# Rotation, margins, 16 bits, 4K and opening hours, each by a reload.

apply() {
	step "$*"
	echo "scene = \"/tmp/scene.cfg\"; $*" >/tmp/snowpane.conf
	[[ ! -v daemon ]] || snowpane reload --socket "$SOCKET"
}

shows_shelves_as() {
	shows_shelves "$1" && grep -q "$2" "$OUT/$1.planes"
}

# Usage: shows_turned NAME X Y WIDTH HEIGHT      where the red shelf is
shows_turned() {
	grab "$1" && is_colour "$1" 7a2e2e "${@:2}"
}

is_active() {
	grep -q 'active=1' /sys/kernel/debug/dri/*/state
}

guest() {
	copy_scene shelves
	apply 'mode = "800x600";'
	start_daemon --config /tmp/snowpane.conf
	eventually shows_shelves_as plain 'XR24 800x600'

	apply 'mode = "800x600"; hours = "closed";'
	eventually not is_active
	apply 'mode = "800x600"; hours = "closed"; when_closed = "black";'
	eventually is_active
	eventually shows 000000 0 0 1000 1000 99
	apply 'mode = "800x600"; bits = 16;'
	eventually shows_shelves_as shallow 'RG16 800x600'
	apply 'mode = "4096x2160"; frame_rate = 5;'
	eventually shows_shelves_as 4k 'XR24 4096x2160'

	apply 'mode = "800x600"; rotate = 90;'
	eventually shows_turned 90 460 170 50 230
	apply 'mode = "800x600"; rotate = 180;'
	eventually shows_turned 180 600 460 230 50
	apply 'mode = "800x600"; rotate = 270;'
	eventually shows_turned 270 490 600 50 230

	apply 'mode = "800x600"; margins = (0, 0, 300, 400);'
	eventually shows_turned margins 585 245 115 25
	is_colour margins 000000 0 0 490 1000
	is_colour margins 000000 500 510 500 490
	stop_daemon
}
