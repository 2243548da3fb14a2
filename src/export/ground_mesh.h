/* A piece of the ground and its water as meshes. The triangles are those that are drawn and that
 * plants stand on, cut off exactly at the piece's edges. */
#pragma once

#include "base/shape.h"
#include "export/ground_colors.h"

#define PIECE_CELLS 128

/* The side of a whole piece, m. They lie on a grid through the origin. */
static inline double ground_piece_size(const World *world) {
    return PIECE_CELLS * world->ground.cell;
}

typedef struct GroundPiece {
    /* The caller sets these, and zeros the rest. */
    Point origin;        /* the corner of its square, from which positions are measured */
    weald_region region; /* the part of that square to make; not empty */

    Shape land;
    Shape water; /* empty if the piece is dry */
} GroundPiece;

/* Release the piece whether this succeeds or not. */
bool ground_piece_make(GroundPiece *piece, const World *world, const GroundColors *colors,
                       weald_error *error);

void ground_piece_release(GroundPiece *piece);
