#!/bin/sh
# Draws the pictures of docs/bark-and-leaves.md: what each example paints, beside its tree.
# Usage: scripts/bark-and-leaves.sh [PROGRAM]
set -eu

weald=${1:-build/weald}
root=$(dirname "$0")/..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# picture EXAMPLE IMAGE CROP [OPTION...]: that part of the painted image, and a view of the tree.
picture() {
    file=$root/examples/content/$1.json
    output=$root/docs/pictures/$1.jpg
    image=$2
    crop=$3
    shift 3
    "$weald" export "$file" --texture-size 1536 -o "$scratch/tree.glb"
    node "$root/scripts/glb-image.js" "$scratch/tree.glb" "$image" >"$scratch/painted"
    "$weald" render "$file" "$@" --size 960x720 --quality high -o "$scratch/view.png"
    convert "$scratch/painted" -crop "$crop" +repage -background '#dfe8f0' -flatten \
        "$scratch/view.png" -resize x480 +append -strip -quality 82 "$output"
}

picture maple leaves 768x768+0+0 --set age=0.06 --set views.start.eye='[0.05, 0.72, 0.42]' \
    --set views.start.target='[0, 0.83, 0]'
picture plane bark 1536x1536+0+0 --set views.start.eye='[0.11, 0.07, 0.17]' \
    --set views.start.target='[0, 0.085, 0]' --set sun.elevation=24
