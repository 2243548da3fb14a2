#include "land/drainage/drainage_tile.h"

#include <string.h>

#include "land/drainage/furrows.h"
#include "land/height/ground.h"

#define JITTER 0.36 /* cells by which a node strays along each axis */

/* With less erosion than this, channels must find the valleys of the bedrock. */
#define MAKES_OWN_VALLEYS 0.3

#define VALLEY_RUN 13    /* steps after which a stream wears as much as any */
#define FURROW_SPAN 2    /* nodes each way over which a slope is measured */
#define VALLEY_FLOW 40   /* nodes: the same */
#define VALLEY_RETREAT 2 /* steps by which such a stream carries a slope upstream */
#define RIVER_RUN 28     /* steps after which a stream has MOST_FLOW */

/* The sum of the steps' reaches, in their order. */
#define TROUGH_REACH 1
#define VALLEY_REACH (FURROW_SPAN + 1 + VALLEY_RUN + VALLEY_RETREAT + 1 + 1 + 2)
#define GULLY_REACH (1 + BREACH_REACH + 1 + RIVER_RUN + 2)
#define MARGIN ((FLOW_SIDE - TILE_NODES) / 2)
_Static_assert(MARGIN >= TROUGH_REACH + VALLEY_REACH + GULLY_REACH,
               "tiles would not agree at their edges");

typedef struct TileBuilder {
    DrainageSurvey *survey;
    FlowGrid *grid;
    const DrainagePlan *plan;
    const Ground *ground;
    Step corner; /* the lattice's point at the grid's first node */
    float erosion, base;
} TileBuilder;

/* ---- The bedrock ---- */

static Step point_of(const TileBuilder *builder, int node) {
    return (Step){builder->corner.across + node % FLOW_SIDE,
                  builder->corner.down + node / FLOW_SIDE};
}

/* Here a node's x and z are still on the ground, and not yet on the bent lattice. */
static Point place_of(const TileBuilder *builder, int node, float x, float z) {
    const Step point = point_of(builder, node);
    const double cell = builder->plan->cell;
    return (Point){(point.across + (double)x) * cell, (point.down + (double)z) * cell};
}

static float bedrock_at(const TileBuilder *builder, int node, float x, float z) {
    const Point place = place_of(builder, node, x, z);
    return (float)(ground_bedrock(builder->ground, place.x, place.z) / builder->plan->cell);
}

static void sample_bedrock(const TileBuilder *builder) {
    FlowGrid *grid = builder->grid;
    FOR_EACH_NODE (node, grid) {
        const Step point = point_of(builder, node);
        Rng rng = {hash_cell(builder->plan->seed, point.across, point.down)};
        grid->x[node] = (float)rng_range(&rng, -JITTER, JITTER);
        grid->z[node] = (float)rng_range(&rng, -JITTER, JITTER);
        grid->height[node] = bedrock_at(builder, node, grid->x[node], grid->z[node]);
        /* Rivers may run off the user's own land, but none rises in the plain around it. */
        const Point place = place_of(builder, node, 0.0f, 0.0f);
        grid->has_rain[node] =
            !builder->ground->own || region_holds(builder->ground->bounds, place.x, place.z);
    }
}

static void move_if_lower(const TileBuilder *builder, int node, float x, float z) {
    FlowGrid *grid = builder->grid;
    const float height = bedrock_at(builder, node, x, z);
    if (height < grid->height[node]) {
        grid->height[node] = height;
        grid->x[node] = x;
        grid->z[node] = z;
    }
}

/* A node that lies between two higher ones slides toward the bottom of their trough. */
static void settle_in_troughs(const TileBuilder *builder) {
    const float tries[] = {-0.42f, -0.14f, 0.14f, 0.42f}; /* cells */
    FlowGrid *grid = builder->grid;
    memcpy(grid->spare, grid->height, sizeof grid->spare);
    FOR_EACH_NODE (node, grid) {
        if (node < FLOW_SIDE || node >= FLOW_NODES - FLOW_SIDE) {
            continue;
        }
        const float *was = &grid->spare[node];
        for (int i = 0; i < LANES && was[0] < MIN(was[-1], was[1]); i++) {
            move_if_lower(builder, node, tries[i], grid->z[node]);
        }
        for (int i = 0; i < LANES && was[0] < MIN(was[-FLOW_SIDE], was[FLOW_SIDE]); i++) {
            move_if_lower(builder, node, grid->x[node], tries[i]);
        }
    }
}

static void move_to_lattice(const TileBuilder *builder) {
    FlowGrid *grid = builder->grid;
    FOR_EACH_NODE (node, grid) {
        const Step point = point_of(builder, node);
        const Point place = place_of(builder, node, grid->x[node], grid->z[node]);
        const Point bent = drainage_plan_to_lattice(builder->plan, place);
        grid->x[node] = (float)(bent.x - point.across);
        grid->z[node] = (float)(bent.z - point.down);
    }
}

