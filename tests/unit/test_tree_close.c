/* What a natural tree shows from close up: roots, collars, knots, moss and the scale
 * of its bark. */
#include "any_settings.h"
#include "scenes.h"
#include "trees.h"

#include "assets/textures/bark/bark.h"
#include "assets/tree/features/collars.h"
#include "assets/tree/wood_cover.h"
#include "base/region.h"
#include "world/placement/scatter.h"

static TreeDef bare_species(size_t index) {
    TreeDef def = built_in_tree(first_trees[index]);
    def.seed = (double)index;
    def.leaves.size = 0.0;
    return def;
}

static DVec3 turned(DVec3 point, double angle, int axis) {
    double *from[] = {&point.y, &point.z, &point.x};
    double *to[] = {&point.z, &point.x, &point.y};
    const double old = *from[axis];
    *from[axis] = old * cos(angle) - *to[axis] * sin(angle);
    *to[axis] = old * sin(angle) + *to[axis] * cos(angle);
    return point;
}

static double height_over_ground(const World *world, const Plant *plant, Vec3 vertex) {
    DVec3 point = dvec3_scale(to_dvec3(vertex), plant->scale);
    point = turned(turned(turned(point, plant->roll, 2), plant->pitch, 0), plant->yaw, 1);
    point = dvec3_add(point, plant->position);
    return point.y - ground_height(&world->ground, point.x, point.z);
}

/* How far the wood that is below the foot hangs over the ground, m. A vertex is held up by any that
 * lies under it, to within half the trunk's radius. */
static double gap_under(const World *world, const Plant *plant) {
    const Tree *tree = plant_tree(world, plant);
    const TreePart *bark = &tree->levels[0].parts[WEALD_PART_BARK];
    Vec3 foot[1024];
    double heights[COUNT_OF(foot)];
    size_t count = 0;
    for (size_t i = 0; i < bark->vertices.count; i++) {
        if (bark->vertices.items[i].position[1] < -0.2f * tree->collider.radius &&
            bark->vertices.items[i].pivot == 0) {
            assert_true(count < COUNT_OF(foot));
            foot[count] = vertex_position(&bark->vertices.items[i]);
            heights[count] = height_over_ground(world, plant, foot[count]);
            count++;
        }
    }
    assert_true(count > 0);
    double gap = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        double lowest = heights[i];
        for (size_t k = 0; k < count; k++) {
            const double apart = hypotf(foot[k].x - foot[i].x, foot[k].z - foot[i].z);
            lowest = apart < 0.5 * tree->collider.radius ? MIN(lowest, heights[k]) : lowest;
        }
        gap = MAX(gap, lowest);
    }
    return gap;
}

TEST(roots_run_into_the_ground_on_slopes_to_45_degrees) {
    for (size_t species = 0; species < COUNT_OF(first_trees); species++) {
        char settings[512];
        /* One stem, since a shrub's others may sweep below its foot without being part of it. */
        snprintf(settings, sizeof settings,
                 "\"terrain\": {\"height\": 90, \"scale\": 70}, \"layers\": {\"a\": {\"tree\": "
                 "{\"extends\": \"%s\", \"age\": %g, \"variety\": 0, \"trunk\": {\"stems\": 1}, "
                 "\"branch\": {\"levels\": 1}}, \"variants\": 2, \"density\": 0.003, "
                 "\"slope\": [0, 50], \"at\": [[31, 7], [-12, 40]]}}",
                 first_trees[species], species % 2 ? 0.5 : 0.9);
        World *world = grow_scene(settings);
        PlantList trees = {0};
        weald_error error;
        assert_true(scatter_trees(world, region_square(-50.0, -50.0, 100.0), &trees, &error));
        double least_upright = 1.0;
        for (const Plant *plant = trees.items; plant < trees.items + trees.count; plant++) {
            const GroundSpot spot =
                ground_spot(&world->ground, plant->position.x, plant->position.z);
            const double girth = plant_tree(world, plant)->collider.radius * plant->scale;
            least_upright = MIN(least_upright, spot.normal.y);
            assert_between(gap_under(world, plant), -10.0, 0.02);
            assert_between(spot.height - plant->position.y, 0.0, 4.0 * girth);
        }
        assert_true(least_upright < cos(radians(42.0)));
        free(trees.items);
        world_destroy(world);
    }
}

