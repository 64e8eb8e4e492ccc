# shellcheck shell=bash disable=SC2034
# A running 1.0.0, with settings and a scene of its own, is upgraded on Debian 12 and 13. Then the
# manual's commands are tried on it.
machines=(
	"--systemd --timeout 1800 --root $BUILD/vm/bookworm"
	"--systemd --timeout 1800 --root $BUILD/vm/trixie"
)

# Usage: build_released SUITE PACKAGE
build_released() {
	local source=$BUILD/vm/released-$1
	need_packages git && mkdir -p "$source" && git archive c5c5633 | tar -xC "$source" &&
		DEB_BUILD_OPTIONS=nocheck "$source/tools/package" "$1" &&
		cp "$source/build-packages/$1"/snowpane_1.0.0_amd64.deb "$2"
}

# The guest has no network, so all that either version depends on is installed here.
host() {
	local root=${1##* }
	local suite=${root##*/}
	local released=$BUILD/vm/released-$suite.deb
	[[ -f $released ]] || build_released "$suite" "$released" || return
	tests/vm/prepare-kiosk "$suite" "$root" &&
		cp "$released" "$root/root/released.deb" &&
		cp "build-packages/$suite"/snowpane-{preview,web}_*_amd64.deb "$root/root/" &&
		tools/in-root "$root" sh -ec '. tools/lib.sh
			apt_get install /root/snowpane-*.deb curl
			dpkg --purge snowpane-preview snowpane-web snowpane
			apt_get install /root/released.deb'
}

run_released() {
	step "1.0.0 shows the shop's own scene"
	cp -r /usr/share/snowpane/scenes/greeting /srv/window
	sed -i 's/^objects = (/&{ rect = (0, 0, 1, 1); fill = "#ff00ff"; snow = "none"; },/' /srv/window/scene.cfg
	echo 'scene = "/srv/window"; rotate = 180; frame_rate = 10; mode = "640x480";' \
		>/etc/snowpane/snowpane.conf
	systemctl enable --now snowpane
	[[ $(status .version) == 1.0.0 ]]
	eventually shows ff00ff 0 950 100 50
	sha256sum /etc/snowpane/snowpane.conf /srv/window/* >/tmp/sums
}

upgrade() {
	step "one apt install brings the new version up, with the same settings and scene"
	DEBIAN_FRONTEND=noninteractive apt-get -y install /root/snowpane.deb /root/snowpane-preview_*.deb
	sha256sum --check --quiet /tmp/sums
	systemctl is-enabled snowpane
	eventually status '.version != "1.0.0" and .state == "showing" and .problem == null'
	[[ $(status_of scene) == /srv/window && $(status_of rotation) == 180 ]]
	eventually shows ff00ff 0 950 100 50
}

add_editor() {
	step "adding the editor puts a notice up"
	DEBIAN_FRONTEND=noninteractive apt-get -y install /root/snowpane-web_*.deb
	eventually sh -c 'snowpane status | grep notice'
	systemctl stop snowpane-pair
	snowpane notice --seconds 0
	eventually shows ff00ff 0 950 100 50
}

follow_the_manual() {
	step "the manual's commands work"
	cd /tmp || return
	snowpane check /etc/snowpane/snowpane.conf
	snowpane schedule 24 December 2027 5pm | grep /srv/window
	snowpane outputs | grep connected
	snowpane screenshot -o now.png
	snowpane clear
	snowpane render seasons --at "1 May" --size 320x180 -o may.png
	snowpane preview --help | grep Usage
	systemctl is-active snowpane-web.socket
	snowpane export >shop.snowpane
	snowpane import shop.snowpane
	snowpane pair --address shop.local | grep "#pair="
	curl -fsS -H "Authorization: Bearer $(snowpane pair --script test | tail -n 1)" \
		http://localhost/api/screenshot -o shop.png
	grep -q PNG shop.png

	step "purging all of it gives the console back"
	DEBIAN_FRONTEND=noninteractive apt-get -y purge snowpane
	[[ $(vt) == '1 text keys' && ! -e /etc/snowpane/snowpane.conf ]]
}

guest() {
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u "snowpane*"' EXIT
	run_released
	upgrade
	add_editor
	follow_the_manual
}
