#include <float.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/text.h"
#include "formats/json/json.h"
#include "formats/json/number.h"
#include "testing.h"

static const char sample[] = "{\"a\": [1, -2.5e1, true, null, {}],\r\n"
                             " \"b\":\n"
                             "   {\"c\": \"x\\\"\\\\\\n\\u00e9\\ud83c\\udf33\\ud83c]\"},\n"
                             " \"a\": false}";

static bool parses(const char *text, size_t size, weald_error *error) {
    JsonDocument document;
    const bool parsed = json_parse(&document, "f", text, size, error);
    json_release(&document);
    return parsed;
}

TEST(reads_values_with_their_lines) {
    JsonDocument document;
    weald_error error;
    assert_true(json_parse(&document, "f", sample, strlen(sample), &error));
    const Json *root = &document.values[0];
    const Json *list = root->first;
    assert_int_equal(json_count(list), 5);
    assert_true(list->first->next->number == -25);
    assert_true(json_is_repeated(list));
    assert_int_equal(json_find(root, "a")->type, JSON_BOOL);
    assert_int_equal(json_find(root, "b")->line, 2);
    const Json *text = json_find(json_find(root, "b"), "c");
    assert_int_equal(text->line, 3);
    assert_string_equal(text->text, "x\"\\\né🌳\uFFFD]");
    json_release(&document);
}

TEST(refuses_what_is_not_json) {
    static const char *const cases[][2] = {
        {"{\"a\": 1,\n}", "f:1: JSON allows no comma before }"},
        {"[1,\n2,\n]", "f:2: JSON allows no comma before ]"},
        {"{\"a\": 1\n\"b\": 2}", "f:2: found \"b\"; expected a comma or }"},
        {"[1 2]", "expected a comma or ]"},
        {"[1,,2]", "expected a value"},
        {"[1}", "expected a comma or ]"},
        {"{\"a\" 1}", "expected a colon"},
        {"{\"a\"}", "expected a colon"},
        {"{\"a\":}", "expected a value"},
        {"{\"a\": \"b\": 1}", "expected a comma or }"},
        {"{a: 1}", "a key in double quotes"},
        {"{'a': 1}", "a key in double quotes"},
        {"{\n// why\n}", "f:2: JSON has no comments"},
        {"{} {}", "expected the end"},
        {"[tru]", "found tru;"},
        {"[nan]", "found nan;"},
        {"[01]", "found 01;"},
        {"[1.]", "found 1.;"},
        {"[-.5]", "found -.5;"},
        {"[1e]", "found 1e;"},
        {"[0x10]", "found 0x10;"},
        {"[1e999]", "a number too large to hold"},
        {"[\"C:\\Users\"]", "write a backslash as \\\\"},
        {"[\"\\u12\"]", "bad escape"},
        {"[\"a\nb\"]", "closing quote"},
        {"{\n\"a\": [1,\n", "f:3: the text is cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weald_error error;
        assert_false(parses(cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(refuses_every_cut_and_a_zero_byte) {
    weald_error error;
    for (size_t size = 0; size < strlen(sample); size++) {
        assert_false(parses(sample, size, &error));
    }
    assert_false(parses("{}\0{}", 5, &error));
}

TEST(damaged_text_parses_or_gives_a_printable_error) {
    static const char marks[] = "{}[]\",:\\u0-e. \n\xff";
    Rng rng = {1};
    for (int round = 0; round < 20000; round++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof sample);
        for (int i = 0; i <= round % 3; i++) {
            const size_t place = rng_hash(&rng) % strlen(sample);
            text[place] = marks[rng_hash(&rng) % sizeof marks];
        }
        weald_error error;
        assert_true(parses(text, strlen(sample), &error) || text_is_printable(error.message));
    }
}

TEST(has_limits_on_depth_and_length) {
    const size_t size = 2 * (size_t)JSON_MAX_TOKENS + 3;
    weald_error error;
    char *text = test_malloc(size);
    memset(text, '[', size);
    assert_false(parses(text, size, &error));
    assert_contains(error.message, "deeper than the limit of 32");
    memset(text + JSON_MAX_DEPTH, ']', JSON_MAX_DEPTH);
    assert_true(parses(text, 2 * (size_t)JSON_MAX_DEPTH, &error));
    for (size_t i = 1; i < size; i++) {
        text[i] = i % 2 ? '0' : ',';
    }
    assert_false(parses(text, size, &error));
    assert_contains(error.message, "limit of 4000000");
    test_free(text);
}

TEST(numbers_are_short_and_read_back_exactly) {
    assert_string_equal(number_text(0.1).text, "0.1");
    assert_string_equal(number_text(-1200).text, "-1200");
    assert_string_equal(number_text(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(number_text(-DBL_MAX).text, "-1.7976931348623157e+308");
    Rng rng = {2};
    for (int i = 0; i < 5000; i++) {
        const double mantissa = rng_range(&rng, -1, 1) / 3;
        const double value = ldexp(mantissa, (int)rng_range(&rng, -1070, 1020));
        const NumberText number = number_text(value);
        double back = 0;
        assert_true(number_parse(number.text, strlen(number.text), &back) && back == value);
    }
}

TEST(excerpts_and_lists_stay_short_and_printable) {
    assert_string_equal(text_excerpt("a\x1b[2J\xe9é").text, "a?[2J?é");
    char leaves[400] = "";
    for (size_t i = 0; i < 100; i++) {
        memcpy(leaves + i * strlen("草"), "草", sizeof "草");
    }
    assert_true(text_is_printable(text_excerpt(leaves).text));
    assert_contains(text_excerpt(leaves).text, "草...");
    char list[20] = "";
    for (int i = 0; i < 10; i++) {
        text_list_add(list, sizeof list, i == 2 ? "a long word" : "oak");
    }
    assert_string_equal(list, "oak, oak, ...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_values_with_their_lines),
        cmocka_unit_test(refuses_what_is_not_json),
        cmocka_unit_test(refuses_every_cut_and_a_zero_byte),
        cmocka_unit_test(damaged_text_parses_or_gives_a_printable_error),
        cmocka_unit_test(has_limits_on_depth_and_length),
        cmocka_unit_test(numbers_are_short_and_read_back_exactly),
        cmocka_unit_test(excerpts_and_lists_stay_short_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
