/* A prop's file, built at every level of detail. Each mesh must be fit to draw. */
#include "api/source.h"
#include "fuzzing.h"

static void check_mesh(const PropMesh *mesh) {
    const Shape *shape = &mesh->shape;
    REQUIRE(mesh->anchors.count == shape->vertices.count);
    for (size_t i = 0; i < shape->vertices.count; i++) {
        REQUIRE(isfinite(vec3_length(shape->vertices.items[i].position)));
        REQUIRE(isfinite(vec3_length(mesh->anchors.items[i])));
        REQUIRE(fabsf(vec3_length(shape->vertices.items[i].normal) - 1.0f) < 0.01f);
    }
    REQUIRE(shape->indices.count > 0 && shape->indices.count % 3 == 0);
    for (size_t i = 0; i < shape->indices.count; i++) {
        REQUIRE(shape->indices.items[i] < shape->vertices.count);
    }
}

static void check_prop(const PropDef *def) {
    Prop prop = {0};
    weald_error error = {0};
    const bool built = prop_build(&prop, def, prop_own_seed(def), &error);
    REQUIRE(built || *error.message);
    for (int level = 0; built && level < PROP_LEVEL_COUNT; level++) {
        check_mesh(&prop.levels[level]);
    }
    prop_release(&prop);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (source && source->kind == WEALD_KIND_PROP) {
        check_prop(&source->subject.def.prop);
    }
    weald_source_destroy(source);
    return 0;
}
