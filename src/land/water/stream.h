/* The stream's course. It runs along Z, and flows toward +Z. */
#pragma once

#include "land/terrain_def.h"

/* The x of its middle at `z`. */
double stream_middle(const StreamDef *stream, double z);

/* How the stream lies from a place. */
typedef struct StreamOffset {
    double across; /* true distance to its middle, m: negative on the -X bank */
    Point nearest; /* that point of its middle */
    Point flow;    /* unit vector downstream there */
} StreamOffset;

/* Where there is no stream, `across` is far greater than any world. */
StreamOffset stream_offset(const StreamDef *stream, double x, double z);

/* How far from its middle the water reaches, m. */
double stream_water_reach(const StreamDef *stream);

/* The height of its surface, m. */
double stream_level(const StreamDef *stream);

/* Cuts the channel and its banks into land of the given height, `distance` m from the middle. */
double stream_carve(const StreamDef *stream, double height, double distance);

/* The distance past which stream_carve() leaves that height as it is. */
double stream_carving_reach(const StreamDef *stream, double height);

/* The stream's middle comes no nearer than this to any place with that x. It costs little. */
double stream_least_distance(const StreamDef *stream, double x);
