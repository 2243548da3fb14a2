/* What trees drop, where it lies, and the grass and moss beside it. */
#include "scenes.h"

#include "api/source.h"
#include "base/region.h"
#include "export/ground/ground_sample.h"
#include "world/ground/ground_looks.h"
#include "world/litter/litter_scatter.h"

#define FLAT "\"terrain\": {\"kind\": \"flat\", \"size\": 120}, "

/* A cheap tree with the leaves of a built-in, and a crown about 8 m in radius. */
#define TREE_OF(leaves, more)                                                                      \
    "{\"growth\": \"ez-tree-2\", \"height\": 16, \"branch\": {\"levels\": 1}, \"leaves\": "        \
    "{\"type\": \"" leaves "\"}" more "}"
#define OAKS "\"oaks\": {\"tree\": " TREE_OF("oak", "") ", \"at\": [[-30, -2], [-30, 2], [-32, 0]]}"
#define PINES                                                                                      \
    "\"pines\": {\"tree\": " TREE_OF(                                                              \
        "pine", ", \"litter\": {\"coneLength\": 0.06}") ", \"at\": [[30, -2], [30, 2]]}"
#define TWO_WOODS "\"layers\": {" OAKS ", " PINES "}"
#define NO_MOSS "\"ground\": {\"moss\": null}, "

static FallenLeaf leaf_of(const char *tree) {
    weald_error error;
    weald_source *source = weald_source_open(tree, NULL, &error);
    assert_non_null(source);
    const FallenLeaf leaf = fallen_leaf_of(&source->subject.def.tree);
    weald_source_destroy(source);
    return leaf;
}

static GroundSample sample_at(const World *world, double x, double z) {
    GroundSample sample;
    weald_error error;
    assert_true(ground_sample_at(&sample, world, (Point){x, z}, &error));
    return sample;
}

static int strongest_slot(const World *world, double x, double z) {
    const GroundWeights weights = sample_at(world, x, z).weights;
    int strongest = 0;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        strongest = weights.of[slot] > weights.of[strongest] ? slot : strongest;
    }
    return strongest;
}

static PlantList patches_in(const World *world, const LitterLayer *litter, weald_region region) {
    PlantList patches = {0};
    weald_error error;
    assert_true(scatter_litter(world, litter, region, &patches, &error));
    return patches;
}

/* How many of one patch of the kind that a layer drops lie in a region. */
static size_t count_patches(const World *world, size_t layer, LitterPatch patch,
                            weald_region region) {
    LitterLayer litter = {0};
    weald_error error;
    assert_true(litter_layer_create(&litter, world, &error));
    PlantList patches = patches_in(world, &litter, region);
    const int set = litter.set_of[world->litter.kind_of_layer[layer]][patch];
    size_t count = 0;
    for (size_t i = 0; i < patches.count; i++) {
        count += patches.items[i].variant / LITTER_SET_VARIANTS == set;
    }
    free(patches.items);
    litter_layer_release(&litter);
    return count;
}

TEST(a_fallen_leaf_has_the_shape_and_size_of_the_living_one) {
    const FallenLeaf beech = leaf_of("beech");
    assert_int_equal(beech.form, FALLEN_BLADE);
    assert_int_equal(beech.lobes, 0);
    assert_between(beech.length, 0.05, 0.11);
    assert_true(leaf_of("oak").lobes >= 3);
    assert_true(leaf_of("willow").width < 0.3f);
    assert_int_equal(leaf_of("maple").form, FALLEN_PALMATE);
    const FallenLeaf spruce = leaf_of("spruce");
    assert_int_equal(spruce.form, FALLEN_NEEDLE);
    assert_true(spruce.cone_length > leaf_of("pine").cone_length && beech.cone_length == 0.0f);
}

TEST(the_ground_shows_the_leaves_of_the_trees_above) {
    World *world = grow_scene(FLAT NO_MOSS TWO_WOODS);
    const LeafMix under_oaks = ground_look(world, strongest_slot(world, -29, 0)).leaves;
    const LeafMix under_pines = ground_look(world, strongest_slot(world, 30, 0)).leaves;
    assert_true(under_oaks.count == 1 && under_oaks.leaves[0].lobes > 0);
    assert_true(under_pines.count == 1 && under_pines.leaves[0].form == FALLEN_NEEDLE);
    assert_string_equal(ground_slot_name(world, strongest_slot(world, -29, 0)), "litter");
    assert_string_equal(ground_slot_name(world, strongest_slot(world, 30, 0)), "litter-2");
    assert_int_equal(strongest_slot(world, 0, 0), SLOT_TURF);
    world_destroy(world);
}

