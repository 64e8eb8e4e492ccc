# shellcheck shell=bash disable=SC2034,SC2154
# Fingers and a mouse brush the shelf that they are on, and no other, as the kernel scans it out.
machines=("--display vkms --timeout 900")

host() {
	. tools/lib.sh
	need_packages udev
}

# The middle of each shelf's top, as the viewer sees it, in thousandths of the screen.
declare -A shelves=([a]="200 300" [b]="420 800" [c]="640 450" [d]="860 620" [edge]="15 560")

write_scene() {
	local name x y joint=
	echo "sky = \"#000000\"; snow = { ground = false; wind = 0; melt = 0; $1 }; objects = ("
	for name in "${!shelves[@]}"; do
		read -r x y <<<"${shelves[$name]}"
		echo "$joint{ rect = ($((x - 15))e-3, ${y}e-3, 0.03, 0.005); }"
		joint=,
	done
	echo ");"
} >/tmp/scene.cfg

# Usage: scanned SHELF      where the snow on it is in the frame buffer
scanned() {
	local x y
	read -r x y <<<"${shelves[$1]}"
	y=$((y - 3))
	case $rotation in
	0) echo "$x $y" ;;
	90) echo "$((1000 - y)) $x" ;;
	180) echo "$((1000 - x)) $((1000 - y))" ;;
	270) echo "$y $((1000 - x))" ;;
	esac
}

# Usage: bare_are SHELF...      and all others have snow
bare_are() {
	local name x y colour
	grab "touch-$rotation"
	for name in "${!shelves[@]}"; do
		read -r x y < <(scanned "$name")
		[[ " $* " == *" $name "* ]] && colour=000000 || colour=ffffff
		is_colour "touch-$rotation" "$colour" $((x - 2)) $((y - 2)) 4 4 || return
	done
}

# Usage: snow_in ROTATION      starts the daemon, and stops the snowfall once the shelves have some
snow_in() {
	rotation=$1
	write_scene 'flakes = 400; size = (20, 24); speed = (900, 1000); head_start = "20s";'
	start_daemon --config /tmp/snowpane.conf --rotate "$rotation"
	eventually bare_are
	write_scene "flakes = 0;"
	snowpane reload --socket "$SOCKET"
}

helper() {
	grep -lsx "Name:.snowpane-input" /proc/[0-9]*/status | cut -d / -f 3 | grep .
}

# Usage: plug_in touch|mouse NAME
plug_in() {
	exec {device}> >(fake-input "$@")
}

unplug() {
	echo unplug >&"$device"
}

# Usage: fingers "X Y"...      all come down at once, rub a little, and lift
fingers() {
	local slot x y shift
	for shift in -6 0 6 up; do
		for ((slot = 1; slot <= $#; slot++)); do
			read -r x y <<<"${!slot}"
			echo "3 47 $slot"
			if [[ $shift == up ]]; then
				echo "3 57 -1"
			else
				echo "3 57 $slot  3 53 $((x + shift))  3 54 $((y + shift))"
			fi
		done
		echo "0 0 0"
	done
} >&"$device"

# Usage: brush "BARE SHELF..." COMMAND...
# A device is deaf until it has been opened, so this is for `eventually`.
brush() {
	"${@:2}"
	# Brushed snow can land on its shelf again, so look only when all of it is down.
	local ticks
	ticks=$(status_of ticks) || return
	until status_of "ticks > $ticks + 90"; do
		kill -0 "$daemon" || return
		sleep 0.5
	done
	# shellcheck disable=SC2086 # a list of shelves
	bare_are $1
}

# With the button up to the top left corner, and with it held down the left edge.
drag_mouse() {
	echo "2 0 -5000  2 1 -5000  0 0 0"
	echo "1 272 1  0 0 0"
	sleep 0.2
	echo "2 1 5000  0 0 0"
	sleep 0.2
	echo "1 272 0  0 0 0"
} >&"$device"

flood() {
	local frames
	frames=$(status_of frames)
	for _ in {1..300}; do
		fingers "750 50" "800 60" "850 70" "900 80" "950 90"
	done
	eventually status_of "frames > $frames + 10"
}

start_udev() {
	mkdir -p /run/udev/rules.d
	cat >/run/udev/rules.d/90-touch.rules <<-EOF
		ATTRS{name}=="swapped", ENV{LIBINPUT_CALIBRATION_MATRIX}="0 1 0 1 0 0"
		ATTRS{name}=="elsewhere", ENV{WL_OUTPUT}="HDMI-A-9"
	EOF
	# The machine's own tablet stays unknown to udev, since no event is triggered for it.
	/lib/systemd/systemd-udevd --daemon
}

guest() {
	start_udev
	step "a CEC adapter's remote control, which does not start the helper"
	plug_in_tv
	eventually grep -rq ID_INPUT_POINTINGSTICK /run/udev/data
	echo 'scene = "scene.cfg"; mode = "640x480"; frame_rate = 15;' >/tmp/snowpane.conf
	for rotation in 0 180 270 90; do
		step "one finger, then two, at $rotation degrees"
		snow_in "$rotation"
		[[ $rotation != 0 ]] || not helper
		[[ -v device ]] || plug_in touch straight
		eventually brush a fingers "$(scanned a)"
		eventually brush "a b c" fingers "$(scanned b)" "$(scanned c)"
		[[ $rotation == 90 ]] || stop_daemon
	done

	step "a flood, and a killed helper"
	flood
	kill -KILL "$(helper)"
	eventually logged "touch does not work"
	eventually helper
	grep Pss: "/proc/$(helper)/smaps_rollup"
	unplug
	eventually not helper

	step "a panel that is tied to another screen"
	plug_in touch elsewhere
	for _ in {1..5}; do
		brush "a b c" fingers "$(scanned d)"
	done
	unplug

	step "a panel with its axes swapped"
	plug_in touch swapped
	read -r x y < <(scanned d)
	eventually brush "a b c d" fingers "$y $x"
	unplug

	step "a mouse"
	plug_in mouse mouse
	eventually brush "a b c d edge" drag_mouse

	step "touch turned off"
	stop_daemon
	echo 'touch = false;' >>/tmp/snowpane.conf
	start_daemon --config /tmp/snowpane.conf
	eventually status_of "frames > 20"
	not helper
	sed -i s/false/true/ /tmp/snowpane.conf
	snowpane reload --socket "$SOCKET"
	eventually helper
	stop_daemon
	not helper
}
