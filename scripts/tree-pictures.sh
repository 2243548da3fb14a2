#!/bin/sh
# Draws the scene of docs/getting-started.md from that page's own files, and an oak at five ages.
# Usage: scripts/tree-pictures.sh [PROGRAM]
set -eu

weald=${1:-build/weald}
docs=$(dirname "$0")/../docs
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# json_block N: the Nth block of JSON on the page.
json_block() {
    awk -v wanted="$1" '/^```/ { on = /json/ && ++count == wanted; next } on' "$docs/getting-started.md"
}

json_block 1 > "$scratch/my-tree.json"
json_block 2 > "$scratch/my-scene.json"
for name in tree scene; do
    "$weald" render "$scratch/my-$name.json" --quality high --size 1280x720 -o "$scratch/$name.png"
    convert "$scratch/$name.png" -resize 720x -strip -quality 82 "$docs/pictures/first-$name.jpg"
done

# oak AGE X: one tree of the row.
oak() {
    printf '"at%s": {"tree": {"extends": "oak", "age": %s}, "at": [[%s, 0]]}' "$2" "$1" "$2"
}

cat > "$scratch/ages.json" <<EOF
{
  "weald": 1,
  "extends": "blank",
  "layers": { $(oak 0 0), $(oak 0.15 5), $(oak 0.3 14), $(oak 0.5 30), $(oak 1 53) },
  "sun": {"elevation": 35, "azimuth": 30},
  "sky": {"clouds": 0},
  "views": {"start": {"eye": [32, 3, 70], "target": [32, 7, 0], "fov": 17.5}}
}
EOF
"$weald" render "$scratch/ages.json" --quality high --size 1920x560 -o "$scratch/ages.png"
convert "$scratch/ages.png" -resize 1280x -strip -quality 80 "$docs/pictures/ages.jpg"
