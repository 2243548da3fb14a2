#!/bin/sh
# Runs clang-tidy on every core.
#   tidy.sh BUILD_FOLDER FILE...
set -eu

build=$1
shift
echo "clang-tidy on $# files"

# The analyzer follows this many steps through a function, a ninth of its usual number, so that
# numeric loops do not take minutes. Without carets, clang does not count hidden warnings aloud.
steps=25000
printf '%s\n' "$@" | xargs -P "$(nproc)" -n 4 clang-tidy -p "$build" --quiet \
    --extra-arg=-fno-caret-diagnostics \
    --extra-arg=-Xclang --extra-arg=-analyzer-config \
    --extra-arg=-Xclang --extra-arg=max-nodes=$steps
