# shellcheck shell=bash disable=SC2034
# The optional packages under systemd on Debian 13: a video, a PDF and the editor.
machines=("--systemd --timeout 1800 --root $BUILD/vm/trixie")

host() {
	local root=${1##* }
	need_packages ffmpeg &&
		tests/vm/prepare-kiosk trixie "$root" &&
		cp build-packages/trixie/snowpane-{video,web}_*.deb "$root/root/" &&
		tools/in-root "$root" sh -ec '. tools/lib.sh; apt_get install /root/snowpane-*.deb curl' &&
		ffmpeg -v error -f lavfi -i color=red:s=160x120:r=5:d=6 -pix_fmt yuv420p \
			-vf "drawbox=color=lime:t=fill:enable=gte(t\,3)" "$OUT/clip.mp4" &&
		cat >"$OUT/page.pdf" <<-EOF
			%PDF-1.4
			1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
			2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
			3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>> endobj
			4 0 obj <</Length 22>> stream
			0 0 1 rg 0 0 9 9 re f
			endstream endobj
			trailer <</Root 1 0 R>>
			%%EOF
		EOF
}

guest() {
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u "snowpane*"' EXIT
	install -D -m 644 -t /srv/window "$OUT/clip.mp4" "$OUT/page.pdf"
	echo 'background = "clip.mp4"; snow = { flakes = 100; };
		objects = ({ picture = "page.pdf"; box = (0.3, 0.4, 0.4, 0.5); });' >/srv/window/scene.cfg
	echo 'scene = "/srv/window"; frame_rate = 10; mode = "640x480";' >/etc/snowpane/snowpane.conf

	# Its libraries would take most of a load's time to come from the host.
	/usr/libexec/snowpane/snowpane-video frames "$OUT/clip.mp4" 1 >/dev/null

	step "the editor starts for a request, and a script's token reaches the daemon"
	systemctl start snowpane snowpane-web.socket
	local token
	token=$(snowpane pair --script test | tail -n 1)
	eventually curl -fsS -H "Authorization: Bearer $token" http://localhost/api/status
	curl -fsS http://localhost/ | grep -qi '<html'
	not curl -fsS http://localhost/api/status

	step "the video plays and the PDF shows, within the unit's limits"
	systemctl restart snowpane
	for colour in ff0000 00ff00 ff0000; do
		eventually shows $colour 0 0 1000 300
	done
	is_colour now 0000ff 400 500 200 300
	status '.problem == null'
}
