/* An edit in one place makes again only what is there, and a drag spreads the work over frames.
 * Either way, the picture ends up as if all had been made afresh. */
#include "camera_rig.h"
#include "edits.h"

#include "api/source.h"
#include "world/locality.h"
#include "world/revision.h"

#define GLADE                                                                                      \
    "\"terrain\": {\"size\": 300, \"backdrop\": 0}, \"grass\": {\"density\": 4, \"width\": 0.1},"  \
    "\"camera\": {\"eye\": [0, 16, 24], \"target\": [0, 0, 0]}, \"sky\": {\"clouds\": 0},"         \
    "\"rivers\": {\"rill\": {\"through\": [[-30, -12], [0, -14], [30, -12]], \"width\": 2}},"      \
    "\"paths\": {\"way\": {\"through\": [[-20, 8], [0, 9], [20, 8]], \"width\": 1}},"              \
    "\"layers\": {\"a\": {\"tree\": " TWIG ", \"at\": [[-3, 2]]},"                                 \
    "\"b\": {\"tree\": " TWIG ", \"density\": 0.01, \"variants\": 1},"                             \
    "\"c\": {\"prop\": \"rock\", \"density\": 0.05, \"variants\": 1, \"shade\": [0, 0.2]}}"

static const weald_stroke stroke = {{-4, 4}, {6, -2}, 4, 0};

static Plant first_plant(const Edited *edited, int layer) {
    PlantList plants = {0};
    weald_error error;
    assert_done(scatter_layer(edited->world, &edited->world->layers[layer],
                              (weald_region){-12, -10, 12, 6}, &plants, &error),
                error);
    assert_true(plants.count > 0);
    const Plant first = plants.items[0];
    free(plants.items);
    return first;
}

#define EDIT_COUNT 9

static void edit(Edited *edited, int number) {
    weald_error *error = &edited->disk.error;
    if (number < 2) {
        const Plant plant = first_plant(edited, 1 + number);
        const weald_picked_tree picked = as_picked(edited->world, &plant);
        assert_true(weald_source_move_plant(edited->source, edited->world, &picked,
                                            (double[]){8, 3.0 * number}, 0, error));
    } else if (number < 5) {
        static const char *const masks[] = {"grass", "b", "c"};
        must_brush(edited, (weald_brush){WEALD_BRUSH_MASK, .target = masks[number - 2]}, stroke);
    } else if (number == 5) {
        must_brush(edited, (weald_brush){WEALD_BRUSH_FLATTEN, .height = 6}, dab_at(-8, 6, 6, 1));
    } else {
        static const char *const settings[] = {
            "rivers.rill.through=[[-30, -12], [0, -7], [30, -12]]",
            "paths.way.through=[[-20, 8], [0, 5], [20, 8]]", "layers.a.tree.leaves.size=6"};
        must_set(edited->source, settings[number - 6]);
    }
}

/* A mask that is new may change anything, so each starts white. */
static void open_glade(Edited *edited) {
    static const char *const masks[] = {"grass", "b", "c"};
    edited_open(edited, GLADE);
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        must_brush(edited, (weald_brush){WEALD_BRUSH_MASK, .target = masks[i]}, dab_at(0, 0, 1, 1));
    }
}

static weald_view *view_of(const World *world) {
    weald_error error;
    weald_view *view =
        weald_view_create(world, &(weald_view_def){.quality = WEALD_QUALITY_LOW}, &error);
    assert_done(view, error);
    return view;
}

static CameraRig open_glade_rig(Edited *edited) {
    open_glade(edited);
    edited_regrow(edited);
    return (CameraRig){open_headless(), edited->world, view_of(edited->world)};
}

static void update(const CameraRig *rig, const Edited *edited) {
    weald_error error;
    assert_done(weald_view_update(rig->view, rig->world, edited->source, &error), error);
}

static void prepare_frame(const CameraRig *rig) {
    weald_error error;
    const weald_target target = headless_target(rig->headless);
    assert_done(weald_view_prepare(rig->view, 0, &target, &error), error);
}

static void catch_up(const CameraRig *rig) {
    const int most_frames = 10000; /* each makes at least one tile */
    for (int frame = 0; weald_view_is_catching_up(rig->view); frame++) {
        assert_true(frame < most_frames);
        prepare_frame(rig);
    }
}

/* Checks that the picture is not `last`, and is that of a view that has no past. Returns it. */
static Photo check_settled(const CameraRig *rig, const Photo *last) {
    const Photo now = rig_shoot(rig, 0);
    const CameraRig fresh = {rig->headless, rig->world, view_of(rig->world)};
    const Photo wanted = rig_shoot(&fresh, 0);
    weald_view_destroy(fresh.view);
    assert_true(photo_change(last, &now, 0) > 0);
    assert_near(photo_change(&wanted, &now, 0), 0, 0);
    return now;
}

