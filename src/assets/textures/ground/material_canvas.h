/* A material while it is painted, and the two painters that work on it. */
#pragma once

#include "assets/textures/field.h"
#include "assets/textures/ground/material_def.h"
#include "assets/textures/image.h"

/* Everything in it repeats both ways, and its side is a power of two. */
typedef struct MaterialCanvas {
    Image *color;  /* sRGB */
    Field height;  /* m */
    Field bumps;   /* the noise of the base's height, about -1 to 1 */
    Field patches; /* the noise of its colour, likewise */
    Field detail;  /* finer noise, likewise */
    double metres; /* along a side */
    uint32_t seed;
} MaterialCanvas;

/* How many features of a size fit along the tile: at least 1, and at most `most`. */
static inline int canvas_repeats(const MaterialCanvas *canvas, double size, int most) {
    return (int)clamp(canvas->metres / size + 0.5, 1.0, most);
}

/* Fills the canvas, whose fields are all 0, with the base, its beds and its cracks. */
bool paint_material_base(MaterialCanvas *canvas, const MaterialDef *def, weald_error *error);

/* Lays one kind of piece on the base of `material`. */
void paint_material_pieces(MaterialCanvas *canvas, const MaterialDef *material,
                           const PiecesDef *def);
