/* Natural growth: each setting does what its help says. */
#include "trees.h"

#include "assets/tree/growth/natural_wood.h"
#include "assets/tree/tree_measure.h"

/* A straight trunk with straight limbs, in a crown too wide to cut them. */
static TreeDef plain_tree(void) {
    TreeDef def = natural_defaults();
    def.branch.levels = def.trunk.stems = 1;
    def.branch.children[0] = 13;
    def.crown.width = 5.0;
    def.crown.base = def.crown.shedding = def.crown.lumps = 0.0;
    def.crown.fullness = 6.0;
    def.trunk.flare = 0.0;
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        def.branch.gnarliness[level] = def.branch.taper[level] = def.branch.steepen[level] = 0.0;
        def.branch.sag[level] = def.branch.reach[level] = 0.0;
    }
    def.branch.angle[1] = 90.0;
    def.branch.length[1] = 3.0;
    return def;
}

static const Ring *tip_of(const Skeleton *skeleton, size_t index) {
    const Branch *branch = &skeleton->branches.items[index];
    return &skeleton_rings(skeleton, branch)[branch->ring_count - 1];
}

/* Those that come before its knots and roots. */
static size_t grown_branches(const Skeleton *skeleton) {
    size_t count = 0;
    while (count < skeleton->branches.count &&
           skeleton->branches.items[count].role == BRANCH_GROWN) {
        count++;
    }
    return count;
}

/* The mean direction of the limbs' tips. */
static Vec3 limb_heading(const TreeDef *def) {
    TreeMesher mesher = grow_tree(def);
    const size_t count = mesher.skeleton.branches.count;
    Vec3 sum = {0};
    for (size_t i = 1; i < count; i++) {
        sum = vec3_add(sum, tip_of(&mesher.skeleton, i)->axes.y);
    }
    tree_mesher_release(&mesher);
    return vec3_scale(sum, 1.0f / (float)(count - 1));
}

typedef struct Measures {
    Vec3 size;
    float girth;
    size_t triangles;
    uint64_t digest;
} Measures;

static Measures measure(const TreeDef *def) {
    Tree tree = build_tree(def);
    const Box box = tree_mesh_bounds(&tree.levels[0], (Box){0});
    const Measures measures = {
        .size = {box.high.x - box.low.x, box.high.y, box.high.z - box.low.z},
        .girth = tree.collider.radius,
        .triangles = tree_mesh_triangles(&tree.levels[0]),
        .digest = digest_mesh(DIGEST_START, &tree.levels[0]),
    };
    tree_release(&tree);
    return measures;
}

TEST(a_seed_gives_the_same_bits_twice_and_another_seed_another_tree) {
    TreeDef def = natural_defaults();
    const uint64_t first = measure(&def).digest;
    assert_int_equal(measure(&def).digest, first);
    def.seed = 1.0;
    assert_int_not_equal(measure(&def).digest, first);
}

TEST(sections_segments_and_leaves_leave_every_tip_where_it_was) {
    TreeDef def = natural_defaults();
    TreeMesher coarse = grow_tree(&def);
    for (int level = 0; level < BRANCH_LEVELS; level++) {
        def.branch.sections[level] += 7;
        def.branch.segments[level] += 3;
    }
    def.leaves.size = 0.0;
    TreeMesher fine = grow_tree(&def);
    assert_int_equal(fine.skeleton.branches.count, coarse.skeleton.branches.count);
    for (size_t i = 0; i < grown_branches(&fine.skeleton); i++) {
        const Vec3 tip = tip_of(&coarse.skeleton, i)->position;
        assert_between(distance_between(tip_of(&fine.skeleton, i)->position, tip), 0.0, 1e-4);
    }
    tree_mesher_release(&coarse);
    tree_mesher_release(&fine);
}

TEST(detail_multiplies_the_triangles_and_keeps_the_size) {
    static const double details[] = {0.15, 0.5, 1.5, 4.0};
    TreeDef def = natural_defaults();
    const Measures usual = measure(&def);
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        def.detail = details[i];
        const Measures other = measure(&def);
        assert_between((double)other.triangles / (double)usual.triangles / def.detail, 0.7, 1.4);
        assert_near(other.size.x / usual.size.x, 1.0, 0.08);
        assert_near(other.size.y / usual.size.y, 1.0, 0.05);
        assert_near(other.size.z / usual.size.z, 1.0, 0.08);
    }
}

