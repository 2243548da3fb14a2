/* Writes each target's first inputs, made from the built-ins, and a dictionary of every key and
 * choice in the tables.
 *     make_seeds FOLDER */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/source.h"
#include "base/hash.h"
#include "formats/image/encoder.h"
#include "fuzzing.h"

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
    "views.top.subject=\"\\u00e9\\ud83c\\udf33\"",
};

static const char ez_tree[] =
    "{\"seed\": 1, \"type\": \"evergreen\", \"bark\": {\"type\": \"Bark002\", \"maps\": {}}, "
    "\"branch\": {\"levels\": 1, \"children\": {\"0\": 4, \"7\": null}, \"angle\": [0, 50]}, "
    "\"leaves\": {\"tint\": 16777215, \"count\": 3}, \"trellis\": {\"enabled\": true}}";

static void save(const char *target, const void *bytes, size_t size) {
    static int count;
    char path[64];
    mkdir(target, S_IRWXU);
    snprintf(path, sizeof path, "%s/%d", target, count++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void save_shown(const char *target, const weald_source *source) {
    Bytes text = fuzz_show(source);
    save(target, text.items, text.count);
    free(text.items);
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
    set(source, "growth", number % 2 == 0 ? "ez-tree-1" : "ez-tree-2");
    set(source, "leaves.shape.form", "palmate");
    save_shown("tree", source);
}

/* Once for each layer of props, alone. */
static void save_scene(weald_source *source) {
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

static void save_heights(int side) {
    Bytes file = {0};
    weald_error error;
    for (int i = 0; i < 2 * side * side; i++) {
        REQUIRE(ARRAY_PUSH(&file, (uint8_t)hash_u32((uint32_t)i), &error));
    }
    save("heights", file.items, file.count);
    free(file.items);
}

static void save_headers(void) {
    static const char gltf[] =
        "{\"asset\": {}, \"nodes\": [{\"children\": [1]}, {}], \"accessors\": "
        "[{\"count\": 3, \"type\": \"VEC2\", \"componentType\": 5121}]}";
    static const char obj[] = "v 0 0 0\r\nf 1/1 2 \\\n 3 4\n";
    static const char exif[] =
        "\xff\xd8\xff\xe1\0\x22"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    save("headers", gltf, sizeof gltf - 1);
    save("headers", obj, sizeof obj - 1);
    save("headers", exif, sizeof exif - 1);

    const Pixels pixel = {(const uint8_t[]){0}, 1, 1, PIXELS_GREY};
    Bytes png = {0};
    Bytes jpeg = {0};
    weald_error error;
    REQUIRE(encode_png(&png, pixel, PNG_SMOOTH, &error) && encode_jpeg(&jpeg, pixel, 1, &error));
    save("headers", png.items, png.count);
    save("headers", jpeg.items, jpeg.count);
    free(png.items);
    free(jpeg.items);
}

static void save_surveys(void) {
    static const char *const files[] = {
        "Trees\n\nspecies;x;y;height (ft)\n\"oak\";1,5;2;30\r\nPSME;1.234,5;-4;\n",
        "lon,lat,height\n9.0001,53,4\n9.0002,53.0001,NA\n",
        "ncols 2\nnrows 2\nxllcorner 5e5\nyllcenter 5e6\ncellsize 10\nNODATA_value -1\n1 -1\n4 5\n",
        "v 581500.25 5074500 350\nv 581552 5074552 358 1\nf 1 2 1\n",
        "PK\3\4 and PK\1\2 and PK\5\6, in 32 bytes",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        save("survey", files[i], strlen(files[i]));
    }
}

static void list_words(FILE *dictionary, const ParamTable *table) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        fprintf(dictionary, "\"%s\"\n\"\\\"%s\\\":\"\n", param->key, param->key);
        for (const char *const *choice = param->choices; choice && *choice; choice++) {
            fprintf(dictionary, "\"%s\"\n", *choice);
        }
        if (param->table) {
            list_words(dictionary, param->table);
        }
    }
}

static void save_dictionary(void) {
    static const char *const syntax[] = {"null", "true", "false", "extends", "data:", ";base64,",
                                         ".r16", "0x",   "[[",    "]]",      "\\\\u"};
    FILE *dictionary = fopen("dictionary", "w");
    REQUIRE(dictionary);
    for (size_t i = 0; i < COUNT_OF(syntax); i++) {
        fprintf(dictionary, "\"%s\"\n", syntax[i]);
    }
    list_words(dictionary, &scene_table);
    REQUIRE(fclose(dictionary) == 0);
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2 && chdir(argv[1]) == 0);
    for (size_t i = 0; weald_builtin_name(i); i++) {
        weald_source *source = fuzz_open(weald_builtin_name(i), NULL);
        const char *text = builtin_text(weald_builtin_kind(i), weald_builtin_name(i));
        save("settings", text, strlen(text));
        if (source->kind == WEALD_KIND_TREE) {
            save_tree(source, i);
        } else if (source->kind == WEALD_KIND_PROP) {
            save("prop", text, strlen(text));
            save_shown("prop", source);
        } else {
            save_scene(source);
        }
        weald_source_destroy(source);
    }
    save("settings", ez_tree, strlen(ez_tree));
    save("tree", ez_tree, strlen(ez_tree));
    for (size_t i = 0; i < COUNT_OF(assignments); i++) {
        save("set", assignments[i], strlen(assignments[i]));
    }
    for (int side = 1; side <= 33; side = 2 * side + 1) {
        save_heights(side);
    }
    save_headers();
    save_surveys();
    save_dictionary();
    return 0;
}