/* How far from the trunk's middle its foot stands above level ground, in radii of the trunk. */
static double spread_of(const TreeDef *def) {
    Tree tree = build_tree(def);
    const TreePart *bark = &tree.levels[0].parts[WEALD_PART_BARK];
    double spread = 0.0;
    for (size_t i = 0; i < bark->vertices.count; i++) {
        const Vec3 place = vertex_position(&bark->vertices.items[i]);
        if (place.y > 0.0f && place.y < tree.collider.radius) {
            spread = MAX(spread, hypotf(place.x, place.z) / tree.collider.radius);
        }
    }
    tree_release(&tree);
    return spread;
}

TEST(the_foot_spreads_into_roots_as_far_as_it_flares) {
    TreeDef def = natural_defaults();
    def.branch.levels = 0;
    assert_between(spread_of(&def), 2.2, 4.0);
    def.trunk.flare = 0.0;
    assert_between(spread_of(&def), 0.9, 1.2);
}

/* The share of the bark's area, above the ground, on which a picture is between so
 * many m across. */
static double share_at_scale(const TreePart *bark, double least, double most) {
    double within = 0.0;
    double all = 0.0;
    for (size_t i = 0; i < bark->indices.count; i += 3) {
        const float *a = bark->vertices.items[bark->indices.items[i]].uv;
        const float *b = bark->vertices.items[bark->indices.items[i + 1]].uv;
        const float *c = bark->vertices.items[bark->indices.items[i + 2]].uv;
        const double pictures =
            fabsf((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]));
        const bool shows = bark->vertices.items[bark->indices.items[i]].position[1] > 0.0f;
        const double area = shows ? vec3_length(triangle_facing(bark, i)) : 0.0;
        all += area;
        within += area >= pictures * least * least && area <= pictures * most * most ? area : 0.0;
    }
    return within / all;
}

TEST(bark_is_of_one_scale_from_trunk_to_twig) {
    for (size_t species = 0; species < COUNT_OF(first_trees); species++) {
        TreeDef def = bare_species(species);
        def.bark.texture_scale = (TextureScale){1.0, 1.0};
        TreeMesher mesher = grow_tree(&def);
        const double size = 1.0 / mesher.rig.bark_density;
        assert_between(size / BARK_TILE_SIZE, 0.7, 1.5);
        Tree tree = build_tree(&def);
        const TreePart *bark = &tree.levels[0].parts[WEALD_PART_BARK];
        assert_between(share_at_scale(bark, size / 1.25, size * 1.25), 0.9, 1.0);
        tree_release(&tree);
        tree_mesher_release(&mesher);
    }
}

TEST(a_collar_starts_on_its_parent_and_narrows_into_its_limb) {
    TreeDef def = natural_defaults();
    def.branch.levels = def.trunk.stems = 1;
    def.branch.gnarliness[0] = def.branch.reach[0] = def.trunk.flare = 0.0;
    def.branch.angle[1] = 90.0;
    TreeMesher mesher = grow_tree(&def);
    Tree tree = build_tree(&def);
    const Skeleton *skeleton = &mesher.skeleton;
    const Branch *limb = &skeleton->branches.items[1];
    assert_true(limb->has_collar);
    const TreeVertex *first = tree.levels[0].parts[WEALD_PART_BARK].vertices.items;
    while (first->pivot != mesher.rig.branches.items[1].pivot) {
        first++;
    }
    const Ring *rings = skeleton_rings(skeleton, limb);
    const Vec3 along = vec3_normalize(vec3_sub(rings[COLLAR_RINGS - 1].position, rings->position));
    double width = 0.0;
    for (const TreeVertex *vertex = first; vertex < first + limb->sides; vertex++) {
        const Vec3 offset = vec3_sub(vertex_position(vertex), rings->position);
        const Ring trunk =
            skeleton_ring_at(skeleton, skeleton->branches.items, vertex->position[1]);
        const Vec3 out = vec3_sub(vertex_position(vertex), trunk.position);
        assert_between(vec3_length(out) / trunk.radius, 0.85, 1.0);
        assert_between(vec3_dot(vec3_normalize(out), vertex_normal(vertex)), 0.98, 1.001);
        width += vec3_length(vec3_cross(offset, along)) / (float)limb->sides;
    }
    assert_between(width / rings->radius, 1.5, 2.1);
    tree_release(&tree);
    tree_mesher_release(&mesher);
}

