/* Blossom, fruit, narrow sprigs and bent cards. */
#include "sprigs.h"
#include "trees.h"

enum {
    SIZE = 240, /* every number of strips divides its squares */
    SIDE = SIZE / SPRIG_GRID
};

static const char *const broadleaves[] = {
    "oak",    "beech", "birch", "ash",    "aspen", "hazel", "willow", "maple", "japanese-maple",
    "cherry", "apple", "rowan", "poplar", "alder", "holly"};

static SprigTraits any_shape(uint32_t trial) {
    SprigTraits shape = shape_of(broadleaves[trial % COUNT_OF(broadleaves)]);
    Rng rng = {hash_u32(trial)};
    randomize(&rng, &leaf_shape_table, &shape, trial % 2 ? 1 : 0.2);
    return shape;
}

/* The share of the picture that is opaque and far more blue than green. */
static double blue_share(const SprigTraits *traits) {
    Image image = painted_sprigs(traits, SIZE);
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const uint8_t *texel = &image.pixels[i * IMAGE_CHANNELS];
        count += texel[3] == UINT8_MAX && texel[2] > texel[1] + 80;
    }
    image_release(&image);
    return (double)count / (SIZE * SIZE);
}

TEST(every_broadleaf_fills_its_cards) {
    for (size_t i = 0; i < COUNT_OF(broadleaves); i++) {
        const SprigTraits shape = shape_of(broadleaves[i]);
        Image image = painted_sprigs(&shape, SIZE);
        assert_between(image_coverage(&image, 0.5), 0.2, 0.6);
        image_release(&image);
    }
}

TEST(an_ovoid_covers_the_area_of_its_ellipse) {
    for (uint32_t trial = 0; trial < 40; trial++) {
        Rng rng = {hash_u32(trial)};
        const Vec3 half =
            vec3((float)rng_range(&rng, 0.05, 0.3), (float)rng_range(&rng, -0.3, 0.3), 0);
        const Vec3 middle = vec3(0.5f, 0.5f, 0);
        const Ovoid ovoid = {vec3_sub(middle, half), vec3_add(middle, half),
                             .radius = (float)rng_range(&rng, 0.02, 0.3), .relief = 1};
        Image image;
        weald_error error;
        assert_true(image_create(&image, SIZE, SIZE, &error));
        memset(image.pixels, 0, (size_t)SIZE * SIZE * IMAGE_CHANNELS);
        ovoid_paint(&(Canvas){image.pixels, SIZE, SIZE}, &ovoid);
        const double area = PI * vec3_length(half) * ovoid.radius;
        assert_near(image_coverage(&image, 0.5), area, 0.03 * area);
        image_release(&image);
    }
}

TEST(each_form_of_fruit_and_cluster_shows_as_its_amount_says) {
    for (int form = FRUIT_SMOOTH; form <= FRUIT_KEY; form++) {
        for (int cluster = CLUSTER_FAN; cluster <= CLUSTER_STRING; cluster++) {
            SprigTraits shape = shape_of("cherry");
            shape.fruit.form = form;
            shape.fruit.cluster.form = cluster;
            shape.fruit.color = 0x0000ff;
            shape.fruit.amount = 0;
            assert_near(blue_share(&shape), 0, 0);
            shape.fruit.amount = 0.3f;
            const double some = blue_share(&shape);
            shape.fruit.amount = 1;
            assert_between(some, 0.001, 0.6 * blue_share(&shape));
        }
    }
}

TEST(blossom_shows_in_its_colour) {
    SprigTraits shape = shape_of("cherry");
    shape.blossom.color = 0x0000ff;
    assert_near(blue_share(&shape), 0, 0);
    shape.blossom.amount = 1;
    assert_between(blue_share(&shape), 0.1, 0.5);
}

static bool has_ovoid(const SprigLayout *layout, const Ovoid *ovoid) {
    for (size_t i = 0; i < layout->ovoids.count; i++) {
        if (vec3_length(vec3_sub(layout->ovoids.items[i].tip, ovoid->tip)) == 0) {
            return true;
        }
    }
    return false;
}

TEST(more_fruit_keeps_what_was_there_and_moves_no_leaf) {
    for (uint32_t trial = 0; trial < 45; trial++) {
        SprigTraits shape = shape_of(broadleaves[trial % COUNT_OF(broadleaves)]);
        shape.fruit.amount = 0.4f;
        SprigLayout less = laid_out(&shape, trial);
        shape.fruit.amount = 0.9f;
        SprigLayout more = laid_out(&shape, trial);
        assert_int_equal(less.blades.count, more.blades.count);
        assert_memory_equal(less.blades.items, more.blades.items,
                            less.blades.count * sizeof(LeafBlade));
        for (size_t i = 0; i < less.ovoids.count; i++) {
            assert_true(has_ovoid(&more, &less.ovoids.items[i]));
        }
        sprig_layout_release(&less);
        sprig_layout_release(&more);
    }
}

