#include "scenes.h"

#include "api/source.h"
#include "base/hash.h"
#include "settings/digest.h"
#include "world/layer_assets.h"

static const ParamEffect every_setting[] = {{"", 1}};

/* Nudges each number, truth, choice and colour in `def`, and expects the whole's digest to move. */
static int nudge_each(const ParamTable *table, void *def, const ParamTable *whole_table,
                      const void *whole) {
    const uint64_t before = params_digest(0, whole_table, whole, every_setting, 1);
    int nudged = 0;
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        uint8_t *field = param_field(param, def);
        if (param->type == PARAM_GROUP) {
            nudged += nudge_each(param->table, field, whole_table, whole);
        } else if (param->type == PARAM_MAP && ((ParamMap *)field)->count > 0) {
            nudged += nudge_each(param->table, ((ParamMap *)field)->items, whole_table, whole);
        } else if (param->type <= PARAM_COLOR && !param_is_optional(param)) {
            *field ^= 1;
            assert_true(params_digest(0, whole_table, whole, every_setting, 1) != before);
            *field ^= 1;
            nudged++;
        }
    }
    return nudged;
}

TEST(every_setting_goes_into_a_digest) {
    const char *const names[] = {"oak", "fern"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        weald_error error;
        weald_source *source = weald_source_open(names[i], NULL, &error);
        const ParamTable *table = source_kinds[source->kind].table;
        assert_true(nudge_each(table, &source->subject.def, table, &source->subject.def) > 40);
        weald_source_destroy(source);
    }
}

/* Moves a setting that holds no others to another value within its range. */
static void change_value(const Param *param, void *field) {
    const double share = 0.2; /* of the way to the farther end */
    if (param->type == PARAM_BOOL) {
        *(bool *)field = !*(bool *)field;
    } else if (param->type == PARAM_CHOICE) {
        *(int *)field = param->choices[*(int *)field + 1] ? *(int *)field + 1 : 0;
    } else if (param->type == PARAM_COLOR) {
        *(uint32_t *)field = 0x8040c0;
    }
    for (int i = 0; param->type <= PARAM_INT && i < MAX(param->count, 1); i++) {
        const double old = fmax(param_get_number(param, field, i), param->min);
        const double end = param->max - old > old - param->min ? param->max : param->min;
        param_put_number(param, field, i, param->type == PARAM_INT ? end : lerp(old, end, share));
    }
}

/* Changes every setting within `def`, a part of `whole`, that leaves the whole's key alone. */
static void change_unkeyed(const ParamTable *table, void *def, AssetDef *whole) {
    const AssetKey key = asset_key(whole);
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        if (param->type == PARAM_GROUP) {
            change_unkeyed(param->table, param_field(param, def), whole);
        } else if (param->type <= PARAM_COLOR) {
            const AssetDef before = *whole;
            change_value(param, param_field(param, def));
            *whole = asset_key(whole) == key ? *whole : before;
        }
    }
    whole->tree.season = SUMMER; /* as every asset is made */
}

static uint64_t digest_of_tree(const TreeDef *def) {
    Tree tree = {0};
    weald_error error;
    assert_true(tree_build(&tree, def, &error));
    uint64_t digest = digest_bytes(DIGEST_START, &tree.room, sizeof tree.room);
    for (int i = 0; i < TREE_LEVEL_COUNT * WEALD_PART_COUNT; i++) {
        const TreePart *part = &tree.levels[i / WEALD_PART_COUNT].parts[i % WEALD_PART_COUNT];
        digest =
            digest_bytes(digest, part->vertices.items, part->vertices.count * sizeof(TreeVertex));
    }
    tree_release(&tree);
    return digest;
}

static uint64_t digest_of_pictures(const AssetDef *def) {
    const int size = 64;
    TreeMaterial skin = {0};
    weald_error error;
    PicturePainter *paint =
        def->kind == ASSET_BARK ? tree_material_paint_bark : tree_material_paint_leaves;
    assert_true(paint(&skin, &def->tree, size, &error));
    const Image *images[] = {&skin.bark, &skin.bark_normal, &skin.bare_wood, &skin.leaves};
    uint64_t digest = DIGEST_START;
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        const size_t pixels = (size_t)images[i]->width * (size_t)images[i]->height;
        digest = digest_bytes(digest, images[i]->pixels, pixels * IMAGE_CHANNELS);
    }
    tree_material_release(&skin);
    return digest;
}

static uint64_t digest_of_asset(const AssetDef *def) {
    return def->kind == ASSET_TREE ? digest_of_tree(&def->tree) : digest_of_pictures(def);
}

