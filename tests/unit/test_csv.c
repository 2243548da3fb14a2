#include "base/hash.h"
#include "base/region.h"
#include "export/csv/csv.h"
#include "export/csv/csv_row.h"
#include "memory_files.h"
#include "world/placement/scatter.h"

static const char scene[] =
    "{\"weald\": 1, \"terrain\": {\"kind\": \"hills\", \"size\": 200}, \"grass\": {\"density\": "
    "40},"
    " \"layers\": {\"poles\": {\"tree\": \"pole.json\", \"height\": 2, \"density\": 0.2},"
    " \"pair\": {\"tree\": \"pole.json\", \"at\": [[12.3, -4], [-500, 0]]}}}";

static const char pole[] = "{\"branch\": {\"levels\": 0, \"radius\": 0.2}}";

static int grow_scene(void **state) {
    MemoryFiles disk = {.files = {{"scene.json", scene}, {"pole.json", pole}}};
    weald_source *source = open_source(&disk);
    *state = weald_world_create(source, 2, &disk.error);
    weald_source_destroy(source);
    return *state ? 0 : 1;
}

static int destroy_scene(void **state) {
    world_destroy(*state);
    return 0;
}

static char *export_text(const World *world, const weald_region *region, const char *only) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    const weald_export_def def = {.region = region, .only = only};
    weald_export_report report;
    weald_error error;
    assert_true(csv_write(world, &def, &sink, &report, &error));
    assert_int_equal(report.bytes, bytes.count);
    size_t lines = 0;
    for (size_t i = 0; i < bytes.count; i++) {
        lines += bytes.items[i] == '\n';
    }
    assert_int_equal(lines, report.rows + 1);
    return as_text(&bytes);
}

/* What rows add up to, in any order. */
typedef struct Tally {
    size_t rows;
    uint64_t digests;
} Tally;

static DVec3 position_in(const char *row) {
    char *at = strchr(strchr(row, ',') + 1, ',');
    DVec3 position;
    position.x = strtod(at + 1, &at);
    position.y = strtod(at + 1, &at);
    position.z = strtod(at + 1, &at);
    return position;
}

/* Also checks that each row is in the region and on the ground. */
static void tally_region(const World *world, weald_region region, const char *only, Tally *tally) {
    char *text = export_text(world, &region, only);
    for (const char *row = text + strlen(CSV_HEADER); *row; row = strchr(row, '\n') + 1) {
        const DVec3 position = position_in(row);
        assert_true(region_holds(region, position.x, position.z));
        const double depth = ground_height(&world->ground, position.x, position.z) - position.y;
        const bool is_set_in = strncmp(row, "tree,", strlen("tree,")) == 0;
        assert_between(depth, -0.001, is_set_in ? 0.5 : 0.001);
        tally->rows++;
        tally->digests += digest_bytes(DIGEST_START, row, (size_t)(strchr(row, '\n') - row));
    }
    free(text);
}

static size_t check_quarters_make_the_whole(const World *world, double reach, const char *only) {
    Tally whole = {0};
    Tally parts = {0};
    tally_region(world, (weald_region){-reach, -reach, reach, reach}, only, &whole);
    tally_region(world, (weald_region){-reach, -reach, 1.7, -4}, only, &parts);
    tally_region(world, (weald_region){1.7, -reach, reach, -4}, only, &parts);
    tally_region(world, (weald_region){-reach, -4, 1.7, reach}, only, &parts);
    tally_region(world, (weald_region){1.7, -4, reach, reach}, only, &parts);
    assert_int_equal(parts.rows, whole.rows);
    assert_true(parts.digests == whole.digests);
    return whole.rows;
}

TEST(regions_share_out_every_plant_once) {
    const World *world = *state;
    PlantList plants = {0};
    weald_error error;
    assert_true(scatter_trees(world, region_square(-600, -600, 1200), &plants, &error));
    assert_true(plants.count > 5000);
    assert_int_equal(check_quarters_make_the_whole(world, 600, NULL), plants.count);
    free(plants.items);
}

