/* What an editor calls: the schema, the brush, picking a tree, and inspection. */
#include "camera_rig.h"

#include "formats/json/json.h"
#include "world/placement/scatter.h"

#define FIELD                                                                                      \
    "\"terrain\": {\"kind\": \"flat\", \"size\": 60}, \"grass\": {\"density\": 0},"                \
    "\"camera\": {\"eye\": [0, 4, 20], \"target\": [0, 4, 0]},"

static const weald_region field = {-30, -30, 30, 30};

typedef struct Easel {
    MemoryFiles disk;
    weald_source *source;
    World *world;
} Easel;

static void easel_open(Easel *easel, const char *setting) {
    const char *text = "{\"weald\": 1, " FIELD "\"layers\": {\"wood\": {\"tree\": " TWIG
                       ", \"density\": 0.03, \"spacing\": 3, \"variants\": 1}}}";
    easel->disk = (MemoryFiles){.files = {{"field.json", text}}};
    easel->source = open_source(&easel->disk);
    must_set(easel->source, setting);
    easel->world = weald_world_create(easel->source, 1, &easel->disk.error);
    assert_non_null(easel->world);
}

static void easel_close(Easel *easel) {
    world_destroy(easel->world);
    weald_source_destroy(easel->source);
}

static bool try_paint(Easel *easel, const char *layer, weald_stroke stroke) {
    return weald_source_paint(easel->source, easel->world, layer, &stroke, &easel->disk.error);
}

static void paint(Easel *easel, const char *layer, weald_stroke stroke) {
    assert_done(try_paint(easel, layer, stroke), easel->disk.error);
    world_destroy(easel->world);
    easel->world = weald_world_create(easel->source, 1, &easel->disk.error);
    assert_non_null(easel->world);
}

static double grass_at(const Easel *easel, double x, double z) {
    return mask_share(&easel->world->def.grass.mask, field, (Point){x, z});
}

static PlantList trees_of(const Easel *easel) {
    PlantList trees = {0};
    weald_error error;
    assert_done(scatter_trees(easel->world, field, &trees, &error), error);
    return trees;
}

TEST(a_stroke_clears_its_line_and_no_more) {
    Easel easel;
    easel_open(&easel, "seed=1");
    paint(&easel, "grass", (weald_stroke){{-10, 5}, {20, 15}, 2, 0});
    paint(&easel, "grass", (weald_stroke){{20, 15}, {20, 15}, 3, 1});
    assert_near(grass_at(&easel, -10, 5), 0, 0);
    assert_near(grass_at(&easel, 5, 10.8), 0, 0);
    assert_near(grass_at(&easel, 5, 12.6), 1, 0);
    assert_near(grass_at(&easel, 5, -10), 1, 0);
    assert_near(grass_at(&easel, 20, 15), 1, 0);
    paint(&easel, "grass", (weald_stroke){.radius = INFINITY, .level = 0.5});
    assert_near(grass_at(&easel, -29, 29), 0.5, 0.01);
    easel_close(&easel);
}

TEST(painting_keeps_the_rest_of_a_built_in_mask) {
    Easel before;
    Easel after;
    easel_open(&before, "grass.mask=downs-paths");
    easel_open(&after, "grass.mask=downs-paths");
    paint(&after, "grass", (weald_stroke){{-25, -25}, {-25, -25}, 1, 0});
    for (int x = -20; x < 30; x++) {
        for (int z = -20; z < 30; z++) {
            assert_near(grass_at(&after, x, z), grass_at(&before, x, z), 0.02);
        }
    }
    easel_close(&before);
    easel_close(&after);
}

TEST(the_smallest_spot_removes_just_one_scattered_tree) {
    Easel easel;
    easel_open(&easel, "seed=1");
    PlantList before = trees_of(&easel);
    for (size_t i = 0; i < 8; i++) {
        const DVec3 foot = before.items[5 * i].position;
        paint(&easel, "wood", (weald_stroke){{foot.x, foot.z}, {foot.x, foot.z}, 0, 0});
        PlantList after = trees_of(&easel);
        assert_int_equal(after.count, before.count - i - 1);
        free(after.items);
    }
    free(before.items);
    easel_close(&easel);
}