TEST(each_edit_looks_as_a_fresh_view_does) {
    Edited edited;
    CameraRig rig = open_glade_rig(&edited);
    Photo last = rig_shoot(&rig, 0);
    for (int number = 0; number < EDIT_COUNT; number++) {
        edit(&edited, number);
        weald_view_set_dragging(rig.view, number % 3 != 1);
        update(&rig, &edited);
        prepare_frame(&rig);
        weald_view_set_dragging(rig.view, false);
        if (number % 3 == 0) { /* or else the seek must finish the work */
            catch_up(&rig);
        }
        last = check_settled(&rig, &last);
    }
    rig_close(&rig);
    weald_source_destroy(edited.source);
}

TEST(a_dragged_slider_settles_to_a_fresh_view) {
    static const char *const drags[][2] = {
        {"layers.b.density=0.1", "layers.b.density=0.03"},
        {"layers.c.density=1", "layers.c.density=0.5"},
        {"layers.b.variants=3", "layers.b.variants=2"},
        {"grass.density=40", "grass.density=20"},
        {"terrain.height=9", "terrain.height=7"},
        {"layers.a=null", "layers.c.variants=2"},
    };
    Edited edited;
    CameraRig rig = open_glade_rig(&edited);
    Photo last = rig_shoot(&rig, 0);
    for (size_t i = 0; i < COUNT_OF(drags); i++) {
        weald_view_set_dragging(rig.view, true);
        for (size_t step = 0; step < COUNT_OF(drags[i]); step++) {
            must_set(edited.source, drags[i][step]);
            update(&rig, &edited);
            const weald_view_report during = rig_run_on(&rig, 0).report;
            assert_true(during.drawn.trees > 0 && during.drawn.blades > 0);
        }
        weald_view_set_dragging(rig.view, false);
        assert_true(weald_view_is_catching_up(rig.view));
        catch_up(&rig);
        last = check_settled(&rig, &last);
    }
    rig_close(&rig);
    weald_source_destroy(edited.source);
}

TEST(only_what_is_near_an_edit_is_out_of_date) {
    Edited edited;
    open_glade(&edited);
    edited_regrow(&edited);
    weald_error error;
    for (int number = 0; number <= EDIT_COUNT; number++) {
        if (number < EDIT_COUNT) {
            edit(&edited, number);
        } else {
            must_set(edited.source, "layers.b.density=0.02");
        }
        Revision revision;
        assert_done(revision_prepare(&revision, edited.world, &edited.source->scene, 0, &error),
                    error);
        Locality edits;
        assert_int_equal(locality_find(&edits, edited.world, revision.other), number < EDIT_COUNT);
        weald_region all = region_union(edits.ground, edits.trees);
        for (size_t layer = 0; layer < edited.source->scene.layers.count; layer++) {
            all = region_union(all, edits.props[layer]);
        }
        assert_true(number == EDIT_COUNT || (!region_is_empty(all) && all.z1 < 100));
        revision_swap(&revision, edited.world);
        revision_release(&revision, edited.world);
    }
    edited_close(&edited);
}

TEST(a_longer_path_moves_its_whole_avenue) {
    Edited edited;
    edited_open(&edited,
                "\"terrain\": {\"kind\": \"flat\", \"size\": 900},"
                "\"paths\": {\"way\": {\"through\": [[-400, 0], [-350, 0], [-300, 0], [400, 0]]}},"
                "\"layers\": {\"a\": {\"tree\": " TWIG ", \"variants\": 1,"
                "\"density\": 1, \"path\": [2, 3], \"spacing\": 9}}");
    const weald_region far_end = {300, -20, 340, 20};
    weald_error error;
    /* After some of these edits, the path's far points fall exactly where they were. */
    for (int extra = 1; extra <= 24; extra++) {
        char setting[128];
        snprintf(setting, sizeof setting,
                 "paths.way.through=[[%g, 0], [-350, 0], [-300, 0], [400, 0]]",
                 -400 - 0.35 * extra);
        must_set(edited.source, setting);
        Revision revision;
        assert_done(revision_prepare(&revision, edited.world, &edited.source->scene, 0, &error),
                    error);
        PlantList before = {0}, after = {0};
        assert_done(scatter_trees(edited.world, far_end, &before, &error), error);
        assert_done(scatter_trees(revision.other, far_end, &after, &error), error);
        assert_true(before.items[0].position.x != after.items[0].position.x);
        Locality edits;
        assert_true(locality_find(&edits, edited.world, revision.other));
        assert_true(region_contains(edits.trees, far_end));
        free(before.items);
        free(after.items);
        revision_release(&revision, edited.world);
    }
    edited_close(&edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edit_looks_as_a_fresh_view_does),
        cmocka_unit_test(a_dragged_slider_settles_to_a_fresh_view),
        cmocka_unit_test(only_what_is_near_an_edit_is_out_of_date),
        cmocka_unit_test(a_longer_path_moves_its_whole_avenue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
