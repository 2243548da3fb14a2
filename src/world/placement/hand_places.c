#include "world/placement/hand_places.h"

#include <assert.h>

#include "base/hash.h"
#include "base/trig.h"
#include "land/terrain_def.h"

#define STRIP 32.0        /* m */
#define NEIGHBOURHOOD 8.0 /* m: the side of the cells in which variants are kept apart */
#define CELLS_PER_PLACE 8 /* in the hashed table of those */
/* A variant's cost is the ratio of its height to the tree's, plus these where it already stands. */
#define COST_IN_CELL 0.5
#define COST_NEXT_CELL 0.4

static_assert(MAX_LAYER_VARIANTS <= 16, "a cell has a bit for each variant");

static int32_t strip_of(double z) {
    return floor_to_int(clamp(z, -2 * WORLD_REACH, 2 * WORLD_REACH) / STRIP);
}

static int compare_filed(const void *first, const void *second) {
    const FiledPlace *a = first;
    const FiledPlace *b = second;
    return a->strip != b->strip ? a->strip - b->strip : (a->x > b->x) - (a->x < b->x);
}

static int compare_indices(const void *first, const void *second) {
    return (int)*(const uint32_t *)first - (int)*(const uint32_t *)second;
}

static FiledPlace *file_places(const PointList *list, weald_error *error) {
    FiledPlace *filed = allocate(list->count, sizeof *filed, error);
    if (!filed) {
        return NULL;
    }
    for (size_t i = 0; i < list->count; i++) {
        filed[i] = (FiledPlace){list->items[i].x, strip_of(list->items[i].z), (uint32_t)i};
    }
    qsort(filed, list->count, sizeof *filed, compare_filed);
    return filed;
}

/* With few places each has its own variant. Otherwise the variants' heights rise by equal ratios.
 * If some places give no height, the first variant stays as the layer has it. */
static void plan_heights(double *heights, const PointList *at, int count) {
    double low = INFINITY;
    double high = 0;
    int first = 0;
    for (size_t i = 0; i < at->count; i++) {
        low = fmin(low, at->details[i].height);
        high = fmax(high, at->details[i].height);
        first |= !is_set(at->details[i].height);
    }
    for (size_t i = 0; at->count <= (size_t)count && i < at->count; i++) {
        const double given = at->details[i].variant;
        heights[given < count ? (size_t)given : i] = at->details[i].height;
    }
    for (int i = first; at->count > (size_t)count && i < count && high > 0; i++) {
        heights[i] = low * exact_pow(high / low, (i - first + 0.5) / (count - first));
    }
}

static double height_cost(double variant, double wanted) {
    const double mismatch = 1e6;
    if (!is_set(variant) || !is_set(wanted)) {
        return is_set(variant) ? mismatch : 1.0 + is_set(wanted);
    }
    return MAX(variant / wanted, wanted / variant);
}

/* Each place in turn takes the variant nearest its height that its neighbours have not taken. */
static bool choose_variants(HandPlaces *places, const PointList *at, int count,
                            weald_error *error) {
    const size_t cell_count = CELLS_PER_PLACE * at->count;
    uint16_t *taken = allocate(cell_count, sizeof *taken, error);
    for (size_t i = 0; taken && i < at->count; i++) {
        const int32_t column = floor_to_int(at->items[i].x / NEIGHBOURHOOD);
        const int32_t row = floor_to_int(at->items[i].z / NEIGHBOURHOOD);
        uint16_t *here = &taken[hash_cell(0, column, row) % cell_count];
        unsigned near = 0;
        for (int cell = 0; cell < 3 * 3; cell++) {
            near |= taken[hash_cell(0, column + cell % 3 - 1, row + cell / 3 - 1) % cell_count];
        }
        double least = INFINITY;
        for (size_t step = 0; step < (size_t)count; step++) {
            const size_t variant = (i + step) % (size_t)count;
            const double cost =
                height_cost(places->variant_heights[variant], at->details[i].height) +
                COST_IN_CELL * (*here >> variant & 1u) + COST_NEXT_CELL * (near >> variant & 1u);
            places->variants[i] = cost < least ? (uint8_t)variant : places->variants[i];
            least = MIN(least, cost);
        }
        *here |= (uint16_t)(1u << places->variants[i]);
    }
    free(taken);
    return taken != NULL;
}

