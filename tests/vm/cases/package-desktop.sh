# shellcheck shell=bash disable=SC2034
# The service on a machine that has a real splash screen and a real desktop, as docs/install.md has it.
machines=("--display bochs --size 640x480 --systemd --timeout 900 --root $BUILD/vm/trixie")

host() {
	local root=${1##* } units
	units=$root/etc/systemd/system
	tests/vm/prepare-kiosk "${root##*/}" "$root" &&
		tools/in-root "$root" sh -ec '. tools/lib.sh
			need_packages lightdm lightdm-gtk-greeter plymouth plymouth-themes xserver-xorg
			plymouth-set-default-theme spinner' || return
	# This machine boots without "splash", with a serial console, and only to multi-user.target.
	# Plymouth counts as started only once it has the card.
	mkdir -p "$units/plymouth-start.service.d"
	printf '%s\n' '[Unit]' 'After=sys-kernel-debug.mount' '[Service]' 'ExecStart=' \
		'ExecStart=plymouthd --kernel-command-line="splash plymouth.ignore-serial-consoles"' \
		'ExecStartPost=sh -c "until grep plymouthd.*y..*y /sys/kernel/debug/dri/0/clients; do sleep 1; done"' \
		>"$units/plymouth-start.service.d/splash.conf"
	tools/in-root "$root" systemctl add-wants multi-user.target lightdm
	echo 'sky = "#00ff00"; snow = { flakes = 50; };' >"$root/srv/scene.cfg"
	echo 'scene = "/srv/scene.cfg"; frame_rate = 10;' >"$root/etc/snowpane/snowpane.conf"
	tools/in-root "$root" systemctl enable snowpane
}

shows_sky() {
	shows 00ff00 0 0 1000 500
}

holds_card() {
	grep -E "^ *$1 +[0-9]+ +[0-9]+ +y" /sys/kernel/debug/dri/0/clients
}

guest() {
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u snowpane -u lightdm -u "plymouth*"' EXIT
	step "at boot it ends the splash screen, and the desktop does not start"
	eventually shows_sky
	journalctl -u plymouth-start | grep Started
	not pidof plymouthd lightdm

	step "disabling it gives the desktop back"
	systemctl disable --now snowpane
	systemctl start display-manager
	eventually holds_card Xorg

	step "enabling it ends the desktop"
	systemctl enable --now snowpane
	eventually shows_sky
	eventually not pidof Xorg
	console_is "7 graphics codes"
	systemctl stop snowpane

	step "run by hand, it waits for a splash screen to end"
	systemctl restart plymouth-start
	eventually holds_card plymouthd
	start_daemon --config /etc/snowpane/snowpane.conf --socket /run/own.socket
	eventually logged 'another program'
	plymouth quit
	eventually shows_sky
	stop_daemon
}
