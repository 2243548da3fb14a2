#include "api/tree_arrays.h"

#include <assert.h>

static_assert(TREE_LEVEL_COUNT == WEALD_TREE_LEVELS, "the API gives every level");
static_assert(sizeof(Vec3) == 3 * sizeof(float), "pivots are given as plain floats");

weald_mesh tree_part_arrays(const TreePart *part) {
    return (weald_mesh){
        .vertices = part->vertices.items,
        .vertex_count = part->vertices.count,
        .indices = part->indices.items,
        .index_count = part->indices.count,
    };
}

static weald_image image_arrays(const Image *image) {
    return (weald_image){image->pixels, image->width, image->height};
}

static void copy_vector(float to[3], Vec3 from) {
    to[0] = from.x;
    to[1] = from.y;
    to[2] = from.z;
}

static void fill_materials(weald_material materials[WEALD_PART_COUNT], const TreeMaterial *skin) {
    weald_material *bark = &materials[WEALD_PART_BARK];
    copy_vector(bark->color, skin->bark_tint);
    if (skin->has_bark) {
        bark->image = image_arrays(&skin->bark);
    }
    if (skin->has_bark_normal) {
        bark->normal_image = image_arrays(&skin->bark_normal);
    }

    weald_material *leaves = &materials[WEALD_PART_LEAVES];
    copy_vector(leaves->color, skin->leaf_tint);
    leaves->image = image_arrays(&skin->leaves);
    leaves->alpha_cutoff = skin->alpha_cutoff;

    copy_vector(materials[WEALD_PART_TRELLIS].color, skin->trellis_color);
}

weald_tree_asset tree_arrays(const Tree *tree, const TreeMaterial *skin) {
    weald_tree_asset asset = {
        .pivots = (const float *)tree->pivots.items,
        .pivot_count = tree->pivots.count,
        .collider.radius = tree->collider.radius,
    };
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int part = 0; part < WEALD_PART_COUNT; part++) {
            asset.meshes[level][part] = tree_part_arrays(&tree->levels[level].parts[part]);
        }
    }
    fill_materials(asset.materials, skin);
    copy_vector(asset.low, tree->low);
    copy_vector(asset.high, tree->high);
    copy_vector(asset.collider.bottom, tree->collider.bottom);
    copy_vector(asset.collider.top, tree->collider.top);
    return asset;
}
