# shellcheck shell=bash disable=SC2034,SC2154
# What the emulated hardware itself shows. Behind a shadow buffer, that tests the damage clips.
machines=("--display virtio --size 640x480" "--display cirrus" "--display bochs --size 640x480"
	"--display vesa")

hardware_matches() {
	rm -f "$OUT/hardware.ppm"
	monitor screendump hardware.ppm
	sleep 1
	grab buffer && ppm-difference "$OUT/hardware.ppm" /tmp/buffer.ppm
}

guest() {
	copy_scene shelves
	start_daemon /tmp/scene.cfg
	eventually shows_shelves
	snowpane status --socket "$SOCKET"
	[[ $(status_of planes) = 1 ]]
	local frames=$(($(status_of frames) + 100))
	eventually status_of "frames | select(. > $frames)"
	kill -STOP "$daemon"
	eventually hardware_matches
	kill -CONT "$daemon"

	step "without vblank, frames are still paced"
	local start=$SECONDS
	frames=$(status_of frames)
	sleep 3
	frames=$(($(status_of frames) - frames))
	((frames > 0 && frames <= 77 * (SECONDS + 1 - start)))
	stop_daemon
	eventually shows 000000 0 300 1000 600
	not logged 'cannot\|Invalid\|busy'
}
