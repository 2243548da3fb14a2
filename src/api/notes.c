#include "api/notes.h"

#include <string.h>

#include "assets/tree/mesh/tree_mesher.h"
#include "land/height/heightmap.h"
#include "life/framing.h"
#include "settings/idle.h"
#include "world/placement/layer_scatter.h"
#include "world/placement/vacancy.h"

#define NOTABLE_CAP 0.9   /* of the density that was asked for */
#define TINY_MODEL 0.02   /* m */
#define LARGE_MODEL 50.0  /* m along any axis, past which a model is more likely in another unit */
#define TALL_EZ_TREE 25.0 /* m: about twice the height that it is drawn at */
#define CENTIMETRE 0.01

static bool wants_notes(const weald_source *source) {
    return source->host.note && source->given.paths.count > 0;
}

static bool gave(const weald_source *source, const LayerDef *layer, const char *key) {
    const GivenPath path = given_path("layers", layer->name);
    return given_has(&source->given, given_path(path.text, key).text);
}

static void note_model_axis_and_unit(const weald_source *source, const LayerDef *layer) {
    if (!layer->model || !gave(source, layer, "model")) {
        return;
    }
    const char *name = layer->name;
    if (layer->up == UP_Y && !gave(source, layer, "up") && model_seems_z_up(layer->model)) {
        host_note(&source->host,
                  "layers.%s.model seems to lie on its side; if Z is up in its file, set "
                  "layers.%s.up to z, or else to y",
                  name, name);
    }
    const double height = model_own_height(layer->model, layer->up == UP_Z);
    const Vec3 size = vec3_sub(layer->model->high, layer->model->low);
    const double longest = MAX(size.x, MAX(size.y, size.z));
    if (!is_set(layer->height) && longest < TINY_MODEL) {
        host_note(&source->host,
                  "layers.%s.model is only %.2g m across, too small to see; set layers.%s.height",
                  name, longest, name);
    }
    if (!is_set(layer->height) && longest > LARGE_MODEL) {
        host_note(&source->host,
                  "layers.%s.model is %.4g m tall if its unit is the metre; if it is in "
                  "centimetres, set layers.%s.height to %.5g",
                  name, height, name, height * CENTIMETRE);
    }
}

static void note_unused_ground(const weald_source *source) {
    const TerrainDef *terrain = &source->scene.terrain;
    if (terrain->kind == TERRAIN_HEIGHTMAP && terrain->heightmap && !terrain->heightmap->is_raw &&
        given_has(&source->given, "terrain.raw")) {
        host_note(&source->host, "terrain.raw has no effect, as terrain.heightmap is no raw file");
    }
    const weald_map_frame frame = terrain_map_frame(terrain);
    if (terrain_is_user_land(terrain) && given_has(&source->given, "terrain.crs") &&
        *terrain->crs && strcmp(frame.crs.code, terrain->crs) != 0) {
        host_note(&source->host, "terrain.crs has no effect, as the ground's file %s",
                  frame.is_known ? "names its own" : "does not say where it lies");
    }
}

void notes_on_settings(const weald_source *source) {
    if (!wants_notes(source)) {
        return;
    }
    if (source->kind != WEALD_KIND_SCENE) {
        params_note_idle(source_kinds[source->kind].table, &source->subject.def, &source->given, "",
                         &source->host);
    }
    params_note_idle(&scene_table, &source->scene, &source->given, "", &source->host);
    note_unused_ground(source);
    const LayerDef *layers = source->scene.layers.items;
    for (size_t i = 0; i < source->scene.layers.count; i++) {
        note_model_axis_and_unit(source, &layers[i]);
    }
}

static void note_cap(const weald_source *source, const Layer *layer) {
    const LayerDef *def = layer->def;
    const double most = layer_capped_density(layer);
    if (most < NOTABLE_CAP * def->density && !layer_stands_in_rows(def) &&
        (gave(source, def, "density") || gave(source, def, "spacing"))) {
        host_note(&source->host, "layers.%s.density is %g, but %s caps it at %.2g", def->name,
                  def->density,
                  is_set(def->spacing) && def->spacing >= layer_least_spacing(layer)
                      ? given_path(given_path("layers", def->name).text, "spacing").text
                      : "the spacing that keeps their feet apart",
                  most);
    }
}

static void note_places(const weald_source *source, const World *world, const LayerDef *def) {
    size_t lost = 0;
    for (size_t i = 0; i < def->at.count; i++) {
        lost += !ground_has_soil(&world->ground, def->at.items[i].x, def->at.items[i].z);
    }
    if (lost > 0) {
        host_note(&source->host,
                  "layers.%s.at has %zu of its %zu places off the ground, where "
                  "nothing is planted",
                  def->name, lost, def->at.count);
    }
}