TEST(what_cannot_be_painted_is_refused) {
    Easel easel;
    easel_open(&easel, "seed=1");
    assert_false(try_paint(&easel, "ferns", (weald_stroke){0}));
    assert_contains(easel.disk.error.message, "cannot paint \"ferns\"");
    assert_false(try_paint(&easel, "grass", (weald_stroke){.to = {NAN, 0}}));
    assert_false(try_paint(&easel, "grass", (weald_stroke){.level = 2}));
    easel_close(&easel);
    easel_open(&easel, "terrain.size=0");
    assert_false(try_paint(&easel, "grass", (weald_stroke){0}));
    assert_contains(easel.disk.error.message, "endless");
    easel_close(&easel);
}

static weald_picked_tree pick_at(const CameraRig *rig, double x, double y) {
    weald_picked_tree tree;
    weald_error error;
    assert_done(
        weald_view_pick_tree(rig->view, (double[]){160, 90}, (double[]){x, y}, &tree, &error),
        error);
    return tree;
}

TEST(the_nearest_tree_under_a_pixel_is_picked) {
    CameraRig rig =
        rig_open(FIELD "\"layers\": {\"row\": {\"tree\": " TWIG ", \"at\": [[0, -9], [0, 2]]}}");
    assert_string_equal(pick_at(&rig, 80, 45).layer, "row");
    assert_near(pick_at(&rig, 80, 45).z, 2, 1e-9);
    assert_null(pick_at(&rig, 5, 45).layer);
    assert_null(pick_at(&rig, 80, 89).layer);
    rig_close(&rig);
}

TEST(a_far_tree_and_a_near_flower_are_picked) {
    CameraRig rig =
        rig_open("\"terrain\": {\"kind\": \"flat\", \"size\": 2000}, \"grass\": {\"density\": 0},"
                 "\"camera\": {\"eye\": [0, 4, 0], \"target\": [0, 4, -9], \"distance\": 900},"
                 "\"layers\": {\"far\": {\"tree\": " TWIG
                 ", \"at\": [[0, -700]]}, \"near\": {\"prop\": \"daisy\", \"density\": 9}}");
    assert_near(pick_at(&rig, 80, 45).z, -700, 0);
    assert_near(pick_at(&rig, 80, 45).height, 8, 0.01);
    assert_string_equal(pick_at(&rig, 80, 89).layer, "near");
    rig_close(&rig);
}

TEST(a_picked_limb_is_traced_from_its_cut) {
    CameraRig rig = rig_open(FIELD "\"layers\": {\"one\": {\"tree\": " TWIG ", \"at\": [[0, 0]]}}");
    const double size[] = {1600, 900};
    weald_picked_limb stem;
    weald_picked_limb limb;
    weald_error error;
    assert_done(weald_view_pick_limb(rig.view, size, (double[]){5, 5}, &stem, &error), error);
    assert_int_equal(stem.branch, -1);
    double pixel[2];
    weald_view_project(rig.view, size, (double[]){0, 1, 0}, pixel);
    assert_done(weald_view_pick_limb(rig.view, size, pixel, &stem, &error), error);
    assert_int_equal(stem.branch, 0);
    assert_near(stem.lines[0][0][1], 1, 0.1);
    weald_view_project(rig.view, size, stem.lines[stem.line_count - 1][0], pixel);
    assert_done(weald_view_pick_limb(rig.view, size, pixel, &limb, &error), error);
    assert_true(limb.branch > 0 && limb.at == 0 && limb.line_count < stem.line_count);
    rig_close(&rig);
}

static double height_in_picture(const CameraRig *rig) {
    const Layer *subject = world_find_subject(rig->world, NULL);
    const double foot = ground_height(&rig->world->ground, 0, 0);
    double ends[2][2];
    for (int i = 0; i < 2; i++) {
        weald_view_project(rig->view, (double[]){16, 9},
                           (double[]){0, foot + i * subject->height, 0}, ends[i]);
        assert_between(ends[i][1], 0, 9);
    }
    return (ends[0][1] - ends[1][1]) / 9;
}

