#include "render/vegetation/grass/grass_patch.h"

#include <string.h>

#include "render/ground/ground_tile.h"
#include "render/tiles/drawn_ground.h"

/* The drawn density falls with this power of distance. At 2 it would be the same on every pixel
 * from above; from eye height blades hide each other, and a gentler fall looks fuller. */
#define THINNING_POWER 1.5f

/* The share of its reach at which a blade starts to shrink, as in blade.glsl. */
#define FADE_FROM 0.75f

float grass_reach_of_rank(const World *world, const Quality *quality, double rank) {
    /* Grass that is denser than usual thins sooner, so the cost of a frame stays bounded. */
    const double usual_density = 200.0;
    const double density = world->def.grass.density;
    const double budget = density > usual_density ? sqrt(density * usual_density) : density;
    const float rarity = (float)(budget / MAX(rank, 1e-6));
    const float reach = quality->grass_full / FADE_FROM * powf(rarity, 1.0f / THINNING_POWER);
    return MIN(reach, MIN(quality->grass_reach, (float)world->def.camera.distance));
}

static BladeRecord make_record(const Blade *blade, PatchKey key, float low, float reach_share) {
    const double size = grass_patch_size(key.band);
    return (BladeRecord){
        .x = to_word(blade->root.x / size - key.column),
        .z = to_word(blade->root.z / size - key.row),
        .y = to_word((blade->root.y - low) / PATCH_HEIGHT_SPAN),
        .reach = to_word(reach_share),
        .yaw = to_byte(blade->yaw / TAU),
        .scale = to_byte(blade->scale / GREATEST_BLADE_SCALE),
        .lean = to_byte(blade->lean),
        .hue = to_byte(blade->hue),
        .ground_normal = {signed_byte(blade->ground_normal.x), signed_byte(blade->ground_normal.z)},
        .sky = to_byte(blade->sky),
        .random = (uint8_t)((blade->hash & 0xfeu) | blade->in_seed),
    };
}

bool grass_patch_make(const World *world, const Quality *quality, PatchKey key, GrassPatch *patch,
                      BladeRecord *records, weald_error *error) {
    Patch grown;
    if (!grass_grow_patch(world, key, &grown, error)) {
        return false;
    }
    *patch = (GrassPatch){.count = grown.count, .low = INFINITY, .high = -INFINITY};
    for (int i = 0; i < grown.count; i++) {
        patch->low = MIN(patch->low, (float)grown.blades[i].root.y);
        patch->high = MAX(patch->high, (float)grown.blades[i].root.y);
    }
    memset(records, 0, PATCH_BLADES * sizeof *records);
    DrawnMemo heights = {0};
    for (int i = 0; i < grown.count; i++) {
        const float reach = grass_reach_of_rank(world, quality, grown.blades[i].rank);
        const float held = drawn_support_ends(&world->ground, &heights, quality->ground_level_end,
                                              grown.blades[i].root, reach);
        records[i] = make_record(&grown.blades[i], key, patch->low, held / quality->grass_reach);
        if (i % BLADE_GROUP == 0) {
            patch->group_reach[i / BLADE_GROUP] = reach;
        }
    }
    return true;
}

int grass_patch_count_at(const GrassPatch *patch, float distance) {
    int groups = 0;
    for (size_t i = 0; i < COUNT_OF(patch->group_reach); i++) {
        groups += patch->group_reach[i] > distance;
    }
    return MIN(groups * BLADE_GROUP, patch->count);
}
