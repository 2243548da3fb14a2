/* Scenes whose settings are each in range, but which together would take hours or all memory. */
#include "memory_files.h"

static weald_source *open_scene(MemoryFiles *disk) {
    *disk = (MemoryFiles){.files = {{"scene.json", "{\"weald\": 1, \"terrain\": {\"size\": 0}}"}}};
    return open_source(disk);
}

static void assert_refused(const weald_source *source, const char *key, const char *limit) {
    weald_error error;
    assert_null(weald_world_create(source, 1, &error));
    assert_contains(error.message, key);
    assert_contains(error.message, limit);
}

#define POLE                                                                                       \
    "{\"growth\": \"ez-tree-2\", \"branch\": {\"levels\": 0}, \"bark\": {\"textured\": false},"    \
    " \"leaves\": {\"image\": \"data:image/x-r16;base64,//8=\"}}"

TEST(many_variants_of_a_huge_tree_are_refused_before_any_grows) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "layers.a={\"tree\": " POLE ", \"variants\": 16}");
    must_set(source, "layers.a.tree.branch={\"levels\": 3, \"children\": 30, \"sections\": 8}");
    assert_refused(source, "variants", "vertices in all, and the limit is 40000000");
    weald_source_destroy(source);
}

TEST(a_giant_among_countless_small_plants_is_refused) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "layers.giant={\"prop\": \"rock\", \"height\": 150, \"variants\": 1}");
    must_set(source, "layers.grit={\"prop\": \"rock\", \"density\": 100, \"variants\": 1}");
    assert_refused(source, "layers.grit.density", "layers.giant reaches, and the limit is 50000");

    must_set(source, "layers.grit.radius=[0, 5]");
    weald_world *world = weald_world_create(source, 1, &disk.error);
    assert_non_null(world);
    weald_world_destroy(world);
    weald_source_destroy(source);
}

TEST(things_piled_thousands_deep_are_refused) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "layers.a={\"prop\": \"log\", \"height\": 1, \"density\": 100}");
    assert_refused(source, "layers.a.density piles them", "the limit is 500;");
    weald_source_destroy(source);
}

TEST(a_tree_that_would_shade_the_whole_world_is_refused) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "layers.a={\"tree\": " POLE ", \"height\": 150}");
    must_set(source, "layers.a.tree.branch.radius=1000");
    assert_refused(source, "layers.a reaches", "the limit is 5000 m");
    weald_source_destroy(source);
}

TEST(too_many_trees_placed_on_one_spot_are_refused) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "layers={\"a\": {\"tree\": " POLE "}, \"b\": {\"tree\": " POLE "},"
                     " \"c\": {\"tree\": " POLE "}}");
    LayerDef *layers = source->scene.layers.items;
    const size_t most = 20000;
    for (size_t i = 0; i < 3; i++) {
        layers[i].at = (PointList){allocate(most, sizeof(Point), &disk.error), most, NULL};
    }
    assert_refused(source, "layers.c.at puts 60000", "the limit is 50000");
    weald_source_destroy(source);
}

TEST(no_file_is_written_that_could_not_be_read) {
    MemoryFiles disk;
    weald_source *source = open_scene(&disk);
    must_set(source, "grass.mask=data:image/x-r16;base64,//8=");
    /* It fits the limit as it is, but not in base64. */
    Bytes *file = &source->scene.grass.mask.image->file;
    free(file->items);
    const size_t size = (size_t)WEALD_MAX_FILE_BYTES / 4 * 3;
    *file = (Bytes){allocate(size, 1, &disk.error), size, size};

    Bytes text = {0};
    const weald_sink sink = bytes_sink(&text);
    assert_false(weald_source_write(source, &sink, &disk.error));
    assert_contains(disk.error.message, "scene.json: with its images and models inside");
    assert_int_equal(text.count, 0);
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_variants_of_a_huge_tree_are_refused_before_any_grows),
        cmocka_unit_test(a_giant_among_countless_small_plants_is_refused),
        cmocka_unit_test(things_piled_thousands_deep_are_refused),
        cmocka_unit_test(a_tree_that_would_shade_the_whole_world_is_refused),
        cmocka_unit_test(too_many_trees_placed_on_one_spot_are_refused),
        cmocka_unit_test(no_file_is_written_that_could_not_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