/* ---- Valleys ---- */

/* How far land of that height may be worn down. */
static float most_wear(const TileBuilder *builder, float height) {
    return (1.0f - LEAST_LEFT) * MAX(height - builder->base, 0.0f);
}

/* Rubble gathers where the slope above a node is too steep to hold it, and that below is not. */
static float scree_at(const FlowGrid *grid, int node) {
    const float repose = 0.7f; /* rise over run: 35 degrees */
    const float *here = &grid->height[node];
    const float above = MAX(MAX(here[-1], here[1]), MAX(here[-FLOW_SIDE], here[FLOW_SIDE]));
    const float below = MIN(MIN(here[-1], here[1]), MIN(here[-FLOW_SIDE], here[FLOW_SIDE]));
    const float excess = (above - here[0]) - MAX(here[0] - below, repose);
    return clampf(0.5f * excess, 0.0f, HIGHEST_SCREE);
}

/* A stream's cut widens into a valley as its sides slump. */
static float widened(const float *cut) {
    const float beside = 0.45f; /* share of a cut that reaches the next node */
    const float aslant = 0.25f;
    const float *above = cut - FLOW_SIDE;
    const float *below = cut + FLOW_SIDE;
    const float sides = beside * MAX(MAX(cut[-1], cut[1]), MAX(above[0], below[0]));
    const float corners = aslant * MAX(MAX(above[-1], above[1]), MAX(below[-1], below[1]));
    return MAX(cut[0], MAX(sides, corners));
}

/* On a smooth slope streams would run side by side for ever. Wide furrows start them joining. */
static float furrow_depth(const TileBuilder *builder, int node) {
    const double width = 4.6;      /* cells */
    const double depth = 1.5;      /* cells, each way from the mean, on the steepest slope */
    const double crest = 0.55;     /* of the pattern, above which the land is left as a spur */
    const double half_deep = 0.45; /* rise over run at which they have half of that */
    const double level = 0.03;     /* rise over run under which there are none */
    const int span = FURROW_SPAN;
    const float *here = &builder->survey->worn[node];
    const Point rise = {here[span] - here[-span], here[span * FLOW_SIDE] - here[-span * FLOW_SIDE]};
    const double length = point_distance(rise, (Point){0.0, 0.0});
    const double slope = length / (2 * span) - level;
    if (slope <= 0.0) {
        return 0.0f;
    }
    const Step point = point_of(builder, node);
    const Furrows furrows =
        furrows_at(~builder->plan->seed, (Point){point.across / width, point.down / width},
                   (Point){rise.x / length, rise.z / length});
    return (float)(depth * slope / (half_deep + slope) * MAX(crest - furrows.height, 0.0));
}

static void find_valleys(const TileBuilder *builder) {
    const int edge = FURROW_SPAN * FLOW_SIDE;
    FlowGrid *grid = builder->grid;
    float *bedrock = builder->survey->worn;
    float *valley = builder->survey->valley;
    memcpy(bedrock, grid->height, sizeof grid->height);
    for (int node = edge; node < FLOW_NODES - edge; node++) {
        valley[node] = MIN(furrow_depth(builder, node), most_wear(builder, bedrock[node]));
        grid->height[node] -= valley[node];
    }
    flow_grid_route(grid);
    flow_grid_gather(grid, VALLEY_RUN, VALLEY_FLOW);
    for (int node = 0; node < FLOW_NODES; node++) {
        const float power = sqrtf((float)(grid->flow[node] - 1) / (VALLEY_FLOW - 1));
        const float bed = flow_grid_height_below(grid, node, VALLEY_RETREAT * power);
        grid->spare[node] = MAX(grid->height[node] - bed, 0.0f);
    }
    for (int node = edge; node < FLOW_NODES - edge; node++) {
        const float depth = valley[node] + widened(&grid->spare[node]) - scree_at(grid, node);
        valley[node] =
            builder->erosion * MIN(MIN(depth, DEEPEST_VALLEY), most_wear(builder, bedrock[node]));
    }
    memcpy(grid->height, bedrock, sizeof grid->height);
}

static void sink_valleys(const TileBuilder *builder) {
    const int edge = 2 * FLOW_SIDE + 2; /* nodes at each end whose splines would leave the grid */
    FlowGrid *grid = builder->grid;
    for (int node = edge; node < FLOW_NODES - edge; node++) {
        const int left = grid->x[node] < 0.0f;
        const int up = grid->z[node] < 0.0f;
        const float *first = &builder->survey->valley[node - (up + 1) * FLOW_SIDE - (left + 1)];
        const float depth =
            spline_at(first, FLOW_SIDE, grid->x[node] + (float)left, grid->z[node] + (float)up);
        const float most = most_wear(builder, grid->height[node]);
        grid->height[node] -= clampf(depth, -most, most);
    }
}

