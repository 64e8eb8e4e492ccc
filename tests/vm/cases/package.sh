# shellcheck shell=bash disable=SC2034
# The package's life in a clean Debian 12 and 13: installed, enabled, upset, upgraded and purged.
machines=(
	"--systemd --timeout 1800 --root $BUILD/vm/bookworm"
	"--systemd --timeout 1800 --root $BUILD/vm/trixie"
)

# What needs no kernel is quicker on the host: the shipped scenes have their fonts and loaders.
host() {
	local root=${1##* }
	tests/vm/prepare-kiosk "${root##*/}" "$root" &&
		tools/in-root "$root" sh -ec '
			snowpane check /usr/share/snowpane/scenes/*/scene.cfg 2>/tmp/warnings
			if grep . /tmp/warnings; then exit 1; fi
			snowpane preview village 2>&1 | grep "install the package snowpane-preview"
			dpkg --purge snowpane
			. tools/lib.sh
			apt_get install v4l-utils
			cd /root
			dpkg-deb --raw-extract snowpane.deb next
			sed -i "s/^Version: .*/&.1/" next/DEBIAN/control
			dpkg-deb --build next next.deb'
}

# Usage: write_scene SKY [OBJECT]
write_scene() {
	echo "sky = \"#$1\"; snow = { flakes = 200; }; objects = (${2:-});" >/srv/window/scene.cfg
}

shows_sky() {
	shows "$1" 0 0 1000 200
}

property() {
	systemctl show --value -p "$1" snowpane
}

journal_has() {
	journalctl -u snowpane | grep "$@"
}

install_and_enable() {
	step "installing leaves the screen alone"
	dpkg -i /root/snowpane.deb
	not systemctl is-enabled snowpane
	not systemctl is-active snowpane
	[[ $(vt) == '1 text keys' ]]

	step "enabling shows the village, unprivileged and sandboxed"
	systemctl enable --now snowpane
	[[ $(status_of scene) == village && $(status_of planes) == 2 ]]
	status_of 'warnings == null'
	[[ $(vt) == '7 graphics codes' ]]
	grab village
	pid=$(property MainPID)
	[[ $(stat -c %u "/proc/$pid") != 0 ]]
	systemd-analyze security --threshold=20 snowpane | tail -n 1
	systemd-analyze security --threshold=20 snowpane >/dev/null
	not setpriv --reuid=nobody --regid=nogroup --clear-groups snowpane status

	step "the touch helper has the input devices"
	eventually sh -c "ls -l /proc/\$(pidof snowpane-input)/fd | grep /dev/input/event"
}

reload_good_and_bad() {
	step "a reload shows a scene with text"
	mkdir -p /srv/window
	write_scene 0000ff '{ text = "█"; font = "Sans"; fill = "#ffff00"; box = (0.3, 0.3, 0.4, 0.6); }'
	echo 'scene = "/srv/window"; frame_rate = 10; console_switching = false;' >/etc/snowpane/snowpane.conf
	systemctl reload snowpane
	eventually shows ffff00 480 500 40 200
	status_of 'warnings == null'
	[[ $(vt) == '7 graphics deaf' ]]
	not journal_has -i fontconfig
	not sysrq_works

	step "a broken scene fails the reload, and the old one goes on"
	echo 'skye = "red";' >/srv/window/scene.cfg
	not systemctl reload snowpane
	eventually journal_has 'scene.cfg:1: .*skye'
	shows_sky 0000ff
	[[ $(vt) == '7 graphics deaf' ]]

	step "a picture that the service may not read is reported"
	install -m 600 /usr/share/snowpane/scenes/greeting/logo.svg /srv/window/
	write_scene 00ff00 '{ picture = "logo.svg"; box = (0.3, 0.3, 0.4, 0.6); }'
	not systemctl reload snowpane
	status .problem | grep -i 'logo.svg.*\(permission\|may not\)'
	chmod a+r /srv/window/logo.svg
	systemctl reload snowpane
	eventually shows_sky 00ff00
}

survive() {
	step "unplugging"
	plug off
	eventually not status_of name
	plug detect
	eventually shows_sky 00ff00

	step "a CEC adapter that comes late wakes its TV"
	plug_in_tv
	switch_tv --standby
	eventually status '.tvs[0].state == "on"'
	tv_is on

	step "Ctrl-C does nothing"
	echo 'scene = "/srv/window"; frame_rate = 10;' >/etc/snowpane/snowpane.conf
	systemctl reload snowpane
	press ctrl-c ctrl-z ctrl-backslash
	eventually sysrq_works
	shows_sky 00ff00
	[[ $(property MainPID) == "$pid" && $(property NRestarts) == 0 ]]

	local signal sky
	for signal in KILL:ff0000 STOP:00ffff; do
		sky=${signal#*:}
		step "SIG${signal%:*}"
		write_scene "$sky"
		kill "-${signal%:*}" "$(property MainPID)"
		eventually shows_sky "$sky"
	done
	journal_has -i 'watchdog timeout'
	[[ $(property NRestarts) == 2 && $(vt) == '7 graphics codes' ]]
}

upgrade_and_purge() {
	step "an upgrade keeps the settings and restarts the service"
	write_scene ff00ff
	dpkg -i /root/next.deb
	grep -q /srv/window /etc/snowpane/snowpane.conf
	systemctl is-enabled snowpane
	eventually shows_sky ff00ff

	step "after a typo and a crash it comes back with the last good settings"
	echo 'rotate = 45;' >>/etc/snowpane/snowpane.conf
	systemctl kill --signal KILL snowpane
	eventually sh -c 'snowpane status | grep "the last good settings are in use"'
	eventually shows_sky ff00ff

	step "purging gives the console back"
	dpkg --purge snowpane
	not pidof snowpane
	[[ $(vt) == '1 text keys' && ! -e /etc/snowpane && ! -e /var/lib/snowpane ]]
	[[ ! -L /etc/systemd/system/multi-user.target.wants/snowpane.service ]]
}

guest() {
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u snowpane' EXIT
	install_and_enable
	reload_good_and_bad
	survive
	upgrade_and_purge
}
