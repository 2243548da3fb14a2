/* The meshes that a world's plants share, as the public API shows them. */
#include <assert.h>

#include "api/tree_arrays.h"
#include "assets/prop/prop_season.h"
#include "base/text.h"
#include "export/gltf/asset/vertex_colors.h"
#include "export/grass_meshes.h"
#include "export/names.h"
#include "export/tile_ranges.h"
#include "world/layer_assets.h"
#include "world/season/season_skin.h"

static_assert(PROP_LEVEL_COUNT == WEALD_TREE_LEVELS, "the API gives every level");

/* What a weald_model from weald_model_create() points into. */
typedef struct OwnedModel {
    weald_model arrays; /* first, so that the two have one address */
    weald_model_vertex *vertices;
    /* Of a prop or of grass. */
    uint32_t *indices;
    weald_model_part part;
    /* Of a user's model. */
    Model *shared;
    weald_file images[WEALD_MAX_MODEL_PARTS];
} OwnedModel;

/* *layer is NULL for the grass. */
static bool find_variant(const World *world, const char *name, int variant, const Layer **layer,
                         weald_error *error) {
    *layer = world_find_layer(world, name);
    if (!*layer && strcmp(name, ONLY_GRASS) != 0) {
        return FAIL(error, "there is no layer \"%s\"", text_excerpt(name).text);
    }
    const int count = variant_count(*layer);
    return (variant >= 0 && variant < count) ||
           FAIL(error, "the variant of %s is %d; expected 0 to %d", name, variant, count - 1);
}

bool weald_world_tree(const weald_world *world, const char *layer, int variant,
                      weald_tree_asset *asset, weald_error *error) {
    *asset = (weald_tree_asset){0};
    const Layer *found = NULL;
    if (!find_variant(world, layer, variant, &found, error)) {
        return false;
    }
    if (!found || found->kind != LAYER_TREE) {
        return FAIL(error, "%s is no layer of trees; call weald_model_create()", layer);
    }
    /* It is never given back, as the caller may keep its pictures as long as the world. */
    TreeMaterial skin;
    if (!layer_borrow_skin(found, &skin, error) ||
        !layer_skin_to_season(world, found, &skin, error)) {
        return false;
    }
    *asset = tree_arrays(&found->trees[variant], &skin);
    return true;
}

static weald_model_vertex vertex_of_shape(const ShapeVertex *vertex) {
    const Vec3 color = shape_vertex_color(vertex);
    return (weald_model_vertex){
        .position = {vertex->position.x, vertex->position.y, vertex->position.z},
        .normal = {vertex->normal.x, vertex->normal.y, vertex->normal.z},
        .color = {to_word(color.x), to_word(color.y), to_word(color.z), UINT16_MAX},
    };
}

static bool copy_shape(OwnedModel *owned, const Shape *shape, weald_error *error) {
    owned->vertices = allocate(shape->vertices.count, sizeof *owned->vertices, error);
    owned->indices = allocate(shape->indices.count, sizeof *owned->indices, error);
    if (!owned->vertices || !owned->indices) {
        return false;
    }
    for (size_t i = 0; i < shape->vertices.count; i++) {
        owned->vertices[i] = vertex_of_shape(&shape->vertices.items[i]);
    }
    memcpy(owned->indices, shape->indices.items, shape->indices.count * sizeof *owned->indices);
    owned->part = (weald_model_part){
        .index_count = (uint32_t)shape->indices.count,
        .color = {1.0f, 1.0f, 1.0f, 1.0f},
        .image = WEALD_NO_IMAGE,
        .opacity_image = WEALD_NO_IMAGE,
        .double_sided = 1,
    };
    owned->arrays = (weald_model){
        .vertices = owned->vertices,
        .vertex_count = shape->vertices.count,
        .indices = owned->indices,
        .index_count = shape->indices.count,
        .parts = &owned->part,
        .part_count = 1,
    };
    return true;
}

static bool copy_grass(OwnedModel *owned, const World *world, int variant, weald_error *error) {
    Shape shape = {0};
    const GrassDef grass = scene_grass(&world->def);
    const bool copied = grass_mesh_build(&shape, &grass, (GrassMesh)variant, error) &&
                        copy_shape(owned, &shape, error);
    shape_release(&shape);
    return copied;
}

/* Only the vertices are copied, since the layer moves and scales them. */
static bool share_model(OwnedModel *owned, const Layer *layer, weald_error *error) {
    const Model *model = owned->shared = model_share(layer->def->model);
    owned->vertices = allocate(model->vertex_count, sizeof *owned->vertices, error);
    if (!owned->vertices) {
        return false;
    }
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        const Vec3 position = model_fit_position(&layer->fit, model, i);
        owned->vertices[i] = model->vertices[i];
        memcpy(owned->vertices[i].position, &position, sizeof position);
    }
    for (size_t i = 0; i < model->image_count; i++) {
        const Bytes *file = &model->images[i]->file;
        owned->images[i] = (weald_file){.bytes = file->items, .size = file->count};
    }
    owned->arrays = (weald_model){
        .vertices = owned->vertices,
        .vertex_count = model->vertex_count,
        .indices = model->indices,
        .index_count = model->index_count,
        .parts = model->parts,
        .part_count = model->part_count,
        .images = owned->images,
        .image_count = model->image_count,
    };
    return true;
}

static bool fill_model(OwnedModel *owned, const World *world, const char *name, int variant,
                       int level, weald_error *error) {
    const Layer *layer = NULL;
    if (!find_variant(world, name, variant, &layer, error)) {
        return false;
    }
    if (level < 0 || level >= PROP_LEVEL_COUNT) {
        return FAIL(error, "the level is %d; expected 0 to %d", level, PROP_LEVEL_COUNT - 1);
    }
    if (!layer) {
        return copy_grass(owned, world, variant, error);
    }
    if (layer->kind == LAYER_TREE) {
        return FAIL(error, "%s is a layer of trees; call weald_world_tree()", name);
    }
    if (layer->kind == LAYER_MODEL) {
        return share_model(owned, layer, error);
    }
    Prop prop = {0};
    const bool copied = prop_copy_in_season(&prop, &layer->props[variant], layer->def->prop,
                                            world->def.season, error) &&
                        copy_shape(owned, &prop.levels[level].shape, error);
    prop_release(&prop);
    return copied;
}

weald_model *weald_model_create(const weald_world *world, const char *layer, int variant, int level,
                                weald_error *error) {
    OwnedModel *owned = allocate(1, sizeof *owned, error);
    if (!owned) {
        return NULL;
    }
    if (!fill_model(owned, world, layer, variant, level, error)) {
        weald_model_destroy(&owned->arrays);
        return NULL;
    }
    return &owned->arrays;
}

void weald_model_destroy(weald_model *model) {
    OwnedModel *owned = (OwnedModel *)model;
    if (owned) {
        free(owned->vertices);
        free(owned->indices);
        model_release(owned->shared);
        free(owned);
    }
}
