/* The generators of stones and logs. Each adds one level of a prop. */
#pragma once

#include "assets/prop/prop_builder.h"

/* Where one stone lies, and what it is made of. */
typedef struct StoneBlock {
    Vec3 middle, radii; /* m */
    Vec3 heading;       /* of its X axis; level */
    uint32_t seed;
    Finish finish;
} StoneBlock;

/* From m along its own axes to the prop's. */
static inline Vec3 stone_block_place(const StoneBlock *block, Vec3 own) {
    const Vec3 across = vec3(-block->heading.z, 0, block->heading.x);
    const Vec3 level = vec3_step(vec3_scale(block->heading, own.x), across, own.z);
    return vec3_add(block->middle, vec3(level.x, own.y, level.z));
}

/* Adds one stone, as a stack of beds. */
void outcrop_build(PropBuilder *builder, const StoneBlock *block, const StoneDef *def);

void stones_build(PropBuilder *builder, const StoneDef *def);
void log_build(PropBuilder *builder, const LogDef *def);
