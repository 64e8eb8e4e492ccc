#!/bin/bash
# The rules of docs/architecture.md on how the source is laid out.
set -eu -o pipefail
cd "$(dirname "$0")/../../src"

# "FILE INCLUDED" without their endings, so that a source file and its header are one.
includes=$(grep -rHo --include='*.[ch]' '^#include "[^"]*' . | sed -E 's|^\./||; s/\.[ch]:#include "/ /; s/\.[ch]$//')
[[ $includes == *"daemon/daemon base/"* ]]

echo "no files include each other in a circle"
# A header with no source file may extend another file's header, and be included by that file.
while read -r file included; do
	[[ ! -e $included.c ]] && grep -qx "$included $file" <<<"$includes" || echo "$file $included"
done <<<"$includes" | tsort >/dev/null

echo "a folder includes only those before it"
order=$(sed -n "s|^subdir('src/\(.*\)')|\1|p" ../meson.build | xargs)
awk -v order="$order" '
	BEGIN { for (i = split(order, names); i > 0; i--) place[names[i]] = i }
	{ split($1, from, "/"); split($2, to, "/") }
	place[to[1]] > place[from[1]] { print $1 " includes " $2; failed = 1 }
	END { exit failed }' <<<"$includes"

echo "no type's tag has two meanings"
twice=$(grep -rhoE --include='*.[ch]' '(struct|enum|union) \w+ \{' . | cut -d ' ' -f 2 | sort | uniq -d)
[[ -z $twice ]] || {
	echo "$twice"
	exit 1
}
