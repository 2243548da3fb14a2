#include "render/vegetation/trees/tree_seasons.h"

#include "base/color.h"
#include "base/hash.h"
#include "gpu/textures.h"

#define BARE_PICTURE_SIZE 256 /* pixels, for impostors */

typedef struct Paint {
    Vec3 color;
    float share;
} Paint;

/* A variant's texels, as leaf_season.glsl and impostor.vert read them. */
typedef struct SeasonRow {
    float leaves, blossom, fruit, turned;
    Paint autumn[2], fresh; /* for each unit of a summer leaf's luminance */
    Paint petals;           /* with the share of a far crown that they add to summer's */
} SeasonRow;

#define ROW_TEXELS ((int)(sizeof(SeasonRow) / sizeof(Paint)))

static bool upload_map(GLuint *map, const Layer *layer, SprigLayer which, const Quality *quality,
                       weald_error *error) {
    const TreeDef *def = layer->def->tree;
    /* Twigs and fruit are sparse, so their mips hold their true coverage. */
    const bool is_sparse = which == SPRIG_TWIGS || which == SPRIG_FRUIT;
    const float cutoff = is_sparse ? 0.0f : layer->skin.alpha_cutoff;
    Image image = {0};
    const bool uploaded =
        tree_paint_sprig_layer(&image, def, which, tree_material_leaves_size(def), error) &&
        tree_cutout_create(map, &image, cutoff, quality, error);
    image_release(&image);
    return uploaded;
}

static bool paint_skin(SeasonSkin *skin, const Layer *layer, const Quality *quality,
                       weald_error *error) {
    const TreeDef *def = layer->def->tree;
    Image *bare = &skin->bare.leaves;
    bool painted = tree_has_sprig_layer(def, SPRIG_TWIGS)
                       ? tree_paint_sprig_layer(bare, def, SPRIG_TWIGS, BARE_PICTURE_SIZE, error)
                       : image_create(bare, 1, 1, error);
    for (SprigLayer which = 0; painted && which < SPRIG_LAYER_COUNT; which++) {
        painted = !tree_has_sprig_layer(def, which) ||
                  upload_map(&skin->maps[which], layer, which, quality, error);
    }
    return painted;
}

static const SeasonSkin *find_skin(const TreeSeasons *seasons, AssetKey key) {
    for (size_t i = 0; seasons && i < seasons->layer_count; i++) {
        if (seasons->skins[i].bare.leaves.pixels && seasons->skins[i].key == key) {
            return &seasons->skins[i];
        }
    }
    return NULL;
}

static bool load_skin(TreeSeasons *seasons, AssetKey key, const Frame *frame, size_t index,
                      const TreeSeasons *earlier, weald_error *error) {
    const Layer *layer = &frame->world->layers[index];
    const SeasonSkin *kept = find_skin(earlier, key);
    const SeasonSkin *old = kept ? kept : find_skin(seasons, key);
    SeasonSkin *skin = &seasons->skins[index];
    *skin = old ? *old : (SeasonSkin){.key = key};
    skin->bare = layer->skin;
    skin->bare.leaves = old ? old->bare.leaves : (Image){0};
    return old || paint_skin(skin, layer, frame->quality, error);
}

static int count_tree_variants(const World *world) {
    int count = 0;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        count += layer->kind == LAYER_TREE ? layer->variant_count : 0;
    }
    return count;
}

static bool has_cards(const Tree *tree) {
    return tree->levels[0].parts[WEALD_PART_LEAVES].indices.count > 0;
}

static void list_bare_subjects(TreeSeasons *seasons, const TreeCache *cache, const Layer *layer,
                               const SeasonSkin *skin) {
    const bool sheds = !span_is_all_year(layer->def->tree->leaves.calendar.leaves);
    for (int i = 0; sheds && i < layer->variant_count; i++) {
        const ImpostorSubject *leafy = &cache->subjects[layer->first_variant + i];
        if (has_cards(&layer->trees[i])) {
            seasons->bare_subjects[layer->first_variant + i] =
                (ImpostorSubject){leafy->key, leafy->tree, &skin->bare};
        }
    }
}

bool tree_seasons_create(TreeSeasons *seasons, const TreeCache *cache, const Frame *frame,
                         const TreeSeasons *earlier, weald_error *error) {
    seasons->skins = allocate(cache->layer_count, sizeof *seasons->skins, error);
    if (!seasons->skins) {
        return false;
    }
    seasons->layer_count = cache->layer_count;
    if (earlier && earlier->bare_atlas.layers &&
        earlier->bare_atlas.tree_count == count_tree_variants(frame->world)) {
        seasons->bare_atlas = earlier->bare_atlas;
    }
    const TextureDef table = {GL_RGBA32F, ROW_TEXELS, MAX_TREE_VARIANTS, .unfiltered = true};
    seasons->table = texture_create(UNIT_SEASONS, &table);
    uint8_t clear[IMAGE_CHANNELS] = {0};
    seasons->nothing = texture_from_sharp_tile(UNIT_COLOR, &(Image){1, 1, clear, NULL});
    for (size_t i = 0; i < cache->layer_count; i++) {
        const Layer *layer = &frame->world->layers[i];
        if (cache->skins[i].textures.skin && tree_has_seasons(layer->def->tree)) {
            if (!load_skin(seasons, cache->skins[i].key, frame, i, earlier, error)) {
                return false;
            }
            list_bare_subjects(seasons, cache, layer, &seasons->skins[i]);
        }
    }
    return true;
}

