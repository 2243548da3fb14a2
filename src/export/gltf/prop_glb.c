#include "export/gltf/prop_glb.h"

#include <assert.h>

#include "export/gltf/gltf_shape.h"
#include "export/gltf/tree_asset.h"
#include "export/gltf/tree_glb.h"

static_assert(PROP_LEVEL_COUNT == TREE_LEVEL_COUNT, "their files are laid out alike");

static size_t triangles_of(const PropMesh *mesh) {
    return mesh->shape.indices.count / 3;
}

/* Makes `kept` a shallow copy that starts from the finest level within the budget; 0 is none. */
static bool keep_to_budget(Prop *kept, const Prop *prop, size_t budget, weald_error *error) {
    const int last = PROP_LEVEL_COUNT - 1;
    int finest = 0;
    while (budget > 0 && finest <= last && triangles_of(&prop->levels[finest]) > budget) {
        finest++;
    }
    *kept = *prop;
    for (int level = 0; level <= last; level++) {
        kept->levels[level] = prop->levels[MIN(finest + level, last)];
    }
    return finest <= last ||
           FAIL(error, "the budget of triangles is %zu, and this prop needs at least %zu", budget,
                triangles_of(&prop->levels[last]));
}

static bool write_file(TreeAsset *asset, const Name *material, const weald_export_def *export,
                       const weald_sink *sink, size_t *bytes, weald_error *error) {
    Gltf gltf;
    gltf_start(&gltf, export, error);
    tree_asset_add_prop_meshes(&gltf, asset, gltf_add_shape_material(&gltf, material->text));
    return tree_glb_finish(&gltf, asset, sink, bytes);
}

bool prop_glb_write(const PropDef *def, const weald_export_def *export, const weald_sink *sinks,
                    weald_export_report *report, weald_error *error) {
    Prop prop = {0};
    Prop kept = {0};
    bool written = prop_build(&prop, def, prop_own_seed(def), error) &&
                   keep_to_budget(&kept, &prop, export->triangles, error);
    *report = (weald_export_report){.triangles = triangles_of(&kept.levels[0])};
    const Name name = name_of_prop(def);
    const Name material = name_format("%s_%s", prop_family_names[def->traits.family], name.text);
    for (size_t file = 0; written && file < tree_glb_count(export); file++) {
        TreeAsset asset = tree_glb_layout(export, file, name.text);
        asset.prop = &kept;
        written = write_file(&asset, &material, export, &sinks[file], &report->bytes, error);
    }
    prop_release(&prop);
    return written;
}
