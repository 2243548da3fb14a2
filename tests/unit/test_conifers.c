/* Needles, scale leaves and cones, and how a conifer's sprigs stand. */
#include "trees.h"

#include <string.h>

#include "sprigs.h"

enum {
    SIZE = 256,
    SEEDS = 8
};

static const char *const conifers[] = {"spruce", "pine",  "juniper", "fir",
                                       "larch",  "cedar", "redwood", "cypress"};

/* One twig with no shoots, and no tuft at its tip. */
static SprigTraits lone_twig(const char *species) {
    SprigTraits traits = built_in_tree(species).leaves.shape;
    traits.shoots.spacing = 0;
    traits.leaf.rosette = 0;
    traits.cones.amount = 0;
    return traits;
}

static bool is_needle(const Stroke *stroke) {
    return stroke->rank > 0;
}

TEST(each_bud_bears_one_bundle) {
    SprigTraits traits = lone_twig("larch");
    for (traits.needle.bundle = 1; traits.needle.bundle <= 40; traits.needle.bundle += 3) {
        SprigLayout layout = laid_out(&traits, (uint32_t)traits.needle.bundle);
        const Vec3 bud = layout.strokes.items[layout.strokes.count / 2 + 3].from;
        int count = 0;
        for (size_t i = 0; i < layout.strokes.count; i++) {
            const Stroke *stroke = &layout.strokes.items[i];
            count += is_needle(stroke) && distance_between(stroke->from, bud) == 0;
        }
        assert_int_equal(count, traits.needle.bundle);
        sprig_layout_release(&layout);
    }
}

/* The least length that any needle shows, as a share of its own. */
static float most_foreshortened(const SprigTraits *traits, uint32_t seed) {
    SprigLayout layout = laid_out(traits, seed);
    float shortest = INFINITY;
    for (size_t i = 0; i < layout.strokes.count; i++) {
        const Stroke *stroke = &layout.strokes.items[i];
        if (is_needle(stroke)) {
            shortest = MIN(shortest, distance_between(stroke->from, stroke->to));
        }
    }
    sprig_layout_release(&layout);
    return shortest / traits->leaf.length;
}

TEST(ranked_needles_lie_flat_and_others_point_every_way) {
    SprigTraits traits = lone_twig("fir");
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        traits.needle.flatness = 1;
        assert_between(most_foreshortened(&traits, seed), 0.85, 1);
        traits.needle.flatness = 0;
        assert_between(most_foreshortened(&traits, seed), 0, 0.45);
    }
}

/* The share of its opaque texels whose eight neighbours are opaque too. */
static double solid_share(const Image *image, double cutoff) {
    int opaque = 0;
    int solid = 0;
    for (int y = 1; y + 1 < image->height; y++) {
        for (int x = 1; x + 1 < image->width; x++) {
            int around = 0;
            for (int i = 0; i < 9; i++) {
                const uint8_t *texel = image_texel(image, x + i % 3 - 1, y + i / 3 - 1);
                around += texel[3] > cutoff * UINT8_MAX;
            }
            opaque += image_texel(image, x, y)[3] > cutoff * UINT8_MAX;
            solid += around == 9;
        }
    }
    return (double)solid / opaque;
}

static double green_over_red(const Image *image) {
    double sums[2] = {0};
    for (int i = 0; i < image->width * image->height; i++) {
        const uint8_t *texel = &image->pixels[i * IMAGE_CHANNELS];
        sums[0] += texel[0] * texel[3];
        sums[1] += texel[1] * texel[3];
    }
    return sums[1] / sums[0];
}

