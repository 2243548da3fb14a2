#include "land/paths/tread.h"

/* In half widths from the middle. */
#define RUT_MIDDLE 0.55
#define CROWN_FULL 0.06
#define CROWN_ENDS 0.36

#define HOLLOW_WEAR 0.5 /* of a tread without ruts, beside that of a rut */

double tread_wear(double out, double ruts) {
    const double hollow = HOLLOW_WEAR * smoothstep(1.2, 0.0, out);
    const double rut = smoothstep(RUT_MIDDLE, 0.0, fabs(out - RUT_MIDDLE));
    return lerp(hollow, rut, ruts);
}

static double worn_share(StretchOffset offset, double crown) {
    const double fringe = MIN(VERGE_FRINGE, 0.5 * offset.half_width);
    const double within = smoothstep(fringe, -fringe, offset.distance - offset.half_width);
    const double on_crown = smoothstep(CROWN_ENDS, CROWN_FULL, offset.distance / offset.half_width);
    return within * (1.0 - crown * on_crown);
}

typedef struct Search {
    const Paths *paths;
    Point place;
    Treads *treads;
} Search;

/* Keeps the nearest stretch of each path. */
static void try_stretch(void *context, const Courses *courses, size_t from) {
    const Search *search = context;
    const StretchOffset offset = path_stretch_offset(&courses->items[from], search->place);
    if (offset.distance >= offset.half_width + VERGE_FRINGE) {
        return;
    }
    const PathPoint *point = &search->paths->points.items[from];
    Treads *treads = search->treads;
    int index = 0;
    while (index < treads->count && treads->items[index].path != point->path) {
        index++;
    }
    const bool is_new = index == treads->count;
    if (is_new ? index < MOST_TREADS : offset.distance < treads->items[index].distance) {
        const double crown = lerp(point[0].crown, point[1].crown, saturate(offset.share));
        treads->items[index] = (Tread){point->path, offset.distance, worn_share(offset, crown)};
        treads->count += is_new;
    }
}

void treads_find(Treads *treads, const Paths *paths, Point place) {
    treads->count = 0;
    river_map_visit(&paths->map, region_square(place.x, place.z, 0.0), try_stretch,
                    &(Search){paths, place, treads});
}

double treads_unworn(const Paths *paths, Point place) {
    Treads treads;
    treads_find(&treads, paths, place);
    double unworn = 1.0;
    for (int i = 0; i < treads.count; i++) {
        unworn *= 1.0 - treads.items[i].share;
    }
    return unworn;
}
