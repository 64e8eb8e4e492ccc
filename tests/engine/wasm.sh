#!/bin/sh
# sim and render build for WebAssembly, and ask nothing of a system there.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

compile() {
	clang --target=wasm32-wasi -msimd128 -O1 -std=gnu11 -ffp-contract=off -D_GNU_SOURCE \
		-Wall -Werror -I"$work" -Isrc "$@"
}

if ! echo 'int main(void) {}' | compile -x c - -o "$work/empty.wasm"; then
	echo "This needs clang, lld, wasi-libc and libclang-rt-dev-wasm32."
	exit 77
fi
mkdir "$work/base"
echo '#define SNOWPANE_HAS_WIDE 0' >"$work/base/build_config.h"
compile -c src/base/view.c -o "$work/view.o"
# All of the engine is exported, so that the linker leaves none of it out.
compile -nostartfiles -fvisibility=default -Wl,--no-entry,--export-dynamic -o "$work/engine.wasm" \
	src/sim/*.c src/render/*.c src/base/pages.c "$work/view.o"
grep -aq renderer_paint "$work/engine.wasm"
if grep -aq wasi_snapshot "$work/engine.wasm"; then
	echo "FAILED: the engine makes system calls"
	exit 1
fi
