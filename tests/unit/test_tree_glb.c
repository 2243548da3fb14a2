#include "trees.h"

#include "export/gltf/asset/tangents.h"
#include "export/gltf/tree/tree_glb.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "formats/json/json.h"

#define JSON_START 20 /* past the file's header and the first chunk's */
#define CHUNK_HEADER 8

typedef struct Glb {
    Bytes bytes;
    JsonDocument json;
    const uint8_t *binary;
} Glb;

static uint32_t word_at(const Bytes *bytes, size_t offset) {
    uint32_t word;
    memcpy(&word, bytes->items + offset, sizeof word);
    return word;
}

static void parse_glb(Glb *glb) {
    weald_error error;
    assert_memory_equal(glb->bytes.items, "glTF", 4);
    assert_int_equal(word_at(&glb->bytes, 8), glb->bytes.count);
    const size_t size = word_at(&glb->bytes, JSON_START - CHUNK_HEADER);
    assert_int_equal(size % 4, 0);
    assert_true(json_parse(&glb->json, "glb", (char *)glb->bytes.items + JSON_START, size, &error));
    glb->binary = glb->bytes.items + JSON_START + size + CHUNK_HEADER;
}

static Glb export_tree(const TreeDef *def, weald_export_report *report) {
    Glb glb = {0};
    weald_error error;
    const weald_sink sink = bytes_sink(&glb.bytes);
    const weald_export_def export = weald_export_default_def();
    assert_true(tree_glb_write(def, &export, &sink, report, &error));
    parse_glb(&glb);
    return glb;
}

static void release_glb(Glb *glb) {
    free(glb->bytes.items);
    json_release(&glb->json);
}

static double number(const Json *object, const char *key) {
    const Json *member = json_find(object, key);
    return member ? member->number : NAN;
}

static const Json *item(const Json *object, const char *key, double index) {
    const Json *found = json_find(object, key)->first;
    for (int i = 0; i < index; i++) {
        found = found->next;
    }
    return found;
}

static const Json *entry(const Glb *glb, const char *list, double index) {
    return item(glb->json.values, list, index);
}

static const uint8_t *accessor_data(const Glb *glb, double accessor) {
    const double view = number(entry(glb, "accessors", accessor), "bufferView");
    return glb->binary + (size_t)number(entry(glb, "bufferViews", view), "byteOffset");
}

static void check_arrays(const Glb *glb, const Json *attributes, const TreePart *part) {
    const uint8_t *positions = accessor_data(glb, number(attributes, "POSITION"));
    const uint8_t *limb_wind = accessor_data(glb, number(attributes, "TEXCOORD_2"));
    const uint8_t *leaf_wind = accessor_data(glb, number(attributes, "TEXCOORD_3"));
    const size_t pair = 2 * sizeof(uint16_t);
    for (size_t i = 0; i < part->vertices.count; i++) {
        const TreeVertex *vertex = &part->vertices.items[i];
        assert_memory_equal(positions + i * sizeof(Vec3), vertex->position, sizeof(Vec3));
        assert_memory_equal(limb_wind + i * pair, &vertex->wind[0], pair);
        assert_memory_equal(leaf_wind + i * pair, &vertex->wind[2], pair);
    }
    assert_true(number(attributes, "TEXCOORD_1") == number(attributes, "TEXCOORD_0"));
}

TEST(a_tree_is_one_mesh_with_a_primitive_for_each_part) {
    static const char *const names[] = {"bark", "leaves", "trellis"};
    TreeDef def = leafy_tree();
    def.trellis.enabled = true;
    weald_export_report report;
    Glb glb = export_tree(&def, &report);
    Tree tree = build_tree(&def);
    assert_int_equal(report.bytes, glb.bytes.count);
    assert_int_equal(report.triangles, tree_mesh_triangles(&tree.levels[0]));
    for (int part = 0; part <= WEALD_PART_TRELLIS; part++) {
        const Json *primitive = item(entry(&glb, "meshes", 0), "primitives", part);
        const Json *attributes = json_find(primitive, "attributes");
        const Json *material = entry(&glb, "materials", number(primitive, "material"));
        check_arrays(&glb, attributes, &tree.levels[0].parts[part]);
        assert_string_equal(json_find(material, "name")->text, names[part]);
        assert_true(number(json_find(material, "pbrMetallicRoughness"), "metallicFactor") == 0.0);
        assert_int_equal(json_find(material, "alphaCutoff") != NULL, part == WEALD_PART_LEAVES);
        assert_int_equal(json_find(material, "normalTexture") != NULL, part == WEALD_PART_BARK);
        assert_int_equal(json_find(attributes, "TANGENT") != NULL, part == WEALD_PART_BARK);
    }
    const Json *extras = json_find(json_find(entry(&glb, "nodes", 0), "extras"), "weald");
    assert_near(number(json_find(extras, "collider"), "radius"), tree.collider.radius, 1e-9);
    tree_release(&tree);
    release_glb(&glb);
}