TEST(trees_share_a_picture_when_no_slot_is_free) {
    char settings[2000] = FLAT TWO_WOODS ", \"ground\": {\"moss\": null";
    for (int i = 0; i < MAX_GROUND_ENTRIES - 5; i++) {
        const size_t used = strlen(settings);
        snprintf(settings + used, sizeof settings - used,
                 ", \"e%d\": {\"material\": \"mud\", \"amount\": 0}%s", i,
                 i == MAX_GROUND_ENTRIES - 6 ? "}" : "");
    }
    World *world = grow_scene(settings);
    assert_int_equal(ground_material_count(world), GROUND_SLOT_COUNT);
    assert_int_equal(strongest_slot(world, 30, 0), strongest_slot(world, -29, 0));
    const LeafMix mix = ground_look(world, strongest_slot(world, 30, 0)).leaves;
    assert_int_equal(mix.count, 2);
    assert_near(mix.leaves[0].amount + mix.leaves[1].amount, 1.0, 1e-6);
    world_destroy(world);
}

TEST(patches_lie_under_their_own_trees_and_nowhere_else) {
    World *world = grow_scene(FLAT NO_MOSS TWO_WOODS);
    const weald_region by_oaks = region_square(-33, -2, 4);
    const weald_region by_pines = region_square(28, -2, 4);
    assert_between(count_patches(world, 0, PATCH_DEEP, by_oaks), 40, 90);
    assert_int_equal(count_patches(world, 1, PATCH_DEEP, by_oaks), 0);
    assert_int_equal(count_patches(world, 0, PATCH_DEEP, by_pines), 0);
    assert_true(count_patches(world, 1, PATCH_CONES, by_pines) > 3);
    assert_int_equal(count_patches(world, 1, PATCH_CONES, by_oaks), 0);
    assert_true(count_patches(world, 0, PATCH_TWIGS, by_oaks) > 3);
    assert_int_equal(count_patches(world, 0, PATCH_TWIGS, region_square(-5, -5, 10)), 0);
    world_destroy(world);
}

TEST(litter_thins_on_a_path_and_keeps_off_other_materials) {
    const weald_region strip = {-34, -1, -27, 1};
    World *world = grow_scene(
        FLAT NO_MOSS TWO_WOODS
        ", \"paths\": {\"a\": {\"through\": [[-50, 0], [0, 0]], \"width\": 3, \"ruts\": 0}}");
    assert_int_equal(count_patches(world, 0, PATCH_DEEP, strip), 0);
    assert_true(count_patches(world, 0, PATCH_SPARSE, strip) > 5);
    world_destroy(world);
    world = grow_scene(FLAT TWO_WOODS ", \"ground\": {\"yard\": {\"material\": \"gravel\"}}");
    for (LitterPatch patch = 0; patch < LITTER_PATCH_COUNT; patch++) {
        assert_int_equal(count_patches(world, 0, patch, strip), 0);
    }
    world_destroy(world);
}

TEST(a_scene_that_has_no_litter_makes_none) {
    const char *const cases[] = {
        FLAT "\"layers\": {\"a\": {\"prop\": \"fern\", \"density\": 1}}",
        FLAT TWO_WOODS ", \"litter\": {\"amount\": 0}",
        FLAT TWO_WOODS ", \"ground\": {\"litter\": null, \"moss\": null}",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = grow_scene(cases[i]);
        assert_false(litter_has_props(&world->def));
        world_destroy(world);
    }
}

static uint64_t sum_of_hashes(PlantList patches) {
    uint64_t sum = 0;
    for (size_t i = 0; i < patches.count; i++) {
        sum += hash_mix(patches.items[i].hash, patches.items[i].variant);
    }
    free(patches.items);
    return sum;
}

static void check_lies_on_ground(const World *world, const Plant *patch) {
    const GroundSpot spot = ground_spot(&world->ground, patch->position.x, patch->position.z);
    const float forward = cosf(patch->roll) * sinf(patch->pitch);
    const Vec3 up = {forward * sinf(patch->yaw) - sinf(patch->roll) * cosf(patch->yaw),
                     cosf(patch->roll) * cosf(patch->pitch),
                     forward * cosf(patch->yaw) + sinf(patch->roll) * sinf(patch->yaw)};
    assert_near(patch->position.y, spot.height, 1e-3);
    assert_true(vec3_dot(up, spot.normal) > 0.9999f);
}

TEST(patches_lie_along_the_slope_however_the_ground_is_divided) {
    World *world =
        grow_scene("\"terrain\": {\"height\": 14, \"scale\": 60, \"size\": 120}, " TWO_WOODS);
    LitterLayer litter = {0};
    weald_error error;
    assert_true(litter_layer_create(&litter, world, &error));
    Rng rng = {5};
    for (int round = 0; round < 10; round++) {
        const weald_region whole = region_square(-36, -4, 8);
        const double cut = rng_range(&rng, whole.x0, whole.x1);
        const PlantList patches = patches_in(world, &litter, whole);
        assert_true(patches.count > 100);
        check_lies_on_ground(world, &patches.items[rng_hash(&rng) % patches.count]);
        const weald_region west = {whole.x0, whole.z0, cut, whole.z1};
        const weald_region east = {cut, whole.z0, whole.x1, whole.z1};
        const uint64_t in_parts = sum_of_hashes(patches_in(world, &litter, west)) +
                                  sum_of_hashes(patches_in(world, &litter, east));
        assert_true(sum_of_hashes(patches) == in_parts);
    }
    litter_layer_release(&litter);
    world_destroy(world);
}