static Paint paint_of(uint32_t color, float share, float summer_luminance) {
    return (Paint){vec3_scale(color_from_hex(color), share / summer_luminance), share};
}

static SeasonRow row_of(const TreeDef *def, double season) {
    const float darkest = 0.01f;
    const LeafCalendar *calendar = &def->leaves.calendar;
    const LeafSeason now = tree_season(def, season);
    const float summer = MAX(color_luminance(color_from_hex(tree_summer_color(def))), darkest);
    const BlossomTraits *blossom = &def->leaves.shape.blossom;
    const float added = blossom->amount > 0.0f ? 0.0f : (float)calendar->blossom_amount;
    return (SeasonRow){
        .leaves = now.leaves,
        .blossom = now.blossom,
        .fruit = now.fruit,
        .turned = now.turned,
        .autumn = {paint_of(leaf_calendar_autumn(calendar, 0), 1.0f, summer),
                   paint_of(leaf_calendar_autumn(calendar, 1), 1.0f, summer)},
        .fresh = paint_of(calendar->fresh_color, now.fresh, summer),
        .petals = {color_from_hex(blossom->color), added * now.blossom},
    };
}

bool tree_seasons_update(TreeSeasons *seasons, const TreeCache *cache, const Frame *frame, int rows,
                         weald_error *error) {
    const World *world = frame->world;
    SeasonRow table[MAX_TREE_VARIANTS];
    int count = 0;
    seasons->has_bare = false;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        for (int i = 0; layer->kind == LAYER_TREE && i < layer->variant_count; i++, count++) {
            table[count] = has_cards(&layer->trees[i]) ? row_of(layer->def->tree, world->def.season)
                                                       : (SeasonRow){.leaves = 1.0f};
            seasons->has_bare |= table[count].leaves < 1.0f && count < cache->variant_count;
        }
    }
    texture_bind(UNIT_SEASONS, seasons->table);
    /* Writing to a texture that the last frame reads may make the driver wait for that frame. */
    const uint64_t digest = digest_bytes(DIGEST_START, table, (size_t)count * sizeof *table);
    if (digest != seasons->table_digest) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ROW_TEXELS, count, GL_RGBA, GL_FLOAT, table);
        seasons->table_digest = digest;
    }
    if (!seasons->has_bare) {
        return true;
    }
    ImpostorAtlas *atlas = &seasons->bare_atlas;
    if (!atlas->layers) {
        impostor_atlas_release(atlas); /* whatever a failure has left */
        if (!impostor_atlas_create(atlas, frame->quality, count, error)) {
            return false;
        }
    }
    const ImpostorOrder order = {seasons->bare_subjects, .rows = rows,
                                 .keeps_old = frame->keeps_outdated};
    return impostor_atlas_bake(atlas, &order, world->jobs, error);
}

void tree_seasons_dress(const TreeSeasons *seasons, size_t layer, MeshMaterial *leaves) {
    const SeasonSkin *skin = &seasons->skins[layer];
    if (!skin->bare.leaves.pixels) {
        return;
    }
    leaves->lit = PROGRAM_SEASONAL_LEAVES;
    leaves->shadow = PROGRAM_SEASONAL_LEAVES_SHADOW;
    leaves->color_map = skin->maps[SPRIG_FOLIAGE] ? skin->maps[SPRIG_FOLIAGE] : leaves->color_map;
    for (size_t i = 0; i < COUNT_OF(leaves->season_maps); i++) {
        const GLuint map = skin->maps[SPRIG_TWIGS + i];
        leaves->season_maps[i] = map ? map : seasons->nothing;
    }
}

/* Each skin is emptied first, so that the last of those that share pictures deletes them. */
void tree_seasons_release(TreeSeasons *seasons, const TreeSeasons *survivor) {
    for (size_t i = 0; i < seasons->layer_count; i++) {
        SeasonSkin held = seasons->skins[i];
        seasons->skins[i] = (SeasonSkin){0};
        if (!find_skin(survivor, held.key) && !find_skin(seasons, held.key)) {
            glDeleteTextures(SPRIG_LAYER_COUNT, held.maps);
            image_release(&held.bare.leaves);
        }
    }
    free(seasons->skins);
    glDeleteTextures(1, &seasons->table);
    glDeleteTextures(1, &seasons->nothing);
    if (!survivor || survivor->bare_atlas.layers != seasons->bare_atlas.layers) {
        impostor_atlas_release(&seasons->bare_atlas);
    }
    *seasons = (TreeSeasons){0};
}
