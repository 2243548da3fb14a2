/* The text after --set, given to a tree, a prop and a scene. One that is
 * refused changes nothing. */
#include "api/source.h"
#include "fuzzing.h"
#include "settings/compare.h"

static void try_on(const weald_source *original, const char *assignment) {
    weald_error error = {0};
    weald_source *source = weald_source_copy(original, &error);
    REQUIRE(source);
    if (!weald_source_set(source, assignment, &error)) {
        REQUIRE(*error.message);
        const ParamEffect any = {.path = "", .bits = 1};
        const ParamTable *table = source_kinds[source->subject.kind].table;
        REQUIRE(!params_compare(table, &source->subject.def, &original->subject.def, &any));
        REQUIRE(!params_compare(&scene_table, &source->scene, &original->scene, &any));
    }
    weald_source_destroy(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Any path in an assignment gives these bytes, which will also do as raw heights. */
    static const char text[] = "{\"weald\": 1, \"extends\": \"birch\"}";
    static const weald_file named = {.bytes = text, .size = sizeof text - 1};
    static weald_source *tree;
    static weald_source *prop;
    static weald_source *scene;
    if (!tree) {
        tree = fuzz_open("oak", &named);
        prop = fuzz_open("poppy", &named);
        scene = fuzz_open("downs", &named);
    }
    Bytes assignment = {0};
    weald_error error;
    REQUIRE(bytes_append(&assignment, data, size, &error) && ARRAY_PUSH(&assignment, 0, &error));
    try_on(tree, (const char *)assignment.items);
    try_on(prop, (const char *)assignment.items);
    try_on(scene, (const char *)assignment.items);
    free(assignment.items);
    return 0;
}
