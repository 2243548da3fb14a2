/* Square grids of floats that repeat both ways, filled a whole row at a time, which is many times
 * faster than asking base/noise.h about each texel. */
#pragma once

#include "base/error.h"

typedef struct Field {
    int size;
    float *values; /* the top row first */
} Field;

/* Every value starts as 0. */
bool field_create(Field *field, int size, weald_error *error);
void field_release(Field *field);

static inline float *field_row(const Field *field, int y) {
    return field->values + (size_t)y * (size_t)field->size;
}

/* An index brought into [0, count). */
static inline int wrap_index(int index, int count) {
    if (index >= 0 && index < count) {
        return index;
    }
    const int rest = index % count;
    return rest < 0 ? rest + count : rest;
}

/* Fractal value noise. */
typedef struct FieldNoise {
    int across, down; /* its largest features along each side */
    int octaves;     /* each has features half the size of the last; those under a texel drop out */
    float roughness; /* each octave's strength over that of the last */
} FieldNoise;

/* Adds noise that lies mostly within -1 to 1. */
bool field_add_noise(Field *field, FieldNoise noise, uint32_t seed, weald_error *error);

/* A new field of such noise. Release it even after a failure. */
bool field_create_noise(Field *field, int size, FieldNoise noise, uint32_t seed,
                        weald_error *error);