static void note_vacancy(const weald_source *source, const World *world, const Layer *layer) {
    const LayerDef *def = layer->def;
    if (def->density == 0.0) {
        const bool is_new =
            gave(source, def, "tree") || gave(source, def, "prop") || gave(source, def, "model");
        if (is_new && def->at.count == 0 && !gave(source, def, "density") &&
            !gave(source, def, "at")) {
            host_note(&source->host,
                      "layers.%s places nothing: it has no density, and no places in `at`",
                      def->name);
        }
        return;
    }
    Vacancy vacancy;
    weald_error ignored;
    if (layer_find_vacancy(world, layer, &vacancy, &ignored) && vacancy.is_empty) {
        host_note(&source->host, "layers.%s %s nothing%s: %s", def->name,
                  def->at.count > 0 ? "scatters" : "places",
                  vacancy.is_estimate ? ", or next to nothing" : "", vacancy.reason);
    }
}

static bool check_key_names(const SceneDef *scene, const TourKeyDef *key, weald_error *error) {
    if (*key->view && strcmp(key->view, START_VIEW) != 0 &&
        !param_map_find(&view_table, &scene->views, key->view)) {
        return FAIL(error, "the scene has no views.%s", key->view);
    }
    const PathNumber *numbers = key->set.items;
    NumberSetting setting;
    bool found = true;
    for (size_t i = 0; found && i < key->set.count; i++) {
        found = number_path_find(&scene_table, scene, numbers[i].path, &setting, error);
    }
    return found;
}

static void note_broken_tour(const weald_source *source, const SceneDef *scene,
                             const TourDef *tour) {
    const TourKeyDef *keys = tour->keys.items;
    for (size_t i = 0; i < tour->keys.count; i++) {
        weald_error reason;
        if (!check_key_names(scene, &keys[i], &reason)) {
            host_note(&source->host, "tours.%s cannot be played, as %s", tour->name,
                      reason.message);
            return;
        }
    }
}

/* What a tour keys is idle for the same causes as what a file sets. A cause that the tour keys too
 * is taken at its greatest, at which it is on if it ever is. */
static void note_idle_keys(const weald_source *source, const SceneDef *own, const TourDef *tour) {
    SceneDef scene;
    Given keyed = {0};
    weald_error ignored;
    if (!params_copy(&scene_table, &scene, own, &ignored)) {
        return;
    }
    const TourKeyDef *keys = tour->keys.items;
    bool listed = true;
    for (size_t key = 0; key < tour->keys.count; key++) {
        const PathNumber *numbers = keys[key].set.items;
        for (size_t i = 0; listed && i < keys[key].set.count; i++) {
            const PathNumber *each = &numbers[i];
            NumberSetting setting;
            listed = number_path_find(&scene_table, &scene, each->path, &setting, &ignored) &&
                     given_add(&keyed, each->path, &ignored);
            if (listed) {
                number_setting_put(setting, fmax(number_setting_get(setting), each->value));
            }
        }
    }
    if (listed) {
        params_note_idle(&scene_table, &scene, &keyed, given_path("tours", tour->name).text,
                         &source->host);
    }
    free(keyed.paths.items);
    params_release(&scene_table, &scene);
}

void notes_on_world(const weald_source *source, const World *world) {
    notes_on_settings(source);
    const TourDef *tours = world->def.tours.items;
    for (size_t i = 0; wants_notes(source) && i < world->def.tours.count; i++) {
        if (given_has(&source->given, given_path("tours", tours[i].name).text)) {
            note_broken_tour(source, &world->def, &tours[i]);
            note_idle_keys(source, &world->def, &tours[i]);
        }
    }
    for (size_t i = 0; wants_notes(source) && i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (gave(source, layer->def, "")) {
            note_cap(source, layer);
            note_places(source, world, layer->def);
            note_vacancy(source, world, layer);
        }
    }
}

/* 0 if it cannot be grown, which the job itself will then say. */
static double grown_height(const TreeDef *def) {
    TreeMesher mesher = {0};
    TreeMesh mesh = {0};
    weald_error ignored;
    float top = 0;
    const bool grown = tree_mesher_grow(&mesher, &mesh, def, &ignored);
    for (int part = 0; grown && part < WEALD_PART_COUNT; part++) {
        for (size_t i = 0; i < mesh.parts[part].vertices.count; i++) {
            top = MAX(top, mesh.parts[part].vertices.items[i].position[1]);
        }
    }
    tree_mesh_release(&mesh);
    tree_mesher_release(&mesher);
    return top;
}

void notes_on_export_size(const weald_source *source) {
    const TreeDef *tree = &source->subject.def.tree;
    if (wants_notes(source) && source->kind == WEALD_KIND_TREE && growth_is_ez_tree(tree->growth) &&
        !is_set(tree->height) && given_has(&source->given, "growth")) {
        const double height = grown_height(tree);
        if (height > TALL_EZ_TREE) {
            host_note(&source->host,
                      "%s is exported %.0f m tall, as EZ-Tree's units are taken for metres; set "
                      "height to the size that you want",
                      source->name, height);
        }
    }
}

void notes_on_subject(const weald_source *source) {
    if (!wants_notes(source)) {
        return;
    }
    notes_on_settings(source);
    notes_on_export_size(source);
    const char *kind = weald_kind_name(source->kind);
    if (source->stage_changed) {
        host_note(&source->host,
                  "only the %s is exported, so the changes to the scene around it have no effect",
                  kind);
    }
}
