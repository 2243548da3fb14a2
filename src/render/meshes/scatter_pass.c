#include "render/meshes/scatter_pass.h"

#include <string.h>

#include "assets/prop/prop_season.h"
#include "land/water/water.h"
#include "render/meshes/models/model_mesh.h"
#include "render/meshes/plant_rotation.h"
#include "render/meshes/props/prop_model.h"
#include "render/meshes/scatter_lod.h"
#include "render/tiles/plant_tiles.h"

#define SHRINK_FROM 0.8f   /* share of its own reach at which a plant starts to go */
#define LEVEL_STAGGER 0.3f /* share by which a level's end differs from one plant to the next */
#define SHADOW_TEXELS 3.0f /* the least radius, in a cascade, that is worth a shadow */

/* One of `props` and `model` is loaded. */
typedef struct ScatterLayer {
    const Layer *layer;
    AssetKey key; /* of its props */
    ScatterLod lod;
    PlantTiles tiles;
    PropModel *props; /* one for each set of variants that share their indices */
    int set_count, set_variants;
    ModelMesh model;
    DrawnMemo *heights;    /* the pass's */
    InstancedMesh *levels; /* in the pass's meshes: PROP_LEVEL_COUNT for each set */
    float season_size;     /* the share of their full size that its plants have */
} ScatterLayer;

/* It shares its litter and its props with the pass before it, where their keys are the same. */
typedef struct ScatterPass {
    const Layer *world_layers, *subject; /* that it was made for */
    ScatterLayer *layers;
    size_t layer_count;
    DrawnMemo heights;
    ModelMesh player;
    LitterLayer *litter; /* drawn as the last of the layers, if it has any variants; or NULL */
    AssetKey litter_key;
    MeshSet meshes; /* the player's, and then each layer's levels */
} ScatterPass;

/* The layer that is in the same place in another pass, which may be NULL; or NULL. */
static const ScatterLayer *counterpart(const ScatterPass *other, size_t index) {
    return other && index < other->layer_count ? &other->layers[index] : NULL;
}

static bool load_props(ScatterLayer *scatter, int set_variants, const ScatterLayer *earlier,
                       weald_error *error) {
    const int sets = scatter->layer->variant_count / set_variants;
    const bool is_kept = earlier && earlier->props && earlier->key == scatter->key;
    scatter->props = is_kept ? earlier->props : allocate(sets, sizeof *scatter->props, error);
    scatter->set_count = scatter->props ? sets : 0;
    scatter->set_variants = set_variants;
    Layer set = *scatter->layer;
    set.variant_count = set_variants;
    bool loaded = scatter->props != NULL;
    for (size_t i = 0; loaded && i < (size_t)sets; i++, set.props += set_variants) {
        PropModel *model = &scatter->props[i];
        loaded = (is_kept || prop_model_create(model, &set, error)) &&
                 prop_model_show(model, &set, scatter->levels + i * PROP_LEVEL_COUNT, error);
    }
    return loaded;
}

static bool load_litter(ScatterLayer *scatter, const ScatterPass *pass, const Frame *frame,
                        const ScatterLayer *earlier, weald_error *error) {
    scatter->key = pass->litter_key;
    return litter_tiles_create(&scatter->tiles, frame->world, pass->litter, scatter->lod.reach,
                               error) &&
           load_props(scatter, LITTER_SET_VARIANTS, earlier, error);
}

static AssetKey key_of_props(const Layer *layer) {
    AssetKey key = DIGEST_START;
    for (int i = 0; i < layer->variant_count; i++) {
        const AssetKey variant = layer_variant_key(layer, i);
        key = digest_bytes(key, &variant, sizeof variant);
    }
    return key;
}

static bool load_layer(ScatterLayer *scatter, const Frame *frame, const ScatterLayer *earlier,
                       weald_error *error) {
    const Layer *layer = scatter->layer;
    if (!plant_tiles_create(&scatter->tiles, frame->world, layer, scatter->lod.reach, error)) {
        return false;
    }
    if (layer->kind == LAYER_PROP) {
        scatter->key = key_of_props(layer);
        return load_props(scatter, layer->variant_count, earlier, error);
    }
    const ModelPose pose = {&layer->fit, (float)layer->def->bend};
    return model_mesh_create(&scatter->model, layer->def->model, pose, frame->quality,
                             scatter->levels, error);
}

