/* Fits meshes, which are laid out for the painted pictures, to a user's own. */
#pragma once

#include "assets/tree/tree.h"

/* Width over height. */
static inline float picture_aspect(const Bitmap *picture) {
    return (float)picture->width / (float)picture->height;
}

/* Gives each card the whole picture, and trims the card to the picture's shape. */
void picture_fit_cards(TreePart *cards, float aspect);

/* Keeps the repeats around each branch, and spaces those along it so that nothing is stretched. */
void picture_fit_bark(TreePart *bark, float aspect);
