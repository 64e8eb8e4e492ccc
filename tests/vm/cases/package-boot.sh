# shellcheck shell=bash disable=SC2034
# The enabled service at its worst boot: a read-only root, broken settings, no display card yet,
# and a desktop that is enabled too.
machines=(
	"--display none --systemd --timeout 900 --root $BUILD/vm/bookworm"
	"--display none --systemd --timeout 900 --root $BUILD/vm/trixie"
)

host() {
	local root=${1##* }
	tests/vm/prepare-kiosk "${root##*/}" "$root" || return
	printf '%s\n' 'overlay / overlay ro 0 0' 'tmpfs /tmp tmpfs defaults 0 0' \
		'tmpfs /srv tmpfs mode=755 0 0' >"$root/etc/fstab"
	printf '%s\n' '[Service]' 'ExecStart=sleep infinity' '[Install]' \
		'Alias=display-manager.service' 'WantedBy=multi-user.target' \
		>"$root/etc/systemd/system/desktop.service"
	echo '@include "/srv/late.conf"' >"$root/etc/snowpane/snowpane.conf"
	tools/in-root "$root" systemctl enable desktop snowpane
}

guest() {
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u snowpane' EXIT
	eventually systemctl is-active snowpane
	not systemctl is-active desktop
	not touch /etc/written /var/tmp/written
	findmnt -no VFS-OPTIONS,FS-OPTIONS / | grep -w ro

	step "it waits for a screen for longer than the watchdog's limit"
	sleep 35
	snowpane status | grep 'waiting for a screen'

	step "a late card shows plain snowfall, and status and log say why"
	modprobe vkms enable_overlay=1
	eventually status_of fallback
	eventually shows 182c50 0 0 1000 1000
	snowpane status | grep 'snowpane.conf:1: .*late.conf'
	journalctl -u snowpane | grep 'snowpane.conf:1: .*late.conf'
	[[ $(systemctl show --value -p NRestarts snowpane) == 0 ]]

	step "a scene with text and pictures loads, also after kill -9"
	echo 'scene = "greeting";' >/srv/late.conf
	systemctl reload snowpane
	systemctl kill --signal KILL snowpane
	eventually sh -c 'systemctl show -p NRestarts snowpane | grep =1'
	# Plain snow falls, and counts its frames, while the emulator loads the scene.
	eventually status '.outputs[0] | .scene == "greeting" and (.fallback | not)'
	eventually status_of "frames > $(status_of frames) + 20"
	status_of 'warnings == null'
	not status_of problem
	grab greeting
	journalctl -u snowpane | not grep -iE 'fontconfig|read-only'
}
