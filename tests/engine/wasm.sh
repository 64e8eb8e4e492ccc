#!/bin/sh
# The engine that the editor's page runs asks nothing of a system.
set -eu
engine=$BUILD/web/engine.wasm
if [ ! -f "$engine" ]; then
	echo "The page is not built: it needs tsc, clang, lld, wasi-libc and libclang-rt-dev-wasm32."
	exit 77
fi
grep -aq engine_paint "$engine"
if grep -aq wasi_snapshot "$engine"; then
	echo "FAILED: the engine makes system calls"
	exit 1
fi