static bool load_player(ScatterPass *pass, const Frame *frame, weald_error *error) {
    Model *model = frame->world->def.player.model;
    if (!model || frame->subject) {
        return true;
    }
    const ModelFit fit = {.foot = model_base(model), .scale = 1};
    return model_mesh_create(&pass->player, model, (ModelPose){.fit = &fit}, frame->quality,
                             pass->meshes.meshes, error);
}

static void release_layer(ScatterLayer *scatter, const ScatterLayer *survivor) {
    plant_tiles_release(&scatter->tiles);
    model_mesh_release(&scatter->model);
    if (survivor && survivor->props == scatter->props) {
        return;
    }
    for (int set = 0; set < scatter->set_count; set++) {
        prop_model_release(&scatter->props[set]);
    }
    free(scatter->props);
}

static void destroy(void *state, const void *surviving) {
    ScatterPass *pass = state;
    const ScatterPass *survivor = surviving;
    for (size_t i = 0; pass->layers && i < pass->layer_count; i++) {
        release_layer(&pass->layers[i], counterpart(survivor, i));
    }
    if (pass->litter && !(survivor && survivor->litter == pass->litter)) {
        litter_layer_release(pass->litter);
        free(pass->litter);
    }
    model_mesh_release(&pass->player);
    mesh_set_release(&pass->meshes);
    free(pass->layers);
    free(pass);
}

static ScatterLayer *add_layer(ScatterPass *pass, const Frame *frame, const Layer *layer) {
    ScatterLayer *scatter = &pass->layers[pass->layer_count];
    scatter->layer = layer;
    scatter->lod = scatter_lod_of(frame->world, layer, frame->quality);
    scatter->heights = &pass->heights;
    scatter->levels = &pass->meshes.meshes[1 + pass->layer_count++ * PROP_LEVEL_COUNT];
    return scatter;
}

static bool needs_litter(const Frame *frame) {
    return !frame->subject && litter_has_props(&frame->world->def);
}

static bool grow_litter(ScatterPass *pass, const World *world, const ScatterPass *earlier,
                        weald_error *error) {
    pass->litter_key = litter_layer_key(world);
    if (earlier && earlier->litter && earlier->litter_key == pass->litter_key) {
        pass->litter = earlier->litter;
        return true;
    }
    pass->litter = allocate(1, sizeof *pass->litter, error);
    return pass->litter && litter_layer_create(pass->litter, world, error);
}

static void *create(const Frame *frame, const void *earlier, weald_error *error) {
    const World *world = frame->world;
    ScatterPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->world_layers = world->layers;
    pass->subject = frame->subject;
    pass->layers = allocate(world->layer_count + 1, sizeof *pass->layers, error);
    bool made = pass->layers && (!needs_litter(frame) || grow_litter(pass, world, earlier, error));
    const size_t litter_sets =
        pass->litter ? (size_t)pass->litter->layer.variant_count / LITTER_SET_VARIANTS : 0;
    const size_t sets = world->layer_count + litter_sets;
    made = made && mesh_set_create(&pass->meshes, 1 + sets * PROP_LEVEL_COUNT, error) &&
           load_player(pass, frame, error);
    for (size_t i = 0; made && i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (layer->kind != LAYER_TREE && (!frame->subject || layer == frame->subject)) {
            const ScatterLayer *old = counterpart(earlier, pass->layer_count);
            made = load_layer(add_layer(pass, frame, layer), frame, old, error);
        }
    }
    if (made && litter_sets > 0) {
        const ScatterLayer *old = counterpart(earlier, pass->layer_count);
        made = load_litter(add_layer(pass, frame, &pass->litter->layer), pass, frame, old, error);
    }
    if (!made) {
        destroy(pass, earlier);
        return NULL;
    }
    return pass;
}

static void inherit(void *state, void *earlier_state) {
    ScatterPass *pass = state;
    ScatterPass *earlier = earlier_state;
    for (size_t i = 0; i < MIN(pass->layer_count, earlier->layer_count); i++) {
        plant_tiles_inherit(&pass->layers[i].tiles, &earlier->layers[i].tiles);
    }
}

static bool can_follow(const void *state, const Frame *frame) {
    const ScatterPass *pass = state;
    bool can = pass->world_layers == frame->world->layers && pass->subject == frame->subject &&
               needs_litter(frame) == (pass->litter != NULL);
    for (size_t i = 0; can && i < pass->layer_count; i++) {
        can = region_contains(pass->layers[i].tiles.bounds,
                              scatter_bounds(frame->world, pass->layers[i].layer));
    }
    return can;
}

