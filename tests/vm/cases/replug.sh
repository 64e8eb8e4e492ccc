# shellcheck shell=bash disable=SC2034,SC2154
# A card that comes late, a screen that is unplugged, and another master; all without udevd.
quick=true
machines=("--display none")

wakeups() {
	awk '/^voluntary_ctxt_switches/ {print $2}' "/proc/$daemon/status"
}

sleeps_soundly() {
	local before
	before=$(wakeups) && sleep 2 && [[ $(wakeups) = "$before" ]]
}

guest() {
	copy_scene shelves
	start_daemon /tmp/scene.cfg --size 640x480
	eventually logged 'no display device'
	modprobe vkms enable_overlay=1
	eventually shows_shelves

	step "unplugged, it sleeps"
	# From here on no snow falls, so what lies on the shelves afterwards has been kept.
	sed -i 's/flakes = 2000/flakes = 0/; s/head_start = "30s";//' /tmp/scene.cfg
	snowpane reload --socket "$SOCKET"
	plug off
	eventually logged 'no screen is connected'
	eventually sleeps_soundly

	step "plugged in again, the snow is still there"
	plug detect
	eventually shows_shelves replugged
	eventually logged 'the display is working'

	step "a second daemon waits for the first"
	local first=$daemon
	start_daemon plain --socket /run/second.socket
	eventually logged 'another program'
	kill "$first"
	wait "$first"
	SOCKET=/run/second.socket eventually status_of 'frames | select(. > 10)'
	stop_daemon
}