TEST(painted_mips_keep_their_cover_and_green_and_do_not_melt_into_leaves) {
    for (size_t i = 0; i < COUNT_OF(conifers); i++) {
        const SprigTraits traits = shape_of(conifers[i]);
        const TreeDef def = built_in_tree(conifers[i]);
        const double cutoff = tree_def_alpha_test(&def);
        Image image = painted_sprigs(&traits, 512);
        int mips = 0;
        for (const Image *mip = image.half; mip && mip->width >= 32; mip = mip->half, mips++) {
            assert_between(image_coverage(mip, cutoff) / image_coverage(&image, cutoff), 0.45, 1.6);
            assert_near(green_over_red(mip) / green_over_red(&image), 1, 0.12);
            assert_between(solid_share(mip, cutoff), 0, mip->width > 64 ? 0.3 : 0.1);
        }
        assert_int_equal(mips, traits.form == LEAF_NEEDLE ? 4 : 0);
        image_release(&image);
    }
}

TEST(no_built_in_conifer_runs_out_of_needles_or_room_for_cones) {
    for (size_t i = 0; i < COUNT_OF(conifers); i++) {
        const SprigTraits traits = built_in_tree(conifers[i]).leaves.shape;
        for (uint32_t cell = 0; cell < SPRIG_GRID * SPRIG_GRID; cell++) {
            SprigLayout layout = laid_out(&traits, hash_mix(traits.seed, cell));
            size_t cores = 0;
            for (size_t k = 0; k < layout.strokes.count; k++) {
                cores += layout.strokes.items[k].part == STROKE_CORE;
            }
            assert_in_range(layout.strokes.count - cores, 1000, 8500);
            assert_true(layout.ovoids.count > 0);
            sprig_layout_release(&layout);
        }
    }
}

TEST(cones_are_painted_on_the_first_sprig_alone) {
    SprigTraits traits = built_in_tree("spruce").leaves.shape;
    Image with = painted_sprigs(&traits, SIZE);
    traits.cones.amount = 0;
    Image without = painted_sprigs(&traits, SIZE);
    int changed = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const int x = i % SIZE;
        const int y = i / SIZE;
        if (memcmp(image_texel(&with, x, y), image_texel(&without, x, y), IMAGE_CHANNELS) != 0) {
            assert_true(x < SIZE / SPRIG_GRID && y < SIZE / SPRIG_GRID);
            changed++;
        }
    }
    assert_in_range(changed, 200, 1000);
    image_release(&with);
    image_release(&without);
}

TEST(cones_hang_or_stand_as_they_are_posed) {
    SprigTraits traits = built_in_tree("fir").leaves.shape;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        traits.cones.pose = seed % 2 ? CONE_HANGING : CONE_UPRIGHT;
        SprigLayout layout = laid_out(&traits, seed);
        const Ovoid *core = &layout.ovoids.items[0];
        assert_near(vec3_normalize(vec3_sub(core->tip, core->base)).y, seed % 2 ? -1 : 1, 0.02);
        sprig_layout_release(&layout);
    }
}

static void check_sides_are_clear(const Image *image) {
    const int side = image->width / SPRIG_GRID;
    for (int i = 0; i < image->width; i++) {
        for (int edge = 0; edge < image->width; edge += side) {
            assert_int_equal(image_texel(image, edge, i)[3], 0);
            assert_int_equal(image_texel(image, edge + side - 1, i)[3], 0);
            assert_int_equal(image_texel(image, i, edge)[3], 0);
        }
    }
}

TEST(any_needles_scales_and_cones_stay_within_their_square) {
    for (uint32_t trial = 0; trial < 96; trial++) {
        SprigTraits traits = built_in_tree(conifers[trial % COUNT_OF(conifers)]).leaves.shape;
        Rng rng = {hash_u32(trial)};
        randomize(&rng, &needle_table, &traits.needle, 1);
        randomize(&rng, &scale_table, &traits.scale, 1);
        randomize(&rng, &cone_table, &traits.cones, 1);
        Image image = painted_sprigs(&traits, SIZE);
        check_sides_are_clear(&image);
        assert_between(image_coverage(&image, 0.1), 0.02, 0.9);
        image_release(&image);
    }
}

