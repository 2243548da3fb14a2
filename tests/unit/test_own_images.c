#include "memory_files.h"
#include "trees.h"

#include "assets/tree/tree_material.h"
#include "formats/json/data_uri.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

#define WIDTH 16
#define HEIGHT 32

/* Two 16-bit greys side by side: 0x1234 and white. */
static const char deep_png[] = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABEAAAAACB2fwV"
                               "AAAADUlEQVR4nGMQMvn/HwAD5gJFLkKWdQAAAABJRU5ErkJggg==";

typedef enum Format {
    PNG,
    JPEG,
    BMP,
    TGA,
    FORMAT_COUNT,
} Format;

static void receive(void *bytes, void *data, int size) {
    weald_error error;
    assert_true(bytes_append(bytes, data, (size_t)size, &error));
}

/* Orange and opaque in the top half; black and clear below. */
static Bytes picture_file(Format format) {
    uint8_t pixels[HEIGHT][WIDTH][4] = {0};
    for (int y = 0; y < HEIGHT / 2; y++) {
        for (int x = 0; x < WIDTH; x++) {
            memcpy(pixels[y][x], (const uint8_t[]){240, 120, 20, 255}, 4);
        }
    }
    Bytes file = {0};
    if (format == PNG) {
        stbi_write_png_to_func(receive, &file, WIDTH, HEIGHT, 4, pixels, 0);
    } else if (format == JPEG) {
        stbi_write_jpg_to_func(receive, &file, WIDTH, HEIGHT, 4, pixels, 100);
    } else if (format == BMP) {
        stbi_write_bmp_to_func(receive, &file, WIDTH, HEIGHT, 4, pixels);
    } else {
        stbi_write_tga_to_func(receive, &file, WIDTH, HEIGHT, 4, pixels);
    }
    return file;
}

/* Releases the file. */
static Bitmap *decode(Bytes file, weald_error *error) {
    size_t allowance = SIZE_MAX;
    Bitmap *bitmap = bitmap_decode(&file, &allowance, error);
    free(file.items);
    return bitmap;
}

static Bitmap *decode_uri(const char *uri, weald_error *error) {
    Bytes file = {0};
    assert_true(data_uri_read(uri, &file, error));
    return decode(file, error);
}

TEST(every_format_gives_its_pixels_with_the_top_row_first) {
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        weald_error error;
        Bitmap *bitmap = decode(picture_file(format), &error);
        assert_non_null(bitmap);
        assert_int_equal(bitmap->width, WIDTH);
        assert_int_equal(bitmap->height, HEIGHT);
        assert_near(bitmap_pixel(bitmap, 3, 2).green / 257.0, 120.0, 2.0);
        assert_near(bitmap_level(bitmap, 3, HEIGHT - 2), 0.0, 0.01);
        bitmap_release(bitmap);
    }
}

TEST(a_file_that_is_cut_short_is_refused) {
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        Bytes whole = picture_file(format);
        for (size_t size = 0; size < whole.count; size += 7) {
            weald_error error;
            Bytes part = {0};
            receive(&part, whole.items, (int)size);
            assert_null(decode(part, &error));
        }
        free(whole.items);
    }
}

TEST(all_sixteen_bits_are_kept) {
    weald_error error;
    Bitmap *bitmap = decode_uri(deep_png, &error);
    assert_int_equal(bitmap_pixel(bitmap, 0, 0).blue, 0x1234);
    assert_true(bitmap_level(bitmap, 1, 0) == 1.0);
    bitmap_release(bitmap);
}

TEST(limits_are_checked_from_the_header) {
    const size_t tga_size_field = 12;
    weald_error error;
    Bytes file = picture_file(TGA);
    size_t allowance = (size_t)WIDTH * HEIGHT;
    assert_null(bitmap_decode(&file, &allowance, &error));
    assert_non_null(strstr(error.message, "limit of 1000 MB of pixels"));
    memcpy(file.items + tga_size_field, (const uint16_t[]){16000, 16000}, 4);
    assert_null(decode(file, &error));
    assert_non_null(strstr(error.message, "16000 x 16000"));
}

static bool set_image(weald_source *source, const char *key, weald_error *error) {
    char assignment[256];
    snprintf(assignment, sizeof assignment, "%s=%s", key, deep_png);
    return weald_source_set(source, assignment, error);
}

