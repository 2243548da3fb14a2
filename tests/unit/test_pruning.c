/* Sawing branches off a tree. */
#include "trees.h"

#include "assets/tree/pruning.h"

/* Its sky light may change, as the crown is thinner, and so may its normal at a cut. */
static bool same_vertex(const TreeVertex *a, const TreeVertex *b) {
    return dvec3_length(to_dvec3(vec3_sub(vertex_position(a), vertex_position(b)))) == 0 &&
           a->uv[0] == b->uv[0] && a->uv[1] == b->uv[1] &&
           memcmp(a->wind, b->wind, sizeof a->wind) == 0 && a->pivot == b->pivot;
}

/* How many of the pruned part's vertices the whole one lacks. Both keep one order. */
static size_t count_new(const TreePart *pruned, const TreePart *whole) {
    size_t count = 0;
    size_t next = 0;
    for (size_t i = 0; i < pruned->vertices.count; i++) {
        size_t at = next;
        while (at < whole->vertices.count &&
               !same_vertex(&pruned->vertices.items[i], &whole->vertices.items[at])) {
            at++;
        }
        count += at == whole->vertices.count;
        next = at == whole->vertices.count ? next : at + 1;
    }
    return count;
}

static int first_limb(const TreeDef *def, int *sides) {
    TreeMesher mesher = {0};
    weald_error error;
    assert_done(tree_mesher_plan(&mesher, def, &error), error);
    int index = 0;
    while (mesher.skeleton.branches.items[index].level != 1) {
        index++;
    }
    *sides = mesher.skeleton.branches.items[index].sides;
    tree_mesher_release(&mesher);
    return index;
}

TEST(a_limb_goes_and_leaves_a_sawn_stub_and_nothing_else_changes) {
    const TreeDef defs[] = {natural_defaults(), leafy_tree()};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        TreeDef def = defs[i];
        Tree whole = build_tree(&def);
        int sides;
        def.pruned = (ParamMap){&(CutDef){.branch = first_limb(&def, &sides)}, 1};
        Tree pruned = build_tree(&def);
        const TreePart *was = whole.levels[0].parts;
        const TreePart *is = pruned.levels[0].parts;
        assert_true(is[WEALD_PART_LEAVES].indices.count < was[WEALD_PART_LEAVES].indices.count);
        assert_true(is[WEALD_PART_BARK].indices.count < was[WEALD_PART_BARK].indices.count);
        assert_true(is[WEALD_PART_BARE_WOOD].indices.count > 0);
        assert_int_equal(count_new(&is[WEALD_PART_LEAVES], &was[WEALD_PART_LEAVES]), 0);
        assert_between((double)count_new(&is[WEALD_PART_BARK], &was[WEALD_PART_BARK]), 1,
                       2 * (sides + 1));
        tree_release(&whole);
        tree_release(&pruned);
    }
}

TEST(any_cuts_leave_a_sound_tree) {
    Rng rng = {7};
    for (int round = 0; round < 24; round++) {
        TreeDef def = round % 2 ? leafy_tree() : natural_defaults();
        def.seed = round;
        def.branch.levels = 2;
        def.state = round % 2 ? TREE_LIVING : round / 2 % 5;
        CutDef cuts[6];
        for (size_t i = 0; i < COUNT_OF(cuts); i++) {
            cuts[i].branch = (int)(rng_hash(&rng) % (2u << 2 * i));
            cuts[i].at = clamp(rng_range(&rng, -0.5, 1.2), 0, 1);
        }
        def.pruned = (ParamMap){cuts, COUNT_OF(cuts)};
        Tree tree = build_tree(&def);
        for (int i = 0; i < TREE_LEVEL_COUNT * WEALD_PART_COUNT; i++) {
            const TreePart *part = &tree.levels[i / WEALD_PART_COUNT].parts[i % WEALD_PART_COUNT];
            for (size_t k = 0; k < part->indices.count; k++) {
                assert_true(part->indices.items[k] < part->vertices.count);
                const TreeVertex *vertex = &part->vertices.items[part->indices.items[k]];
                assert_true(
                    isfinite(vec3_length(vertex_position(vertex)) + vertex->uv[0] + vertex->uv[1]));
            }
        }
        tree_release(&tree);
    }
}

TEST(a_cut_through_the_trunk_takes_all_above_it) {
    TreeDef def = straight_trunk();
    def.pruned = (ParamMap){(CutDef[]){{.at = 0.8}, {.at = 0.45}, {.branch = 99}}, 3};
    Tree tree = build_tree(&def);
    assert_near(tree.high.y, 4.5, 0.1);
    tree_release(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limb_goes_and_leaves_a_sawn_stub_and_nothing_else_changes),
        cmocka_unit_test(any_cuts_leave_a_sound_tree),
        cmocka_unit_test(a_cut_through_the_trunk_takes_all_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
