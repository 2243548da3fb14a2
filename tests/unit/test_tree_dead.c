/* Dead wood: every state of a tree, as it decays. */
#include "any_settings.h"
#include "trees.h"

#include "assets/tree/tree_measure.h"
#include "assets/tree/wood_cover.h"

static Tree build_dead(TreeDef def, TreeState state, double decay) {
    def.state = (int)state;
    def.decay = decay;
    return build_tree(&def);
}

static double area_of(const Tree *tree, weald_tree_part part) {
    const TreePart *mesh = &tree->levels[0].parts[part];
    double area = 0.0;
    for (size_t i = 0; i < mesh->indices.count; i += 3) {
        area += 0.5 * vec3_length(triangle_facing(mesh, i));
    }
    return area;
}

static void check_level(const Tree *tree, int level) {
    const TreeMesh *mesh = &tree->levels[level];
    assert_true(tree_mesh_triangles(mesh) > 0);
    assert_true(level == 0 || tree_mesh_triangles(mesh) <= tree_mesh_triangles(mesh - 1));
    for (const TreePart *part = mesh->parts; part < mesh->parts + WEALD_PART_COUNT; part++) {
        for (size_t i = 0; i < part->vertices.count; i++) {
            const TreeVertex *vertex = &part->vertices.items[i];
            assert_near(vec3_length(vertex_normal(vertex)), 1.0, 5e-4);
            assert_true(isfinite(vertex->uv[0] + vertex->uv[1] + vertex->position[0]));
            assert_true(tree->sway > 0.0f || (vertex->wind[0] == 0 && vertex->pivot == 0));
        }
    }
}

static void check_state(const TreeDef *def, TreeState state, double decay) {
    static const double heights[][2] = {[TREE_DEAD] = {0.4, 1.01},
                                        [TREE_SNAG] = {0.1, 0.8},
                                        [TREE_STUMP] = {0.005, 0.2},
                                        [TREE_FALLEN] = {0.005, 0.5}};
    Tree tree = build_dead(*def, state, decay);
    const double height = tree_mesh_bounds(tree.levels, (Box){0}).high.y;
    assert_between(height / def->height, heights[state][0], heights[state][1]);
    assert_int_equal(tree.sway > 0.0f, state == TREE_DEAD);
    assert_int_equal(tree.half_length > 0.0f, state == TREE_FALLEN);
    assert_true(tree.collider.radius > 0.0f);
    if (state != TREE_DEAD) {
        assert_true(area_of(&tree, WEALD_PART_LEAVES) == 0.0);
        assert_true(area_of(&tree, WEALD_PART_BARE_WOOD) > 0.0);
    }
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        check_level(&tree, level);
    }
    tree_release(&tree);
}

TEST(every_built_in_tree_has_every_state) {
    Rng rng = {1};
    for (size_t i = 0; weald_builtin_name(i); i++) {
        weald_error error;
        weald_source *source = weald_source_open(weald_builtin_name(i), NULL, &error);
        const bool is_tree = weald_source_kind(source) == WEALD_KIND_TREE;
        weald_source_destroy(source);
        for (TreeState kind = TREE_DEAD; is_tree && kind <= TREE_FALLEN; kind++) {
            TreeDef def = built_in_tree(weald_builtin_name(i));
            def.seed = rng_hash(&rng);
            def.height = rng_range(&rng, 4.0, 30.0);
            def.detail = 0.5;
            check_state(&def, kind, rng_unit(&rng));
        }
    }
}

TEST(the_states_of_one_tree_have_its_trunk) {
    TreeDef def = natural_defaults();
    def.height = 20.0;
    Tree living = build_tree(&def);
    for (TreeState kind = TREE_DEAD; kind <= TREE_STUMP; kind++) {
        Tree dead = build_dead(def, kind, 0.0);
        assert_near(dead.collider.radius / living.collider.radius, 1.0, 0.05);
        tree_release(&dead);
    }
    tree_release(&living);
}

static double mossy_share(const Tree *tree) {
    double mossy = 0.0;
    for (const TreePart *part = tree->levels->parts; part < tree->levels->parts + WEALD_PART_COUNT;
         part++) {
        for (size_t i = 0; i < part->indices.count; i += 3) {
            const bool is_mossy = vertex_moss(&part->vertices.items[part->indices.items[i]]) > 0.5f;
            mossy += is_mossy ? 0.5 * vec3_length(triangle_facing(part, i)) : 0.0;
        }
    }
    return mossy / (area_of(tree, WEALD_PART_BARK) + area_of(tree, WEALD_PART_BARE_WOOD));
}

TEST(decay_takes_wood_and_bark_and_brings_moss) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        TreeDef def = natural_defaults();
        def.seed = seed;
        const TreeState kind = seed % 2 ? TREE_FALLEN : TREE_DEAD;
        Tree fresh = build_dead(def, kind, 0.0);
        Tree rotten = build_dead(def, kind, 0.9);
        const double fresh_bark = area_of(&fresh, WEALD_PART_BARK);
        const double bark = area_of(&rotten, WEALD_PART_BARK);
        const double bare = area_of(&rotten, WEALD_PART_BARE_WOOD);
        assert_true(area_of(&fresh, WEALD_PART_BARE_WOOD) < 0.15 * fresh_bark);
        assert_true(bare > 0.25 * bark && bare + bark < 0.8 * fresh_bark);
        assert_true(mossy_share(&rotten) > 2.0 * mossy_share(&fresh));
        tree_release(&fresh);
        tree_release(&rotten);
    }
}