TEST(a_lone_tree_stays_framed_as_its_height_changes) {
    MemoryFiles disk = {
        .files = {
            {"tree.json", "{\"weald\": 1, \"kind\": \"tree\", \"height\": 8, \"detail\": 0.1}"}}};
    weald_source *source = open_source(&disk);
    must_set(source,
             "layers={\"oaks\": null, \"birches\": null, \"pines\": null, \"spruces\": null}");
    CameraRig rig = {.headless = open_headless()};
    rig.view = weald_view_grow(source, 1, &(weald_view_def){.quality = WEALD_QUALITY_LOW},
                               &rig.world, &disk.error);
    assert_done(rig.view, disk.error);
    static const char *const heights[] = {"height=40", "height=1.5", "height=12"};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        must_set(source, heights[i]);
        assert_done(weald_view_update(rig.view, rig.world, source, &disk.error), disk.error);
        assert_between(height_in_picture(&rig), 0.3, 1);
    }
    rig_close(&rig);
    weald_source_destroy(source);
}

TEST(inspection_chooses_the_level_and_draws_wires) {
    CameraRig rig = rig_open(FIELD "\"layers\": {\"oak\": {\"tree\": \"oak\", \"at\": [[0, 0]]}}");
    rig_shoot(&rig, 0);
    const Photo usual = rig_shoot(&rig, 0);
    weald_view_inspect(rig.view, &(weald_inspection){.level = 2});
    rig_shoot(&rig, 0);
    assert_int_equal(usual.report.drawn.triangles - weald_view_triangles(rig.view),
                     weald_world_tree_triangles(rig.world, "oak", 0) -
                         weald_world_tree_triangles(rig.world, "oak", 2));
    weald_view_inspect(rig.view, &(weald_inspection){.wireframe = true});
    const Photo wires = rig_shoot(&rig, 0);
    assert_between(photo_change(&usual, &wires, 8), 0.05, 0.6);
    weald_view_inspect(rig.view, &(weald_inspection){.level = WEALD_LEVEL_BY_DISTANCE});
    const Photo again = rig_shoot(&rig, 0);
    assert_near(photo_change(&usual, &again, 0), 0, 0);
    rig_close(&rig);
}

/* Returns how many settings are marked as main. */
static int check_hints(const Json *table) {
    int mains = 0;
    for (const Json *row = table->first; row; row = row->next) {
        const Json *usual = json_find(row, "usual");
        const Json *inner = json_find(row, "settings");
        if (usual) {
            assert_true(usual->first->number >= json_find(row, "min")->number);
            assert_true(usual->first->next->number <= json_find(row, "max")->number);
        }
        mains += (json_find(row, "main") != NULL) + (inner ? check_hints(inner) : 0);
    }
    return mains;
}

TEST(every_slider_lies_within_its_range) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_error error;
    JsonDocument schema;
    assert_done(weald_schema_write(WEALD_KIND_SCENE, &sink, &error), error);
    assert_true(json_parse(&schema, "schema", (const char *)bytes.items, bytes.count, &error));
    assert_true(check_hints(schema.values) > 0);
    json_release(&schema);
    free(bytes.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_clears_its_line_and_no_more),
        cmocka_unit_test(painting_keeps_the_rest_of_a_built_in_mask),
        cmocka_unit_test(the_smallest_spot_removes_just_one_scattered_tree),
        cmocka_unit_test(what_cannot_be_painted_is_refused),
        cmocka_unit_test(the_nearest_tree_under_a_pixel_is_picked),
        cmocka_unit_test(a_far_tree_and_a_near_flower_are_picked),
        cmocka_unit_test(a_picked_limb_is_traced_from_its_cut),
        cmocka_unit_test(a_lone_tree_stays_framed_as_its_height_changes),
        cmocka_unit_test(inspection_chooses_the_level_and_draws_wires),
        cmocka_unit_test(every_slider_lies_within_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
