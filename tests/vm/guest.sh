# shellcheck shell=bash
# What a case can use in the guest. The first command that fails ends the case.
set -eEu
trap 'echo "FAILED at ${BASH_SOURCE[0]:-}:$LINENO: $BASH_COMMAND" >&2' ERR
trap '[[ $? = 0 || ! -f /tmp/snowpane.log ]] || tail -n 20 /tmp/snowpane.log' EXIT
PATH=$BUILD:$PATH
SOCKET=/run/snowpane-test.socket

step() {
	echo "[$SECONDS s] $*"
}

not() {
	! "$@"
}

# Usage: eventually COMMAND...
eventually() {
	local deadline=$((SECONDS + 90))
	until "$@" >/tmp/eventually.log 2>&1; do
		if ((SECONDS > deadline)); then
			cat /tmp/eventually.log
			echo "This never came true: $*"
			return 1
		fi >&2
		sleep 0.2
	done
}

# Usage: start_daemon [ARGUMENT OF `snowpane run`]...
start_daemon() {
	snowpane run --socket "$SOCKET" "$@" >/tmp/snowpane.log 2>&1 &
	daemon=$!
}

# Usage: stop_daemon [SIGNAL]
stop_daemon() {
	kill "-${1:-TERM}" "$daemon"
	wait "$daemon"
}

logged() {
	grep -q "$1" /tmp/snowpane.log
}

# Usage: status FILTER      prints a value from `snowpane status --json`
# Not a pipe: `jq -e` of version 1.6 succeeds when it is given nothing.
status() {
	local json
	json=$(snowpane status --json --socket "$SOCKET") && jq -er "$1" <<<"$json"
}

# Usage: status_of KEY      the same, for the first screen
status_of() {
	status ".outputs[0].$1"
}

# Usage: grab NAME      leaves what is scanned out in $OUT/NAME.ppm, and its planes in NAME.planes
grab() {
	kms-grab >"/tmp/$1.ppm" 2>"$OUT/$1.planes" && cp "/tmp/$1.ppm" "$OUT/"
}

# Usage: is_colour NAME RRGGBB X Y WIDTH HEIGHT [PERCENT]
# Whether most of that part of a grabbed screen, in thousandths of it, has about that colour.
is_colour() {
	local share
	share=$(colour-share "${@:2:5}" <"/tmp/$1.ppm") || return
	echo "$share% of ${*:3:4} in $1 is $2"
	((share > ${7:-60}))
}

# Usage: shows RRGGBB X Y WIDTH HEIGHT      the same, for the screen as it is now
shows() {
	kms-grab >/tmp/now.ppm 2>/tmp/now.planes && is_colour now "$@"
}

# Gives a command to QEMU's monitor.
monitor() {
	echo "$*" >/dev/ttyS1
}

# Usage: press KEY...      such as "a", "ret" or "ctrl-alt-f2"
press() {
	for key; do
		monitor "sendkey $key 20"
		sleep 0.1
	done
}

# Usage: sysrq_works [COMMAND THAT PRESSES IT]
sysrq_works() {
	dmesg --clear
	if (($#)); then "$@"; else press alt-sysrq-h; fi
	sleep 0.5
	dmesg | grep 'sysrq: HELP'
}

# Usage: plug off | detect
plug() {
	echo "$1" >/sys/class/drm/card0-Virtual-1/status
	echo change >/sys/class/drm/card0/uevent
}

# Makes /dev/cec0 a TV, and /dev/cec1 an adapter on its first input. Needs v4l-utils in the root.
plug_in_tv() {
	modprobe vivid num_inputs=1 input_types=3 num_outputs=1 output_types=1
	v4l2-ctl -d0 -c hdmi_000_0_is_connected_to=2
	cec-ctl -d0 --tv >/dev/null
}

# Usage: switch_tv [OPTION OF cec-follower]...      gives the TV new behaviour
switch_tv() {
	[[ ! -v follower ]] || kill "$follower"
	stdbuf -oL cec-follower -d0 --show-state "$@" >>"$OUT/tv.log" &
	follower=$!
}

# Usage: tv_is on | standby      by its own account
tv_is() {
	grep -i 'changing state' "$OUT/tv.log" | tail -n 1 | grep -i "to $1"
}

# Usage: copy_scene NAME      makes /tmp/scene.cfg from a test scene, with snow lying from the start
copy_scene() {
	local source=tests/scenes/$1.cfg head_start='head_start = "30s";'
	if grep -q '^snow = {' "$source"; then
		sed "s/^snow = {/& $head_start/" "$source"
	else
		cat "$source" && echo "snow = { $head_start };"
	fi >/tmp/scene.cfg
}

# Usage: shows_shelves [NAME]      the sky and both shelves, with snow on top of them
shows_shelves() {
	local name=${1:-shelves}
	grab "$name" && is_colour "$name" 0b1633 0 0 1000 100 &&
		is_colour "$name" 7a2e2e 170 490 230 50 && is_colour "$name" 2e5a3c 590 675 230 50 &&
		is_colour "$name" ffffff 180 455 210 10 12 && is_colour "$name" ffffff 600 640 210 10 12
}

console_is() {
	local state
	state=$(vt)
	echo "the console is \"$state\""
	[[ $state == "$1" ]]
}