static bool take_given_variants(HandPlaces *places, const LayerDef *def, int count,
                                weald_error *error) {
    for (size_t i = 0; i < def->at.count; i++) {
        const PointDetail detail = point_detail(&def->at, i);
        const double variant = is_set(detail.form) ? NAN : detail.variant;
        if (variant >= count) {
            return FAIL(
                error,
                "layers.%s.at.%zu.variant is %g, but the layer has %d variants, counted from 0",
                def->name, i, variant, count);
        }
        places->variants[i] = is_set(variant) ? (uint8_t)variant : places->variants[i];
    }
    return true;
}

bool hand_places_create(HandPlaces *places, const LayerDef *def, int variant_count,
                        weald_error *error) {
    const PointList *at = &def->at;
    for (int i = 0; i < MAX_LAYER_VARIANTS; i++) {
        places->variant_heights[i] = NAN;
    }
    places->filed = file_places(at, error);
    places->removed = places->filed ? file_places(&def->removed, error) : NULL;
    places->variants = places->removed ? allocate(at->count, 1, error) : NULL;
    if (!places->variants) {
        return false;
    }
    for (size_t i = 0; i < at->count; i++) {
        const Point place = at->items[i];
        places->variants[i] = (uint8_t)(i % (size_t)variant_count);
        places->bounds = region_union(places->bounds, region_square(place.x, place.z, 1.0));
    }
    /* Scattered trees share the variants, so those then keep the layer's own height. */
    if (at->details && def->tree && def->density == 0) {
        plan_heights(places->variant_heights, at, variant_count);
        if (at->count > (size_t)variant_count &&
            !choose_variants(places, at, variant_count, error)) {
            return false;
        }
    }
    return take_given_variants(places, def, variant_count, error);
}

/* The first that is not filed before `key`. */
static size_t search(const FiledPlace *filed, size_t count, FiledPlace key) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = (low + count) / 2;
        if (compare_filed(&filed[middle], &key) < 0) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

bool hand_places_find(const HandPlaces *places, const PointList *at, weald_region region,
                      PlaceIndices *found, weald_error *error) {
    if (at->count == 0 || region_is_empty(region)) {
        return true;
    }
    const int32_t last_strip = strip_of(region.z1);
    size_t i =
        search(places->filed, at->count, (FiledPlace){region.x0, .strip = strip_of(region.z0)});
    while (i < at->count && places->filed[i].strip <= last_strip) {
        const FiledPlace place = places->filed[i];
        if (place.x < region.x0 || place.x >= region.x1) {
            i = search(places->filed, at->count,
                       (FiledPlace){region.x0, .strip = place.strip + (place.x >= region.x1)});
            continue;
        }
        if (region_holds(region, place.x, at->items[place.index].z) &&
            !ARRAY_PUSH(found, place.index, error)) {
            return false;
        }
        i++;
    }
    if (found->count > 1) {
        qsort(found->items, found->count, sizeof *found->items, compare_indices);
    }
    return true;
}

bool hand_places_remove(const HandPlaces *places, const PointList *removed, Point foot) {
    const FiledPlace *end = places->removed + removed->count;
    const int32_t last_strip = strip_of(foot.z + SAME_PLACE);
    for (int32_t strip = strip_of(foot.z - SAME_PLACE); strip <= last_strip; strip++) {
        const FiledPlace key = {foot.x - SAME_PLACE, .strip = strip};
        const FiledPlace *place = places->removed + search(places->removed, removed->count, key);
        for (; place < end && place->strip == strip && place->x <= foot.x + SAME_PLACE; place++) {
            if (fabs(removed->items[place->index].z - foot.z) <= SAME_PLACE) {
                return true;
            }
        }
    }
    return false;
}

void hand_places_release(HandPlaces *places) {
    free(places->removed);
    free(places->filed);
    free(places->variants);
}