TEST(the_images_of_several_changes_share_one_limit) {
    weald_error error;
    weald_source *source = weald_source_open("grove", NULL, &error);
    assert_true(set_image(source, "layers.subject.tree.leaves.image", &error));
    /* It now claims all but 4 bytes of the limit, which is room for one more like it. */
    const LayerDef *subject = param_map_find(&layer_table, &source->scene.layers, "subject");
    subject->tree->leaves.image->width = 499999998;
    assert_true(set_image(source, "grass.mask", &error));
    assert_true(set_image(source, "grass.mask", &error));
    assert_false(set_image(source, "terrain.heightmap", &error));
    assert_contains(error.message, "limit of 1000 MB of pixels");
    assert_null(source->scene.terrain.heightmap);
    weald_source_destroy(source);
}

TEST(a_data_uri_of_any_length_comes_back_as_it_was) {
    uint8_t data[] = {0xfb, 0xff, 0x00, 0x10, 0x83, 0x7e, 0x41};
    for (size_t size = 1; size <= sizeof data; size++) {
        weald_error error;
        Bytes text = {0};
        const weald_sink sink = bytes_sink(&text);
        data_uri_write(&(JsonWriter){.sink = &sink, .error = &error}, "a/b",
                       &(Bytes){data, size, size});
        text.items[text.count - 1] = '\0'; /* the closing quote */
        Bytes back = {0};
        assert_true(data_uri_read((char *)text.items + 1, &back, &error));
        assert_int_equal(back.count, size);
        assert_memory_equal(back.items, data, size);
        free(text.items);
        free(back.items);
    }
}

TEST(a_bad_image_names_the_file_the_line_and_the_key) {
    MemoryFiles disk = {.files = {
                            {"trees/a.json", "{\"weald\": 1,\n\"bark\": {\"image\": \"b.png\"}}"},
                            {"trees/b.png", "not a picture"},
                        }};
    assert_null(try_source(&disk));
    assert_non_null(
        strstr(disk.error.message, "trees/a.json:2: bark.image: trees/b.png: expected a PNG"));
}

TEST(a_leaf_keeps_its_shape_and_its_colour_is_bled) {
    weald_error error;
    TreeDef def = leafy_tree();
    def.bark.textured = false;
    def.leaves.image = decode(picture_file(PNG), &error);
    TreeMaterial skin;
    assert_true(tree_material_paint(&skin, &def, HEIGHT / 2, &error));
    assert_int_equal(skin.leaves.width, WIDTH / 2);
    assert_memory_equal(image_texel(&skin.leaves, 0, HEIGHT / 2 - 1),
                        ((uint8_t[]){240, 120, 20, 0}), 4);
    tree_material_release(&skin);

    Tree tree = build_tree(&def);
    const TreeVertex *card = tree.levels[0].parts[WEALD_PART_LEAVES].vertices.items;
    const Vec3 corner = vertex_position(&card[0]);
    assert_near(vec3_length(vec3_sub(vertex_position(&card[1]), corner)) /
                    vec3_length(vec3_sub(vertex_position(&card[3]), corner)),
                (double)WIDTH / HEIGHT, 1e-4);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        card = tree.levels[level].parts[WEALD_PART_LEAVES].vertices.items;
        assert_true(fabsf(card[0].uv[0] - card[2].uv[0]) == 1.0f &&
                    card[0].uv[1] - card[2].uv[1] == 1.0f);
    }
    tree_release(&tree);
    params_release(&tree_table, &def);
}

TEST(an_opacity_map_of_another_size_takes_the_place_of_alpha) {
    weald_error error;
    TreeDef def = leafy_tree();
    def.bark.textured = false;
    def.leaves.opacity_image = decode_uri(deep_png, &error);
    TreeMaterial skin;
    assert_false(tree_material_paint(&skin, &def, TREE_TEXTURE_SIZE_AUTO, &error));
    def.leaves.image = decode(picture_file(PNG), &error);
    assert_true(tree_material_paint(&skin, &def, TREE_TEXTURE_SIZE_AUTO, &error));
    assert_int_equal(image_texel(&skin.leaves, 0, 0)[3], 0x12);
    assert_int_equal(image_texel(&skin.leaves, WIDTH - 1, HEIGHT - 1)[3], 255);
    tree_material_release(&skin);
    params_release(&tree_table, &def);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_its_pixels_with_the_top_row_first),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(all_sixteen_bits_are_kept),
        cmocka_unit_test(limits_are_checked_from_the_header),
        cmocka_unit_test(the_images_of_several_changes_share_one_limit),
        cmocka_unit_test(a_data_uri_of_any_length_comes_back_as_it_was),
        cmocka_unit_test(a_bad_image_names_the_file_the_line_and_the_key),
        cmocka_unit_test(a_leaf_keeps_its_shape_and_its_colour_is_bled),
        cmocka_unit_test(an_opacity_map_of_another_size_takes_the_place_of_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
