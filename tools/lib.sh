# shellcheck shell=sh
# What the project's scripts share. They source this from the top of the source tree.

# shellcheck disable=SC2034 # for those scripts
cache=${XDG_CACHE_HOME:-$HOME/.cache}/snowpane

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	elif command -v sudo >/dev/null; then
		sudo "$@"
	else
		echo "There is no sudo here. Run this as root, and then try again: $*" >&2
		return 1
	fi
}

apt_get() {
	as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
		-o Dpkg::Use-Pty=0 --no-install-recommends "$@"
}

# Installs those of the packages that are missing.
need_packages() {
	if ! command -v apt-get >/dev/null; then
		echo "This is not Debian: see that you have the equivalents of $*" >&2
		return
	fi
	missing=
	for package; do
		dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
			missing="$missing $package"
	done
	[ -n "$missing" ] || return 0
	echo "Installing$missing" >&2
	# One broken source of the user's need not stop us; the installation says if it does.
	apt_get update || true
	# shellcheck disable=SC2086 # a list of words
	apt_get install $missing
}

# All that building, running and testing need.
project_packages() {
	echo gcc libc6-dev
	sed -n '/^Build-Depends:/,/^[A-Z]/s/^ \([a-z0-9.+-]*\).*/\1/p' debian/control |
		grep -v debhelper
}

# Usage: configure FOLDER [MESON OPTION...]
configure() {
	# shellcheck disable=SC2046 # a list of words
	need_packages $(project_packages)
	if [ ! -f "$1/build.ninja" ]; then
		meson setup "$@"
	elif [ $# -gt 1 ]; then
		meson configure "$@"
	fi
}

# Usage: build FOLDER [MESON OPTION...]
build() {
	configure "$@"
	meson compile -C "$1"
}

# Usage: debian_mirror [LABEL]
# This machine's own Debian mirror, if it has one.
# shellcheck disable=SC2120 # few callers give a label
debian_mirror() {
	# shellcheck disable=SC2016 # the $( ) is apt's
	apt-get indextargets --format '$(REPO_URI)' "Label: ${1:-Debian}" 'Created-By: Packages' |
		head -n 1
}

# Usage: build_root SUITE ARCHITECTURE
# Sets $root to a Debian system of its own that can build the project for that architecture.
build_root() {
	root=$cache/$1-$2
	tools/debian-root "$1" "$root"
	# shellcheck disable=SC2016 # for the inner shell
	tools/in-root "$root" sh -euc '
		. tools/lib.sh
		dpkg --add-architecture "$0"
		apt_get update
		apt_get build-dep --host-architecture "$0" ./
		[ "$0" = "$(dpkg --print-architecture)" ] || need_packages "crossbuild-essential-$0"
		need_packages lintian
		apt_get clean' "$2"
}

# Usage: copy_source FOLDER
copy_source() {
	mkdir -p "$1"
	tar -c --exclude=./.git --exclude='./build*' --exclude='./snowpane-*.png' . | tar -xC "$1"
}
