#include "land/drainage/erosion.h"

#include "base/noise.h"
#include "land/drainage/furrows.h"
#include "land/drainage/gullies.h"
#include "land/height/ground.h"

/* In cells of the drainage. */
#define MOST_CUT (DEEPEST_VALLEY + DEEPEST_GULLY + DEEPEST_BREACH)
#define MOST_FILL (2.0 * HIGHEST_SCREE)
#define WIDEST_RILL 0.9
#define KNOLL_SIZE 0.6
#define KNOLL_HEIGHT 0.06
#define GULLIES_BLUR 0.6
#define GULLIES_ARE_LOST 1.5

#define RILL_OCTAVES 3
#define RILL_NARROWING 0.45 /* from one octave to the next */
#define RILL_DEPTH 0.15     /* in widths, each way from the mean, on a slope of one in one */
#define MEAN_GULLY 0.8f     /* share of the nodes' depths by which gullies lower the land between */

/* 1 while detail of that size shows between places `blur` apart, and then 0. */
static double sharpness(double size, double blur) {
    const double lost_at = 0.6; /* of its size */
    const double whole_at = 0.25;
    return smoothstep(lost_at * size, whole_at * size, blur);
}

/* Each octave runs down the sides of the one before. */
static double rills_height(const DrainagePlan *plan, Point place, Point slope, double blur) {
    const double level = 0.1; /* rise over run under which there are none */
    const double turning = 1.6;
    double height = 0.0;
    double width = WIDEST_RILL;
    for (int octave = 0; octave < RILL_OCTAVES; octave++) {
        const double steepness = sqrt(square(slope.x) + square(slope.z));
        const double sharp = sharpness(width, blur);
        if (steepness <= level || sharp <= 0.0) {
            break;
        }
        const Point uphill = {slope.x / steepness, slope.z / steepness};
        const Furrows rills = furrows_at(plan->seed + 1u + (uint32_t)octave,
                                         (Point){place.x / width, place.z / width}, uphill);
        const double strength = sharp * plan->erosion * MIN(steepness - level, 1.0);
        height += RILL_DEPTH * width * strength * rills.height;
        slope.x -= uphill.z * turning * strength * rills.slope;
        slope.z += uphill.x * turning * strength * rills.slope;
        width *= RILL_NARROWING;
    }
    return height;
}

/* Harder rock that is left standing on a slope, in knolls with a steep side. */
static double knolls_height(const DrainagePlan *plan, Point place, Point slope, double blur) {
    const double gentle = 0.15, steep = 0.5; /* rise over run, between which they come in */
    const double edge = 0.3;                 /* of the noise, over which a knoll's side rises */
    const double mean = 0.25;                /* of that rise, so that the land keeps its height */
    const double steepness = sqrt(square(slope.x) + square(slope.z));
    const double strength =
        plan->erosion * smoothstep(gentle, steep, steepness) * sharpness(KNOLL_SIZE, blur);
    if (strength <= 0.0) {
        return 0.0;
    }
    const double hardness =
        noise_fractal(plan->seed, place.x / KNOLL_SIZE, place.z / KNOLL_SIZE, 2);
    return KNOLL_HEIGHT * strength * (smoothstep(0.0, edge, hardness) + hardness - mean);
}

/* All of it is in cells. */
static double worn_height(const DrainagePlan *plan, const GullyPlace *place, double bedrock,
                          double blur) {
    const double land = bedrock - spline_at(place->cell->valley, WORN_SIDE, place->u, place->v);
    const double sharp = smoothstep(GULLIES_ARE_LOST, GULLIES_BLUR, blur);
    double height = land;
    if (sharp > 0.0) {
        const GullyShape gully = gully_shape(place);
        const Point slope = gully_land_slope(place);
        const Point side = {slope.x + gully.slope.x, slope.z + gully.slope.z};
        height += rills_height(plan, place->on_lattice, side, blur) - gully.depth;
        height += knolls_height(plan, place->on_lattice, side, blur);
        height = lerp(height, gully.floor_level, gully.floor);
    }
    if (sharp < 1.0) {
        const double mean =
            MEAN_GULLY * spline_at(place->cell->gully, WORN_SIDE, place->u, place->v);
        height = lerp(land - mean, height, sharp);
    }
    return height;
}

/* The most that land of a height is lowered, and raised, m. Shores keep their line. */
static double most_cut(const DrainagePlan *plan, double height) {
    const double share = 1.0 - LEAST_LEFT * LEAST_LEFT; /* valleys and gullies each take theirs */
    return MIN(MOST_CUT * plan->cell * sqrt(plan->erosion),
               share * MAX(height - plan->base_level, 0.0));
}

static double most_fill(const DrainagePlan *plan, double height) {
    return MIN(MOST_FILL * plan->cell * sqrt(plan->erosion), MAX(height - plan->base_level, 0.0));
}

double erosion_height(const Ground *ground, DVec3 bedrock) {
    const DrainagePlan *plan = &ground->drainage.plan;
    const double per_cell = 1.0 / plan->cell;
    const double blur = ground->blur * per_cell;
    const double shown = smoothstep(DRAINAGE_IS_LOST, DRAINAGE_BLURS, blur);
    if (bedrock.y <= plan->base_level || shown <= 0.0) {
        return bedrock.y;
    }
    const GullyPlace place = gully_place(ground, (Point){bedrock.x, bedrock.z});
    const double worn = plan->cell * worn_height(plan, &place, bedrock.y * per_cell, blur);
    return bedrock.y +
           shown * clamp(worn - bedrock.y, -most_cut(plan, bedrock.y), most_fill(plan, bedrock.y));
}

HeightRange erosion_range(const DrainagePlan *plan, HeightRange bedrock) {
    return (HeightRange){bedrock.low - most_cut(plan, bedrock.low),
                         bedrock.high + most_fill(plan, bedrock.high)};
}

/* The factors are measured, with room to spare. */
double erosion_steepest(const DrainagePlan *plan, double bedrock_steepest) {
    const double gorge = 2.5; /* the side of a breach, which even gentle land may have */
    return sqrt(plan->erosion) * (gorge + 1.5 * bedrock_steepest);
}
