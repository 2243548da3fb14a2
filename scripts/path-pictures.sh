#!/bin/sh
# Draws the pictures of docs/paths.md: the lane example, and the island.
# Usage: scripts/path-pictures.sh [PROGRAM]
set -eu

weald=${1:-build/weald}
root=$(dirname "$0")/..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# sheet NAME SOURCE VIEW...: two views to a row.
sheet() {
    name=$1
    source=$2
    shift 2
    for view in "$@"; do
        "$weald" render "$source" --view "$view" --quality high --size 960x540 -o "$scratch/$view.png"
        shift
        set -- "$@" "$scratch/$view.png"
    done
    montage "$@" -tile 2x -geometry 640x360+2+2 -quality 78 "$root/docs/pictures/$name.jpg"
}

sheet paths "$root/examples/content/lane.json" start above
sheet island island above beach cliffs ford
