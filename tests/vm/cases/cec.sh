# shellcheck shell=bash disable=SC2034,SC2154
# The kernel's CEC framework, with cec-follower for a TV.
quick=true
machines=("--display bochs --size 320x240" "--display vkms")

hours() {
	echo "scene = \"/tmp/scene.cfg\"; frame_rate = 5; hours = \"$1\";" >/tmp/snowpane.conf
	[[ ! -v daemon ]] || kill -HUP "$daemon"
}

state_is() {
	[[ $(status '.tvs[0].state') == "$1" ]]
}

# Usage: heard COUNT MESSAGE      by the bus's monitor, at least so often
heard() {
	(($(grep -c "Playback Device 1.*: $2" "$OUT/bus.log") >= $1))
}

guest() {
	plug_in_tv
	stdbuf -oL cec-ctl -d0 --monitor >"$OUT/bus.log" &
	echo 'snow = { flakes = 10; };' >/tmp/scene.cfg

	step "a TV in standby ignores the first request"
	switch_tv --standby --ignore all,0x04 --ignore all,0x82
	hours open
	start_daemon --config /tmp/snowpane.conf
	eventually heard 1 GIVE_DEVICE_POWER_STATUS
	eventually state_is waking
	heard 1 IMAGE_VIEW_ON
	switch_tv --standby
	eventually state_is on
	heard 2 IMAGE_VIEW_ON
	heard 1 REQUEST_ACTIVE_SOURCE
	grep -A1 ': ACTIVE_SOURCE' "$OUT/bus.log" | grep -q 'phys-addr: 1.0.0.0'
	tv_is on
	snowpane status --socket "$SOCKET" | grep 'TV on /dev/cec1: on'

	step "closing"
	hours closed
	eventually state_is standby
	tv_is standby

	# cec-follower takes its time over each change, so the quick set ends here.
	[[ -d /sys/module/vkms ]] || return 0
	step "opening, while the screen looks unplugged"
	plug off
	eventually not status_of name
	hours open
	eventually state_is on
	tv_is on
	stop_daemon
}
