# shellcheck shell=sh
# Runs in the guest. Gives it an adapter, and puts two networks in the air, each from a router in a
# network namespace of its own: "Café" with WPA2, and "Yard" with WPA3.
modprobe mac80211_hwsim radios=3

# Usage: router NUMBER NAME SECURITY
router() {
	ip netns add "$1"
	iw phy "phy$1" set netns name "$1"
	cat >"/run/router$1.conf" <<-EOF
		network={
		ssid="$2"
		mode=2
		frequency=2412
		proto=RSN
		pairwise=CCMP
		key_mgmt=$3
		ieee80211w=$1
		psk="let it snow #$1"
		}
	EOF
	cat >"/run/leases$1.conf" <<-EOF
		interface wlan$1
		start 192.168.$1.50
		end 192.168.$1.50
		option subnet 255.255.255.0
		lease_file /run/leases$1
	EOF
	ip -n "$1" address add "192.168.$1.1/24" dev "wlan$1"
	ip netns exec "$1" wpa_supplicant -B -i "wlan$1" -c "/run/router$1.conf"
	ip netns exec "$1" busybox udhcpd "/run/leases$1.conf"
}

router 1 Café WPA-PSK </dev/null >/run/router.log 2>&1
router 2 Yard SAE </dev/null >>/run/router.log 2>&1