TEST(a_trunks_cross_section_is_shared_among_its_limbs_and_its_top) {
    const TreeDef def = plain_tree();
    TreeMesher mesher = grow_tree(&def);
    const Skeleton *skeleton = &mesher.skeleton;
    const double share = def.branch.radius[0] / sqrt(def.branch.children[0] + 1.0);
    assert_int_equal(skeleton->branches.count, def.branch.children[0] + 1);
    for (size_t i = 0; i < skeleton->branches.count; i++) {
        const Ring *before_tip = tip_of(skeleton, i) - 1;
        /* The trunk's last section may still carry a limb or two. */
        assert_between(before_tip->radius / share, 0.999, i == 0 ? 1.8 : 1.001);
    }
    tree_mesher_release(&mesher);
}

TEST(branches_and_sprigs_stand_on_their_wood_as_it_is_meshed) {
    TreeDef def = natural_defaults();
    def.detail = 1.5;
    TreeMesher mesher = grow_tree(&def);
    const Skeleton *skeleton = &mesher.skeleton;
    const Branch *branches = skeleton->branches.items;
    for (size_t i = 1; i < grown_branches(skeleton); i++) {
        const Branch *parent = &branches[branches[i].parent];
        const Vec3 joint = natural_wood_at(skeleton, parent, branches[i].joint);
        const Vec3 base = skeleton_rings(skeleton, &branches[i])->position;
        assert_between(distance_between(base, joint), 0.0, 1e-4);
        assert_between(branches[i].joint, 0.0, skeleton_length(skeleton, parent) + 1e-4);
    }
    for (size_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const Vec3 joint = natural_wood_at(skeleton, &branches[sprig->branch], sprig->joint);
        assert_between(distance_between(sprig->position, joint), 0.0, 1e-4);
    }
    tree_mesher_release(&mesher);
}

TEST(limbs_sag_reach_for_light_and_yield_to_a_force) {
    TreeDef def = plain_tree();
    assert_near(limb_heading(&def).y, 0.0, 0.06);
    def.branch.sag[1] = 0.2; /* over about 2.4 m */
    assert_near(limb_heading(&def).y, -0.45, 0.08);
    def.branch.reach[1] = 0.2;
    assert_near(limb_heading(&def).y, 0.0, 0.08);
    def.branch.force = (ForceDef){.direction = {2.0, 0.0, 0.0}, .strength = 0.05};
    assert_between(limb_heading(&def).x, 0.4, 1.0);
}

TEST(a_trellis_flattens_the_tree_against_it) {
    TreeDef def = natural_defaults();
    const Measures loose = measure(&def);
    def.trellis.enabled = true;
    def.trellis.position.z = 0.0;
    def.trellis.force = (TrellisForceDef){.strength = 0.3, .max_distance = 10.0, .falloff = 1.0};
    assert_between(measure(&def).size.z / loose.size.z, 0.1, 0.6);
}

TEST(a_whorl_springs_from_one_height_on_all_sides) {
    TreeDef def = plain_tree();
    def.branch.whorl[1] = 4;
    def.branch.children[0] = 12;
    TreeMesher mesher = grow_tree(&def);
    const Branch *branches = mesher.skeleton.branches.items;
    for (size_t first = 1; first < 12; first += 4) {
        Vec3 sum = {0};
        for (size_t i = first; i < first + 4; i++) {
            assert_near(branches[i].joint, branches[first].joint, 0.6); /* tiers are 3 m apart */
            sum = vec3_add(sum, tip_of(&mesher.skeleton, i)->axes.y);
        }
        assert_between(vec3_length(sum), 0.0, 1.0);
    }
    tree_mesher_release(&mesher);
}

