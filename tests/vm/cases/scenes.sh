# shellcheck shell=bash disable=SC2034,SC2154
# The main job on a card with overlays and on one without: scenes, reloads and stopping.
quick=true
machines=("--display vkms" "--display bochs")

shows_zones() {
	grab zones && is_colour zones 0b1633 0 0 1000 100 && is_colour zones 10261f 300 890 100 15 &&
		is_colour zones 1c2a44 0 960 400 30 && is_colour zones ffffff 160 918 50 10 12
}

# The buffers that the overlay has been seen with.
overlay_alternates() {
	kms-grab 2>&1 >/dev/null | awk '/AR24/ {print $4}' >>/run/overlay-buffers
	[[ $(sort -u /run/overlay-buffers | wc -l) = 2 ]]
}

guest() {
	copy_scene shelves
	start_daemon /tmp/scene.cfg --size 800x600
	eventually shows_shelves
	console_is "2 graphics codes"
	if [[ -d /sys/module/vkms ]]; then
		step "fallen snow has its own plane, with two buffers"
		[[ $(status_of planes) = 2 && $(wc -l <"$OUT/shelves.planes") = 2 ]]
		eventually overlay_alternates
	else
		[[ $(status_of planes) = 1 && $(wc -l <"$OUT/shelves.planes") = 1 ]]
	fi

	step "a broken file leaves the scene as it is"
	echo 'sky = ;' >/tmp/scene.cfg
	kill -HUP "$daemon"
	eventually logged 'scene.cfg:1: '
	eventually shows_shelves kept

	step "SIGHUP changes the scene"
	copy_scene zones
	kill -HUP "$daemon"
	eventually shows_zones

	step "SIGTERM brings the console back"
	stop_daemon
	eventually console_is "1 text keys"
	eventually shows 000000 0 300 1000 600
	not logged 'cannot\|Invalid\|busy'
}