TEST(a_bare_plain_trunk_has_no_pictures_and_the_same_bytes_twice) {
    TreeDef def = straight_trunk();
    def.bark.textured = false;
    weald_export_report report;
    Glb first = export_tree(&def, &report);
    Glb second = export_tree(&def, &report);
    assert_null(json_find(first.json.values, "images"));
    assert_int_equal(json_count(json_find(entry(&first, "meshes", 0), "primitives")), 1);
    assert_int_equal(first.bytes.count, second.bytes.count);
    assert_memory_equal(first.bytes.items, second.bytes.items, first.bytes.count);
    release_glb(&first);
    release_glb(&second);
}

TEST(indices_widen_before_one_would_be_65535) {
    Gltf gltf;
    weald_error error;
    gltf_start(&gltf, &(weald_export_def){0}, &error);
    const int narrow = gltf_add_indices(&gltf, (const uint32_t[]){65534, 0, 1}, 3, 65535);
    const int wide = gltf_add_indices(&gltf, (const uint32_t[]){65535, 0, 1}, 3, 65536);
    Glb glb = {0};
    const weald_sink sink = bytes_sink(&glb.bytes);
    size_t bytes = 0;
    assert_true(gltf_write(&gltf, &sink, &bytes));
    parse_glb(&glb);
    assert_memory_equal(accessor_data(&glb, narrow), ((uint16_t[]){65534, 0, 1}), 6);
    assert_memory_equal(accessor_data(&glb, wide), ((uint32_t[]){65535, 0, 1}), 12);
    assert_int_equal((accessor_data(&glb, wide) - glb.binary) % 4, 0);
    gltf_release(&gltf);
    release_glb(&glb);
}

TEST(arrays_are_shared_only_if_they_are_as_long) {
    uint8_t white[72][4];
    memset(white, UINT8_MAX, sizeof white);
    Gltf gltf;
    weald_error error;
    gltf_start(&gltf, &(weald_export_def){0}, &error);
    assert_int_equal(gltf_add_attribute(&gltf, GLTF_UNIT_BYTE_4, white, sizeof *white, 40), 0);
    assert_int_equal(gltf_add_attribute(&gltf, GLTF_UNIT_BYTE_4, white, sizeof *white, 72), 1);
    assert_int_equal(gltf_add_attribute(&gltf, GLTF_UNIT_BYTE_4, white, sizeof *white, 40), 0);
    gltf_release(&gltf);
}

TEST(a_normal_maps_green_points_up_the_trunk) {
    const TreeDef def = straight_trunk();
    Tree tree = build_tree(&def);
    const TreePart *bark = &tree.levels[0].parts[WEALD_PART_BARK];
    weald_error error;
    Tangent *tangents = tangents_make(bark, &error);
    const size_t ring = (size_t)def.branch.segments[0] + 1;
    for (size_t i = 0; i + ring < bark->vertices.count; i++) {
        const Vec3 up = vec3_cross(vertex_normal(&bark->vertices.items[i]), tangents[i].direction);
        assert_near(up.y * tangents[i].sign, 1.0, 1e-4);
    }
    free(tangents);
    tree_release(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_is_one_mesh_with_a_primitive_for_each_part),
        cmocka_unit_test(a_bare_plain_trunk_has_no_pictures_and_the_same_bytes_twice),
        cmocka_unit_test(indices_widen_before_one_would_be_65535),
        cmocka_unit_test(arrays_are_shared_only_if_they_are_as_long),
        cmocka_unit_test(a_normal_maps_green_points_up_the_trunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
