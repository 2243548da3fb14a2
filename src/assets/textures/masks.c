#include "assets/textures/masks.h"

#include <string.h>

#include "base/noise.h"
#include "base/trig.h"
#include "base/vec.h"

/* They are painted in metres, as they lie on the ground of `downs`. */
#define GROUND_SIZE 240.0
#define PATH_HALF_WIDTH 1.0
#define VERGE 1.1 /* over which the grass thickens */
#define CLEARING_Z (-14.0)
#define CLEARING_RADIUS 8.0

typedef struct BuiltInMask {
    const char *name;
    int side; /* pixels */
    double (*level)(Point place);
} BuiltInMask;

/* The path runs along Z. This is the x of its middle. */
static double path_middle(double z) {
    return 13.0 * exact_sin(z * (TAU / 118.0)) + 3.5 * exact_sin(z * (TAU / 41.0) + 0.6);
}

static double from_path(Point place) {
    const double too_far_to_matter = 30.0;
    if (fabs(place.x) > too_far_to_matter) {
        return too_far_to_matter;
    }
    const double middle = path_middle(place.z);
    const double slant = path_middle(place.z + 1.0) - middle;
    return fabs(place.x - middle) / sqrt(1.0 + square(slant));
}

/* How far a place is from the edge of the path and its clearing; negative on them. */
static double from_bare_ground(Point place) {
    const Point clearing = {path_middle(CLEARING_Z) + 1.0, CLEARING_Z};
    const double path = from_path(place) - PATH_HALF_WIDTH;
    const double round = point_distance(place, clearing) - CLEARING_RADIUS;
    const double fillet = 4.0; /* rounds the corners where the two meet */
    return MIN(path, round) - 0.25 * square(MAX(fillet - fabs(path - round), 0.0)) / fillet;
}

static double paths_level(Point place) {
    const double distance = from_bare_ground(place);
    if (distance > 2.0 * VERGE) {
        return 1.0;
    }
    const double rag = 0.35 * noise_fractal(1, place.x / 4.0, place.z / 4.0, 2);
    return smoothstep(-0.3 * VERGE, VERGE, distance + rag);
}

/* A few copses that keep back from the path. */
static double copses_level(Point place) {
    static const struct {
        Point middle;
        double radius;
    } copses[] = {{{30, -66}, 11}, {{88, -88}, 10}, {{-64, -52}, 10}, {{-40, -102}, 10},
                  {{-82, 36}, 11}, {{-50, 92}, 10}, {{84, 20}, 11},   {{66, 88}, 10}};
    double level = 0.0;
    for (size_t i = 0; i < COUNT_OF(copses); i++) {
        const double out = point_distance(place, copses[i].middle) / copses[i].radius;
        level = MAX(level, smoothstep(1.2, 0.6, out));
    }
    return level * smoothstep(3.0, 7.0, from_bare_ground(place));
}

static const BuiltInMask *find_mask(const char *name) {
    static const BuiltInMask masks[] = {
        {"downs-paths", 512, paths_level},
        {"downs-copses", 128, copses_level},
    };
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        if (strcmp(masks[i].name, name) == 0) {
            return &masks[i];
        }
    }
    return NULL;
}

bool paint_has_mask(const char *name) {
    return find_mask(name) != NULL;
}

Bitmap *paint_mask(const char *name, weald_error *error) {
    const BuiltInMask *mask = find_mask(name);
    Bitmap *bitmap = bitmap_create_named(mask->name, mask->side, error);
    if (!bitmap) {
        return NULL;
    }
    uint8_t *sample = bitmap->samples;
    const double pixel = GROUND_SIZE / mask->side;
    for (int row = 0; row < mask->side; row++) {
        for (int column = 0; column < mask->side; column++) {
            const Point place = {(column + 0.5) * pixel - 0.5 * GROUND_SIZE,
                                 (row + 0.5) * pixel - 0.5 * GROUND_SIZE};
            *sample++ = to_byte(mask->level(place));
        }
    }
    return bitmap;
}