TEST(knots_add_to_the_finest_level_alone) {
    TreeDef def = natural_defaults();
    def.trunk.knots = 0;
    Tree plain = build_tree(&def);
    def.trunk.knots = 5;
    Tree knotted = build_tree(&def);
    assert_in_range(tree_mesh_triangles(knotted.levels) - tree_mesh_triangles(plain.levels), 200,
                    400);
    for (int level = 1; level < TREE_LEVEL_COUNT; level++) {
        assert_true(tree_mesh_triangles(&knotted.levels[level]) <=
                    tree_mesh_triangles(&plain.levels[level]) + CARD_TRIANGLES);
    }
    tree_release(&plain);
    tree_release(&knotted);
}

typedef struct MossCount {
    int at_foot, on_top, underneath;
} MossCount;

static MossCount count_moss(double amount) {
    TreeDef def = natural_defaults();
    def.bark.moss = amount;
    Tree tree = build_tree(&def);
    const TreePart *bark = &tree.levels[0].parts[WEALD_PART_BARK];
    MossCount count = {0};
    for (size_t i = 0; i < bark->vertices.count; i++) {
        const TreeVertex *vertex = &bark->vertices.items[i];
        assert_int_equal(vertex->wind[2], 0); /* or the moss would make it flutter */
        if (vertex_moss(vertex) > 0.5f) {
            const bool is_high = vertex->position[1] > 3.0f;
            count.at_foot += vertex->position[1] < 1.0f;
            count.on_top += is_high && vertex->normal[1] > 0.0f;
            count.underneath += is_high && vertex->normal[1] < -0.2f;
        }
    }
    tree_release(&tree);
    return count;
}

TEST(moss_takes_the_foot_and_then_the_upper_sides) {
    const MossCount none = count_moss(0.0);
    const MossCount some = count_moss(0.25);
    const MossCount most = count_moss(1.0);
    assert_int_equal(none.at_foot + none.on_top, 0);
    assert_true(some.at_foot > 10 && some.at_foot > some.on_top);
    assert_true(most.at_foot > 2 * some.at_foot && most.on_top > 20);
    assert_int_equal(most.underneath, 0);
}

static double share_of_lichen(float rosettes) {
    const int size = 256;
    BarkTraits pattern = built_in_tree("oak").bark.pattern;
    pattern.cover = (CoverTraits){.rosettes = rosettes, .lichen_color = 0x0000c0};
    Image color;
    Image normal;
    weald_error error;
    assert_true(paint_bark(&pattern, size, &color, &normal, &error));
    int blue = 0;
    for (int i = 0; i < size * size; i++) {
        const uint8_t *texel = image_texel(&color, i % size, i / size);
        blue += texel[2] > 2 * texel[0];
    }
    image_release(&color);
    image_release(&normal);
    return (double)blue / (size * size);
}

TEST(lichen_covers_more_of_the_bark_as_it_is_raised) {
    assert_true(share_of_lichen(0.0f) == 0.0);
    assert_between(share_of_lichen(0.3f), 0.02, 0.1);
    assert_between(share_of_lichen(1.0f), 0.1, 0.4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roots_run_into_the_ground_on_slopes_to_45_degrees),
        cmocka_unit_test(the_foot_spreads_into_roots_as_far_as_it_flares),
        cmocka_unit_test(bark_is_of_one_scale_from_trunk_to_twig),
        cmocka_unit_test(a_collar_starts_on_its_parent_and_narrows_into_its_limb),
        cmocka_unit_test(knots_add_to_the_finest_level_alone),
        cmocka_unit_test(lichen_covers_more_of_the_bark_as_it_is_raised),
        cmocka_unit_test(moss_takes_the_foot_and_then_the_upper_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
