# shellcheck shell=bash disable=SC2034,SC2154
# A real login prompt gives the screen back when it is idle, and not while somebody is there.
machines=("--display bochs --size 640x480 --systemd --timeout 900")

# Usage: stays_for SECONDS [KEY TO PRESS MEANWHILE]
stays_for() {
	local end=$((SECONDS + $1))
	while ((SECONDS < end)); do
		console_is "1 text keys" >/dev/null
		press "${@:2}"
		sleep 5
	done
}

guest() {
	systemctl start getty@tty1
	echo 'scene = "/tmp/scene.cfg"; frame_rate = 5;' >/tmp/snowpane.conf
	copy_scene shelves
	start_daemon --config /tmp/snowpane.conf
	eventually shows_shelves
	local ours
	ours=$(vt)

	step "somebody types at the prompt"
	press ctrl-alt-f1
	eventually console_is "1 text keys"
	stays_for 75 x backspace

	step "and goes away"
	eventually console_is "$ours"
	eventually shows_shelves

	step "somebody logs in, and reads"
	passwd --delete root
	press ctrl-alt-f1
	eventually console_is "1 text keys"
	press r o o t ret
	eventually pgrep -t tty1 -x bash
	stays_for 100

	step "and logs out"
	press e x i t ret
	eventually console_is "$ours"
	stop_daemon
}
