/* What the files hold is checked in tests/e2e/woods.test.js. This runs the same code under the
 * sanitizers, and checks what only a caller of the library sees. */
#include "base/hash.h"
#include "export/gltf/tree/tree_asset.h"
#include "memory_files.h"

static const char scene[] =
    "{\"weald\": 1, \"terrain\": {\"kind\": \"hills\", \"size\": 13.3},"
    " \"stream\": {\"enabled\": true, \"x\": 4, \"swing\": [0, 0]}, \"grass\": {\"density\": 20},"
    " \"layers\": {\"poles\": {\"tree\": \"pole.json\", \"height\": 2, \"density\": 0.2},"
    " \"rocks\": {\"prop\": \"rock\", \"variants\": 1, \"density\": 0.2}}}";

static const char pole[] = "{\"branch\": {\"levels\": 0, \"radius\": 0.2}}";

typedef bool Exporter(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error);

typedef struct Heard {
    const char *stage;
    double share;
    int stages;
} Heard;

static void hear(void *user, const char *stage, double share) {
    Heard *heard = user;
    const bool is_new = !heard->stage || strcmp(stage, heard->stage) != 0;
    assert_between(share, is_new ? 0.0 : heard->share, 1.0);
    *heard = (Heard){stage, share, heard->stages + is_new};
}

static bool try_export(Exporter *export, weald_export_def def, const weald_sink *sink,
                       weald_export_report *report, weald_error *error) {
    MemoryFiles disk = {.files = {{"scene.json", scene}, {"pole.json", pole}}};
    weald_source *source = open_source(&disk);
    def.threads = 2;
    def.texture_size = WEALD_MIN_TEXTURE_SIZE;
    const bool done = export(source, &def, sink, report, error);
    weald_source_destroy(source);
    return done;
}

/* Returns how many stages were told of. */
static int check_export(Exporter *export, weald_export_def def) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    Heard heard = {0};
    def.progress = hear;
    def.user = &heard;
    weald_export_report report;
    weald_error error;
    assert_true(try_export(export, def, &sink, &report, &error));
    assert_int_equal(report.bytes, bytes.count);
    assert_true(report.triangles > 0);
    free(bytes.items);
    return heard.stages;
}

TEST(each_stage_tells_of_progress_that_never_goes_back) {
    const weald_export_def godot = {.engine = WEALD_ENGINE_GODOT, .lods = true};
    const weald_export_def tufts = {.engine = WEALD_ENGINE_WEB, .only = "grass"};
    assert_int_equal(check_export(weald_export_glb, godot), 3);
    assert_int_equal(check_export(weald_export_glb, tufts), 2);
    assert_int_equal(check_export(weald_export_kit, (weald_export_def){0}), 3);
}

TEST(lods_has_impostors_unless_they_need_a_sink_that_was_not_asked_for) {
    weald_export_def def = {.engine = WEALD_ENGINE_WEB, .lods = true};
    assert_int_equal(tree_asset_level_count(&def), 4);
    def.engine = WEALD_ENGINE_GENERIC;
    assert_int_equal(weald_export_glb_count(&def), 3);
    def.impostors = true;
    assert_int_equal(weald_export_glb_count(&def), 4);
}

TEST(a_budget_that_cannot_be_met_names_the_layer_and_writes_nothing) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_export_report report;
    weald_error error;
    assert_false(
        try_export(weald_export_glb, (weald_export_def){.triangles = 1}, &sink, &report, &error));
    assert_contains(error.message, "layers.poles");
    assert_int_equal(bytes.count, 0);
}

/* Writes what later releases of meshoptimizer do, unless they are told otherwise. */
static size_t encode_version_one(unsigned char *buffer, size_t buffer_size, const void *vertices,
                                 size_t vertex_count, size_t vertex_size) {
    (void)vertices;
    assert_true(buffer_size > vertex_count * vertex_size);
    buffer[0] = 0xa1;
    return 1;
}

TEST(compression_is_refused_without_an_encoder_of_the_right_version) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_export_report report;
    weald_error error;
    weald_export_def def = {.compress = true, .only = "rocks"};
    assert_false(try_export(weald_export_glb, def, &sink, &report, &error));
    assert_contains(error.message, "mesh_tools");
    def.mesh_tools = &(const weald_mesh_tools){.encode_vertices = encode_version_one};
    assert_false(try_export(weald_export_glb, def, &sink, &report, &error));
    assert_contains(error.message, "meshopt_encodeVertexVersion(0)");
    assert_int_equal(bytes.count, 0);
}

TEST(the_checksum_is_the_standard_one) {
    assert_int_equal(crc32_of((const uint8_t *)"123456789", 9), 0xcbf43926u);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_tells_of_progress_that_never_goes_back),
        cmocka_unit_test(lods_has_impostors_unless_they_need_a_sink_that_was_not_asked_for),
        cmocka_unit_test(a_budget_that_cannot_be_met_names_the_layer_and_writes_nothing),
        cmocka_unit_test(compression_is_refused_without_an_encoder_of_the_right_version),
        cmocka_unit_test(the_checksum_is_the_standard_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
