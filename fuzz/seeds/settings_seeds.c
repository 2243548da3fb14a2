/* Trees, props, scenes and assignments, most of them made from the built-ins. */
#include "api/source.h"
#include "seeds.h"

static const char *const assignments[] = {
    "wind.speed=8",
    "player.goto=[4,-12]",
    "grass.tipColor=#b8a050",
    "grass.mask=paths.r16",
    "grass.mask=data:image/x-r16;base64,AAAAAAAA//8=",
    "branch.length.0=12",
    "branch.force.direction={\"x\": 1}",
    "bark.type=Birch",
    "leaves.shape.palmate.lobes=7",
    "parts.petals.profile=[[0, 0], [1, 1]]",
    "layers=null",
    "layers.firs={\"tree\": {\"extends\": \"my.json\"}, \"at\": [[1, 2]]}",
    "tours.year.keys.0={\"time\": 2, \"set\": {\"layers.oaks.scale.1\": 2}}",
    "pruned.0={\"branch\": 3, \"at\": 0.5}",
    "inventory={\"file\": \"data:text/csv;base64,eCx5CjEsMg==\", \"species\": {\"QU\": \"oak\"}}",
    "views.top.subject=\"\\u00e9\\ud83c\\udf33\"",
};

static const char ez_tree[] =
    "{\"seed\": 1, \"type\": \"evergreen\", \"bark\": {\"type\": \"Bark002\", \"maps\": {}}, "
    "\"branch\": {\"levels\": 1, \"children\": {\"0\": 4, \"7\": null}, \"angle\": [0, 50]}, "
    "\"leaves\": {\"tint\": 16777215, \"count\": 3}, \"trellis\": {\"enabled\": true}}";

/* What the built-ins do not show of a scene, each added to one that has only the defaults. */
static const char *const scene_parts[] = {
    "rivers.brook={\"through\": [[-40, -30], [0, 1], [30, 40]], \"width\": 4, \"depth\": 1}",
    "paths.track={\"through\": [[-20, 3], [0, 0], [1, 20]], \"width\": 3, \"ruts\": 0.5}",
    "layers.daisies={\"prop\": \"daisy\", \"variants\": 1, \"density\": 1, \"removed\": [[1, 1]], "
    "\"at\": [{\"x\": 1, \"z\": 0, \"height\": 1, \"turn\": 90, \"variant\": 0, \"scale\": 2}]}",
    "terrain.sculpt={\"image\": \"data:image/x-r16;base64,AAAAAAAA//8=\", \"range\": 3}",
    "grass={\"mask\": \"data:image/x-r16;base64,AAAAAAAA//8=\", \"density\": 5}",
    "tours.round={\"loop\": true, \"keys\": [{\"time\": 0, \"eye\": [0, 2, 9], \"target\": [0, 1, "
    "0], \"set\": {\"sun.hour\": 9}}, {\"time\": 4, \"eye\": [9, 3, 0], \"fov\": 30}, {\"time\": "
    "9, \"eye\": [0, 2, 9], \"set\": {\"sun.hour\": 12, \"stream.swing.1\": 2}}]}",
};

static void save_shown(const char *target, const weald_source *source) {
    Bytes text = fuzz_show(source);
    REQUIRE(text.count > 0);
    save_bytes(target, &text);
}

static void set(weald_source *source, const char *key, const char *value) {
    char assignment[256];
    snprintf(assignment, sizeof assignment, "%s=%s", key, value);
    weald_error error;
    REQUIRE(weald_source_set(source, assignment, &error));
}

/* With few twigs, so that it is quick to grow. */
static void save_tree(weald_source *source, size_t number) {
    set(source, "branch.children", "[3, 2, 2]");
    set(source, "leaves.count", "2");
    set(source, "trellis.enabled", number % 4 == 0 ? "true" : "false");
    save_shown("tree", source);
    static const char *const states[] = {"living", "dead", "snag", "stump", "fallen"};
    set(source, "state", states[number % COUNT_OF(states)]);
    set(source, "pruned", "[{\"branch\": 1, \"at\": 0.5}, {\"branch\": 0, \"at\": 0.9}]");
    save_shown("tree", source);
    set(source, "state", "living");
    set(source, "growth", number % 2 == 0 ? "ez-tree-1" : "ez-tree-2");
    set(source, "leaves.shape.form", "palmate");
    save_shown("tree", source);
}

/* Once for each layer of props, alone. */
static void save_scene(weald_source *source) {
    set(source, "tours", "null"); /* which name the other layers */
    const ParamMap all = source->scene.layers;
    for (size_t i = 0; i < all.count; i++) {
        LayerDef *layer = param_map_entry(&layer_table, &all, i);
        if (!layer->tree) {
            layer->variants = 1;
            source->scene.layers = (ParamMap){.items = layer, .count = 1};
            save_shown("scene", source);
        }
    }
    source->scene.layers = all;
}

void save_settings(void) {
    for (size_t i = 0; weald_builtin_name(i); i++) {
        weald_source *source = fuzz_open(weald_builtin_name(i), NULL);
        const char *text = builtin_text(weald_builtin_kind(i), weald_builtin_name(i));
        save_text("settings", text);
        if (source->kind == WEALD_KIND_TREE) {
            save_tree(source, i);
        } else if (source->kind == WEALD_KIND_PROP) {
            save_text("prop", text);
            save_shown("prop", source);
        } else {
            save_scene(source);
        }
        weald_source_destroy(source);
    }
    save_text("settings", ez_tree);
    save_text("tree", ez_tree);
    for (size_t i = 0; i < COUNT_OF(assignments); i++) {
        save_text("set", assignments[i]);
    }
    for (size_t i = 0; i < COUNT_OF(scene_parts); i++) {
        weald_source *source = fuzz_scene_with(scene_parts[i], NULL);
        REQUIRE(source);
        save_shown("scene", source);
        save_shown("settings", source);
        weald_source_destroy(source);
    }
}