TEST(any_shape_bears_a_bounded_crop_within_its_square) {
    for (uint32_t trial = 0; trial < 150; trial++) {
        SprigTraits shape = any_shape(trial);
        shape.cones.amount = 0; /* they are ovoids too, with a limit of their own */
        SprigLayout layout = laid_out(&shape, trial);
        assert_in_range(layout.ovoids.count, 0, 6100);
        assert_between(layout.ovoid_area, 0, 5);
        for (size_t i = 0; i < layout.ovoids.count; i++) {
            assert_between(layout.ovoids.items[i].tip.x, 0, 1);
            assert_between(layout.ovoids.items[i].tip.y, 0, 1);
        }
        sprig_layout_release(&layout);
    }
}

TEST(any_narrow_sprig_grows_from_its_strip_and_stays_in_it) {
    for (uint32_t trial = 0; trial < 100; trial++) {
        SprigTraits shape = any_shape(trial);
        shape.strips = 2 + (int)(trial / 2 % 4);
        const int width = SIDE / shape.strips;
        Image image = painted_sprigs(&shape, SIZE);
        for (int left = 0; left < SIZE; left += width) {
            const uint8_t *stalk = image_texel(&image, left + width / 2 - 1, SIZE - 1);
            assert_true(stalk[3] + stalk[IMAGE_CHANNELS + 3] > 0);
            for (int y = 0; y < SIZE; y++) {
                assert_int_equal(image_texel(&image, left, y)[3], 0);
                assert_int_equal(image_texel(&image, left + width - 1, y)[3], 0);
            }
        }
        image_release(&image);
    }
}

static double blade_area(const SprigTraits *traits) {
    const LeafBlade blade = {vec3(0.5f, 0.1f, 0), vec3(0.5f, 0.9f, 0), .turn = 1};
    BladeShape shape;
    Image image;
    weald_error error;
    assert_true(blade_shape_create(&shape, traits, &error));
    assert_true(image_create(&image, SIZE, SIZE, &error));
    memset(image.pixels, 0, (size_t)SIZE * SIZE * IMAGE_CHANNELS);
    blade_paint(&(Canvas){image.pixels, SIZE, SIZE}, &blade, &shape);
    const double area = image_coverage(&image, 0.5);
    image_release(&image);
    blade_shape_release(&shape);
    return area;
}

TEST(spines_hollow_out_a_blade_and_a_notch_nicks_it) {
    SprigTraits shape = shape_of("holly");
    shape.blade.spines = 0;
    const double whole = blade_area(&shape);
    shape.blade.spines = 0.4f;
    assert_near(blade_area(&shape) / whole, 1 - 0.75 * 0.4,
                0.04); /* a hollow's mean depth is 3/4 */
    shape.blade.spines = 0;
    shape.blade.notch = 0.2f;
    assert_between(blade_area(&shape) / whole, 0.8, 0.98);
}

static float gap(const TreeVertex *a, const TreeVertex *b) {
    return vec3_length(vec3_sub(vertex_position(a), vertex_position(b)));
}

TEST(a_narrow_card_shows_one_strip_unstretched) {
    for (int strips = 1; strips <= 5; strips++) {
        TreeDef def = built_in_tree("hazel");
        def.leaves.strips = strips;
        def.leaves.cup = 0;
        Tree tree = build_tree(&def);
        const TreePart *cards = &tree.levels[0].parts[WEALD_PART_LEAVES];
        uint32_t used = 0;
        for (size_t i = 0; i < cards->vertices.count; i += CARD_CORNERS) {
            const TreeVertex *card = &cards->vertices.items[i];
            assert_near(gap(&card[0], &card[3]) / gap(&card[0], &card[1]), strips, 1e-3);
            assert_near(fabsf(card[1].uv[0] - card[0].uv[0]) * SPRIG_GRID * strips, 1, 1e-5);
            used |= 1u << lroundf(MIN(card[0].uv[0], card[1].uv[0]) * SPRIG_GRID * (float)strips);
        }
        assert_int_equal(used, (1u << (SPRIG_GRID * strips)) - 1);
        tree_release(&tree);
    }
}

