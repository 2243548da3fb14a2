#!/bin/sh
# Remakes the pictures in docs/pictures. Needs ImageMagick.
#   scripts/gallery.sh build/weald
set -eu
weald=$1
pictures=$(dirname "$0")/../docs/pictures
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# picture NAME WIDTH SOURCE [OPTION...]: drawn at 1920x1080, and kept small.
picture() {
    name=$1
    width=$2
    shift 2
    "$weald" render "$@" --size 1920x1080 --quality high -o "$scratch/$name.png"
    convert "$scratch/$name.png" -resize "$width" -strip -quality 82 "$pictures/$name.jpg"
}

picture meadow 1440 meadow
picture oak 720 oak
picture downs 720 downs
picture wilds 720 wilds
picture floor 720 wilds --view floor
picture beechwood 720 beechwood
picture taiga 720 taiga --view path
picture erosion 720 wilds --view ridge
"$(dirname "$0")/species-sheet.sh" "$weald"
"$(dirname "$0")/tree-pictures.sh" "$weald"
"$(dirname "$0")/bark-and-leaves.sh" "$weald"
"$(dirname "$0")/palm-picture.sh" "$weald"
"$(dirname "$0")/season-pictures.sh" "$weald"
"$(dirname "$0")/hours-sheet.sh" "$weald"
"$(dirname "$0")/wood-pictures.sh" "$weald"
node "$(dirname "$0")/tree-export-sheet.js"
"$(dirname "$0")/props-sheet.sh" "$weald" "$pictures"

"$weald" export meadow --target web -o "$scratch/meadow.glb"
"$weald" render meadow --size 960x540 -o "$scratch/weald.png"
node "$(dirname "$0")/three-picture.js" "$scratch/meadow.glb" start 960x540 "$scratch/three.png"
convert "$scratch/weald.png" "$scratch/three.png" +append -resize 1280x -strip -quality 85 "$pictures/three.jpg"

for samples in 1 32; do
    "$weald" render oak --view trunk --size 560x400 --samples $samples -o "$scratch/samples$samples.png"
done
convert "$scratch/samples1.png" "$scratch/samples32.png" +append -strip -quality 85 "$pictures/samples.jpg"
"$(dirname "$0")/ground-pictures.sh" "$weald"
"$(dirname "$0")/water-pictures.sh" "$weald"
"$(dirname "$0")/path-pictures.sh" "$weald"
"$(dirname "$0")/cloud-pictures.sh" "$weald"
"$(dirname "$0")/tour-picture.sh" "$weald"
"$(dirname "$0")/forest-pictures.sh" "$weald"
node "$(dirname "$0")/studio-pictures.js" "$pictures"
node "$(dirname "$0")/studio-tools-picture.js" "$pictures/studio-tools.jpg"
node "$(dirname "$0")/survey-pictures.js" "$weald" "$pictures"