TEST(limbs_stop_at_the_crowns_edge) {
    TreeDef def = plain_tree();
    def.branch.length[1] = 8.0;
    def.crown.width = 0.5;
    def.leaves.size = 0.0;
    assert_near(measure(&def).size.x / def.branch.length[0], 0.5, 0.09);
}

TEST(shedding_takes_twigs_from_inside_the_crown) {
    TreeDef def = natural_defaults();
    def.crown.shedding = 0.0;
    const Measures full = measure(&def);
    def.crown.shedding = 0.5;
    const Measures shed = measure(&def);
    assert_between((double)shed.triangles / (double)full.triangles, 0.5, 0.8);
    assert_near(shed.size.x / full.size.x, 1.0, 0.05);
    assert_near(shed.size.y / full.size.y, 1.0, 0.02);
}

TEST(age_sets_the_size_unless_a_height_is_given) {
    TreeDef def = natural_defaults();
    const Measures mature = measure(&def);
    def.age = 1.0;
    const Measures veteran = measure(&def);
    assert_between(veteran.size.y / mature.size.y, 1.0, 1.3);
    assert_between(veteran.girth / mature.girth, 1.4, 1.7);
    def.age = 0.1;
    assert_between(measure(&def).size.y / mature.size.y, 0.25, 0.45);
    def.height = 9.0;
    assert_near(measure(&def).size.y, 9.0, 1e-3);
}

TEST(texture_scale_multiplies_the_repeats_of_the_bark) {
    TreeDef def = plain_tree();
    def.branch.radius[0] = 0.37; /* three pictures around */
    TreeMesher usual = grow_tree(&def);
    def.bark.texture_scale = (TextureScale){2.0, 3.0};
    TreeMesher fine = grow_tree(&def);
    const BarkRing *bark = usual.rig.bark.items;
    const BarkRing *fine_bark = fine.rig.bark.items;
    assert_near(bark->repeats, 3.0, 1e-5);
    assert_near(fine_bark->repeats, 6.0, 1e-5);
    assert_near((fine_bark[9].v - fine_bark[8].v) / (bark[9].v - bark[8].v), 3.0, 1e-3);
    tree_mesher_release(&usual);
    tree_mesher_release(&fine);
}

static void must_refuse(const TreeDef *def, const char *key) {
    TreeMesher mesher = {0};
    TreeMesh mesh = {0};
    weald_error error;
    assert_false(tree_mesher_grow(&mesher, &mesh, def, &error));
    assert_contains(error.message, key);
    assert_null(mesher.skeleton.rings.items);
}

TEST(a_tree_that_cannot_be_made_is_refused_before_it_takes_memory) {
    TreeDef def = natural_defaults();
    def.branch.children[1] = 10000;
    must_refuse(&def, "branch.children");
    def = plain_tree();
    def.trunk.stems = 8;
    def.branch.children[0] = 9000;
    def.branch.sections[1] = 1;
    def.leaves.count = 0;
    must_refuse(&def, "trunk.stems");
    def = natural_defaults();
    def.branch.length[0] = 0.0;
    must_refuse(&def, "branch.length");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_bits_twice_and_another_seed_another_tree),
        cmocka_unit_test(sections_segments_and_leaves_leave_every_tip_where_it_was),
        cmocka_unit_test(detail_multiplies_the_triangles_and_keeps_the_size),
        cmocka_unit_test(a_trunks_cross_section_is_shared_among_its_limbs_and_its_top),
        cmocka_unit_test(branches_and_sprigs_stand_on_their_wood_as_it_is_meshed),
        cmocka_unit_test(limbs_sag_reach_for_light_and_yield_to_a_force),
        cmocka_unit_test(a_trellis_flattens_the_tree_against_it),
        cmocka_unit_test(a_whorl_springs_from_one_height_on_all_sides),
        cmocka_unit_test(limbs_stop_at_the_crowns_edge),
        cmocka_unit_test(shedding_takes_twigs_from_inside_the_crown),
        cmocka_unit_test(age_sets_the_size_unless_a_height_is_given),
        cmocka_unit_test(texture_scale_multiplies_the_repeats_of_the_bark),
        cmocka_unit_test(a_tree_that_cannot_be_made_is_refused_before_it_takes_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
