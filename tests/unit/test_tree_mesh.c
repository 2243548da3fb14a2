#include "trees.h"

#include "assets/textures/bark/bark.h"
#include "assets/textures/leaf/sprigs.h"
#include "assets/tree/tree_measure.h"
#include "base/hash.h"

TEST(a_tree_is_as_tall_as_asked_and_measured_in_metres) {
    TreeDef def = straight_trunk();
    def.height = 5.0;
    Tree tree = build_tree(&def);
    assert_near(tree.high.y, 5.0, 1e-5);
    assert_near(tree.foot_radius, 0.5, 1e-5);
    assert_near(tree.collider.radius, 0.5, 1e-5);
    assert_near(tree.collider.top.y, 5.0, 1e-5);
    tree_release(&tree);

    def = leafy_tree();
    tree = build_tree(&def);
    assert_near(tree.high.y, 12.0, 0.01);
    assert_between(tree.crown_radius, 0.25 * (tree.high.x - tree.low.x), tree.high.x - tree.low.x);
    tree_release(&tree);
}

/* Any hole would leave its own area over in the sum. */
TEST(wood_is_closed_and_faces_outward_at_every_level) {
    TreeDef def = straight_trunk();
    def.branch.levels = 2;
    def.branch.children[0] = def.branch.children[1] = 0;
    def.branch.taper[1] = 0.99; /* the coarsest level drops what grows on from here */
    Tree tree = build_tree(&def);
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        const TreePart *bark = &tree.levels[level].parts[WEALD_PART_BARK];
        Vec3 sum = {0};
        double volume = 0.0;
        for (size_t i = 0; i < bark->indices.count; i += 3) {
            const Vec3 corner = vertex_position(&bark->vertices.items[bark->indices.items[i]]);
            sum = vec3_add(sum, triangle_facing(bark, i));
            volume += vec3_dot(corner, triangle_facing(bark, i)) / 6.0;
        }
        assert_between(vec3_length(sum), 0.0, 1e-4);
        assert_between(volume, 10.0, 17.0 * PI);
    }
    tree_release(&tree);
}

TEST(bark_wraps_whole_and_unstretched_at_its_true_size) {
    TreeDef def = straight_trunk();
    def.height = 10.0 * 3.0 * BARK_TILE_SIZE / TAU; /* three pictures around */
    Tree tree = build_tree(&def);
    const TreeVertex *ring = tree.levels[0].parts[WEALD_PART_BARK].vertices.items;
    const int sides = def.branch.segments[0];
    const TreeVertex *above = &ring[sides + 1];
    assert_memory_equal(ring[0].position, ring[sides].position, sizeof ring->position);
    assert_near(ring[0].uv[0] - ring[sides].uv[0], 3.0, 1e-6);
    assert_near(ring[0].uv[1] - above->uv[1], above->position[1] / BARK_TILE_SIZE, 1e-5);
    tree_release(&tree);
}

TEST(texture_scale_repeats_an_ez_tree_bark_and_stretches_it_gently) {
    TreeDef def = straight_trunk();
    def.height = 10.0 * 3.0 * BARK_TILE_SIZE / TAU;
    def.bark.texture_scale = (TextureScale){2.0, 16.0};
    Tree tree = build_tree(&def);
    const TreeVertex *ring = tree.levels[0].parts[WEALD_PART_BARK].vertices.items;
    const int sides = def.branch.segments[0];
    const TreeVertex *above = &ring[sides + 1];
    assert_near(ring[0].uv[0] - ring[sides].uv[0], 6.0, 1e-6);
    /* Twice as fine, then twice as long. */
    assert_near(ring[0].uv[1] - above->uv[1], above->position[1] / BARK_TILE_SIZE, 1e-5);
    tree_release(&tree);
}

TEST(flat_bark_has_the_normals_of_its_faces) {
    TreeDef def = straight_trunk();
    def.bark.flat_shading = true;
    Tree tree = build_tree(&def);
    const TreePart *bark = &tree.levels[0].parts[WEALD_PART_BARK];
    for (size_t i = 0; i < bark->indices.count; i++) {
        const Vec3 facing = vec3_normalize(triangle_facing(bark, i - i % 3));
        const Vec3 normal = vertex_normal(&bark->vertices.items[bark->indices.items[i]]);
        assert_near(vec3_dot(facing, normal), 1.0, 1e-5);
    }
    tree_release(&tree);
}

TEST(cards_show_every_sprig_both_ways_round_and_flutter_from_the_stalk) {
    const TreeDef def = leafy_tree();
    Tree tree = build_tree(&def);
    const TreePart *leaves = &tree.levels[0].parts[WEALD_PART_LEAVES];
    int uses[SPRIG_GRID][SPRIG_GRID][2] = {0};
    for (size_t i = 0; i < leaves->vertices.count; i += CARD_CORNERS) {
        const TreeVertex *stalk = &leaves->vertices.items[i];
        const TreeVertex *tip = &stalk[2];
        assert_near(fabsf(tip->uv[0] - stalk->uv[0]), 1.0 / SPRIG_GRID, 1e-6);
        assert_near(stalk->uv[1] - tip->uv[1], 1.0 / SPRIG_GRID, 1e-6);
        const int column = (int)(0.5f * (stalk->uv[0] + tip->uv[0]) * SPRIG_GRID);
        uses[(int)(tip->uv[1] * SPRIG_GRID)][column][tip->uv[0] < stalk->uv[0]]++;
        assert_int_equal(stalk->wind[2], 0);
        assert_int_equal(tip->wind[2], UINT16_MAX);
        assert_int_equal(stalk->wind[3], tip->wind[3]);
        assert_int_equal(stalk->variety, tip->variety);
    }
    const double even =
        (double)leaves->vertices.count / (CARD_CORNERS * 2 * SPRIG_GRID * SPRIG_GRID);
    for (int cell = 0; cell < SPRIG_GRID * SPRIG_GRID; cell++) {
        const int *ways = uses[cell / SPRIG_GRID][cell % SPRIG_GRID];
        assert_near(ways[0], even, 0.3 * even);
        assert_near(ways[1], even, 0.3 * even);
    }
    tree_release(&tree);
}

