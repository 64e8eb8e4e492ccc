# shellcheck shell=sh disable=SC2154 # the variables of tools/image and the machine's file
# The part of tools/image that fetches from Debian, and keeps the result for the next run.

root=$cache/card-$architecture
unpacked=$cache/card-$architecture-unpacked

# The scripts of packages for another processor run under QEMU.
need_emulation() {
	[ "$architecture" != "$(dpkg --print-architecture)" ] || return 0
	need_packages arch-test qemu-user-static
	arch-test "$architecture" >/dev/null && return
	echo "This machine cannot run $architecture programs: start systemd-binfmt.service." >&2
	return 1
}

bootstrap() {
	rm -rf "$root.part"
	mkdir -p "$cache"
	mirror=$(debian_mirror)
	unshare --mount mmdebstrap --variant=apt --architectures="$architecture" \
		--components=main,non-free-firmware --dpkgopt=card/dpkg.cfg \
		"$suite" "$root.part" ${mirror:+"$mirror"}
	mv "$root.part" "$root"
}

# From this machine's own source of them, or else from beside the system's mirror.
add_security_updates() {
	mirror=$(debian_mirror Debian-Security)
	[ -n "$mirror" ] ||
		mirror=$(awk 'NR == 1 { sub("/$", "", $2); print $2 "-security" }' "$root/etc/apt/sources.list")
	grep -q -e -security "$root/etc/apt/sources.list" ||
		echo "deb $mirror $suite-security main non-free-firmware" >>"$root/etc/apt/sources.list"
}

# This machine's own apt, which needs no emulation, on the card's system.
card_apt() {
	cat >"$root/tmp/apt.conf" <<-EOF
		Dir "$root";
		Dir::State::status "$root/var/lib/dpkg/status";
		Dir::Etc::Trusted "/usr/share/keyrings/debian-archive-keyring.gpg";
		APT::Architecture "$architecture";
		APT::Architectures "$architecture";
		APT::Sandbox::User "root";
		Acquire::Languages "none";
	EOF
	APT_CONFIG=$root/tmp/apt.conf "$@"
}

# Usage: install_system PACKAGES
install_system() {
	[ -d "$root" ] || bootstrap
	add_security_updates
	card_apt apt-get -qq update
	rm -rf "$root"/tmp/*.deb "$root/etc/resolv.conf"
	for name in snowpane snowpane-video snowpane-web; do
		cp "$(printf '%s\n' "$1/${name}_"*"_$architecture.deb" | sort -V | tail -n 1)" "$root/tmp"
	done
	printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
	chmod +x "$root/usr/sbin/policy-rc.d"
	# shellcheck disable=SC2016 # for the inner shell
	tools/in-root "$root" sh -euc '
		. tools/lib.sh
		apt_get upgrade
		# In one go, since nothing can be fetched once systemd-resolved has taken resolv.conf.
		apt_get install --allow-downgrades $(grep -v "^#" card/packages) /tmp/*.deb
		# They may have changed without a new version number.
		dpkg -i /tmp/*.deb
		apt_get clean
		# The image keeps whole seconds, and the cache of fonts must match it.
		find /usr/share/fonts /usr/local/share/fonts -type d -exec touch -d 2025-01-01 {} +
		fc-cache --system-only'
}

# Usage: unpack FOLDER PACKAGE...
unpack() (
	mkdir -p "$1"
	cd "$1" || exit
	shift
	card_apt apt-get -qq download "$@"
	for package in *.deb; do
		dpkg-deb -x "$package" .
		rm "$package"
	done
)

# Usage: gather_initrd FOLDER
# BusyBox, and the drivers with which the boot partition is found.
gather_initrd() {
	from=$1/system/usr to=$1/initrd
	version=$(ls "$from/lib/modules")
	depmod -b "$from" "$version"
	mkdir -p "$to/bin" "$to/dev" "$to/proc" "$to/sys" "$to/lib/modules/$version"
	cp "$1/boot/usr/bin/busybox" "$to/bin"
	cp "$from/lib/modules/$version"/modules.builtin* "$from/lib/modules/$version/modules.order" \
		"$to/lib/modules/$version"
	# shellcheck disable=SC2086 # a list of words
	modprobe -C /dev/null -d "$from" -S "$version" --show-depends -a $drivers \
		virtio_pci virtio_blk sd_mod mmc_block usb-storage uas xhci-pci \
		loop squashfs vfat nls_cp437 nls_ascii nls_utf8 >"$1/modules"
	awk '$1 == "insmod" { print $2 }' "$1/modules" | sort -u | while read -r module; do
		xzcat "$module" >"$to/lib/modules/$version/$(basename "$module" .xz)"
	done
	depmod -b "$to" "$version"
}

# The kernel, firmware and boot loader are not installed: their scripts would suit them to the
# machine that builds the card.
unpack_the_rest() {
	kernel=$(card_apt apt-cache depends "linux-image-$architecture" |
		sed -n 's/^ *Depends: \(linux-image-.*\)/\1/p')
	# shellcheck disable=SC2086 # lists of words
	wanted="$(card_apt apt-get -qq download --print-uris $kernel $firmware $boot_packages \
		busybox-static) $drivers"
	[ "$wanted" != "$(cat "$unpacked/wanted" 2>/dev/null)" ] || return 0
	rm -rf "$unpacked"
	# shellcheck disable=SC2086
	unpack "$unpacked/system" $kernel $firmware
	# shellcheck disable=SC2086
	unpack "$unpacked/boot" $boot_packages busybox-static
	gather_initrd "$unpacked"
	echo "$wanted" >"$unpacked/wanted"
}
