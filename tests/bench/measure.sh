# shellcheck shell=bash
# How tools/bench measures. It sets $bin (the build folder), $work (a scratch folder) and $rounds.
# shellcheck disable=SC2154

calc() { awk "BEGIN { printf \"%.${2:-2}f\", $1 }"; }
median() { printf '%s\n' "$@" | sort -g | awk '{ v[NR] = $1 } END { print v[int((NR + 1) / 2)] }'; }
now() { echo "$EPOCHREALTIME"; }
ask() { "$bin/snowpane" "$@" --socket "$work/socket"; }
count() { ask status --json | jq "[.outputs[].$1] | add"; }
pss() { awk '$1 == "Pss:" { print $2 * 1024 / 1e6 }' "/proc/$1/smaps_rollup"; }

# Nanoseconds of CPU, in user space and the kernel, of all the threads of some processes.
cpu_ns() {
	local pid
	for pid; do cat "/proc/$pid"/task/*/schedstat; done | awk '{ n += $1 } END { printf "%.0f", n }'
}

# The share of a core, in percent, that some processes use over five seconds.
cpu_share() {
	local before start
	before=$(cpu_ns "$@") start=$(now)
	sleep 5
	calc "($(cpu_ns "$@") - $before) / 1e7 / ($(now) - $start)"
}

launch() {
	[[ -f $work/settings ]] || echo 'scene = "plain";' >"$work/settings"
	"$bin/snowpane" run --backend headless --config "$work/settings" --socket "$work/socket" \
		--seed 1 "$@" 2>"$work/log" &
	daemon=$!
}

# Starts the daemon, and waits until it has made up any head start and runs at its full rate.
start() {
	launch "$@"
	until ask status --json 2>/dev/null | jq -en 'input | .state == "closed" or .problem != null or
		(.state == "showing" and all(.outputs[]; .head_start == 0 and (.slowed | not)))' \
		>/dev/null 2>&1; do
		kill -0 "$daemon"
		sleep 0.3
	done
	ask status --json | jq -en 'input.problem == null' >/dev/null ||
		{ cat "$work/log" >&2; return 1; }
	sleep 1
}

stop() {
	kill "$daemon"
	wait "$daemon"
	daemon=
	rm -f "$work/settings"
}

# Usage: paced "WIDTH HEIGHT FLAKES" RUN_ARGUMENT...
# Takes turns between the floor and the daemon. Sets $cpu, $floor and $ratio to the medians, $missed,
# and $megabytes to what a frame writes.
paced() {
	local floors=() cpus=() ratios=() round bytes=0 frames=0
	missed=0
	start "${@:2}"
	for ((round = 0; round < rounds; round++)); do
		kill -STOP "$daemon"
		# shellcheck disable=SC2086 # three words
		floors+=("$("$bin/tests/bench/floor" $1)")
		kill -CONT "$daemon"
		sleep 0.3
		missed=$((missed - $(count missed_frames)))
		bytes=$((bytes - $(count bytes_written))) frames=$((frames - $(count frames)))
		cpus+=("$(cpu_share "$daemon")")
		bytes=$((bytes + $(count bytes_written))) frames=$((frames + $(count frames)))
		missed=$((missed + $(count missed_frames)))
		ratios+=("$(calc "${cpus[-1]} / ${floors[-1]}")")
	done
	stop
	# shellcheck disable=SC2034 # for the caller
	cpu=$(median "${cpus[@]}") floor=$(median "${floors[@]}") ratio=$(median "${ratios[@]}") \
		megabytes=$(calc "$bytes / $frames / 1e6")
}

# Usage: beside_narrow RUN_ARGUMENT...
# Runs the daemon without AVX2 and with it, at the same time. Sets $ratio to that of their CPU.
beside_narrow() {
	local ratios=() round narrow before
	mkdir -p "$work/narrow"
	work=$work/narrow GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2 start "$@"
	narrow=$daemon
	start "$@"
	for ((round = 0; round < rounds; round++)); do
		before=("$(cpu_ns "$narrow")" "$(cpu_ns "$daemon")")
		sleep 3
		ratios+=("$(calc "($(cpu_ns "$narrow") - ${before[0]}) / ($(cpu_ns "$daemon") - ${before[1]})")")
	done
	stop
	daemon=$narrow stop
	# shellcheck disable=SC2034 # for the caller
	ratio=$(median "${ratios[@]}")
}

# Sets $seconds of CPU, $wall seconds and $peak megabytes to the medians for a command.
timed() {
	local round results=()
	for ((round = 0; round < rounds; round++)); do
		command time -o "$work/time" -f '%U %S %e %M' "$@" >/dev/null
		results+=("$(awk '{ print $1 + $2, $3, int($4 * 1024 / 1e6) }' "$work/time")")
	done
	# shellcheck disable=SC2034 # for the caller
	read -r seconds wall peak <<<"$(printf '%s\n' "${results[@]}" |
		sort -g | sed -n "$(((rounds + 1) / 2))p")"
}

# Milliseconds from starting the daemon to its READY=1, which follows the first frame.
time_to_first_frame() {
	local begun line listener
	rm -f "$work/notify"
	exec {notes}< <(exec socat -u "UNIX-RECV:$work/notify" -)
	listener=$!
	until [[ -S $work/notify ]]; do sleep 0.05; done
	begun=$(now)
	NOTIFY_SOCKET=$work/notify launch "$@"
	while read -r -d = -u "$notes" line && [[ $line != *READY ]]; do :; done
	calc "($(now) - $begun) * 1000" 0
	kill "$listener"
	exec {notes}<&-
	stop
}
