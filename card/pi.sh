# shellcheck shell=sh disable=SC2034 # for tools/image
# The Raspberry Pi 3, Zero 2, 4 and 400. Debian's kernel drives no display on a Pi 5.

architecture=arm64
firmware="firmware-brcm80211"
boot_packages=raspi-firmware
drivers="bcm2835 sdhci-iproc bcm2835-dma clk-raspberrypi gpio-raspberrypi-exp gpio-regulator fixed
	dwc2 phy-generic pcie-brcmstb reset-raspberrypi"

# Usage: add_boot_loader BOOT-FOLDER UNPACKED KERNEL-OPTIONS
add_boot_loader() {
	for file in bootcode.bin start.elf start4.elf fixup.dat fixup4.dat; do
		cp "$2/boot/usr/lib/raspi-firmware/$file" "$1"
	done
	cp "$2/boot/usr/share/doc/raspi-firmware/copyright" "$1/system/firmware-copyright"
	cp "$2"/system/usr/lib/linux-image-*/broadcom/bcm2837-rpi-*.dtb \
		"$2"/system/usr/lib/linux-image-*/broadcom/bcm2711-rpi-*.dtb "$1"
	# No cma=: with one of 64M a Pi 4 does not start, and the device tree gives as much.
	echo "$3" >"$1/cmdline.txt"
	cat >"$1/config.txt" <<-EOF
		arm_64bit=1
		upstream_kernel=1
		enable_uart=1
		disable_splash=1
		disable_overscan=1
		disable_fw_kms_setup=1
		kernel=system/linux
		initramfs system/initrd

		[pi02]
		device_tree=bcm2837-rpi-zero-2-w.dtb
	EOF
}
