#include "fuzzing.h"

#include <string.h>

#include "api/source.h"
#include "formats/decode/plain.h"
#include "settings/compare.h"

bool fuzz_read(void *file, const char *path, const weald_sink *sink, weald_error *error) {
    (void)path;
    const weald_file *input = file;
    return sink->write(sink->user, input->bytes, input->size, error);
}

static void check_note(void *user, const char *message) {
    (void)user;
    REQUIRE(*message);
}

weald_source *fuzz_open(const char *name, const weald_file *file) {
    const weald_host host = {.read = fuzz_read, .decode = decode_plain, .user = (void *)file};
    weald_error error = {0};
    weald_source *source = weald_source_open(name, &host, &error);
    REQUIRE(source || *error.message);
    /* One of the notes on a tree grows all of it, which is slow. */
    if (source && source->kind != WEALD_KIND_TREE) {
        source->host.note = check_note;
    }
    return source;
}

weald_source *fuzz_scene_with(const char *assignment, const weald_file *file) {
    static const char text[] = "{\"weald\": 1, \"kind\": \"scene\", \"extends\": null}";
    static const weald_file blank_file = {.bytes = text, .size = sizeof text - 1};
    static weald_source *blank;
    if (!blank) {
        blank = fuzz_open("blank.json", &blank_file);
    }
    weald_error error = {0};
    weald_source *source = weald_source_copy(blank, &error);
    REQUIRE(source);
    source->host.user = (void *)file;
    if (!weald_source_set(source, assignment, &error)) {
        REQUIRE(*error.message);
        weald_source_destroy(source);
        return NULL;
    }
    return source;
}

Bytes fuzz_show(const weald_source *source) {
    Bytes text = {0};
    const weald_sink sink = bytes_sink(&text);
    weald_error error = {0};
    REQUIRE(weald_source_write(source, &sink, &error) || (*error.message && text.count == 0));
    return text;
}

/* Once each is fitted to its ground, and its list of trees is planted. */
static bool are_same_scene(const weald_source *a, const weald_source *b) {
    SceneDef first;
    SceneDef second;
    weald_error error;
    if (!source_scene(a, &first, &error)) {
        return true;
    }
    REQUIRE(source_scene(b, &second, &error));
    const ParamEffect any_change = {.path = "", .bits = 1};
    const bool same = !params_compare(&scene_table, &first, &second, &any_change);
    params_release(&scene_table, &first);
    params_release(&scene_table, &second);
    return same;
}

void fuzz_check_shown(const weald_source *source) {
    Bytes shown = fuzz_show(source);
    if (shown.count == 0) {
        return;
    }
    const weald_file file = {.bytes = shown.items, .size = shown.count};
    weald_source *reopened = fuzz_open("shown.json", &file);
    REQUIRE(reopened);
    Bytes again = fuzz_show(reopened);
    REQUIRE(again.count == shown.count && memcmp(again.items, shown.items, shown.count) == 0);
    REQUIRE(source->kind != WEALD_KIND_SCENE || are_same_scene(source, reopened));
    free(again.items);
    weald_source_destroy(reopened);
    free(shown.items);
}

void fuzz_export_patch(const weald_source *source, const char *only) {
    Bytes file = {0};
    const weald_sink sink = bytes_sink(&file);
    weald_export_def def = weald_export_default_def();
    def.region = &(weald_region){-2, -2, 2, 2};
    def.only = only;
    weald_export_report report;
    weald_error error = {0};
    REQUIRE(weald_export_csv(source, &def, &sink, &report, &error) || *error.message);
    free(file.items);
}
