#include "land/water/stream.h"

#include "base/trig.h"

/* Across the stream, in half widths of the channel. */
#define WATER_EDGE 0.7
#define LIP_AT (5.6 / 4.6)
#define LIP_SPREAD 0.45
#define FLAT_WITHIN (7.5 / 4.6)

#define LIP_HEIGHT (0.28 / 1.15) /* in depths of the channel */

typedef struct Centreline {
    double x;
    double slant; /* dx / dz */
} Centreline;

/* The angle at `z` of the sine that gives its long (0) or its short (1) bends, radians. */
static double stream_phase(const StreamDef *stream, size_t bend, double z) {
    const double at_origin[] = {0.0, 1.3};
    return TAU / stream->wavelength[bend] * z + at_origin[bend];
}

static Centreline centreline_at(const StreamDef *stream, double z) {
    Centreline line = {.x = stream->x};
    for (size_t i = 0; i < COUNT_OF(stream->swing); i++) {
        const double rate = TAU / stream->wavelength[i];
        const SinCos bend = exact_sincos(stream_phase(stream, i, z));
        line.x += stream->swing[i] * bend.sin;
        line.slant += stream->swing[i] * rate * bend.cos;
    }
    return line;
}

double stream_middle(const StreamDef *stream, double z) {
    return centreline_at(stream, z).x;
}

StreamOffset stream_offset(const StreamDef *stream, double x, double z) {
    if (!stream->enabled) {
        return (StreamOffset){.across = 100 * WORLD_REACH, .nearest = {x, z}, .flow = {0.0, 1.0}};
    }
    /* Slide along the tangent to the foot of the perpendicular. That settles only within a bend's
     * radius, so a step that does not come nearer is halved. */
    const int step_count = 4;
    const double settled = 0.02; /* m along the stream; the distance is then right to 0.1 mm */
    const Point place = {x, z};
    Centreline line = centreline_at(stream, z);
    Point nearest = {line.x, z};
    double stride = 1.0;
    for (int step = 0; step < step_count; step++) {
        const double ahead = (x - nearest.x) * line.slant + (z - nearest.z);
        if (fabs(ahead) < settled) {
            break;
        }
        const double next_z = nearest.z + stride * ahead / (1.0 + square(line.slant));
        const Centreline next = centreline_at(stream, next_z);
        if (point_distance(place, (Point){next.x, next_z}) < point_distance(place, nearest)) {
            line = next;
            nearest = (Point){next.x, next_z};
        } else {
            stride *= 0.5;
        }
    }
    const double length = sqrt(1.0 + square(line.slant));
    return (StreamOffset){
        .across = copysign(point_distance(place, nearest), x - nearest.x),
        .nearest = nearest,
        .flow = {line.slant / length, 1.0 / length},
    };
}

double stream_water_reach(const StreamDef *stream) {
    return WATER_EDGE * 0.5 * stream->width;
}

double stream_level(const StreamDef *stream) {
    return stream_carve(stream, 0.0, stream_water_reach(stream));
}

double stream_least_distance(const StreamDef *stream, double x) {
    return fabs(x - stream->x) - fabs(stream->swing[0]) - fabs(stream->swing[1]);
}

/* Higher land takes longer to rise from the flat, which keeps the valley's sides gentle. */
double stream_carving_reach(const StreamDef *stream, double height) {
    return 2.0 * (FLAT_WITHIN * (0.5 * stream->width)) + 3.0 * fabs(height);
}

double stream_carve(const StreamDef *stream, double height, double distance) {
    const double half_width = 0.5 * stream->width;
    const double out = distance / half_width;
    const double flat = FLAT_WITHIN * half_width;
    const double risen = smoothstep(flat, stream_carving_reach(stream, height), distance);
    const double channel = smoothstep(1.0, 0.0, out);
    const double lip = LIP_HEIGHT * smoothstep(LIP_SPREAD, 0.0, fabs(out - LIP_AT));
    return height * risen + stream->depth * (lip - channel);
}