TEST(the_crown_faces_outward_and_is_darker_within) {
    const TreeDef def = leafy_tree();
    Tree tree = build_tree(&def);
    const TreePart *leaves = &tree.levels[0].parts[WEALD_PART_LEAVES];
    const Vec3 middle = vec3_lerp(tree.low, tree.high, 0.5f);
    double outwardness = 0.0;
    int darkest = UINT8_MAX;
    for (size_t i = 0; i < leaves->vertices.count; i++) {
        const TreeVertex *vertex = &leaves->vertices.items[i];
        const Vec3 outward = vec3_normalize(vec3_sub(vertex_position(vertex), middle));
        outwardness += vec3_dot(outward, vertex_normal(vertex)) / (double)leaves->vertices.count;
        darkest = MIN(darkest, vertex->sky);
        assert_true(vertex->position[1] < 11.9f || vertex->sky > 220);
    }
    assert_between(outwardness, 0.6, 0.95);
    assert_between(darkest, 5, 100);
    for (size_t i = 0; i < leaves->indices.count; i += 3) {
        const TreeVertex *tip = &leaves->vertices.items[leaves->indices.items[i + 2]];
        assert_true(vec3_dot(triangle_facing(leaves, i), vertex_normal(tip)) > -1e-5f);
    }
    tree_release(&tree);
}

static void check_joints(const TreeDef *def) {
    TreeMesher mesher = grow_tree(def);
    const Rig *rig = &mesher.rig;
    uint16_t greatest_swing = 0;
    for (size_t i = 1; i < mesher.skeleton.branches.count; i++) {
        const Branch *branch = &mesher.skeleton.branches.items[i];
        const BranchRig *own = &rig->branches.items[i];
        const BranchRig *parent = &rig->branches.items[branch->parent];
        assert_near(rig_swing(own, 0.0f), rig_swing(parent, branch->joint), 1);
        if (branch->level == 1) {
            const Vec3 base = skeleton_rings(&mesher.skeleton, branch)->position;
            assert_int_equal(rig_swing(own, 0.0f), 0);
            assert_true(distance_between(rig->pivots.items[own->pivot], base) == 0.0f);
        } else {
            assert_near(rig_phase(own, 0.0f), rig_phase(parent, branch->joint), 1);
            assert_int_equal(own->pivot, parent->pivot);
        }
        const uint16_t at_tip = rig_swing(own, skeleton_length(&mesher.skeleton, branch));
        greatest_swing = MAX(greatest_swing, at_tip);
    }
    assert_int_equal(greatest_swing, UINT16_MAX);
    tree_mesher_release(&mesher);
}

TEST(joints_stay_shut_in_the_wind) {
    TreeDef def = leafy_tree();
    check_joints(&def);
    def = natural_defaults();
    def.detail = 2.0;
    check_joints(&def);
}

TEST(a_mesher_that_is_used_again_keeps_nothing_of_the_last_tree) {
    const TreeDef def = leafy_tree();
    TreeDef other = natural_defaults();
    other.bark.texture_scale.x = 2.0;
    other.trellis.enabled = true;
    other.bark.flat_shading = true;
    TreeMesher mesher = {0};
    TreeMesh mesh = {0};
    weald_error error;
    assert_true(tree_mesher_grow(&mesher, &mesh, &def, &error));
    const uint64_t first = digest_mesh(DIGEST_START, &mesh);
    assert_true(tree_mesher_grow(&mesher, &mesh, &other, &error));
    assert_int_not_equal(digest_mesh(DIGEST_START, &mesh), first);
    assert_true(tree_mesher_grow(&mesher, &mesh, &def, &error));
    assert_int_equal(digest_mesh(DIGEST_START, &mesh), first);
    tree_mesh_release(&mesh);
    tree_mesher_release(&mesher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_is_as_tall_as_asked_and_measured_in_metres),
        cmocka_unit_test(wood_is_closed_and_faces_outward_at_every_level),
        cmocka_unit_test(bark_wraps_whole_and_unstretched_at_its_true_size),
        cmocka_unit_test(texture_scale_repeats_an_ez_tree_bark_and_stretches_it_gently),
        cmocka_unit_test(flat_bark_has_the_normals_of_its_faces),
        cmocka_unit_test(cards_show_every_sprig_both_ways_round_and_flutter_from_the_stalk),
        cmocka_unit_test(the_crown_faces_outward_and_is_darker_within),
        cmocka_unit_test(joints_stay_shut_in_the_wind),
        cmocka_unit_test(a_mesher_that_is_used_again_keeps_nothing_of_the_last_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