/* Or else a layer would be handed another's asset, and an edit would not show. */
TEST(what_a_key_leaves_out_makes_no_difference_to_its_asset) {
    static const char *const cases[][2] = {
        {"cherry", "state=living"}, {"spruce", "state=dead"}, {"birch", "growth=ez-tree-2"},
        {"oak", "growth=palm"},     {"oak", "growth=cactus"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_error error;
        weald_source *source = weald_source_open(cases[i][0], NULL, &error);
        assert_true(weald_source_set(source, "branch.children=[4, 3, 2]", &error) &&
                    weald_source_set(source, cases[i][1], &error));
        for (AssetKind kind = ASSET_TREE; kind <= ASSET_LEAVES; kind++) {
            AssetDef def = {kind, .tree = source->subject.def.tree};
            def.tree.season = SUMMER;
            const uint64_t before = digest_of_asset(&def);
            change_unkeyed(&tree_table, &def.tree, &def);
            assert_int_equal(digest_of_asset(&def), before);
        }
        weald_source_destroy(source);
    }
}

#define SMALL(more) "{\"growth\": \"ez-tree-2\", \"branch\": {\"levels\": 1}" more "}"
#define LAYER(name, tree) "\"" name "\": {\"at\": [[0, 0]], \"tree\": " tree "}"
#define TINTED SMALL(", \"bark\": {\"tint\": \"#804020\"}")
#define RED SMALL(", \"leaves\": {\"color\": \"#c02010\"}")
#define RESEEDED SMALL(", \"seed\": 77")
#define FOUR_LAYERS                                                                                \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 8}, \"grass\": {\"density\": 0}, "                \
    "\"layers\": {" LAYER("a", SMALL("")) "," LAYER("b", TINTED) "," LAYER("c", RED) "," LAYER(    \
        "d", RESEEDED) "}"

TEST(layers_share_just_what_their_settings_have_in_common) {
    World *world = grow_scene(FOUR_LAYERS);
    const Layer *layers = world->layers;
    assert_int_equal(layers[0].assets[SLOT_BARK]->references, 4);
    assert_int_equal(layers[0].assets[SLOT_LEAVES]->references, 3);
    assert_int_equal(layers[2].assets[SLOT_LEAVES]->references, 1);
    assert_int_equal(layers[0].assets[SLOT_FIRST_VARIANT]->references, 3);
    assert_true(layer_variant_key(&layers[0], 0) != layer_variant_key(&layers[3], 0));
    assert_true(layers[1].skin.bark_tint.z < layers[0].skin.bark_tint.z);
    world_destroy(world);
}

static uint64_t digest_of_skin(const TreeMaterial *skin) {
    const Image images[] = {skin->bark, skin->bark_normal, skin->leaves};
    uint64_t digest = DIGEST_START;
    for (const Image *image = images; image < images + COUNT_OF(images); image++) {
        assert_int_equal(image->width, TREE_PAINTED_SIZE);
        digest = digest_bytes(digest, image->pixels, (size_t)image->width * image->height * 4);
    }
    return digest;
}

TEST(dropped_pictures_come_back_the_same_and_borrowed_ones_stay) {
    World *world = grow_scene(FOUR_LAYERS);
    const Layer *layers = world->layers;
    weald_error error;
    TreeMaterial skin;
    assert_true(layer_borrow_skin(&layers[0], &skin, &error));
    const uint64_t digest = digest_of_skin(&skin);
    layer_drop_skin(&layers[1]);
    assert_true(digest_of_skin(&skin) == digest);
    layer_return_skin(&layers[0]);

    layer_drop_skin(&layers[1]);
    assert_null(layers[0].assets[SLOT_BARK]->pictures.full.bark.pixels);
    assert_true(layer_borrow_skin(&layers[3], &skin, &error));
    assert_true(digest_of_skin(&skin) == digest);
    layer_return_skin(&layers[3]);
    world_destroy(world);
}

static int count_of(const Bytes *file, const char *word) {
    int count = 0;
    for (size_t i = 0; i + strlen(word) <= file->count; i++) {
        count += memcmp(file->items + i, word, strlen(word)) == 0;
    }
    return count;
}

TEST(a_woods_glb_holds_each_picture_once) {
    MemoryFiles disk = {
        .files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", " FOUR_LAYERS "}"}}};
    weald_source *source = open_source(&disk);
    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    weald_export_def def = weald_export_default_def();
    def.texture_size = 64;
    weald_export_report report;
    assert_true(weald_export_glb(source, &def, &sink, &report, &disk.error));
    assert_int_equal(count_of(&file, "\"name\":\"bark\""), 1);
    assert_int_equal(count_of(&file, "\"name\":\"bark_normal\""), 1);
    assert_int_equal(count_of(&file, "\"name\":\"leaves\""), 2);
    free(file.items);
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_goes_into_a_digest),
        cmocka_unit_test(what_a_key_leaves_out_makes_no_difference_to_its_asset),
        cmocka_unit_test(layers_share_just_what_their_settings_have_in_common),
        cmocka_unit_test(dropped_pictures_come_back_the_same_and_borrowed_ones_stay),
        cmocka_unit_test(a_woods_glb_holds_each_picture_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