TEST(grass_is_listed_only_when_asked_for) {
    const double expected = 40.0 * 12 * 12;
    const size_t blades = check_quarters_make_the_whole(*state, 6, "grass");
    assert_between((double)blades, 0.5 * expected, 1.1 * expected);
    char *text = export_text(*state, NULL, NULL);
    assert_null(strstr(text, "grass"));
    free(text);
}

TEST(one_layer_is_listed_with_plants_placed_off_the_ground) {
    char *text = export_text(*state, NULL, "pair");
    assert_contains(text, CSV_HEADER "tree,pair,12.3,");
    assert_contains(text, ",-4,0,1,pair_0,0,0\ntree,pair,-500,");
    assert_null(strstr(text, "poles"));
    free(text);
}

static void check_row(CsvRow row, double lower_edge, const char *expected) {
    Bytes bytes = {0};
    weald_error error;
    assert_true(csv_append_row(&bytes, &row, region_square(lower_edge, -100, 200), &error));
    char *text = as_text(&bytes);
    assert_contains(text, expected);
    free(text);
}

TEST(rows_are_in_degrees_and_never_round_across_an_edge) {
    CsvRow row = {"tree", "a", "a_0", {9.9999999, -0.00001, -0.05}, PI / 2, -PI / 360, 0, 1.25};
    check_row(row, 0, "tree,a,9.9999,0,-0.05,90,1.25,a_0,-0.5,0\n");
    check_row(row, 9.99995, "tree,a,9.9999999,0,");
}

TEST(names_stay_text_in_a_spreadsheet) {
    check_row((CsvRow){.kind = "tree", .name = "a;=1+1;b", .mesh = ""}, 0, ",\"a;'=1+1;b\",");
    check_row((CsvRow){.kind = "tree", .name = "=1+1", .mesh = " -a"}, 0, ",'=1+1,0,0,0,0,0,' -a,");
    check_row((CsvRow){.kind = "tree", .name = "@\"a\",b", .mesh = ""}, 0, ",\"'@\"\"a\"\",b\",");
}

static void check_refusal(const weald_source *source, weald_export_def def, const char *message) {
    Bytes bytes = {0};
    const weald_sink sink = bytes_sink(&bytes);
    weald_export_report report;
    weald_error error;
    def.threads = 1;
    assert_false(weald_export_csv(source, &def, &sink, &report, &error));
    assert_contains(error.message, message);
    assert_int_equal(bytes.count, 0);
}

TEST(what_cannot_be_exported_is_refused_before_any_row) {
    MemoryFiles disk = {.files = {{"scene.json", scene}, {"pole.json", pole}}};
    weald_source *source = open_source(&disk);
    check_refusal(source, (weald_export_def){.only = "pole"}, "one of ground, grass, poles, pair");
    check_refusal(source, (weald_export_def){.region = &(weald_region){0, 0, NAN, 1}}, "X0 < X1");
    must_set(source, "terrain.size=0");
    must_set(source, "layers=null");
    check_refusal(source, (weald_export_def){0}, "endless, so name a part of it: region X0");
    check_refusal(source, (weald_export_def){.region_name = "--area"}, "it: --area X0");
    const weald_region vast = region_square(0, 0, 2000);
    check_refusal(source, (weald_export_def){.region = &vast, .only = "grass"},
                  "160 million plants, and the limit is 50 million; take a smaller region");
    must_set(source, "grass.density=0.00001");
    const weald_region all = region_square(-1e300, -1e300, 2e300);
    check_refusal(source, (weald_export_def){.region = &all, .only = "grass"}, "km^2");
    weald_source_destroy(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regions_share_out_every_plant_once),
        cmocka_unit_test(grass_is_listed_only_when_asked_for),
        cmocka_unit_test(one_layer_is_listed_with_plants_placed_off_the_ground),
        cmocka_unit_test(rows_are_in_degrees_and_never_round_across_an_edge),
        cmocka_unit_test(names_stay_text_in_a_spreadsheet),
        cmocka_unit_test(what_cannot_be_exported_is_refused_before_any_row),
    };
    return cmocka_run_group_tests(tests, grow_scene, destroy_scene);
}
