#include "trees.h"

#include "assets/ez_tree/ez_size.h"
#include "assets/tree/tree_measure.h"
#include "assets/tree/trellis.h"
#include "base/hash.h"

static Ring last_ring(const TreeDef *def) {
    TreeMesher mesher = grow_tree(def);
    const Ring ring = mesher.skeleton.rings.items[def->branch.sections[0]];
    tree_mesher_release(&mesher);
    return ring;
}

static void assert_refused(const TreeDef *def, const char *words) {
    Tree tree = {0};
    weald_error error;
    assert_false(tree_build(&tree, def, &error));
    assert_contains(error.message, words);
    assert_null(tree.levels[0].parts[WEALD_PART_BARK].vertices.items);
}

/* The figures were measured on EZ-Tree 1.1.0's meshes. The last leaf depends on every draw. */
TEST(the_last_leaf_stands_where_ez_tree_puts_it) {
    static const struct {
        double seed;
        TreeType type;
        size_t sprigs;
        Vec3 stalk;
    } cases[] = {
        {42, TREE_DECIDUOUS, 768, {-4.1153f, 26.0627f, -3.0220f}},
        {-7.5, TREE_EVERGREEN, 245, {-0.4758f, 13.5151f, 4.0934f}},
        {1767139200123, TREE_DECIDUOUS, 768, {8.0336f, 14.6715f, 5.2538f}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TreeDef def = ez_tree_defaults();
        def.growth = GROWTH_EZ_TREE_1;
        def.seed = cases[i].seed;
        def.type = cases[i].type;
        TreeMesher mesher = grow_tree(&def);
        assert_int_equal(mesher.skeleton.sprigs.count, cases[i].sprigs);
        const Vec3 stalk = mesher.skeleton.sprigs.items[cases[i].sprigs - 1].position;
        assert_between(distance_between(stalk, cases[i].stalk), 0.0, 2e-4);
        tree_mesher_release(&mesher);
    }
}

/* The figure is Weald's own, from a build that matched EZ-Tree's meshes of its stock presets. */
TEST(the_second_growth_keeps_its_order_of_draws) {
    TreeDef def = ez_tree_defaults();
    def.growth = GROWTH_EZ_TREE_2;
    def.seed = 42;
    def.trellis.enabled = true;
    TreeMesher mesher = grow_tree(&def);
    const Vec3 stalk = mesher.skeleton.sprigs.items[mesher.skeleton.sprigs.count - 1].position;
    assert_between(distance_between(stalk, vec3(11.7018f, 33.8063f, 7.1113f)), 0.0, 2e-4);
    tree_mesher_release(&mesher);
}

TEST(the_second_growth_gives_each_child_its_own_stretch_of_the_parent) {
    TreeDef def = straight_trunk();
    def.growth = GROWTH_EZ_TREE_2;
    def.type = TREE_EVERGREEN;
    def.branch.levels = 1;
    def.branch.children[0] = 8;
    def.branch.start[1] = 0.2;
    TreeMesher mesher = grow_tree(&def);
    for (int i = 0; i < 8; i++) {
        const Branch *child = &mesher.skeleton.branches.items[1 + i];
        assert_between(child->joint, 2.0 + i, 3.0 + i);
        assert_near(skeleton_rings(&mesher.skeleton, child)->position.y, child->joint, 1e-5);
        assert_near(skeleton_length(&mesher.skeleton, child), 20.0 - 2.0 * child->joint, 1e-4);
    }
    tree_mesher_release(&mesher);
}

TEST(the_force_turns_a_branch_by_its_strength_and_no_further_than_its_direction) {
    for (int growth = GROWTH_EZ_TREE_1; growth <= GROWTH_EZ_TREE_2; growth++) {
        TreeDef def = straight_trunk();
        def.growth = growth;
        def.branch.force = (ForceDef){.direction = {1.0, 0.0, 0.0}, .strength = 0.05};
        assert_near(last_ring(&def).axes.y.x, sin(0.5), 1e-6);
        def.branch.force.strength = -0.05;
        assert_near(last_ring(&def).axes.y.x, -sin(0.5), 1e-6);
        def.branch.force.strength = 7.0;
        assert_near(last_ring(&def).axes.y.x, 1.0, 1e-6);
        assert_near(last_ring(&def).position.x, 9.0, 1e-5);
    }
}

static Quat any_rotation(Rng *rng, double largest_angle) {
    Quat q = quat_turn_x(QUAT_IDENTITY, quat_turn(rng_range(rng, 0.0, largest_angle)));
    q = quat_turn_y(q, quat_turn(rng_range(rng, 0.0, largest_angle)));
    return quat_turn_z(q, quat_turn(rng_range(rng, 0.0, largest_angle)));
}

TEST(the_rough_slerp_stays_close_to_the_true_one) {
    Rng rng = {1};
    for (int i = 0; i < 2000; i++) {
        const Quat a = any_rotation(&rng, TAU);
        const Quat b = quat_mul(a, any_rotation(&rng, 1.5));
        const double t = rng_unit(&rng);
        const Quat gap = quat_weigh(quat_slerp(a, b, t), 1.0, quat_slerp_roughly(a, b, t), -1.0);
        assert_between(sqrt(quat_dot(gap, gap)), 0.0, 2e-4);
    }
}

TEST(a_trellis_draws_branches_to_its_nearest_rod) {
    TreeDef def = straight_trunk();
    const DVec3 rod = trellis_nearest(&def.trellis, dvec3(0.7, 4.6, 5.0));
    assert_between(dvec3_length(dvec3_sub(rod, dvec3(1.0, 4.6, -2.0))), 0.0, 1e-12);
    def.trellis.enabled = true;
    def.trellis.force.strength = 0.2;
    assert_between(last_ring(&def).position.z, -4.0, -1.0);
}

TEST(only_a_visible_trellis_has_rods) {
    TreeDef def = straight_trunk();
    def.trellis.enabled = true;
    def.trellis.force.strength = 0.0;
    for (int visible = 0; visible <= 1; visible++) {
        def.trellis.visible = visible;
        Tree tree = build_tree(&def);
        const size_t rods = visible ? 6 + 11 : 0;
        assert_int_equal(tree.levels[0].parts[WEALD_PART_TRELLIS].vertices.count,
                         rods * 2 * (TRELLIS_ROD_SIDES + 1));
        assert_near(tree_mesh_bounds(tree.levels, (Box){0}).high.y, visible ? 20.05 : 10.0, 1e-4);
        tree_release(&tree);
    }
}

TEST(the_size_that_is_foretold_is_the_size_that_grows) {
    Rng rng = {2};
    for (int i = 0; i < 40; i++) {
        TreeDef def = ez_tree_defaults();
        def.type = i % 2;
        def.branch.levels = i / 2 % BRANCH_LEVELS;
        for (int level = 0; level < BRANCH_LEVELS; level++) {
            def.branch.children[level] = (int)rng_range(&rng, 0, 4);
            def.branch.sections[level] = (int)rng_range(&rng, 1, 6);
        }
        EzSize size;
        weald_error error;
        assert_true(ez_size(&size, &def, &error));
        TreeMesher mesher = grow_tree(&def);
        assert_int_equal(size.branches, mesher.skeleton.branches.count);
        assert_int_equal(size.rings, mesher.skeleton.rings.count);
        assert_int_equal(size.sprigs, mesher.skeleton.sprigs.count);
        tree_mesher_release(&mesher);
    }
}

TEST(a_tree_past_the_limit_is_refused) {
    TreeDef def = ez_tree_defaults();
    def.branch.children[0] = def.branch.children[1] = def.branch.children[2] = 10000;
    assert_refused(&def, "branch.children");
    assert_refused(&def, "limit is 4000000");

    def = ez_tree_defaults();
    def.trellis.enabled = true;
    def.trellis.spacing = 0.001;
    def.trellis.width = 10000.0;
    assert_refused(&def, "trellis.spacing");
}

TEST(only_a_level_that_grows_needs_sections_and_segments) {
    TreeDef def = ez_tree_defaults();
    def.branch.sections[3] = 0;
    assert_refused(&def, "branch.sections is 0 at level 3");
    def.branch.segments[2] = 1;
    assert_refused(&def, "branch.segments is 1 at level 2");
    def.branch.children[1] = def.branch.children[2] = 0;
    EzSize size;
    weald_error error;
    assert_true(ez_size(&size, &def, &error));
}

TEST(a_tree_of_no_height_cannot_be_scaled) {
    TreeDef def = straight_trunk();
    def.branch.length[0] = 0.0;
    def.height = 5.0;
    assert_refused(&def, "height");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_leaf_stands_where_ez_tree_puts_it),
        cmocka_unit_test(the_second_growth_keeps_its_order_of_draws),
        cmocka_unit_test(the_second_growth_gives_each_child_its_own_stretch_of_the_parent),
        cmocka_unit_test(
            the_force_turns_a_branch_by_its_strength_and_no_further_than_its_direction),
        cmocka_unit_test(the_rough_slerp_stays_close_to_the_true_one),
        cmocka_unit_test(a_trellis_draws_branches_to_its_nearest_rod),
        cmocka_unit_test(only_a_visible_trellis_has_rods),
        cmocka_unit_test(the_size_that_is_foretold_is_the_size_that_grows),
        cmocka_unit_test(a_tree_past_the_limit_is_refused),
        cmocka_unit_test(only_a_level_that_grows_needs_sections_and_segments),
        cmocka_unit_test(a_tree_of_no_height_cannot_be_scaled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
