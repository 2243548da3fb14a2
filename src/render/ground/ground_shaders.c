#include "render/ground/ground_shaders.h"

#include "base/region.h"
#include "render/ground/ground_tiles.h"

/* Cells that seem thinner than so many pixels have about a vertex for each row of pixels. */
#define GRAZED_PIXELS 2.5
#define GRAZED_WOOD_PIXELS 0.8 /* crowns stand up, so they show on thinner cells */
#define UNDER_TREETOPS 10.0    /* m above the ground */
#define OVER_TREETOPS 30.0

/* Beyond so many times sky.visibility, haze leaves only a third of the ground's light, and what
 * lies between vertices does not show. */
#define LOST_IN_HAZE 1.5

/* As in ground.vert: where it starts to paint woods on. */
#define BACKDROP_INSET 10.0 /* m inside the ground's edge */
#define FAR_WOODS_FROM 0.6  /* share of the trees' reach */

#define CROWNS_FROM 50.0 /* m: no nearer quarter reaches to where far_woods.glsl shows crowns */

#define STEEP_SLOPE 0.9 /* rise over run, just short of where projections_at() takes a side */

#define DEEP_WATER 7.0 /* m, through which under 2% of the bed's light comes back */

bool ground_may_show_woods(const Frame *frame, weald_region region, const GroundQuarter *quarter) {
    const SceneDef *def = &frame->world->def;
    const weald_region inside = region_widen(ground_bounds(&frame->world->ground), -BACKDROP_INSET);
    const bool past_edge =
        !region_holds(inside, region.x0, region.z0) || !region_holds(inside, region.x1, region.z1);
    const DVec3 eye = frame->eye;
    const double farthest = sqrt(square(MAX(eye.x - region.x0, region.x1 - eye.x)) +
                                 square(MAX(eye.y - quarter->low, quarter->high - eye.y)) +
                                 square(MAX(eye.z - region.z0, region.z1 - eye.z)));
    return (past_edge && def->terrain.backdrop_woods > 0.0) ||
           (quarter->has_shade && farthest > FAR_WOODS_FROM * frame_tree_reach(frame));
}

static bool vertices_show_all(const Frame *frame, const GroundQuarter *quarter, weald_region region,
                              double grazed_pixels) {
    const double distance = frame_distance_to(frame, region);
    const double drop = fabs(frame->eye.y - 0.5 * (quarter->low + quarter->high));
    const double seen_height =
        quarter->high - quarter->low + (region.x1 - region.x0) * drop / distance; /* m */
    const int cells = QUARTER_CELLS;
    return seen_height / cells < grazed_pixels * distance * frame->pixel_angle ||
           distance > LOST_IN_HAZE * frame->world->def.sky.visibility;
}

bool ground_has_deep_water(const SceneDef *def) {
    return is_set(def->terrain.lakes) || (def->stream.enabled && def->stream.depth > DEEP_WATER);
}

/* Whether a picture that is projected from above would be stretched anywhere on it. */
static bool is_steep(const GroundQuarter *quarter) {
    return MAX(-quarter->along_x.least, quarter->along_x.most) > STEEP_SLOPE ||
           MAX(-quarter->along_z.least, quarter->along_z.most) > STEEP_SLOPE;
}

GroundShader ground_shader_for(const GroundMaterials *materials, const Frame *frame,
                               weald_region region, const GroundQuarter *quarter) {
    const World *world = frame->world;
    const double water = world->ground.still_level;
    if (quarter->high < water - DEEP_WATER && frame->eye.y > water &&
        ground_has_deep_water(&world->def)) {
        return SHADER_DEEP;
    }
    const bool has_paths = ground_paths_touch(world, region);
    const double distance = frame_distance_to(frame, region);
    const bool is_far = distance * frame->pixel_angle > materials->far_pixel;
    const bool has_woods = ground_may_show_woods(frame, region, quarter);
    /* From under the treetops, real trees hide most of the painted ones. */
    const double over_trees = smoothstep(UNDER_TREETOPS, OVER_TREETOPS, frame->eye_height);
    const double grazed_pixels =
        lerp(GRAZED_PIXELS, GRAZED_WOOD_PIXELS, has_woods ? over_trees : 0.0);
    if (is_far && !has_paths && vertices_show_all(frame, quarter, region, grazed_pixels)) {
        return SHADER_PER_VERTEX;
    }
    const bool is_smooth = !has_paths && !(quarter->slots & materials->craggy_slots);
    if (has_woods && (is_far || ground_distance(frame, region) > CROWNS_FROM)) {
        return is_smooth ? SHADER_SMOOTH_WOODS : SHADER_WOODS;
    }
    if (is_far) {
        return is_smooth ? SHADER_FAR : SHADER_CRAGS;
    }
    if (quarter->turf_blocks == ALL_BLOCKS && !has_paths && !has_woods) {
        return SHADER_PLAIN;
    }
    return is_smooth && !is_steep(quarter) ? SHADER_SMOOTH : SHADER_FULL;
}
