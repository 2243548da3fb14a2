#!/bin/sh
# Draws every built-in species with three seeds, as one picture for the manual.
# Usage: scripts/species-sheet.sh [PROGRAM [OUTPUT]]
set -eu

weald=${1:-build/weald}
output=${2:-docs/pictures/species.jpg}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

set --
for pair in "oak ash" "beech willow" "birch aspen" "pine spruce" "hazel juniper"; do
    for species in $pair; do
        for seed in 1 2 3; do
            # Twice the final size, so that thin twigs are smooth.
            "$weald" render "$species" --seed "$seed" --transparent --quality high \
                --size 640x640 -o "$scratch/$species$seed.png"
            set -- "$@" -label "$species, seed $seed" "$scratch/$species$seed.png"
        done
    done
done
montage -background '#dfe8f0' -fill '#445566' -font DejaVu-Sans -pointsize 14 "$@" -trim \
    -tile 6x -geometry 270x280+6+8 -gravity south -quality 68 "$output"
