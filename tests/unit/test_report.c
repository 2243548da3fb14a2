#include "testing.h"

#include "platform/output/report.h"

static const char *example(Report *report, bool json) {
    report_start(report, json);
    report_text(report, "name", "a \"b\"\\\té");
    report_open_group(report, "frameMs");
    report_number(report, "median", 1.5);
    report_count(report, "runs", 3);
    report_close_group(report);
    report_count(report, "last", 0);
    return report_finish(report);
}

TEST(json_escapes_text_and_nests_groups) {
    Report report;
    assert_string_equal(example(&report, true),
                        "{\"name\": \"a \\u0022b\\u0022\\u005c\\u0009é\", "
                        "\"frameMs\": {\"median\": 1.5000, \"runs\": 3}, \"last\": 0}\n");
}

TEST(plain_text_has_one_value_on_each_line) {
    Report report;
    assert_string_equal(example(&report, false), "name                 a \"b\"\\\té\n"
                                                 "frameMs.median       1.5000\n"
                                                 "frameMs.runs         3\n"
                                                 "last                 0\n");
}

TEST(a_maps_scale_tells_a_survey_foot_from_a_foot) {
    const weald_map_frame map = {.scale = {1200.0 / 3937.0, 0.3048}};
    Report report;
    report_start(&report, true);
    report_map(&report, &map);
    assert_non_null(
        strstr(report_finish(&report), "\"scaleEast\": 0.304800610, \"scaleNorth\": 0.304800000"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_escapes_text_and_nests_groups),
        cmocka_unit_test(plain_text_has_one_value_on_each_line),
        cmocka_unit_test(a_maps_scale_tells_a_survey_foot_from_a_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
