#include "memory_files.h"
#include "trees.h"

#include "assets/impostor/impostor.h"
#include "assets/impostor/impostor_outline.h"
#include "export/gltf/tree/lightmap_layout.h"

#define VIEW_HEIGHT 64
#define VIEW_TEXELS ((size_t)VIEW_HEIGHT * VIEW_HEIGHT)

static ImpostorSurface plain(const TreeVertex *vertex, weald_tree_part part) {
    (void)part;
    return (ImpostorSurface){vec3(1.0f, 1.0f, 1.0f), vertex_normal(vertex)};
}

typedef struct Subject {
    Tree tree;
    TreeMaterial skin;
    ImpostorBaker *baker;
} Subject;

static void open_subject(Subject *subject, const TreeDef *def) {
    weald_error error;
    subject->tree = build_tree(def);
    assert_true(tree_material_paint(&subject->skin, def, 64, &error));
    subject->baker =
        impostor_baker_create(&subject->tree, &subject->skin, plain, VIEW_TEXELS, &error);
    assert_non_null(subject->baker);
}

static void close_subject(Subject *subject) {
    impostor_baker_destroy(subject->baker);
    tree_material_release(&subject->skin);
    tree_release(&subject->tree);
}

TEST(a_bare_pole_is_solid_and_round_and_has_its_own_colour) {
    TreeDef def = straight_trunk();
    def.bark.textured = false;
    def.bark.tint = 0xff0000;
    Subject pole;
    open_subject(&pole, &def);
    const ImpostorView view = impostor_view(impostor_size(&pole.tree), VIEW_HEIGHT, 1, 0);
    const ImpostorTexel *texels = impostor_baker_draw(pole.baker, &view);
    const ImpostorTexel *middle = &texels[view.height / 2 * view.width + view.width / 2];
    for (int x = -view.width / 5; x <= view.width / 5; x++) {
        assert_true(middle[x].coverage == 1.0f && middle[x].leaves == 0.0f);
        assert_true(middle[x].depth > 0.0f && middle[x].normal.z > 0.0f);
        assert_near(distance_between(middle[x].albedo, vec3(1.0f, 0.0f, 0.0f)), 0.0, 1e-5);
    }
    assert_true(middle[-view.width / 5].normal.x < middle[view.width / 5].normal.x);
    assert_true(texels[view.width / 2].coverage == 0.0f); /* above its tip */
    close_subject(&pole);
}

/* Above 0 where `c` is to the left of the way from `a` to `b`. */
static float turn_of(CardCorner a, CardCorner b, CardCorner c) {
    return (b.across - a.across) * (c.up - a.up) - (b.up - a.up) * (c.across - a.across);
}

/* Returns the octagon's share of the whole picture. */
static double check_outline(const ImpostorTexel *texels, const ImpostorView *view, bool mirrored) {
    const ImpostorOutline outline = impostor_outline(texels, view, mirrored);
    double share = 0.0;
    for (int side = 0; side < OCTAGON_CORNERS; side++) {
        const CardCorner from = outline.octagon[side];
        const CardCorner to = outline.octagon[(side + 1) % OCTAGON_CORNERS];
        share += turn_of(from, to, (CardCorner){0}) / 8.0;
        for (int i = 0; i < view->width * view->height; i++) {
            const int line = i / view->width;
            const float across = (float)(2 * (i % view->width) + 1) / (float)view->width - 1.0f;
            const CardCorner seen = {mirrored ? -across : across,
                                     1.0f - (float)(2 * line + 1) / (float)view->height};
            assert_true(texels[i].coverage == 0.0f || turn_of(from, to, seen) > -1e-4f);
        }
    }
    return share;
}

TEST(an_outline_holds_every_leaf_in_much_less_than_the_whole_picture) {
    for (int seed = 0; seed < 3; seed++) {
        TreeDef def = leafy_tree();
        def.seed = seed;
        Subject subject;
        open_subject(&subject, &def);
        for (int i = 0; i < IMPOSTOR_AZIMUTHS; i++) {
            const ImpostorView view =
                impostor_view(impostor_size(&subject.tree), VIEW_HEIGHT, i, i % IMPOSTOR_ROWS);
            const ImpostorTexel *texels = impostor_baker_draw(subject.baker, &view);
            assert_between(check_outline(texels, &view, i % 2), 0.2, 0.8);
        }
        close_subject(&subject);
    }
}

static const uint8_t *pixel_at(weald_image image, float u, float v) {
    const size_t x = (size_t)(u * (float)image.width);
    const size_t y = (size_t)(v * (float)image.height);
    return image.pixels + (y * (size_t)image.width + x) * IMAGE_CHANNELS;
}