static FallenLeaf any_leaf(Rng *rng) {
    return (FallenLeaf){
        .form = (int)(rng_hash(rng) % 3),
        .lobes = 2 + (int)(rng_hash(rng) % 4),
        .length = (float)rng_range(rng, 0.025, 0.25),
        .width = (float)rng_range(rng, 0.1, 1.0),
        .widest = (float)rng_range(rng, 0.05, 0.95),
        .amount = (float)rng_unit(rng),
        .cone_length = (float)rng_range(rng, 0.03, 0.25),
        .cone_width = (float)rng_range(rng, 0.2, 0.9),
        .colors = {0x604020, 0xa07040},
    };
}

TEST(any_leaf_gives_low_patches_and_a_brown_picture) {
    World *world = grow_scene(FLAT TWO_WOODS);
    const LitterDef *def = &world->def.litter;
    const GroundLook look = ground_look(world, world->litter.slot);
    weald_error error;
    for (uint32_t seed = 0; seed < 60; seed++) {
        const LeafMix mix = {{any_leaf(&(Rng){hash_u32(seed)})}, 1};
        const FallenLeaf *leaf = mix.leaves;
        const LitterPatch patch = seed % LITTER_PATCH_COUNT;
        const PropDef *leaves = leaf->form == FALLEN_NEEDLE ? def->needles : def->leaves;
        const PropDef *const props[] = {leaves, leaves, def->cones, def->twigs};
        Prop prop = {0};
        assert_true(litter_prop_build(&prop, props[patch], patch, leaf, seed, &error));
        assert_between(prop.height, 0.01, 0.35);
        assert_between(prop.reach, 0.2, 1.2);
        assert_true(prop.levels[2].shape.indices.count < prop.levels[0].shape.indices.count);
        prop_release(&prop);
        MaterialMaps maps = {0};
        assert_true(litter_picture_paint(&maps, &look.material, &mix, 64, &error));
        assert_true(maps.mean.x > maps.mean.y && maps.mean.y > maps.mean.z);
        material_maps_release(&maps);
    }
    world_destroy(world);
}

TEST(grass_ends_in_deep_shade_and_moss_rings_the_trunks) {
    World *world =
        grow_scene(FLAT TWO_WOODS ", \"ground\": {\"moss\": {\"drift\": {\"cover\": 0}}}");
    int deep = 0;
    int at_feet = 0;
    Rng rng = {9};
    for (int i = 0; i < 300; i++) {
        const double x = rng_range(&rng, -34, -27);
        const double z = rng_range(&rng, -4, 4);
        const GroundSample sample = sample_at(world, x, z);
        const bool is_moss =
            strcmp(ground_slot_name(world, strongest_slot(world, x, z)), "moss") == 0;
        deep += sample.shelter.shade > 0.76;
        at_feet += sample.shelter.clearance < 0.0;
        assert_true(sample.shelter.shade <= 0.76 || sample.cover.grass == 0.0);
        assert_true(is_moss ? sample.shelter.clearance < 0.9 : sample.shelter.clearance >= 0.0);
    }
    assert_true(deep > 50 && at_feet > 0);
    assert_near(sample_at(world, 0, 0).cover.grass, 1.0, 0.0);
    world_destroy(world);
}

TEST(an_avenue_weighs_by_its_spacing_among_the_kinds_of_litter) {
    MemoryFiles disk = {
        .files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", \"layers\": {"
                                 "\"wood\": {\"tree\": \"pine\", \"density\": 0.02},"
                                 "\"avenue\": {\"tree\": \"birch\", \"density\": 1, \"path\": [2, "
                                 "3], \"spacing\": 9}}}"}}};
    weald_source *source = open_source(&disk);
    LitterPlan plan;
    litter_plan_make(&plan, &source->scene, 0);
    assert_int_equal(plan.kind_count, 2);
    assert_int_equal(litter_commonest_kind(&plan, 0), plan.kind_of_layer[0]);
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fallen_leaf_has_the_shape_and_size_of_the_living_one),
        cmocka_unit_test(the_ground_shows_the_leaves_of_the_trees_above),
        cmocka_unit_test(trees_share_a_picture_when_no_slot_is_free),
        cmocka_unit_test(patches_lie_under_their_own_trees_and_nowhere_else),
        cmocka_unit_test(litter_thins_on_a_path_and_keeps_off_other_materials),
        cmocka_unit_test(a_scene_that_has_no_litter_makes_none),
        cmocka_unit_test(patches_lie_along_the_slope_however_the_ground_is_divided),
        cmocka_unit_test(any_leaf_gives_low_patches_and_a_brown_picture),
        cmocka_unit_test(grass_ends_in_deep_shade_and_moss_rings_the_trunks),
        cmocka_unit_test(an_avenue_weighs_by_its_spacing_among_the_kinds_of_litter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
