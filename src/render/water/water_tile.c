#include "render/water/water_tile.h"

#include <string.h>

#include "render/ground/ground_tile.h"

/* The shaders have these four too. */
#define MOST_PACE 5.0
#define RIBBON_STEPS 2048.0 /* to a cell */
#define RIBBON_MARGIN 8.0   /* cells before the tile's corner at which those start */
#define RIBBON_FROM 0.9     /* the cell, in half widths, at which a ribbon starts to show */

#define SURFACE_UNTIL 1.3 /* likewise, at which a river's own surface starts to go */
#define SURFACE_GONE 2.0
#define THINNEST_RIBBON 0.01 /* half width in cells: about a quarter of a pixel */

/* A river that few vertices fall in would show as a row of puddles, so it is sunk out of sight. */
static float drawn_level(const Ground *ground, const Water *water, double height, double cell) {
    const double hidden = 0.1; /* m under the ground */
    double level = water->level;
    if (water->river_width > 0.0 && water->depth > -hidden) {
        const double gone =
            smoothstep(SURFACE_UNTIL, SURFACE_GONE, 2.0 * cell / water->river_width);
        level = MAX(lerp(level, height - hidden, gone), ground->still_level);
    }
    return (float)level;
}

WaterRecord water_record_at(const Ground *ground, DVec3 place, double cell) {
    const Water water = water_over(ground, place);
    return (WaterRecord){
        .level = drawn_level(ground, &water, place.y, cell),
        .coarse_level = drawn_level(ground, &water, place.y, 2.0 * cell),
        .flow = {signed_byte((float)clamp(water.flow.x / MOST_PACE, -1.0, 1.0)),
                 signed_byte((float)clamp(water.flow.z / MOST_PACE, -1.0, 1.0))},
        .foam = to_byte(water.foam),
        .open = to_byte(water.open),
    };
}

typedef struct Ribbons {
    weald_region tile, quarter;
    double cell; /* m */
    RibbonRecord *pieces;
} Ribbons;

static bool share_a_cell(const CoursePoint *a, const CoursePoint *b, double cell) {
    return floor(a->place.x / cell) == floor(b->place.x / cell) &&
           floor(a->place.z / cell) == floor(b->place.z / cell);
}

static uint16_t cell_steps(const Ribbons *ribbons, double metres) {
    return (uint16_t)clamp(metres / ribbons->cell * RIBBON_STEPS, 0.0, UINT16_MAX);
}

static uint16_t ribbon_steps(const Ribbons *ribbons, double metres) {
    return cell_steps(ribbons, metres + RIBBON_MARGIN * ribbons->cell);
}

/* Where there is no room for all, the narrowest go. */
static void keep_piece(const Ribbons *ribbons, RibbonRecord piece) {
    RibbonRecord *narrowest = ribbons->pieces;
    for (RibbonRecord *kept = ribbons->pieces; kept < ribbons->pieces + RIBBON_PIECES; kept++) {
        if (kept->half_widths[0] > 0 && memcmp(kept->from, piece.from, sizeof piece.from) == 0) {
            return;
        }
        narrowest = kept->half_widths[0] < narrowest->half_widths[0] ? kept : narrowest;
    }
    if (narrowest->half_widths[0] < piece.half_widths[0]) {
        *narrowest = piece;
    }
}

/* A piece runs from where a course enters a cell to where it enters the next. */
static void add_piece(void *context, const Courses *courses, size_t index) {
    const Ribbons *ribbons = context;
    const CoursePoint *from = &courses->items[index];
    const bool is_source = index == 0 || from[-1].is_last;
    if (!region_holds(ribbons->quarter, from->place.x, from->place.z) ||
        (!is_source && share_a_cell(from - 1, from, ribbons->cell))) {
        return;
    }
    const CoursePoint *to = from;
    while (!to->is_last && share_a_cell(from, to, ribbons->cell)) {
        to++;
    }
    const double half_width = MIN(from->half_width, to->half_width);
    if (2.0 * ribbons->cell < RIBBON_FROM * half_width ||
        half_width < THINNEST_RIBBON * ribbons->cell) {
        return;
    }
    const weald_region tile = ribbons->tile;
    keep_piece(ribbons, (RibbonRecord){
                            .from = {ribbon_steps(ribbons, from->place.x - tile.x0),
                                     ribbon_steps(ribbons, from->place.z - tile.z0)},
                            .to = {ribbon_steps(ribbons, to->place.x - tile.x0),
                                   ribbon_steps(ribbons, to->place.z - tile.z0)},
                            .half_widths = {cell_steps(ribbons, from->half_width),
                                            cell_steps(ribbons, to->half_width)},
                            .foam = {to_word(from->foam), to_word(to->foam)},
                        });
}

bool ribbon_records_make(const Ground *ground, weald_region tile, weald_region quarter, double cell,
                         RibbonRecord pieces[RIBBON_PIECES]) {
    memset(pieces, 0, RIBBON_PIECES * sizeof *pieces);
    Ribbons ribbons = {tile, quarter, cell, pieces};
    water_visit_rivers(ground, quarter, add_piece, &ribbons);
    return pieces[0].half_widths[0] > 0;
}

WaterShader water_shader_for(const WaterQuarter *quarter, const Ground *ground, double off_mirror) {
    const double mirror_slack = 0.25; /* m, as in water_light.glsl */
    if (quarter->has_foam || (off_mirror > mirror_slack && ground_has_rivers(ground))) {
        return WATER_ANY;
    }
    if (!quarter->has_open) {
        return WATER_CALM_STREAM;
    }
    return quarter->has_channel || ground->wave_height > CALM_WAVES ? WATER_ANY : WATER_CALM_LAKE;
}
