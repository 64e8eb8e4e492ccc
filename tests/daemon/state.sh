#!/bin/bash
# The last good settings outlast a power cut.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

cut_power() {
	kill -KILL "$pid"
	wait "$pid" 2>/dev/null || true
}

boot() { start --state state; }
good() { settings 'scene = "a.cfg"; rotate = 90;' "$@"; }
stamp() { stat -c '%i %y' state/*.json; }

is_as_before() {
	eventually shows "#ff0000"
	expect holds '.outputs[0].rotation == 90'
	expect complains "$1.*the last good settings are in use"
}

case_typo_and_power_cut() {
	mkdir more
	mv a.cfg more
	echo 'scene = "a.cfg";' >more/scene.conf
	settings '@include "more/scene.conf"' 'rotate = 90;'
	boot
	echo 'scene = "a.cfg;' >more/scene.conf
	cut_power
	boot
	is_as_before "scene.conf:1: "
	cut_power
	boot
	is_as_before "scene.conf:1: "
	settings 'scene = "b.cfg";'
	expect client reload
	expect holds '.problem == null'
	expect shows "#0000ff"
}

case_hours_come_back() {
	boot
	good 'hours = "closed";'
	expect client reload
	cut_power
	good 'huors = "closed";'
	boot
	expect holds '.state == "closed"'
}

case_refused_reload_and_power_cut() {
	good
	boot
	settings 'scene = "sael.cfg";'
	refuses 1 "sael.cfg" client reload
	cut_power
	boot
	is_as_before "sael.cfg"
}

case_edit_without_a_reload_counts_and_is_kept() {
	boot
	stop
	good
	boot
	expect holds '.problem == null and .outputs[0].rotation == 90'
	cut_power
	echo '}' >snowpane.conf
	boot
	is_as_before "snowpane.conf:1: "
}

case_new_settings_follow_when_their_scene_turns_up() {
	cp "$CLOCKED" bin/snowpane
	clock "2027-12-01 12:00"
	good
	boot
	stop
	settings 'scene = "stick/b.cfg";'
	boot
	is_as_before "stick/b.cfg"
	mkdir stick
	cp b.cfg stick
	clock "2027-12-01 12:00:10"
	eventually shows "#0000ff"
	expect holds '.problem == null and .outputs[0].rotation == 0'
}

case_written_only_when_they_change() {
	boot
	local before
	before=$(stamp)
	expect client reload
	stop
	boot
	equal "$(stamp)" "$before"
	good
	expect client reload
	expect test "$(stamp)" != "$before"
	equal "$(ls -A -I cache state)" settings.json
}

case_folder_that_cannot_be_written() {
	touch state
	boot
	good
	expect client reload
	expect holds '.problem == null and .outputs[0].rotation == 90'
	equal "$(grep -c "cannot write state/settings.json" log)" 1
}

# Every later release must read this.
case_version_1() {
	mkdir state
	cat >state/settings.json <<-EOF
		{ "version": 1, "path": "$PWD/snowpane.conf", "texts": [
		  "backend = \"headless\"; mode = \"320x180\";\n@include \"gone.conf\"\n", "scene = \"a.cfg\"; rotate = 90;" ] }
	EOF
	: >snowpane.conf
	boot
	is_as_before "snowpane.conf:1: "
}

case_copy_that_is_damaged_or_of_another_file_is_not_used() {
	good
	boot
	stop
	cp state/settings.json whole
	echo '}' >snowpane.conf
	local damage
	for damage in 3q 's/snowpane.conf/other.conf/' '/version/s/1/2/'; do
		sed "$damage" whole >state/settings.json
		start --state state --backend headless --size 320x180
		expect snows
		expect complains "the settings are not used"
		stop
	done
}

run_cases "$@"
