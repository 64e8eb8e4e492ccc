# shellcheck shell=bash
# The cases of tools/bench for what is waited for at a start.
# shellcheck disable=SC2154

case_head_start() {
	local scene length rest
	cp -r scenes/village "$work/village"
	for scene in shelves village; do
		for length in 0s 24h; do
			shelves "flakes = 2000; head_start = \"$length\";" >"$work/shelves"
			sed "s/head_start = \"15m\"/head_start = \"$length\"/" scenes/village/scene.cfg \
				>"$work/village/scene.cfg"
			timed "$bin/snowpane" render "$work/$scene" -o "$work/still.png"
			[[ $length != 0s ]] || rest=$seconds
		done
		row "A head start of 24 h: $scene" "1x the rest of a \`render\`" \
			"**$(calc "$seconds / $rest - 1")x** ($seconds s in all, against $rest s)"
	done
}

# Builds version 1.0.0 in the folder $released.
build_released() {
	released=$bin/released/build
	[[ ! -x $released/snowpane-load ]] || return 0
	mkdir -p "$bin/released"
	git archive c5c5633 | tar -xC "$bin/released"
	meson setup "$released" "$bin/released" >&2
	ninja -C "$released" snowpane snowpane-load >&2
}

case_start() {
	local old=() first=() cached=() round released
	build_released
	start village --state "$work/state"
	stop
	for ((round = 0; round < 3 * rounds; round++)); do
		old+=("$(bin=$released time_to_first_frame village)")
		first+=("$(time_to_first_frame village)")
		cached+=("$(time_to_first_frame village --state "$work/state")")
	done
	old=("$(median "${old[@]}")") first=("$(median "${first[@]}")") cached=("$(median "${cached[@]}")")
	row "Start to the first snowy frame of \`village\`" "1x the first frame of 1.0.0" \
		"**$(calc "${first[0]} / ${old[0]}")x** (${first[0]} ms against ${old[0]} ms)"
	row "The same after a restart, from the cache" "0.25x" \
		"**$(calc "${cached[0]} / ${old[0]}")x** (${cached[0]} ms)"
}
