#include "export/gltf/prop/prop_asset.h"

#include "export/gltf/asset/gltf_hull.h"
#include "export/gltf/prop/gltf_herb.h"
#include "export/gltf/prop/gltf_model.h"
#include "export/gltf/writer/gltf_accessor.h"

#define LENGTH_DECIMALS 4

static void add_hull_mesh(PropAsset *asset) {
    const ConvexHull *hull = &asset->collider;
    if (hull->point_count == 0 || !asset_wants_hull(&asset->layout)) {
        return;
    }
    asset->layout.hull = gltf_add_hull(asset->gltf, asset_hull_name(&asset->layout).text,
                                       hull->points, hull->point_count,
                                       (const uint32_t *)hull->triangles, 3 * hull->triangle_count);
}

static void add_mesh(PropAsset *asset, int index, const GltfPrimitive *primitives, size_t count) {
    asset->layout.meshes[index] =
        gltf_add_mesh(asset->gltf, asset_mesh_name(&asset->layout, index).text, primitives, count);
}

/* A file for a level past its last has the last again. */
static int level_at(const PropAsset *asset, int index) {
    return MIN(asset->layout.first_level + index, PROP_LEVEL_COUNT - 1);
}

static int herb_material(PropAsset *asset, Name name, const Shape *sample) {
    if (!asset->has_herb_material) {
        asset->herb_material = gltf_add_herb_material(asset->gltf, name.text, sample);
        asset->has_herb_material = true;
    }
    return asset->herb_material;
}

static void add_herb(PropAsset *asset, const Prop *prop, Name material) {
    for (int i = 0; i < asset->layout.level_count; i++) {
        const PropMesh *mesh = &prop->levels[level_at(asset, i)];
        GltfPrimitive made =
            gltf_add_herb(asset->gltf, &mesh->shape, mesh->anchors.items, prop->height);
        made.material = herb_material(asset, material, &prop->levels[0].shape);
        add_mesh(asset, i, &made, 1);
    }
}

static void add_stone(PropAsset *asset, const Prop *prop, Name material) {
    asset->stone_pictures.snow_depth = (float)asset->def->snow_depth;
    const StoneSkin skin = gltf_add_stone_skin(asset->gltf, material.text, prop,
                                               asset->def->texture_size, &asset->stone_pictures);
    for (int i = 0; i < asset->layout.level_count; i++) {
        const GltfPrimitive made =
            gltf_add_stone(asset->gltf, &prop->levels[level_at(asset, i)].shape, &skin);
        add_mesh(asset, i, &made, 1);
    }
}

void prop_asset_add_prop(PropAsset *asset, const Prop *prop, const PropTraits *traits,
                         const char *owner) {
    JsonWriter *json = &asset->gltf->json;
    const char *family = prop_family_names[traits->family];
    asset->traits = traits;
    asset->height = prop->height;
    asset->triangles = prop->levels[level_at(asset, 0)].shape.indices.count / 3;
    if (traits->bedded) {
        add_stone(asset, prop, name_format("%s_%s", family, asset->layout.name.text));
    } else {
        add_herb(asset, prop, name_format("%s_%s", family, owner));
    }
    if (traits->solid && traits->bedded) {
        json->failed = json->failed ||
                       !convex_hull_of_shape(&asset->collider, &prop->levels[0].shape, json->error);
    } else if (traits->solid) {
        asset->collider = convex_hull_of_footprint(
            (Extent){prop->height, prop->reach, prop->foot_radius, prop->half_length});
    }
    add_hull_mesh(asset);
}

void prop_asset_add_model(PropAsset *asset, const Layer *layer) {
    GltfModel model = gltf_add_model(asset->gltf, layer, asset->def->texture_size);
    for (int i = 0; i < asset->layout.level_count; i++) {
        const size_t triangles =
            gltf_model_take_level(&model, level_at(asset, i), asset->def->mesh_tools);
        asset->triangles = i == 0 ? triangles : asset->triangles;
        add_mesh(asset, i, model.primitives, layer->def->model->part_count);
    }
    asset->height = layer->fit.height;
    if (layer_is_solid(layer)) {
        asset->collider = convex_hull_of_footprint(layer_extent(layer, 0));
    }
    add_hull_mesh(asset);
}

void prop_asset_add_grass(PropAsset *asset, const Shape *shape, double height) {
    GltfPrimitive made = gltf_add_herb(asset->gltf, shape, NULL, (float)height);
    made.material = herb_material(asset, name_of_layer(NULL), shape);
    add_mesh(asset, 0, &made, 1);
    asset->height = height;
    asset->triangles = shape->indices.count / 3;
}

void prop_asset_write_collider(const PropAsset *asset) {
    const ConvexHull *hull = &asset->collider;
    if (hull->point_count == 0) {
        return;
    }
    double numbers[3 * MAX_HULL_POINTS];
    for (size_t i = 0; i < hull->point_count; i++) {
        numbers[3 * i] = hull->points[i].x;
        numbers[3 * i + 1] = hull->points[i].y;
        numbers[3 * i + 2] = hull->points[i].z;
    }
    gltf_object(asset->gltf, "collider");
    gltf_text(asset->gltf, "type", "hull");
    gltf_rounded(asset->gltf, "points", numbers, 3 * hull->point_count, LENGTH_DECIMALS);
    gltf_end(asset->gltf);
}

static void describe(Gltf *gltf, const void *subject) {
    const PropAsset *asset = subject;
    const PropTraits *traits = asset->traits;
    gltf_number(gltf, "height", asset->height);
    if (traits) {
        const double ends[] = {traits->level_ends[0] * asset->height,
                               traits->level_ends[1] * asset->height};
        gltf_text(gltf, "shading", traits->bedded ? "stone" : "herb");
        gltf_number(gltf, "pliancy", traits->bedded ? 0.0 : traits->pliancy);
        gltf_rounded(gltf, "lodEnds", ends, COUNT_OF(ends), LENGTH_DECIMALS);
    }
    prop_asset_write_collider(asset);
}

void prop_asset_add_nodes(const PropAsset *asset, const Placement *placement, bool is_alone,
                          NodeList *nodes) {
    asset_add_nodes(asset->gltf, &asset->layout, placement, is_alone ? describe : NULL, asset,
                    nodes);
}

void prop_asset_release(PropAsset *asset) {
    stone_images_release(&asset->stone_pictures.images);
}