static void refresh(void *state, Frame *frame, unsigned stale) {
    ScatterPass *pass = state;
    if (!(stale & (STALE_PLANTS | STALE_GROUND))) {
        return;
    }
    memset(&pass->heights, 0, sizeof pass->heights);
    for (size_t i = 0; i < pass->layer_count; i++) {
        PlantTiles *tiles = &pass->layers[i].tiles;
        const weald_region changed = tiles->litter
                                         ? frame->edited->litter
                                         : frame->edited->props[tiles->only - frame->world->layers];
        plant_tiles_outdate(tiles, changed, stale & STALE_SHAPE);
    }
}

static void list_caches(void *state, TileCaches *caches) {
    ScatterPass *pass = state;
    for (size_t i = 0; i < pass->layer_count; i++) {
        caches->items[caches->count++] = &pass->layers[i].tiles.cache;
    }
}

/* `range` is in the plant's own heights. Shadows and reflections are blurred, so each has one
 * coarse level. */
static int level_in_view(const ScatterLod *lod, ViewId view, float range, float random) {
    const int last = lod->level_count - 1;
    if (view != VIEW_CAMERA) {
        return view == VIEW_FIRST_CASCADE ? MIN(1, last) : last;
    }
    const float stagger = 1.0f + LEVEL_STAGGER * (random - 0.5f);
    int level = 0;
    while (level < last && range > stagger * lod->level_ends[level]) {
        level++;
    }
    return level;
}

static bool is_worth_drawing(const Frame *frame, ViewId view, const PropInstance *plant) {
    return !view_is_cascade(view) || plant->radius > SHADOW_TEXELS * frame->views[view].pixel_size;
}

/* How far a plant must rise to stand on the ground as that is drawn, m. `foot` is from the eye. */
static float lift_to_drawn_ground(const ScatterLayer *scatter, const Frame *frame,
                                  PropInstance *plant, Vec3 foot) {
    const Ground *ground = &frame->world->ground;
    const float range = vec3_length(vec3(foot.x, frame->eye_height, foot.z));
    const DrawnLevel level = drawn_level(ground, frame->quality->ground_level_end, range);
    return drawn_lift(ground, scatter->heights, level, plant->place, &plant->lift);
}

/* `foot` is from the eye, and `among` is the views that may see it. */
static bool gather_plant(const ScatterLayer *scatter, const Frame *frame, PropInstance *plant,
                         Vec3 foot, ViewSet among, weald_error *error) {
    const float unit = plant->height * frame->quality->detail;
    const float gone = scatter_lod_gone_at(&scatter->lod, plant, unit);
    const float squared = vec3_dot(foot, foot);
    const float radius = plant->radius + MAX(plant->water_depth, 0.0f); /* refraction lifts it */
    const ViewSet views =
        squared < gone * gone ? frame_views_seeing_sphere(frame, among, foot, radius) : 0;
    if (!views) {
        return true;
    }
    foot.y += lift_to_drawn_ground(scatter, frame, plant, foot);
    const float distance = sqrtf(squared);
    const float range = frame->subject ? 0.0f : distance / unit;
    MeshInstance instance = {
        .foot = foot,
        .scale =
            plant->scale * scatter->season_size * smoothstepf(1.0f, SHRINK_FROM, distance / gone),
        .random = plant->random,
        .sky = plant->sky,
        .lod = range / scatter->lod.level_ends[0],
        .water_depth = plant->water_depth,
    };
    memcpy(instance.rotation, plant->rotation, sizeof instance.rotation);
    InstancedMesh *levels = scatter->levels;
    if (scatter->props) {
        const size_t set = (size_t)(plant->variant / scatter->set_variants);
        const size_t within = (size_t)(plant->variant % scatter->set_variants);
        instance.first_record = (float)(within * scatter->props[set].vertex_count);
        levels += set * PROP_LEVEL_COUNT;
    }
    bool queued = true;
    for (ViewId view = 0; queued && views >> view; view++) {
        if (view_is_in(views, view) && is_worth_drawing(frame, view, plant)) {
            const int level = level_in_view(&scatter->lod, view, range, plant->random);
            queued = instanced_mesh_queue(&levels[level], view_set(view), &instance, error);
        }
    }
    return queued;
}

