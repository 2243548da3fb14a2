#include "world/defs/scene_fit.h"

#include <string.h>

#include "base/region.h"

#define SIGHT_BY_SIZE 2.5  /* lets the first view stand back from the whole ground */
#define CLEAR_BY_SIZE 3.0  /* haze hides half of what is this many widths away */
#define FARTHEST_SIGHT 2e4 /* m: the limit of camera.distance */
#define CLEAREST_AIR 1e5   /* m: that of sky.visibility */
#define MOST_TREES_SEEN 1e6

static const Json *find_in(const Json *object, const char *group, const char *key) {
    const Json *holder = object ? json_find(object, group) : NULL;
    return holder ? json_find(holder, key) : NULL;
}

static bool names_file(const Json *value) {
    return value && value->type == JSON_STRING;
}

/* Every setting is written out in a stored scene, so they are already fitted, but none was chosen
 * with other ground in mind. Weald 0.1.0 had one way to read a heightmap, and wrote no encoding. */
static void observe_stored(SceneDef *scene, const Json *object) {
    TerrainDef *terrain = &scene->terrain;
    const Bitmap *image = terrain->heightmap;
    scene->given = (SceneGiven){0};
    if (!find_in(object, "terrain", "encoding") && image && image->samples && !image->raster) {
        terrain->encoding = ENCODING_GREY;
        terrain->raw = image->is_raw ? (RawDef){image->width, 16, ORDER_LITTLE} : terrain->raw;
        terrain->fills_gaps = false;
    }
}

static void observe_ground(SceneDef *scene, const Json *object) {
    SceneGiven *given = &scene->given;
    TerrainDef *terrain = &scene->terrain;
    const bool has_encoding = find_in(object, "terrain", "encoding");
    const bool has_raw = find_in(object, "terrain", "raw");
    const bool has_map =
        names_file(find_in(object, "terrain", "heightmap")) && !terrain->heightmap->built_in;
    given->reading |= has_encoding || has_raw || find_in(object, "terrain", "fillGaps");
    if (has_map && !given->reading) {
        terrain->encoding = ENCODING_AUTO;
        terrain->raw = (RawDef){0};
        terrain->fills_gaps = true;
    }
    given->ground |= has_map || names_file(find_in(object, "terrain", "mesh"));
    given->trees |= names_file(find_in(object, "inventory", "file"));
}

void scene_fit_observe(void *def, const Json *object, bool is_built_in) {
    SceneDef *scene = def;
    SceneGiven *given = &scene->given;
    if (is_built_in) {
        return;
    }
    if (find_in(object, "terrain", "heightmap") && find_in(object, "terrain", "mesh") &&
        find_in(object, "terrain", "backdropWoods")) {
        observe_stored(scene, object);
        return;
    }
    observe_ground(scene, object);
    given->size |= find_in(object, "terrain", "size") != NULL;
    given->height |= find_in(object, "terrain", "height") != NULL;
    given->distance |= find_in(object, "camera", "distance") != NULL;
    given->visibility |= find_in(object, "sky", "visibility") != NULL;
    given->start |= find_in(object, "views", START_VIEW) != NULL;
}

static bool fit_heightmap(SceneDef *scene, const weald_host *host, weald_error *error) {
    TerrainDef *terrain = &scene->terrain;
    double size = NAN;
    double height = NAN;
    if (!heightmap_resolve(terrain, host, error) ||
        ((scene->given.ground || scene->given.reading) &&
         !(heightmap_check_unit(terrain, error) &&
           heightmap_measure(terrain, &size, &height, error)))) {
        return false;
    }
    terrain->size = is_set(size) && !scene->given.size ? size : terrain->size;
    terrain->height = is_set(height) && !scene->given.height ? height : terrain->height;
    return true;
}

static double ground_width(const TerrainDef *terrain) {
    if (terrain->kind == TERRAIN_MESH && terrain->mesh) {
        const Vec3 extent = vec3_sub(terrain->mesh->high, terrain->mesh->low);
        return MAX(extent.x, MAX(extent.y, extent.z));
    }
    return MAX(terrain->size, terrain->height);
}

/* As far as there are not too many trees to draw. */
static double affordable_sight(const SceneDef *scene, double width) {
    const LayerDef *layers = scene->layers.items;
    double density = 0;
    for (size_t i = 0; i < scene->layers.count; i++) {
        const double side = MIN(width, 2.0 * layers[i].rules.radius[1]);
        density += layers[i].tree ? layer_usual_density(&layers[i]) * square(side / width) : 0;
    }
    return density * square(width) > PI * MOST_TREES_SEEN ? sqrt(MOST_TREES_SEEN / density)
                                                          : FARTHEST_SIGHT;
}

static void fit_sight(SceneDef *scene) {
    const double width = MAX(ground_width(&scene->terrain), 1.0);
    const double sight =
        MIN(MIN(SIGHT_BY_SIZE * width, affordable_sight(scene, width)), FARTHEST_SIGHT);
    if (!scene->given.distance) {
        scene->camera.distance = MAX(scene->camera.distance, round(sight));
    }
    if (!scene->given.visibility && SIGHT_BY_SIZE * width > scene->sky.visibility) {
        scene->sky.visibility = round(MIN(CLEAR_BY_SIZE * width, CLEAREST_AIR));
    }
}

static void drop_start_view(ParamMap *views) {
    ViewDef *start = param_map_find(&view_table, views, START_VIEW);
    if (start) {
        const ViewDef *last = (ViewDef *)views->items + --views->count;
        memmove(start, start + 1, (size_t)(last - start) * sizeof *start);
    }
}

static void note_mask(const MaskDef *mask, const char *group, const char *name,
                      const weald_host *host) {
    if (mask_wants_channel(mask)) {
        host_note(
            host,
            "%s%s.mask has colours, and is read as grey; if it is a splat map, set its maskChannel",
            group, name);
    }
}

static void note_masks(const SceneDef *scene, const weald_host *host) {
    const LayerDef *layers = scene->layers.items;
    const GroundEntryDef *entries = scene->ground.items;
    note_mask(&scene->grass.mask, "grass", "", host);
    for (size_t i = 0; i < scene->layers.count; i++) {
        note_mask(&layers[i].rules.mask, "layers.", layers[i].name, host);
    }
    for (size_t i = 0; i < scene->ground.count; i++) {
        note_mask(&entries[i].rules.mask, "ground.", entries[i].name, host);
    }
}

bool scene_fit(SceneDef *scene, const weald_host *host, weald_error *error) {
    const TerrainDef *terrain = &scene->terrain;
    if (terrain->kind == TERRAIN_HEIGHTMAP && terrain->heightmap &&
        !fit_heightmap(scene, host, error)) {
        return false;
    }
    note_masks(scene, host);
    const bool has_new_ground = scene->given.ground && terrain_is_user_land(terrain);
    if (has_new_ground) {
        fit_sight(scene);
    }
    if ((has_new_ground || scene->given.trees) && !scene->given.start) {
        drop_start_view(&scene->views);
    }
    return true;
}