TEST(a_fallen_trunk_lies_along_x_and_is_bedded_in_the_ground) {
    for (size_t species = 0; species < COUNT_OF(first_trees); species++) {
        TreeDef def = built_in_tree(first_trees[species]);
        def.seed = (double)species;
        def.state = TREE_FALLEN;
        def.decay = (double)species / 9.0;
        TreeMesher mesher = grow_tree(&def);
        Tree tree = build_tree(&def);
        const uint32_t count = mesher.skeleton.branches.items[0].ring_count;
        const Ring *rings = mesher.skeleton.rings.items;
        assert_near(rings[0].position.x, -tree.half_length, 1e-3);
        assert_near(rings[count - 1].position.x, tree.half_length, 1e-3);
        assert_near(tree.collider.top.x - tree.collider.bottom.x, 2.0 * tree.half_length, 1e-3);
        for (const Ring *ring = rings; ring < rings + count; ring++) {
            assert_between(ring->position.y / ring->radius, 0.0, ring->position.x > 0 ? 1.0 : 2.0);
        }
        tree_release(&tree);
        tree_mesher_release(&mesher);
    }
}

TEST(a_stump_is_closed_by_a_face_whose_grain_runs_in_rings) {
    Tree tree = build_dead(natural_defaults(), TREE_STUMP, 0.0);
    const TreePart *face = &tree.levels[0].parts[WEALD_PART_BARE_WOOD];
    const double radius = tree.collider.radius;
    assert_between(area_of(&tree, WEALD_PART_BARE_WOOD) / (PI * radius * radius), 0.9, 1.5);
    const TreeVertex *pith = &face->vertices.items[face->vertices.count - 1];
    const TreeVertex *rim = face->vertices.items;
    const double per_metre =
        rim->uv[0] / distance_between(vertex_position(rim), vertex_position(pith));
    for (const TreeVertex *vertex = rim; vertex <= pith; vertex++) {
        const double out = distance_between(vertex_position(vertex), vertex_position(pith));
        assert_near(vertex->uv[0], per_metre * out, 0.2 * rim->uv[0]);
        assert_true(vertex->normal[1] > 0.9f);
    }
    tree_release(&tree);
}

TEST(a_budget_holds_for_a_peeling_tree) {
    TreeDef def = natural_defaults();
    def.state = TREE_DEAD;
    for (size_t budget = 300; budget < 6000; budget *= 2) {
        Tree tree = {0};
        weald_error error;
        assert_true(tree_build_within(&tree, &def, budget, &error));
        assert_in_range(tree_mesh_triangles(tree.levels), budget / 2, budget);
        tree_release(&tree);
    }
}

/* The twigs that a `detail` above 1 adds beyond the last level. */
static size_t count_spray_twigs(TreeDef def, TreeState state) {
    def.state = (int)state;
    TreeMesher mesher = grow_tree(&def);
    size_t count = 0;
    for (size_t i = 0; i < mesher.skeleton.branches.count; i++) {
        count += mesher.skeleton.branches.items[i].level == SPRAY_LEVEL;
    }
    tree_mesher_release(&mesher);
    return count;
}

TEST(only_a_tree_that_stands_whole_keeps_its_finest_twigs) {
    TreeDef def = natural_defaults();
    def.branch.levels = 1; /* so that even the stubs of limbs bear some */
    def.detail = 2.0;
    def.decay = 0.0;
    assert_true(count_spray_twigs(def, TREE_DEAD) > 0);
    assert_int_equal(count_spray_twigs(def, TREE_SNAG), 0);
    assert_int_equal(count_spray_twigs(def, TREE_FALLEN), 0);
}

static size_t count_triangles(const Tree *tree, weald_tree_part part) {
    return tree->levels[0].parts[part].indices.count / 3;
}

TEST(a_trellis_does_not_break_with_its_tree) {
    TreeDef def = natural_defaults();
    def.trellis.enabled = true;
    def.trellis.force.strength = 0.0;
    def.trellis.cylinder_radius = 0.2;
    const size_t rods = 6 + 11;
    const size_t for_each_rod = 2 * 8 + 2 * 6; /* its sides and its caps */
    for (TreeState form = TREE_LIVING; form <= TREE_FALLEN; form++) {
        def.trellis.visible = true;
        Tree with = build_dead(def, form, 0.4);
        def.trellis.visible = false;
        Tree without = build_dead(def, form, 0.4);
        assert_int_equal(count_triangles(&with, WEALD_PART_TRELLIS),
                         form == TREE_FALLEN ? 0 : rods * for_each_rod);
        assert_int_equal(count_triangles(&with, WEALD_PART_BARE_WOOD),
                         count_triangles(&without, WEALD_PART_BARE_WOOD));
        tree_release(&with);
        tree_release(&without);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_tree_has_every_state),
        cmocka_unit_test(the_states_of_one_tree_have_its_trunk),
        cmocka_unit_test(decay_takes_wood_and_bark_and_brings_moss),
        cmocka_unit_test(a_fallen_trunk_lies_along_x_and_is_bedded_in_the_ground),
        cmocka_unit_test(a_stump_is_closed_by_a_face_whose_grain_runs_in_rings),
        cmocka_unit_test(a_budget_holds_for_a_peeling_tree),
        cmocka_unit_test(only_a_tree_that_stands_whole_keeps_its_finest_twigs),
        cmocka_unit_test(a_trellis_does_not_break_with_its_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
