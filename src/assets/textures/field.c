#include "assets/textures/field.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/scalar.h"

bool field_create(Field *field, int size, weald_error *error) {
    *field = (Field){size, allocate_dense((size_t)size * (size_t)size, sizeof(float), error)};
    return field->values != NULL;
}

void field_release(Field *field) {
    free(field->values);
    *field = (Field){0};
}

/* Where a texel lies between two lines of a lattice. */
typedef struct Between {
    int line;     /* the one before it */
    float weight; /* of the one after it */
} Between;

typedef struct Octave {
    uint32_t seed;
    int across, down;
    float strength;
} Octave;

/* Room to work in; each array has one item for each texel of a row, and one more. */
typedef struct Scratch {
    Between *columns;
    float *knots, *above, *below;
} Scratch;

static Between between_lines(int texel, int size, int lines, float shift) {
    const float place = ((float)texel + 0.5f) * (float)lines / (float)size + shift;
    const int line = (int)place;
    return (Between){line % lines, smoothstepf(0, 1, place - (float)line)};
}

/* Spreads one line of the lattice over a row of texels. */
static void spread_line(const Scratch *scratch, const Octave *octave, int line, float *row,
                        int size) {
    const uint32_t seed = hash_mix(octave->seed, line % octave->down);
    for (int i = 0; i < octave->across; i++) {
        scratch->knots[i] = (float)(int32_t)hash_mix(seed, i) * (octave->strength / 0x1p31f);
    }
    scratch->knots[octave->across] = scratch->knots[0];
    for (int x = 0; x < size; x++) {
        const Between at = scratch->columns[x];
        row[x] = lerpf(scratch->knots[at.line], scratch->knots[at.line + 1], at.weight);
    }
}

WIDE_LANES static void add_octave(Field *field, const Octave *octave, Scratch scratch) {
    const int size = field->size;
    const float shift = (float)hash_unit(octave->seed); /* so that lattices do not line up */
    for (int x = 0; x < size; x++) {
        scratch.columns[x] = between_lines(x, size, octave->across, shift);
    }
    int line = between_lines(0, size, octave->down, shift).line;
    spread_line(&scratch, octave, line, scratch.above, size);
    spread_line(&scratch, octave, line + 1, scratch.below, size);
    for (int y = 0; y < size; y++) {
        const Between at = between_lines(y, size, octave->down, shift);
        if (at.line != line) {
            line = at.line;
            memcpy(scratch.above, scratch.below, size * sizeof(float));
            spread_line(&scratch, octave, line + 1, scratch.below, size);
        }
        float *row = field_row(field, y);
        for (int x = 0; x < size; x++) {
            row[x] += lerpf(scratch.above[x], scratch.below[x], at.weight);
        }
    }
}

/* The first octave's strength, such that all of them together are as strong as one alone. */
static float first_strength(FieldNoise noise) {
    float power = 0;
    for (int i = 0; i < noise.octaves; i++) {
        power = 1.0f + power * noise.roughness * noise.roughness;
    }
    return 1.0f / sqrtf(power);
}

bool field_add_noise(Field *field, FieldNoise noise, uint32_t seed, weald_error *error) {
    const int size = field->size;
    const size_t room = (size_t)size + 1;
    Between *columns = allocate(room, sizeof *columns, error);
    float *rows = allocate(3 * room, sizeof *rows, error);
    const bool ok = columns && rows;
    Octave octave = {seed, noise.across, noise.down, first_strength(noise)};
    for (int i = 0; ok && i < noise.octaves && MAX(octave.across, octave.down) <= size; i++) {
        add_octave(field, &octave, (Scratch){columns, rows, rows + room, rows + 2 * room});
        octave = (Octave){hash_mix(seed, i), 2 * octave.across - 1, 2 * octave.down + 1,
                          octave.strength * noise.roughness};
    }
    free(columns);
    free(rows);
    return ok;
}

bool field_create_noise(Field *field, int size, FieldNoise noise, uint32_t seed,
                        weald_error *error) {
    return field_create(field, size, error) && field_add_noise(field, noise, seed, error);
}
