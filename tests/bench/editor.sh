# shellcheck shell=bash
# The case of tools/bench for the editor.
# shellcheck disable=SC2154

editor_api() { curl -fsS -H "Authorization: Bearer $token" "${link%#*}api/$1" "${@:2}"; }

# Usage: edit_to_stage TITLE DRAFT
# From sending an edit to having all of its 960x540 stage, on loopback.
edit_to_stage() {
	local id revision round times=()
	read -r id revision < <(jq -r '"\(.id) \(.revision)"' <<<"$2")
	for round in {0..9}; do
		times+=("$(calc "1000 * ($(
			editor_api "drafts/$id/edit" -o /dev/null -w '%{time_total} + ' -d "$(
				jq -n "{revision: $((revision + round)),
					edits: [{op: \"set\", path: [\"snow\", \"flakes\"], value: $((1900 + round))}]}"
			)"
			editor_api "drafts/$id/stage" -o /dev/null -w '%{time_total}'
		))" 0)")
	done
	row "Edit to stage, $1" "" "**$(median "${times[@]:1}") ms**; the first, ${times[0]} ms"
}

case_editor() {
	need_packages curl ffmpeg
	local link token server output scene
	street "$work/street.jpg" >/dev/null
	exec {output}< <(exec "$bin/snowpane" serve --listen 127.0.0.1:0 --data "$work/shop" \
		--socket "$work/socket")
	server=$!
	read -r -u "$output" link
	token=$("$bin/snowpane" pair --script bench --data "$work/shop")
	edit_to_stage "a 12-megapixel winter photo" \
		"$(editor_api 'drafts/photo?name=street.jpg' --data-binary "@$work/street.jpg")"
	for scene in village shop-window; do
		edit_to_stage "\`$scene\`" "$(editor_api drafts -d "{\"from\": \"$scene\"}")"
	done
	kill "$server"
	exec {output}<&-
	need_packages chromium chromium-driver chromium-sandbox python3-pil python3-selenium
	BUILD=$bin /usr/bin/python3 -B tests/page/latency.py "$work/street.jpg" |
		while IFS=: read -r scene output; do
			row "A typed letter to its preview in Chromium: $scene" "150 ms" "${output# }"
		done
}
