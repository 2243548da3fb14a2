/* The public face of every export. */
#include "api/notes.h"
#include "api/world.h"
#include "export/csv/csv.h"
#include "export/gltf/prop/prop_glb.h"
#include "export/gltf/tree/tree_glb.h"
#include "export/gltf/wood/scene_glb.h"
#include "export/kit/kit.h"
#include "export/tile_ranges.h"

typedef bool SceneWriter(const World *world, const weald_export_def *def, const weald_sink *sinks,
                         weald_export_report *report, weald_error *error);

weald_export_def weald_export_default_def(void) {
    return (weald_export_def){.threads = 1};
}

size_t weald_export_glb_count(const weald_export_def *def) {
    return tree_glb_count(def);
}

static bool check_glb_options(const weald_export_def *def, weald_error *error) {
    return tree_material_check_size(def->texture_size, error) &&
           ((def->snow_depth >= 0.0 && def->snow_depth <= WEALD_MAX_SNOW_DEPTH) ||
            FAIL(error, "snow_depth is %g; expected 0 to %d m", def->snow_depth,
                 WEALD_MAX_SNOW_DEPTH)) &&
           (!def->compress || def->engine != WEALD_ENGINE_GODOT ||
            FAIL(error, "Godot cannot read a compressed file; choose another target, or do not "
                        "compress it")) &&
           (!def->compress || def->mesh_tools ||
            FAIL(error, "compress is set without mesh_tools; expected meshoptimizer's functions"));
}

static bool check_whole(const weald_source *source, const weald_export_def *def,
                        weald_error *error) {
    if (source->kind == WEALD_KIND_MATERIAL) {
        return FAIL(
            error, "a material has no mesh to export; lay it in a scene's ground, and export that");
    }
    notes_on_subject(source);
    return (!def->region && !def->only) ||
           FAIL(error, "a region or a layer is a part of a scene, and this is a %s",
                weald_kind_name(source->kind));
}

static bool export_scene(SceneWriter *write, WorldUse use, const weald_source *source,
                         const weald_export_def *def, const weald_sink *sinks,
                         weald_export_report *report, weald_error *error) {
    if (!tile_ranges_check(&source->scene, def, error)) {
        return false;
    }
    weald_export_def own = *def;
    own.snow_depth = weather_fresh_snow(&source->scene.weather);
    World *world = source_grow(source, use, def->threads, error);
    const bool written = world && write(world, &own, sinks, report, error);
    if (written) {
        report->map = world->def.frame;
    }
    world_destroy(world);
    return written;
}

bool weald_export_glb(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sinks, weald_export_report *report, weald_error *error) {
    if (!check_glb_options(def, error)) {
        return false;
    }
    if (source->kind == WEALD_KIND_SCENE) {
        return export_scene(scene_glb_write, WORLD_FOR_ANYTHING, source, def, sinks, report, error);
    }
    if (!check_whole(source, def, error)) {
        return false;
    }
    const Settings *subject = &source->subject;
    const bool written = source->kind == WEALD_KIND_TREE
                             ? tree_glb_write(&subject->def.tree, def, sinks, report, error)
                             : prop_glb_write(&subject->def.prop, def, sinks, report, error);
    return written || source_blame(source, error);
}

bool weald_export_csv(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error) {
    if (source->kind == WEALD_KIND_SCENE) {
        return export_scene(csv_write, WORLD_FOR_PLACES, source, def, sink, report, error);
    }
    if (!check_whole(source, def, error)) {
        return false;
    }
    const Settings *subject = &source->subject;
    const bool written = source->kind == WEALD_KIND_TREE
                             ? csv_write_tree(&subject->def.tree, sink, report, error)
                             : csv_write_prop(&subject->def.prop, sink, report, error);
    return written || source_blame(source, error);
}

bool weald_export_kit(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error) {
    if (source->kind != WEALD_KIND_SCENE) {
        return FAIL(error, "a kit holds the parts of a scene, and this is a %s; export a GLB",
                    weald_kind_name(source->kind));
    }
    return check_glb_options(def, error) &&
           export_scene(kit_write, WORLD_FOR_ANYTHING, source, def, sink, report, error);
}
