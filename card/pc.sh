# shellcheck shell=sh disable=SC2034 # for tools/image
# A 64-bit PC that starts by UEFI.

architecture=amd64
firmware="firmware-amd-graphics firmware-intel-graphics firmware-atheros firmware-brcm80211
	firmware-iwlwifi firmware-mediatek firmware-realtek"
boot_packages="shim-signed systemd-boot-efi-amd64-signed"
drivers="ahci ata_piix nvme vmd ehci-pci sdhci-pci sdhci-acpi rtsx_pci_sdmmc rtsx_usb_sdmmc"

# Usage: add_boot_loader BOOT-FOLDER UNPACKED KERNEL-OPTIONS
add_boot_loader() {
	mkdir -p "$1/EFI/BOOT" "$1/loader/entries"
	# Secure Boot trusts shim, which trusts Debian, and looks for the next stage under this name.
	cp "$2/boot/usr/lib/shim/shimx64.efi.signed" "$1/EFI/BOOT/BOOTX64.EFI"
	cp "$2/boot/usr/lib/systemd/boot/efi/systemd-bootx64.efi.signed" "$1/EFI/BOOT/grubx64.efi"
	printf '%s\n' 'timeout menu-disabled' 'editor no' >"$1/loader/loader.conf"
	printf '%s\n' 'linux /system/linux' 'initrd /system/initrd' "options $3" \
		>"$1/loader/entries/snowpane.conf"
}
