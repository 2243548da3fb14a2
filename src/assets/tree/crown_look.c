#include "assets/tree/crown_look.h"

#include "base/color.h"

#define COLOR_SAMPLES 48 /* along each side of the picture */
#define TOP_SHARE 0.25   /* of a crown's height */
/* The spread of the leaves in that top, against its height. */
#define ROUND_TOP 0.42
#define POINTED_TOP 0.3

/* Of the texels that are at least half opaque. */
static Vec3 mean_color(const Image *image) {
    Vec3 sum = {0};
    int count = 0;
    for (int i = 0; i < COLOR_SAMPLES * COLOR_SAMPLES; i++) {
        const uint8_t *texel = image_texel(image, i % COLOR_SAMPLES * image->width / COLOR_SAMPLES,
                                           i / COLOR_SAMPLES * image->height / COLOR_SAMPLES);
        if (texel[3] > UINT8_MAX / 2) {
            sum = vec3_add(sum,
                           color_from_hex((uint32_t)(texel[0] << 16 | texel[1] << 8 | texel[2])));
            count++;
        }
    }
    return vec3_scale(sum, 1.0f / (float)MAX(count, 1));
}

/* The root mean square distance from the trunk's line of the leaves above a height, m. */
static double spread_above(const TreePart *leaves, double height) {
    double sum = 0.0;
    size_t count = 0;
    for (size_t i = 0; i < leaves->vertices.count; i++) {
        const float *position = leaves->vertices.items[i].position;
        if (position[1] >= height) {
            sum += square(position[0]) + square(position[2]);
            count++;
        }
    }
    return count > 0 ? sqrt(sum / (double)count) : 0.0;
}

CrownLook crown_look_measure(const Tree *tree, const TreeMaterial *skin) {
    const TreePart *leaves = &tree->levels[0].parts[WEALD_PART_LEAVES];
    double foot = tree->high.y;
    for (size_t i = 0; i < leaves->vertices.count; i++) {
        foot = MIN(foot, leaves->vertices.items[i].position[1]);
    }
    if (foot >= tree->high.y) {
        return (CrownLook){vec3_mul(mean_color(&skin->bark), skin->bark_tint), 0.0f,
                           tree->crown_radius};
    }
    const double top_height = TOP_SHARE * (tree->high.y - foot);
    const double top_spread = spread_above(leaves, tree->high.y - top_height);
    return (CrownLook){
        .color = vec3_mul(mean_color(&skin->leaves), skin->leaf_tint),
        .pointed = (float)smoothstep(ROUND_TOP, POINTED_TOP, top_spread / top_height),
        .radius = tree->crown_radius,
    };
}