static bool gather_tile(const ScatterLayer *scatter, const Frame *frame, ChosenTile chosen,
                        weald_error *error) {
    const PlantTile *tile = &scatter->tiles.tiles[chosen.slot];
    const Vec3 corner = plant_tiles_corner(&scatter->tiles, frame, chosen.slot);
    const float greatest_unit = (float)scatter->layer->height * frame->quality->detail;
    const double shore = frame->mirror_level + scatter->lod.mirrored_within;
    for (size_t i = 0; tile->views && i < tile->props.count; i++) {
        PropInstance *plant = &tile->props.items[i];
        if (chosen.distance > scatter_lod_gone_at(&scatter->lod, plant, greatest_unit)) {
            break; /* and so are all that come after it */
        }
        const ViewSet among =
            plant->foot.y > shore ? tile->views & ~view_set(VIEW_MIRROR) : tile->views;
        if (!gather_plant(scatter, frame, plant, vec3_add(corner, plant->foot), among, error)) {
            return false;
        }
    }
    return true;
}

static void set_season(InstancedMesh *levels, HerbSeason season, Vec3 tint) {
    for (int level = 0; level < PROP_LEVEL_COUNT; level++) {
        levels[level].parts.items[0].material.herb_season = season;
        levels[level].parts.items[0].material.tint = tint;
    }
}

static void follow_season(ScatterLayer *scatter, const World *world) {
    scatter->season_size = 1.0f;
    if (!scatter->props) {
        return;
    }
    const LitterLayer *litter = scatter->tiles.litter;
    const HerbSeason season = prop_season(scatter->layer->def->prop, world->def.season);
    scatter->season_size = season.size;
    for (size_t set = 0; set < (size_t)scatter->set_count; set++) {
        set_season(scatter->levels + set * PROP_LEVEL_COUNT, season,
                   litter ? litter_layer_tint(litter, world, (int)set) : vec3(1, 1, 1));
    }
}

static bool gather_layer(ScatterLayer *scatter, const Frame *frame, weald_error *error) {
    const ViewSet by_casting[] = {
        [CASTS_NOTHING] = view_set(VIEW_CAMERA),
        [CASTS_NEARBY] = frame_moving_views(frame),
        [CASTS_EVERYWHERE] = ALL_VIEWS,
    };
    bool gathered =
        plant_tiles_choose(&scatter->tiles, frame, by_casting[scatter->lod.casting], error);
    for (size_t i = 0; gathered && i < scatter->tiles.chosen.count; i++) {
        gathered = gather_tile(scatter, frame, scatter->tiles.chosen.items[i], error);
    }
    return gathered;
}

static bool gather_player(ScatterPass *pass, const Frame *frame, weald_error *error) {
    const Plant *stance = &frame->life->user_model;
    if (!pass->player.model || stance->scale <= 0.0f) {
        return true;
    }
    MeshInstance instance = {.foot = frame_from_eye(frame, stance->position),
                             .scale = stance->scale,
                             .sky = 1.0f,
                             .water_depth =
                                 (float)(water_level_over(&frame->world->ground, stance->position) -
                                         stance->position.y)};
    plant_rotation(stance, instance.rotation);
    return instanced_mesh_queue(pass->meshes.meshes, frame_moving_views(frame), &instance, error);
}

static bool gather(void *state, Frame *frame, weald_error *error) {
    ScatterPass *pass = state;
    bool gathered = gather_player(pass, frame, error);
    for (size_t i = 0; gathered && i < pass->layer_count; i++) {
        follow_season(&pass->layers[i], frame->world);
        gathered =
            pass->layers[i].season_size == 0.0f || gather_layer(&pass->layers[i], frame, error);
    }
    return mesh_set_flush(&pass->meshes, frame, error) && gathered;
}

void scatter_pass_draw(void *state, Frame *frame, ViewId view) {
    const ScatterPass *pass = state;
    mesh_set_draw(&pass->meshes, frame, view);
}

const Pass scatter_pass = {
    .made_anew = STALE_PLANTS | STALE_GROUND, /* the litter lies by the ground's materials */
    .in_cutouts = true,
    .create = create,
    .inherit = inherit,
    .can_follow = can_follow,
    .refresh = refresh,
    .list_caches = list_caches,
    .gather = gather,
    .destroy = destroy,
};
