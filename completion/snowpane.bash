# shellcheck shell=bash
# Commands and options come from the program's own --help, so they cannot fall out of step.

_snowpane() {
	local cur prev words cword
	_init_completion || return
	local offers='' scene

	if ((cword == 1)); then
		offers="--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\).*/\1/p')"
	else
		case $prev in
		--backend) offers='drm fbdev headless' ;;
		--layer) offers='backdrop air fallen' ;;
		--rotate) offers='0 90 180 270' ;;
		--planes) offers='1 2' ;;
		--size) offers='800x480 1280x720 1920x1080 1080x1920 3840x2160' ;;
		schema) offers='scene settings' ;;
		-o | --output | --config | --socket | --certificate | --key) _filedir ;;
		--state | --data) _filedir -d ;;
		*)
			local help
			help=$("$1" "${words[1]}" --help 2>/dev/null)
			if [[ $cur == -* ]]; then
				offers="--help $(grep -oE -- '--[a-z][a-z-]*' <<<"$help")"
			elif [[ $help =~ $prev\ [A-Z] && $prev == --* ]]; then
				return # the value of an option, which cannot be guessed
			elif [[ ${words[1]} =~ ^(map|import)$ ]]; then
				_filedir
			elif [[ ${words[1]} =~ ^(run|render|preview|check)$ ]]; then
				_filedir '@(cfg|conf)'
				for scene in '@SCENE_DIR@'/*/scene.cfg; do
					[[ -f $scene ]] && offers+=" $(basename "${scene%/*}")"
				done
			fi
			;;
		esac
	fi
	mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$offers" -- "$cur")
}

complete -F _snowpane snowpane
