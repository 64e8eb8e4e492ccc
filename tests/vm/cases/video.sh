# shellcheck shell=bash disable=SC2034,SC2154
# A video loops on real planes, with snow lying on a shelf before it, and fades into a still.

# Red for three seconds and then green, since the emulator takes its time to grab a screen.
host() {
	need_packages ffmpeg || return
	ffmpeg -v error -f lavfi -i color=red:s=160x120:r=5:d=6 -pix_fmt yuv420p \
		-vf "drawbox=color=lime:t=fill:enable=gte(t\,3)" "$OUT/clip.mp4"
}

guest() {
	# A camera, which the search for a hardware decoder comes upon.
	modprobe vivid
	cp "$OUT/clip.mp4" /tmp/
	# Its libraries would take most of a load's time to come from the host.
	snowpane-video frames /tmp/clip.mp4 1 >/dev/null
	cat >/tmp/scene.cfg <<-EOF
		background = "clip.mp4";
		snow = { flakes = 500; head_start = "10m"; };
		objects = ({ rect = (0.2, 0.5, 0.6, 0.1); fill = "#0000ff"; });
	EOF
	start_daemon /tmp/scene.cfg --size 640x480
	for colour in ff0000 00ff00 ff0000 00ff00; do
		step "$colour"
		eventually shows $colour 0 0 1000 300
		is_colour now 0000ff 250 540 500 50
		is_colour now ffffff 250 490 500 10 30
	done
	[[ $(status_of planes) = 2 ]]
	status '.problem == null'
	not sh -c "ls -l /proc/*/fd 2>/dev/null | grep /dev/video"

	step "it fades into a still, and its decoder ends"
	echo 'sky = "#ff00ff";' >/tmp/scene.cfg
	kill -HUP "$daemon"
	eventually shows ff00ff 0 0 1000 900
	eventually not pidof snowpane-video
	stop_daemon
}