/* ---- Gullies ---- */

/* Each of the heights that it is the greatest of only falls downstream, and so the bed does. */
static float bed_at(const TileBuilder *builder, int node) {
    const float least_retreat = 0.14f; /* steps */
    const float full_flow = 8.0f;      /* nodes */
    const FlowGrid *grid = builder->grid;
    const float height = grid->height[node];
    const float power = sqrtf(MIN((float)(grid->flow[node] - 1) / full_flow, 1.0f));
    const float retreat = builder->erosion * lerpf(least_retreat, 1.0f, power);
    const float deepest = MIN(builder->erosion * DEEPEST_GULLY, most_wear(builder, height));
    return MIN(height, MAX(flow_grid_height_below(grid, node, retreat), height - deepest));
}

static int8_t to_steps(float value, float steps) {
    return (int8_t)floor_to_int(clampf(value * steps, -INT8_MAX, INT8_MAX) + 0.5f);
}

/* That of the plane which rises as the land does between the node's opposite neighbours. */
static Point slope_at(const TileBuilder *builder, int node) {
    const float *x = &builder->grid->x[node];
    const float *z = &builder->grid->z[node];
    const float *height = &builder->survey->worn[node];
    const DVec3 across = dvec3(2.0f + x[1] - x[-1], height[1] - height[-1], z[1] - z[-1]);
    const DVec3 down = dvec3(x[FLOW_SIDE] - x[-FLOW_SIDE], height[FLOW_SIDE] - height[-FLOW_SIDE],
                             2.0f + z[FLOW_SIDE] - z[-FLOW_SIDE]);
    const double area = MAX(across.x * down.z - across.z * down.x, 1.0);
    return (Point){(across.y * down.z - down.y * across.z) / area,
                   (down.y * across.x - across.y * down.x) / area};
}

static DrainageNode pack_node(const TileBuilder *builder, int node) {
    const FlowGrid *grid = builder->grid;
    const float bed = bed_at(builder, node);
    const Point slope = slope_at(builder, node);
    return (DrainageNode){
        .bed = bed,
        .valley = (int16_t)(builder->survey->valley[node] * DEPTH_STEPS),
        .gully = (int16_t)((builder->survey->worn[node] - bed) * DEPTH_STEPS),
        .flow = grid->flow[node],
        .x = to_steps(grid->x[node], OFFSET_STEPS),
        .z = to_steps(grid->z[node], OFFSET_STEPS),
        .slope_x = to_steps((float)slope.x, SLOPE_STEPS),
        .slope_z = to_steps((float)slope.z, SLOPE_STEPS),
        .way = grid->way[node],
        .is_under_water = grid->height[node] <= grid->water,
    };
}

void drainage_tile_make(DrainageTile *tile, DrainageSurvey *survey, const DrainagePlan *plan,
                        const Ground *ground, Step first) {
    const float shallowest_breach = 0.4f; /* share of the deepest that is cut with no erosion */
    FlowGrid *grid = &survey->grid;
    const TileBuilder builder = {
        .survey = survey,
        .grid = grid,
        .plan = plan,
        .ground = ground,
        .corner = {first.across - TILE_APRON - MARGIN, first.down - TILE_APRON - MARGIN},
        .erosion = (float)plan->erosion,
        .base = (float)(plan->base_level / plan->cell),
    };
    grid->water = (float)(plan->water_level / plan->cell);
    grid->border = plan->erosion > 0.0 ? 0 : VALLEY_REACH;
    sample_bedrock(&builder);
    if (plan->erosion < MAKES_OWN_VALLEYS) {
        settle_in_troughs(&builder);
    }
    move_to_lattice(&builder);
    if (plan->erosion > 0.0) {
        find_valleys(&builder);
        sink_valleys(&builder);
    }
    memcpy(survey->worn, grid->height, sizeof survey->worn);
    grid->border = MARGIN - GULLY_REACH;
    flow_grid_route(grid);
    flow_grid_breach(grid, DEEPEST_BREACH * lerpf(shallowest_breach, 1.0f, builder.erosion));
    flow_grid_route(grid);
    flow_grid_gather(grid, RIVER_RUN, MOST_FLOW);
    for (int row = 0; row < TILE_NODES; row++) {
        for (int column = 0; column < TILE_NODES; column++) {
            tile->nodes[row][column] =
                pack_node(&builder, (MARGIN + row) * FLOW_SIDE + MARGIN + column);
        }
    }
}
