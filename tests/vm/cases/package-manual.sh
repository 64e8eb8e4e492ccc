# shellcheck shell=bash disable=SC2034,SC2016
# The manual's commands and examples on Debian 12 and 13, taken from its pages and typed by an
# ordinary user. What needs no kernel is quicker in a chroot, before the boot.
machines=(
	"--systemd --timeout 1800 --root $BUILD/vm/bookworm"
	"--systemd --timeout 1800 --root $BUILD/vm/trixie"
)
SETTINGS=/etc/snowpane/snowpane.conf

host() {
	local root=${1##* }
	tests/vm/prepare-kiosk "${root##*/}" "$root" &&
		mkdir "$root/opt/manual" &&
		cp -r README.md CHANGELOG.md docs/* tests/vm/reader.sh "$root/opt/manual" &&
		cp "build-packages/${root##*/}"/*_amd64.deb "$root/opt" &&
		tools/in-root "$root" sh -ec '. tools/lib.sh
			dpkg --purge snowpane
			apt_get install adduser curl ffmpeg libinput-tools openssl sudo systemd-timesyncd \
				time v4l-utils xauth xdotool xvfb zbar-tools' &&
		BUILD=/usr/bin tools/in-root "$root" bash -c \
			'. tests/vm/guest.sh; . tests/vm/cases/package-manual.sh; before_boot'
}