TEST(only_the_high_cards_show_cones_and_those_rise) {
    TreeDef def = built_in_tree("spruce");
    def.leaves.shape.cones.amount = 0.5f;
    def.leaves.shape.cones.start = 0.5f;
    for (def.seed = 0; def.seed < 3; def.seed++) {
        TreeMesher mesher = {0};
        TreeMesh mesh = {0};
        weald_error error;
        assert_true(tree_mesher_grow(&mesher, &mesh, &def, &error));
        int bearing = 0;
        for (size_t i = 0; i < mesher.skeleton.sprigs.count; i++) {
            const Sprig *sprig = &mesher.skeleton.sprigs.items[i];
            const TreeVertex *card =
                &mesh.parts[WEALD_PART_LEAVES].vertices.items[i * CARD_CORNERS];
            if (card[0].uv[0] + card[2].uv[0] < 1 && card[0].uv[1] + card[2].uv[1] < 1) {
                assert_true(sprig->position.y > 0.4 * def.branch.length[0]);
                assert_true(sprig->axes.y.y > 0.8f);
                bearing++;
            }
        }
        assert_between(bearing / (double)mesher.skeleton.sprigs.count, 0.04, 0.25);
        tree_mesh_release(&mesh);
        tree_mesher_release(&mesher);
    }
}

typedef struct Poses {
    double hanging, level; /* shares of the sprigs */
} Poses;

static Poses poses_of(const TreeDef *def) {
    TreeMesher mesher = grow_tree(def);
    const size_t count = mesher.skeleton.sprigs.count;
    Poses poses = {0};
    for (size_t i = 0; i < count; i++) {
        const Axes *axes = &mesher.skeleton.sprigs.items[i].axes;
        poses.hanging += (axes->y.y < -0.85f) / (double)count;
        poses.level += (fabsf(axes->z.y) > 0.8f) / (double)count;
    }
    tree_mesher_release(&mesher);
    return poses;
}

TEST(sprigs_lie_in_ranks_or_hang_by_their_shares) {
    TreeDef def = built_in_tree("fir");
    def.leaves.droop = def.leaves.flatness = 0;
    for (def.seed = 0; def.seed < 3; def.seed++) {
        def.leaves.ranked = def.leaves.hanging = 0;
        assert_between(poses_of(&def).level, 0, 0.3);
        def.leaves.ranked = 1;
        assert_between(poses_of(&def).level, 0.8, 1);
        assert_between(poses_of(&def).hanging, 0, 0.01);
        def.leaves.hanging = 0.5;
        assert_between(poses_of(&def).hanging, 0.3, 0.6);
    }
}

TEST(the_heart_of_a_dense_crown_keeps_some_sky) {
    const TreeDef def = built_in_tree("cypress");
    Tree tree = build_tree(&def);
    const TreePart *leaves = &tree.levels[0].parts[WEALD_PART_LEAVES];
    int darkest = UINT8_MAX;
    for (size_t i = 0; i < leaves->vertices.count; i++) {
        darkest = MIN(darkest, leaves->vertices.items[i].sky);
    }
    assert_between(darkest / (double)UINT8_MAX, 0.2, 0.45);
    tree_release(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bud_bears_one_bundle),
        cmocka_unit_test(ranked_needles_lie_flat_and_others_point_every_way),
        cmocka_unit_test(painted_mips_keep_their_cover_and_green_and_do_not_melt_into_leaves),
        cmocka_unit_test(no_built_in_conifer_runs_out_of_needles_or_room_for_cones),
        cmocka_unit_test(cones_are_painted_on_the_first_sprig_alone),
        cmocka_unit_test(cones_hang_or_stand_as_they_are_posed),
        cmocka_unit_test(any_needles_scales_and_cones_stay_within_their_square),
        cmocka_unit_test(only_the_high_cards_show_cones_and_those_rise),
        cmocka_unit_test(sprigs_lie_in_ranks_or_hang_by_their_shares),
        cmocka_unit_test(the_heart_of_a_dense_crown_keeps_some_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
