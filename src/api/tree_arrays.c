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

void tree_material_arrays(weald_material materials[WEALD_PART_COUNT], const TreeMaterial *skin) {
    weald_material *bark = &materials[WEALD_PART_BARK];
    copy_vector(bark->color, skin->bark_tint);
    if (skin->has_bark) {
        bark->image = image_arrays(&skin->bark);
    }
    if (skin->has_bark_normal) {
        bark->normal_image = image_arrays(&skin->bark_normal);
    }

    materials[WEALD_PART_BARE_WOOD] = (weald_material){
        .color = {1.0f, 1.0f, 1.0f},
        .image = image_arrays(&skin->bare_wood),
        .normal_image = image_arrays(&skin->bare_wood_normal),
    };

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
    tree_material_arrays(asset.materials, skin);
    copy_vector(asset.low, tree->low);
    copy_vector(asset.high, tree->high);
    copy_vector(asset.collider.bottom, tree->collider.bottom);
    copy_vector(asset.collider.top, tree->collider.top);
    return asset;
}

weald_impostor impostor_arrays(const Impostor *impostor) {
    weald_impostor arrays = {
        .cards = tree_part_arrays(&impostor->cards),
        .material = {.color = {1.0f, 1.0f, 1.0f},
                     .image = image_arrays(&impostor->color),
                     .normal_image = image_arrays(&impostor->normal),
                     .alpha_cutoff = IMPOSTOR_ALPHA_CUTOFF},
        .radius = impostor->size.radius,
        .height = impostor->size.height,
    };
    copy_vector(arrays.center, impostor_center(impostor->size));
    return arrays;
}

static Vec3 vector_from(const float numbers[3]) {
    return vec3(numbers[0], numbers[1], numbers[2]);
}

Tree tree_from_arrays(const weald_tree_asset *asset) {
    Tree tree = {.low = vector_from(asset->low), .high = vector_from(asset->high)};
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        for (int index = 0; index < WEALD_PART_COUNT; index++) {
            const weald_mesh *mesh = &asset->meshes[level][index];
            TreePart *part = &tree.levels[level].parts[index];
            part->vertices.items = (TreeVertex *)mesh->vertices;
            part->vertices.count = mesh->vertex_count;
            part->indices.items = (uint32_t *)mesh->indices;
            part->indices.count = mesh->index_count;
        }
    }
    return tree;
}

static Image image_from(weald_image image) {
    return (Image){image.width, image.height, (uint8_t *)image.pixels, NULL};
}

TreeMaterial tree_material_from_arrays(const weald_tree_asset *asset) {
    const weald_material *bark = &asset->materials[WEALD_PART_BARK];
    const weald_material *leaves = &asset->materials[WEALD_PART_LEAVES];
    return (TreeMaterial){
        .bark = image_from(bark->image),
        .bare_wood = image_from(asset->materials[WEALD_PART_BARE_WOOD].image),
        .leaves = image_from(leaves->image),
        .has_bark = bark->image.pixels != NULL,
        .bark_tint = vector_from(bark->color),
        .leaf_tint = vector_from(leaves->color),
        .trellis_color = vector_from(asset->materials[WEALD_PART_TRELLIS].color),
        .alpha_cutoff = leaves->alpha_cutoff,
    };
}
