#!/bin/sh
# Draws three scenes in four seasons for the manual.
# Usage: scripts/season-pictures.sh [PROGRAM]
set -eu

weald=${1:-build/weald}
pictures=$(dirname "$0")/../docs/pictures
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
count=10

# draw SOURCE [OPTION...], in $season
draw() {
    count=$((count + 1))
    "$weald" render "$@" --set season="$season" --size 800x450 --quality high -o "$scratch/$count.png"
}

# The season sets neither the sun nor the weather, so each picture is given its own.
season=spring
draw meadow --set sun.elevation=38 --set sun.azimuth=200 --set sky.clouds=0.5
draw beechwood --view bluebells --set sun.elevation=23
draw taiga --view glade --set weather.snowDepth=0.3 --set weather.thaw=0.52

season=summer
draw meadow
draw beechwood --set sun.elevation=23
draw taiga --view glade

season=autumn
draw meadow --set sun.elevation=12 --set sun.azimuth=235 --set sky.altocumulus=0.4
draw beechwood --set weather.mist=0.25 --set sun.elevation=23
draw taiga --view glade --set sun.elevation=30 --set sun.azimuth=290 --set weather.mist=0.3

season=winter
draw meadow --set weather.snowDepth=0.2 --set sun.elevation=7
draw beechwood --set weather.snow=0.1 --set weather.snowDepth=0.2 --set sun.elevation=23
draw taiga --view glade --set weather.snowDepth=0.35 --set sun.elevation=36 --set sun.azimuth=135

montage "$scratch"/*.png -tile 3x -geometry 520x+2+2 -strip -quality 80 "$pictures/seasons.jpg"