/* The share of a tree's leaf corners that fall on something in the view that trees.md gives. */
static double share_pictured(const weald_impostor *impostor, const weald_mesh *leaves, int column) {
    const float azimuth = (float)(TAU * column / 8);
    size_t hits = 0;
    for (size_t i = 0; i < leaves->vertex_count; i++) {
        const float *point = leaves->vertices[i].position;
        const float across =
            (point[0] * cosf(azimuth) - point[2] * sinf(azimuth)) / impostor->radius;
        const float up = (point[1] - impostor->center[1]) / (0.5f * impostor->height);
        const float u = ((float)column + 0.5f + 0.5f * across) / 9.0f;
        hits += pixel_at(impostor->material.image, u, 0.25f - 0.25f * up)[3] > 0;
    }
    return (double)hits / (double)leaves->vertex_count;
}

TEST(the_library_bakes_the_documented_atlas_of_a_leaning_tree) {
    weald_error error;
    weald_tree *tree = weald_tree_create(&error);
    weald_source *source = weald_source_open("birch", NULL, &error);
    must_set(source, "branch.force={\"direction\": {\"x\": 1, \"y\": 0}, \"strength\": 0.02}");
    weald_tree_asset asset = {0};
    assert_null(weald_impostor_create(&asset, 0, &error));
    assert_true(weald_tree_build(tree, source, 0, 64, &asset, &error));
    assert_null(weald_impostor_create(&asset, 3, &error));
    weald_impostor *impostor = weald_impostor_create(&asset, 256, &error);
    assert_int_equal(impostor->material.image.width, 9 * 48);
    assert_int_equal(impostor->material.normal_image.height, 2 * 64);
    assert_int_equal(impostor->cards.index_count, 3 * 54);
    for (int column = 0; column < 8; column++) {
        assert_between(share_pictured(impostor, &asset.meshes[1][WEALD_PART_LEAVES], column), 0.85,
                       1.0);
    }
    weald_impostor_destroy(impostor);
    weald_source_destroy(source);
    weald_tree_destroy(tree);
}

#define LIGHTMAP_SIDE 512

/* Counts the texels whose middles lie strictly within a triangle, and fails on one
 * that is taken. */
static size_t claim_texels(bool *taken, const CardCorner corners[3]) {
    const float sign = turn_of(corners[0], corners[1], corners[2]) > 0.0f ? 1.0f : -1.0f;
    const float left = MIN(MIN(corners[0].across, corners[1].across), corners[2].across);
    const float right = MAX(MAX(corners[0].across, corners[1].across), corners[2].across);
    const float low = MIN(MIN(corners[0].up, corners[1].up), corners[2].up);
    const float high = MAX(MAX(corners[0].up, corners[1].up), corners[2].up);
    size_t count = 0;
    for (int y = (int)low; y < (int)ceilf(high); y++) {
        for (int x = (int)left; x < (int)ceilf(right); x++) {
            const CardCorner middle = {(float)x + 0.5f, (float)y + 0.5f};
            bool inside = true;
            for (int i = 0; i < 3; i++) {
                inside = inside && sign * turn_of(corners[i], corners[(i + 1) % 3], middle) > 1e-3f;
            }
            assert_false(inside && taken[y * LIGHTMAP_SIDE + x]);
            taken[y * LIGHTMAP_SIDE + x] |= inside;
            count += inside;
        }
    }
    return count;
}

static void check_lightmap(const TreeMesh *mesh) {
    weald_error error;
    static bool taken[LIGHTMAP_SIDE * LIGHTMAP_SIDE];
    memset(taken, 0, sizeof taken);
    LightmapUv *layout = lightmap_layout(mesh, &error);
    const LightmapUv *uvs = layout;
    size_t used = 0;
    for (const TreePart *part = mesh->parts; part < mesh->parts + WEALD_PART_COUNT; part++) {
        for (size_t first = 0; first < part->indices.count; first += 3) {
            CardCorner corners[3];
            for (size_t i = 0; i < 3; i++) {
                const LightmapUv uv = uvs[part->indices.items[first + i]];
                corners[i] = (CardCorner){(float)uv.u / UINT16_MAX * LIGHTMAP_SIDE,
                                          (float)uv.v / UINT16_MAX * LIGHTMAP_SIDE};
            }
            used += claim_texels(taken, corners);
        }
        uvs += part->vertices.count;
    }
    assert_between((double)used / (double)sizeof taken, 0.3, 1.0);
    free(layout);
}

TEST(no_two_triangles_share_a_texel_of_a_lightmap) {
    const TreeDef defs[] = {leafy_tree(), natural_defaults()};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        Tree tree = build_tree(&defs[i]);
        for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
            check_lightmap(&tree.levels[level]);
        }
        tree_release(&tree);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_pole_is_solid_and_round_and_has_its_own_colour),
        cmocka_unit_test(an_outline_holds_every_leaf_in_much_less_than_the_whole_picture),
        cmocka_unit_test(the_library_bakes_the_documented_atlas_of_a_leaning_tree),
        cmocka_unit_test(no_two_triangles_share_a_texel_of_a_lightmap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
