#!/bin/bash
# The commands that need no daemon: check and schedule.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

case_check_tells_scenes_from_settings() {
	cp snowpane.conf settings.cfg
	cp a.cfg scene.conf
	equal "$(bin/snowpane check scene.conf settings.cfg plain)" \
		$'scene.conf: the scene is good\nsettings.cfg: the settings are good\nplain: the scene is good'
	echo 'rotation = 90;' >snowpane.conf
	refuses 1 "rotate" bin/snowpane check snowpane.conf
	refuses 2 "missing" bin/snowpane check
}

case_check_goes_through_every_named_scene() {
	mkdir etc
	echo 'sky = 3;' >etc/late.cfg
	printf '%s\n' 'scene = "../a.cfg";' 'calendar = ({ on = "1 May"; scene = "late.cfg"; },' \
		'{ on = "2 May"; scene = "gone"; });' >etc/snowpane.conf
	refuses 1 "late.cfg:1: " bin/snowpane check etc/snowpane.conf b.cfg
	expect grep -q "snowpane.conf:3: gone: no such" said
	expect grep -q "b.cfg: the scene is good" said
}

case_check_prints_a_warning_once() {
	scene a.cfg "#000000" 'objects = ({ text = "a"; font = "Nonesuch"; box = (0, 0, 1, 1); });'
	refuses 0 "Nonesuch" bin/snowpane check a.cfg
	equal "$(grep -c Nonesuch said)" 1
}

case_examples_in_the_default_settings_work() {
	sed '/^scene/d; /^#connector/d; s/^#\([a-z})]\|    [a-z]*[ ]*=\|    {\)/\1/' \
		"$SOURCE/config/snowpane.conf" >all.conf
	bin/snowpane schedule --config all.conf 2027-12-24 12:00 >said
	expect grep -q "^Fri 2027-12-24 12:00:00 UTC  greeting" said
	expect grep -q "^HDMI-A-2" said
}

case_schedule() {
	settings 'scene = "a.cfg"; hours = "9:00-18:00";' \
		'calendar = ({ on = "25 December"; scene = "b.cfg"; });'
	equal "$(bin/snowpane schedule --config snowpane.conf 24 Dec 2027 5pm | sed -n 1,3p)" \
		"Fri 2027-12-24 17:00:00 UTC  a.cfg
Fri 2027-12-24 18:00:00 UTC  (screen off)
Sat 2027-12-25 09:00:00 UTC  b.cfg"
	refuses 2 "is written like" bin/snowpane schedule --config snowpane.conf soon
}

case_installing_keeps_edited_settings() {
	local install=("$SOURCE/config/install-settings" "$SOURCE/config/snowpane.conf" /etc/snowpane)
	DESTDIR=$PWD "${install[@]}" >/dev/null
	expect cmp "$SOURCE/config/snowpane.conf" etc/snowpane/snowpane.conf
	cp snowpane.conf etc/snowpane
	DESTDIR=$PWD "${install[@]}" >/dev/null
	expect cmp snowpane.conf etc/snowpane/snowpane.conf
}

run_cases "$@"