install_packages() {
	step "installing"
	add_reader
	cp /opt/*.deb /home/reader
	follow install.md 'grep CODENAME /etc/os-release'
	follow README.md 'sudo apt install ./snowpane_*.deb'
	fails_with 'snowpane is not running' follow troubleshooting.md 'sudo snowpane status'
	fails_with 'the editor is not installed' follow editor.md 'sudo snowpane pair'
	fails_with 'the preview window is not installed' as_reader 'snowpane preview village'
	follow editor.md 'sudo apt install ./snowpane_*.deb ./snowpane-web_*.deb'
	as_reader 'sudo apt install --no-install-recommends ./snowpane-preview_*.deb'
}

try_first_example() {
	step "the example of snowpane(1)"
	Xvfb :77 -nolisten tcp -screen 0 1280x720x24 &
	local desktop=$!
	eventually env DISPLAY=:77 xdotool getmouselocation
	as_reader "export DISPLAY=:77; $(block snowpane.1.scd 'cp -r')" &
	eventually env DISPLAY=:77 xdotool search --onlyvisible --name window windowfocus key q
	wait $!
	kill "$desktop"
	as_reader 'rm -r window window.png'
	fails_with 'cannot open a window' follow your-own-window.md 'snowpane preview' village
}

design_window() {
	step "your own window"
	as_reader "mkdir window; cp $MANUAL/pictures/summer.jpg window/shop.jpg"
	as_reader 'snowpane render plain --size 200x200 -o window/logo.png'
	save window/scene.cfg README.md 'winter = true;'
	as_reader 'snowpane check window'
	save window/scene.cfg your-own-window.md 'winter = true;'
	follow your-own-window.md 'snowpane render window -o window.png'
	follow your-own-window.md 'snowpane render window -o window.png' '--size 1080x1920'
	follow_block your-own-window.md window.mp4
	follow_block your-own-window.md 'snowpane map'
	follow your-own-window.md 'snowpane render window --zones -o zones.png'
	as_reader 'snowpane render window -o window.gif --length 1s'
	as_reader 'for file in {window,map,zones}.png {window,evening}.mp4 window.gif; do
		ffprobe -v error -show_entries stream=width -of csv $file | grep stream; done'
	follow reliability.md '/usr/bin/time snowpane check' window
	follow snowpane-scene.5.scd 'fc-list : family' | grep Vollkorn
	follow troubleshooting.md 'sudo fc-cache'
	as_reader 'snowpane schema scene; snowpane schema settings' | jq -se 'length == 2'
}

design_bakery() {
	step "a bakery's window"
	as_reader 'mkdir bakery; cp window/shop.jpg /usr/share/snowpane/scenes/greeting/logo.svg bakery'
	save bakery/scene.cfg bakery.md 'winter ='
	save bakery/offers.csv bakery.md 'Name,Price'
	as_reader 'for name in $(grep -o "[a-z]*\.jpg" bakery/offers.csv); do cp {window/shop.jpg,bakery/$name}; done'
	as_reader 'sudo cp -r bakery /srv'
	block bakery.md 'closed =' >$SETTINGS
	follow_block bakery.md 'snowpane render'
	zbarimg -q --nodbus /home/reader/bakery.png | grep example.org/order
}

plan_calendar() {
	step "the calendar"
	follow operating.md 'snowpane render seasons --at "1 May" -o proof.png'
	block operating.md 'calendar =' >$SETTINGS
	ln -sf /usr/share/zoneinfo/Europe/London /etc/localtime
	follow operating.md 'snowpane schedule 24 December 2027 5pm' |
		diff - <(block operating.md '$ snowpane schedule' | tail -n +2)
	ln -sf /usr/share/zoneinfo/UTC /etc/localtime
	follow operating.md "snowpane render $SETTINGS --at \"24 December 5pm\" -o proof.png"
}

# shellcheck source=tests/vm/reader.sh
before_boot() {
	. /opt/manual/reader.sh
	install_packages
	try_first_example
	design_window
	design_bakery
	plan_calendar
	as_reader 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650 \
		-subj /CN=window.example.org -keyout window.key -out window.pem
		sudo cp window.key /etc/ssl/private; sudo cp window.pem /etc/ssl/certs'
	# Three loads of a winter photo, as `check` makes, are too long for the emulator.
	sed -i /^winter/d /home/reader/window/scene.cfg
	printf '%s\n' '# Small and slow, for the emulator.' 'mode = "640x480"; frame_rate = 5; fade = "0s";' \
		>$SETTINGS
}

showing() {
	status_of "scene == \"$1\""
}

run_by_hand() {
	step "an ordinary user runs it by hand"
	local run='snowpane run plain --size 640x480'
	as_reader "$run" >/tmp/snowpane.log 2>&1 &
	eventually logged 'must be in the group "video"'
	kill "$(pidof snowpane)"
	wait $!
	follow troubleshooting.md 'sudo adduser $USER video'
	as_reader 'sudo adduser $USER input'
	as_reader "$run" &
	eventually as_reader 'snowpane status --json | jq .state | grep showing'
	kill "$(pidof snowpane)"
	wait $!
}

# Succeeds once the window has a code, which it leaves in /tmp/link.
scan_window() {
	showing '(notice)' && grab window && zbarimg -q --raw --nodbus /tmp/window.ppm >/tmp/link
}

shows_printed_link() {
	scan_window && cmp /tmp/link /tmp/printed
}

# Usage: pair_phone [OPTION OF curl]...      with the link in /tmp/link
pair_phone() {
	local link
	link=$(</tmp/link)
	curl -fsS "$@" --json "{\"code\": \"${link#*=}\", \"name\": \"Phone\"}" "${link%#*}api/pair"
}

start_and_pair() {
	step "starting, and a code in the window"
	follow editor.md 'sudo systemctl enable --now snowpane'
	# This machine has no address, so the window says what to do until some device is added.
	follow editor.md 'sudo snowpane pair --screen' &
	eventually showing '(notice)'
	grab no-network
	grep 'network.*settings of the computer' /etc/snowpane/.editor/notice/scene.cfg
	follow api.md 'sudo snowpane pair --script' NAME >/tmp/token
	wait $!
	eventually showing village
	follow editor.md 'sudo snowpane pair' >/tmp/link
	pair_phone
	follow troubleshooting.md 'systemctl status snowpane-web.socket'
}

operate() {
	step "a scene of one's own goes into the window"
	echo 'scene = "/srv/window";' >/var/tmp/typed
	follow_block your-own-window.md 'sudo cp -r'
	showing /srv/window

	step "looking after it"
	follow_block troubleshooting.md 'sudo snowpane status'
	follow_block operating.md 'jq -e'
	as_reader 'sudo snowpane screenshot -o FILE.png --screen Virtual-1; sudo snowpane clear'
	follow troubleshooting.md 'snowpane schedule' | grep /srv/window
	follow install.md 'systemd-analyze security snowpane' | tail -n 1
	as_reader 'sudo snowpane notice WORDS'
	eventually showing '(notice)'
	as_reader 'sudo snowpane notice --seconds 0'
	eventually showing /srv/window
}

publish() {
	step "a script publishes an archive that tar made"
	as_reader 'mkdir -p own/sale; echo 1 >snowpane-export; echo "sky = \"lime\";" >own/sale/scene.cfg'
	follow api.md 'tar -cf sale.snowpane snowpane-export own'
	as_reader "mv sale.snowpane winter.snowpane; SHOP=localhost TOKEN=$(</tmp/token); $(block api.md 'shop()')"
	showing own/sale
	grep -q PNG /home/reader/now.png

	step "a scene that is copied in becomes the editor's"
	follow_block editor.md systemd-tmpfiles
	curl -fsS -H "Authorization: Bearer $(</tmp/token)" http://localhost/api/drafts/window |
		jq -e '.value.background and .problem == null'
	[[ $(stat -c %U /etc/snowpane/own/window/scene.cfg) == snowpane-web ]]

	step "a backup, and putting it back"
	follow editor.md 'sudo snowpane export >shop.snowpane'
	rm -r /etc/snowpane/own/window
	follow editor.md 'sudo snowpane import shop.snowpane'
	cmp {/etc/snowpane/own,/home/reader}/window/scene.cfg
	follow troubleshooting.md "snowpane check $SETTINGS"
	follow troubleshooting.md 'sudo snowpane reload'
}

# Usage: edit_unit UNIT TEXT      with the block that has that text. systemctl wants a terminal.
edit_unit() {
	block editor.md "$2" >/var/tmp/typed
	script -qec "bash -c '. $MANUAL/reader.sh; follow editor.md \"sudo systemctl edit $1\"'" /dev/null
}

use_https() {
	step "HTTPS"
	edit_unit snowpane-web.service LoadCredential
	edit_unit snowpane-web.socket ListenStream
	edit_unit snowpane-pair.service --address
	# The token and the phone are paired, so only this file brings a code up.
	install -D /dev/null /boot/firmware/snowpane-pair.txt
	follow_block editor.md 'systemctl restart'
	eventually scan_window
	grep '^https://window.example.org/#pair=' /tmp/link
	pair_phone --cacert /etc/ssl/certs/window.pem --resolve window.example.org:443:127.0.0.1
	eventually showing own/sale
	not curl -sS http://localhost/
	[[ ! -e /boot/firmware/snowpane-pair.txt ]]

	as_reader 'sudo snowpane pair --screen --address https://window.example.org' >/tmp/printed &
	eventually shows_printed_link
	pair_phone --cacert /etc/ssl/certs/window.pem --resolve window.example.org:443:127.0.0.1
	wait $!
}

set_clock() {
	step "the time and its zone"
	echo 'hours = "9:00-10:00";' >>$SETTINGS
	systemctl reload snowpane
	follow operating.md 'sudo timedatectl set-timezone Europe/London'
	follow_block operating.md set-time
	follow troubleshooting.md timedatectl | grep 'Local time: Wed 2027-12-01 09:3. *:.* GMT'
	eventually status '.state == "showing"'
	as_reader 'sudo timedatectl set-timezone Europe/Berlin'
	eventually status '.state == "closed"'
	follow operating.md 'sudo timedatectl set-timezone Europe/London'
	eventually status '.state == "showing"'
	sed -i /^hours/d $SETTINGS
	follow operating.md 'sudo timedatectl set-ntp true'
}

calibrate_touch() {
	step "the rule for a touch panel that is already plugged in"
	exec {panel}> >(fake-input touch 'ILITEK ILITEK-TP')
	eventually sh -c 'libinput list-devices | grep "Device: *ILITEK ILITEK-TP"'
	block operating.md 90-touch.rules | as_reader 'sudo tee /etc/udev/rules.d/90-touch.rules'
	follow_block operating.md udevadm
	follow troubleshooting.md 'sudo libinput list-devices' | grep 'Calibration: *-1.00 0.00 1.00 0.00 -1.00 1.00'
	udevadm info /dev/input/event* | grep WL_OUTPUT=HDMI-A-2
	exec {panel}>&-
}

# This machine has no HDMI port, and vivid's adapters find their own address. So this shows only
# that cec-ctl watches the connector, and finds no address in its empty EDID.
address_tv() {
	step "cec-ctl"
	plug_in_tv
	as_reader "$(block screens.md cec-ctl | sed 's/HDMI-A-1/Virtual-1/; s/cec-ctl/stdbuf -oL &/')" \
		>/tmp/cec.log 2>&1 &
	eventually grep -x 'Physical Address: f.f.f.f' /tmp/cec.log
}

guest() {
	# shellcheck source=tests/vm/reader.sh
	. /opt/manual/reader.sh
	SOCKET=/run/snowpane/control.sock
	trap 'journalctl -u "snowpane*"' EXIT
	systemctl stop snowpane-pair
	run_by_hand
	start_and_pair
	operate
	publish
	use_https
	set_clock
	calibrate_touch
	address_tv
	step "giving the screen back"
	follow install.md 'sudo systemctl disable --now snowpane'
	console_is '1 text keys'
	journalctl -u 'snowpane*' | not grep -iE 'warning|fontconfig'
}
