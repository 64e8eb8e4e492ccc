# shellcheck shell=bash disable=SC2034,SC2154
# The firmware's frame buffer is replaced by a display card while the snow falls.
machines=("--display vesa")

guest() {
	copy_scene shelves
	start_daemon /tmp/scene.cfg
	eventually shows_shelves
	[[ $(status_of name) = fb0 ]]
	modprobe bochs
	eventually status_of 'name | select(. == "Virtual-1")'
	eventually shows_shelves card
	stop_daemon
	eventually console_is "1 text keys"
}
