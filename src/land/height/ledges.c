#include "land/height/ledges.h"

#include "base/hash.h"
#include "base/noise.h"

/* Rise over run. */
#define GENTLE 0.6    /* 31 degrees: no ledges */
#define STEEP 0.95    /* 44 degrees: full ledges */
#define SLOPE_RUN 1.0 /* m over which that is measured */

/* Lengths, in steps. */
#define CRAG_SIZE 22.0      /* across a tract that has ledges */
#define FOLD_SIZE 4.0       /* from one rise in the beds to the next */
#define FOLD_HEIGHT 0.55    /* of those rises */
#define BUTTRESS_SIZE 1.5   /* from one to the next */
#define BUTTRESS_DEPTH 0.33 /* how far it stands out from the face */
#define BUTTRESS_RISE 1.2   /* the most that it lifts the land */
#define BED_UNEVENNESS 0.6  /* how far above its even place a bed may start */
#define TREAD_DROP 0.55     /* the most that stepping moves the land */

#define CRAG_EDGE 0.12   /* of the noise, over which a tract's ledges fade out */
#define JOINT 0.22       /* of the noise, over which a buttress gives way to a gully */
#define FACE_SHARE 0.3   /* of a bed's width in plan, the rest being its ledge */
#define LEDGE_SLOPE 0.14 /* share of the land's own slope that a ledge keeps */

#define USUAL_STEP 10.0  /* m */
#define USUAL_RUN 6.0    /* m: the least that a bed should be wide in plan */
#define SURVEY_PLACES 48 /* along each side of a region */

Ledges ledges_make(const TerrainDef *terrain, uint32_t seed, double kept_level) {
    const bool has_any = terrain->ledges > 0.0 && terrain->kind != TERRAIN_MESH;
    return (Ledges){
        .seed = hash_text(seed, "ledges"),
        .share = terrain->ledges,
        .step = terrain->ledge_height,
        .reach = has_any ? (BUTTRESS_RISE + TREAD_DROP) * terrain->ledge_height : 0.0,
        .kept_level = kept_level,
    };
}

static double noise_of_size(const Ledges *ledges, uint32_t which, Point place, double steps) {
    const double size = steps * ledges->step;
    return noise_at(ledges->seed + which, place.x / size, place.z / size);
}

/* 1 in the tracts that have ledges. */
static double share_in_crags(const Ledges *ledges, Point place) {
    if (ledges->share >= 1.0) {
        return 1.0;
    }
    const double usual = 0.7; /* the noise seldom passes this */
    const double level = smoothstep(-usual, usual, noise_of_size(ledges, 0, place, CRAG_SIZE));
    return smoothstep(0.0, CRAG_EDGE, ledges->share * (1.0 + CRAG_EDGE) - level);
}

/* In steps. */
static double bed_foot(const Ledges *ledges, int32_t bed) {
    return bed + BED_UNEVENNESS * hash_unit(hash_mix(ledges->seed, (uint32_t)bed));
}

/* What stepping adds to a height, both in steps. The middle of each bed is its face. */
static double step_offset(const Ledges *ledges, double height) {
    int32_t bed = floor_to_int(height);
    bed -= height < bed_foot(ledges, bed);
    const double foot = bed_foot(ledges, bed);
    const double thickness = bed_foot(ledges, bed + 1) - foot;
    const double across = (height - foot) / thickness;
    const double risen = smoothstep(0.5 - 0.5 * FACE_SHARE, 0.5 + 0.5 * FACE_SHARE, across);
    return (1.0 - LEDGE_SLOPE) * thickness * (risen - across);
}

/* -1 in a gully to 1 on a buttress, with smaller blocks on both. */
static double buttress_at(const Ledges *ledges, Point place) {
    const double block_size = 0.37, block_depth = 0.3; /* as shares of a buttress's */
    const double broad = noise_of_size(ledges, 1, place, BUTTRESS_SIZE);
    const double block = noise_of_size(ledges, 2, place, block_size * BUTTRESS_SIZE);
    return 2.0 * lerp(smoothstep(-JOINT, JOINT, broad), smoothstep(-JOINT, JOINT, block),
                      block_depth) -
           1.0;
}

static Point rise_at(LandHeight height_of, const void *land, Point place, double height) {
    return (Point){height_of(land, place.x + SLOPE_RUN, place.z) - height,
                   height_of(land, place.x, place.z + SLOPE_RUN) - height};
}

static double slope_of(Point rise) {
    return point_distance(rise, (Point){0.0, 0.0}) / SLOPE_RUN;
}

double ledges_fitting_height(LandHeight height_of, const void *land, weald_region region) {
    double slopes = 0.0;
    int count = 0;
    for (int row = 0; row < SURVEY_PLACES; row++) {
        for (int column = 0; column < SURVEY_PLACES; column++) {
            const Point place = {lerp(region.x0, region.x1, (column + 0.5) / SURVEY_PLACES),
                                 lerp(region.z0, region.z1, (row + 0.5) / SURVEY_PLACES)};
            const double height = height_of(land, place.x, place.z);
            const double slope = slope_of(rise_at(height_of, land, place, height));
            slopes += slope > STEEP ? slope : 0.0;
            count += slope > STEEP;
        }
    }
    return clamp(round(USUAL_RUN * slopes / MAX(count, 1)), USUAL_STEP, MAX_LEDGE_HEIGHT);
}

double ledges_height(const Ledges *ledges, LandHeight height_of, const void *land, Point place) {
    const double height = height_of(land, place.x, place.z);
    const double in_crags = ledges->reach > 0.0 ? share_in_crags(ledges, place) : 0.0;
    if (in_crags == 0.0) {
        return height;
    }
    const Point rise = rise_at(height_of, land, place, height);
    const double slope = slope_of(rise);
    if (slope <= GENTLE) {
        return height;
    }
    /* A buttress takes the height of the land behind it, and a gully that of the land in front. */
    const double uphill =
        BUTTRESS_DEPTH * ledges->step * buttress_at(ledges, place) / (slope * SLOPE_RUN);
    const double moved = height_of(land, place.x + uphill * rise.x, place.z + uphill * rise.z);
    const double lift = clamp((moved - height) / ledges->step, -BUTTRESS_RISE, BUTTRESS_RISE);
    const double fold = FOLD_HEIGHT * noise_of_size(ledges, 3, place, FOLD_SIZE);
    const double stepped = step_offset(ledges, height / ledges->step + lift + fold);
    const double offset = ledges->step * (lift + stepped);
    const double room = 0.8 * fabs(height - ledges->kept_level); /* short of that level */
    return height + in_crags * smoothstep(GENTLE, STEEP, slope) * clamp(offset, -room, room);
}
