#!/bin/bash
# A restart takes its first scene from the cache, unless that might be stale.
# shellcheck source=tests/daemon/lib.sh
. "$(dirname "$0")/lib.sh"

PROGRAM=$CLOCKED

entries() { find state/cache -type f ! -name '*.new' -printf '%f %i %T@\n' 2>/dev/null || true; }
has_entries() { [[ $(entries) ]]; }
entries_differ_from() { has_entries && [[ $(entries) != "$1" ]]; }
has_aged() { (($(date +%s%N) > $1 + 20000000)); }

# What has changed within a tick of the kernel's clock before a load is not trusted.
restart() {
	[[ -z ${pid:-} ]] || stop TERM
	eventually has_aged "$(date +%s%N)"
	: >loaded
	start --state state
}

hits() {
	local before
	before=$(entries)
	restart
	equal "$(loads) $(entries)" "0 $before"
}

misses() {
	local before
	before=$(entries)
	restart
	equal "$(loads)" 1
	eventually entries_differ_from "$before"
}

picture() { echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'><rect width='16' height='9' fill='$1'/></svg>" >p.svg; }

case_restart_needs_no_loader_and_writes_nothing() {
	clock "2027-12-01 12:00"
	scene a.cfg black 'snow = { flakes = 500; head_start = "10m"; };' \
		'objects = ({ text = "a"; font = "No Such Font"; box = (0, 0, 1, 1); });'
	misses
	clock "2027-12-02 15:00"
	hits
	expect has_snow
	expect holds '.outputs[0].warnings | test("No Such Font")'
	refuses 1 "would overwrite" client screenshot -o "$(ln -s a.cfg link.png && echo link.png)"
}

case_any_change_is_seen() {
	export HOME=$PWD
	clock "2027-12-01 12:00"
	picture "#00ff00"
	scene a.cfg black 'background = "p.svg";'
	misses
	touch -r p.svg stamp
	picture "#0000ff"
	touch -r stamp p.svg
	misses
	expect shows "#0000ff"
	settings 'scene = "a.cfg"; name = "Rose";'
	misses
	mkdir .fonts
	misses
	touch bin/snowpane-load
	misses
	export LANGUAGE=de
	misses
	settings 'scene = "a.cfg"; name = "Rose"; rotate = 90;'
	misses
	hits
}

case_dated_scene_is_kept_only_for_its_time() {
	scene a.cfg "#ff0000" 'objects = ({ rect = (0, 0, 1, 1); fill = "#0000ff"; time = "13:00-14:00"; });'
	clock "2027-12-01 13:10"
	misses
	clock "2027-12-01 13:59"
	hits
	clock "2027-12-01 14:00"
	misses
	expect shows "#ff0000"
	clock "2027-12-01 13:30"
	misses
	expect shows "#0000ff"
}

case_file_that_changes_during_the_load_is_not_trusted() {
	clock "2027-12-01 12:00"
	# shellcheck disable=SC2016 # for the script
	sed -i 's/^exec \(.*\)/\1; [ ! -e next ] || { cat next >a.cfg; rm next; }/' bin/snowpane-load
	scene next "#0000ff"
	restart
	expect shows "#ff0000"
	misses
	expect shows "#0000ff"
}

case_damaged_entry_is_replaced() {
	clock "2027-12-01 12:00"
	misses
	local entry
	entry=$(echo state/cache/*)
	printf snow | dd of="$entry" bs=1 seek=$(($(stat -c %s "$entry") / 2)) conv=notrunc status=none
	misses
	truncate -s 5000 "$entry"
	misses
	: >"$entry"
	misses
	expect holds '.problem == null'
}

case_oldest_entries_make_room() {
	clock "2027-12-01 12:00"
	mkdir -p state/cache
	truncate -s 64M state/cache/000000000000000{1,2}
	touch -d yesterday state/cache/0000000000000002
	restart
	eventually test ! -e state/cache/0000000000000002
	expect test -e state/cache/0000000000000001
}

run_cases "$@"