static Vec3 stalk_of(const TreeVertex *card) {
    return vec3_lerp(vertex_position(&card[0]), vertex_position(&card[1]), 0.5f);
}

/* How far a card's last corner lies from where the other three would put it, in card sizes. */
static float warp_of(const TreeVertex *card) {
    const Vec3 along = vec3_sub(vertex_position(&card[2]), vertex_position(&card[1]));
    const Vec3 flat = vec3_add(vertex_position(&card[0]), along);
    return vec3_length(vec3_sub(vertex_position(&card[3]), flat)) /
           sqrtf(gap(&card[0], &card[1]) * gap(&card[0], &card[3]));
}

static void check_bent_cards(const TreePart *flat, const TreePart *bent, double cup) {
    const size_t count = flat->vertices.count / CARD_CORNERS;
    const size_t arched = bent->vertices.count - flat->vertices.count;
    size_t folded = 0;
    for (size_t i = 0; i < flat->vertices.count; i += CARD_CORNERS) {
        const TreeVertex *card = &bent->vertices.items[i];
        const Vec3 moved = vec3_sub(stalk_of(card), stalk_of(&flat->vertices.items[i]));
        assert_between(vec3_length(moved), 0, 0.02);
        folded += warp_of(card) > cup;
    }
    assert_true(arched > 0);
    assert_between((double)(arched + folded), 0.98 * (double)count, (double)count);
    assert_int_equal(bent->indices.count, flat->indices.count + 6 * arched);
    for (size_t i = 0; i < bent->indices.count; i++) {
        assert_in_range(bent->indices.items[i], 0, bent->vertices.count - 1);
    }
    for (size_t i = 0; i < bent->vertices.count; i++) {
        assert_near(vec3_length(vertex_normal(&bent->vertices.items[i])), 1, 1e-4);
    }
}

TEST(bending_costs_little_and_leaves_stalks_height_and_lower_levels_alone) {
    for (size_t i = 0; i < COUNT_OF(broadleaves); i += 2) {
        TreeDef def = built_in_tree(broadleaves[i]);
        const double cup = def.leaves.cup;
        def.seed = (double)i;
        def.detail = 0.5;
        Tree bent = build_tree(&def);
        def.leaves.cup = 0;
        Tree flat = build_tree(&def);
        assert_near(bent.high.y, flat.high.y, 0);
        assert_between((double)tree_mesh_triangles(bent.levels) /
                           (double)tree_mesh_triangles(flat.levels),
                       1.1, 1.15);
        for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
            assert_int_equal(tree_mesh_triangles(&bent.levels[level]),
                             tree_mesh_triangles(&flat.levels[level]));
        }
        check_bent_cards(&flat.levels[0].parts[WEALD_PART_LEAVES],
                         &bent.levels[0].parts[WEALD_PART_LEAVES], cup);
        tree_release(&bent);
        tree_release(&flat);
    }
}

TEST(ez_tree_growth_takes_no_notice_of_cup_or_strips) {
    TreeDef def = leafy_tree();
    Tree plain = build_tree(&def);
    def.leaves.cup = 0.3;
    def.leaves.strips = 4;
    Tree other = build_tree(&def);
    const TreePart *a = &plain.levels[0].parts[WEALD_PART_LEAVES];
    const TreePart *b = &other.levels[0].parts[WEALD_PART_LEAVES];
    assert_int_equal(a->vertices.count, b->vertices.count);
    for (size_t i = 0; i < a->vertices.count; i++) {
        assert_near(gap(&a->vertices.items[i], &b->vertices.items[i]), 0, 0);
    }
    tree_release(&plain);
    tree_release(&other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_broadleaf_fills_its_cards),
        cmocka_unit_test(an_ovoid_covers_the_area_of_its_ellipse),
        cmocka_unit_test(each_form_of_fruit_and_cluster_shows_as_its_amount_says),
        cmocka_unit_test(blossom_shows_in_its_colour),
        cmocka_unit_test(more_fruit_keeps_what_was_there_and_moves_no_leaf),
        cmocka_unit_test(any_shape_bears_a_bounded_crop_within_its_square),
        cmocka_unit_test(any_narrow_sprig_grows_from_its_strip_and_stays_in_it),
        cmocka_unit_test(spines_hollow_out_a_blade_and_a_notch_nicks_it),
        cmocka_unit_test(a_narrow_card_shows_one_strip_unstretched),
        cmocka_unit_test(bending_costs_little_and_leaves_stalks_height_and_lower_levels_alone),
        cmocka_unit_test(ez_tree_growth_takes_no_notice_of_cup_or_strips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
