#!/bin/sh
# Draws the picture of docs/water.md: a river from its bank and from the air.
# Usage: scripts/water-pictures.sh [PROGRAM]
set -eu

weald=${1:-build/weald}
root=$(dirname "$0")/..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for view in start air; do
    "$weald" render "$root/examples/content/river.json" --view "$view" --quality high \
        --size 960x540 -o "$scratch/$view.png"
done
montage "$scratch/start.png" "$scratch/air.png" -geometry 640x360+3+0 -quality 78 \
    "$root/docs/pictures/river.jpg"
