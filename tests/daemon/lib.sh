# shellcheck shell=bash
# For tests of the real program on the headless back end. Each case runs in a folder of its own,
# with a copy of the program, a socket for sd_notify, and a loader that waits while ./hold exists.
# ./loaded lists the scenes that it has been asked for.
set -eu -o pipefail
export LC_ALL=C TZ=UTC
SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

fail() {
	echo "FAILED: $*" >&2
	tail -n 30 log notified status.json >&2 2>/dev/null || true
	exit 1
}

eventually() {
	local deadline=$((SECONDS + 60))
	until "$@"; do
		((SECONDS < deadline)) || fail "never came true: $*"
		sleep 0.02
	done
}

expect() { "$@" || fail "$*"; }
equal() { [[ $1 == "$2" ]] || fail "got \"$1\" and not \"$2\""; }

# refuses STATUS WORDS COMMAND...
refuses() {
	local status=0
	"${@:3}" >said 2>&1 || status=$?
	if ((status != $1)) || ! grep -qF -- "$2" said; then
		fail "${*:3}: status $status: $(cat said)"
	fi
}

# scene FILE SKY [LINE...]: no flake gets in the way of a test, unless a LINE has `snow`.
scene() {
	{
		echo "sky = \"$2\";"
		[[ ${*:3} == *"snow = {"* ]] || echo "snow = { flakes = 0; };"
		printf '%s\n' "${@:3}"
	} >"$1.new"
	mv "$1.new" "$1"
}

# Pictures change at once, unless FADE is set.
settings() {
	printf '%s\n' "backend = \"headless\"; mode = \"320x180\"; fade = \"${FADE:-0s}\";" "$@" >snowpane.conf
}

launch() {
	: >notified
	NOTIFY_SOCKET=$PWD/notify ${wrapper:-} bin/snowpane run --config snowpane.conf "$@" 2>log &
	pid=$!
}

# shellcheck disable=SC2120 # The options are optional.
start() {
	launch "$@"
	eventually notified READY=1
}

stop() {
	kill -"${1:-TERM}" "$pid"
	wait "$pid" || fail "the daemon ended with status $?"
	pid=
}

notified() { grep -qF -- "$1" notified; }
logged() { grep -qF -- "$1" log; }
# Always by its path, so as never to reach a real window's daemon.
client() { bin/snowpane "$@" --socket "$socket"; }
ask() { printf '%s\n' "$*" | socat -t 60 - "UNIX-CONNECT:$socket"; }
field() { client status --json >status.json && jq -r "$1" status.json; }
holds() { [[ $(field "$1") == true ]]; }
pixels() { ask screenshot "$@" | tail -n +3 | od -An -v -tx4 -w4; }
# The colour that covers most of a screen.
colour() { pixels "$@" | sort | uniq -c | sort -n | tail -n 1 | sed 's/.* ff/#/'; }
shows() { [[ $(colour "${@:2}") == "$1" ]]; }
differs_from() { [[ $(pixels | cksum) != "$1" ]]; }
# How many pixels of a black scene are not black.
snow() { pixels | grep -vc ff000000 || true; }
has_snow() { (($(snow) > 300)); }
descriptors() { find "/proc/$pid/fd" -mindepth 1 | wc -l; }
has_descriptors() { (($(descriptors) == $1)); }

# clock TIME [jump]: for the program that has a stand-in for the wall clock.
clock() {
	mkdir -p clock
	echo "$(date -d "$1" +%s) ${2:-}" >clock.new
	mv clock.new clock/now
}

# The problem that `status` gives matches a pattern.
complains() { holds "(.problem // \"\") | test(\"$1\")"; }
snows() { holds '.outputs[0].fallback and .outputs[0].scene == "plain"'; }
loads() { wc -l <loaded; }

frames_go_on() {
	eventually holds ".outputs[0].frames > $(field '.outputs[0].frames') + 3"
}

# Leaves the daemon with a heap of snow on a black screen, and no more falling.
start_snowed_in() {
	scene a.cfg "#000000" 'snow = { flakes = 2000; head_start = "1m"; };'
	start
	# Pixels would not tell, since the flakes in the air have some too.
	eventually holds '.outputs[0].head_start == 0'
	scene a.cfg "#000000"
	expect client reload
	expect has_snow
}

tear_down() {
	rm -f hold
	# shellcheck disable=SC2046 # a list of numbers
	kill -KILL $(jobs -p) || true
	wait
	rm -rf "$XDG_RUNTIME_DIR"
} 2>/dev/null

set_up() {
	cd "$(mktemp -d /tmp/snowpane-test.XXXXXX)"
	trap tear_down EXIT
	export XDG_RUNTIME_DIR=$PWD
	socket=$PWD/snowpane-$UID-1.sock
	mkdir bin
	cp "${PROGRAM:-$BUILD/snowpane}" bin/snowpane
	ln -s "$SOURCE/scenes" bin/shipped-scenes
	ln -s "$BUILD/snowpane-video" bin/snowpane-video
	cat >bin/snowpane-load <<-EOF
		#!/bin/sh
		echo "\$1" >>"$PWD/loaded"
		while [ -e "$PWD/hold" ]; do [ -s "$PWD/held" ] || echo \$\$ >"$PWD/held"; sleep 0.02; done
		exec "$BUILD/snowpane-load" "\$@"
	EOF
	chmod +x bin/snowpane-load
	socat -u UNIX-RECV:notify OPEN:notified,creat,append &
	eventually test -S notify
	scene a.cfg "#ff0000"
	scene b.cfg "#0000ff"
	settings 'scene = "a.cfg";'
}

# Ends a case that cannot run here. If others of its file have run, the file would count as passed,
# so such a case has a file of its own.
skip() {
	echo "skipped: $*"
	exit 77
}

# Runs the cases named as arguments, or else every function whose name begins with case_.
run_cases() {
	local name names=("$@")
	(($#)) || mapfile -t names < <(compgen -A function case_)
	for name in "${names[@]}"; do
		echo "$name"
		(
			set_up
			"$name"
			[[ -z ${pid:-} ]] || stop TERM
		)
	done
}
