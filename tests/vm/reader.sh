# shellcheck shell=bash
# An ordinary user with sudo, who types what the manual says. Its pages are in $MANUAL.
MANUAL=/opt/manual

# Usage: block PAGE TEXT      prints the page's first fenced block that has that text
block() {
	TEXT=$2 awk '
		/^```/ && (inside = !inside) { lines = ""; next }
		/^```/ && index(lines, ENVIRON["TEXT"]) { printf "%s", lines; found = 1; exit }
		{ lines = lines $0 "\n" }
		END { exit !found }' "$MANUAL/$1"
}

# Usage: as_reader SCRIPT      in that user's home folder
as_reader() {
	echo "\$ $1" >&2
	setpriv --reuid=reader --regid=reader --init-groups --reset-env \
		env -C /home/reader LANG=C.UTF-8 bash -eo pipefail -c "$1"
}

# Usage: follow PAGE COMMAND [MORE]      fails if the page does not have that command
follow() {
	grep -qF -- "$2" "$MANUAL/$1" || {
		echo "$1 does not say: $2" >&2
		exit 1
	}
	as_reader "$2${3:+ $3}"
}

# Usage: follow_block PAGE TEXT      runs a whole block
follow_block() {
	local script
	script=$(block "$@") && as_reader "$script"
}

# Usage: save FILE PAGE TEXT      saves a block in the home folder
save() {
	block "$2" "$3" | as_reader "cat >$1"
}

# Usage: fails_with MESSAGE COMMAND...
fails_with() {
	not "${@:2}" >/tmp/refusal 2>&1
	cat /tmp/refusal
	grep -qF -- "$1" /tmp/refusal
}

# Makes the user, whose text editor puts /var/tmp/typed after a file's second line. That is where
# `systemctl edit` wants it.
add_reader() {
	useradd --create-home --shell /bin/bash reader
	chmod 700 /home/reader
	echo 'reader ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/reader
	echo "127.0.1.1 $(</etc/hostname)" >>/etc/hosts
	echo 'APT::Get::Assume-Yes "true";' >/etc/apt/apt.conf.d/yes
	# shellcheck disable=SC2016 # for that script
	printf '%s\n' '#!/bin/sh' 'for file; do :; done' 'sed -i "2r /var/tmp/typed" "$file"' |
		install /dev/stdin /usr/local/bin/editor
	ln -s editor /usr/local/bin/nano
}
