/* What Weald reads of a model itself: the checks and the rewriting that come before Assimp sees a
 * glTF, an FBX or an OBJ, and all of a packed model. */
#include "formats/model/far_obj.h"
#include "formats/model/model.h"
#include "formats/model/model_check.h"
#include "fuzzing.h"

#ifdef WEALD_HAS_ASSIMP
#include "platform/assimp/gltf_plain.h"
#endif

/* Larger images would spend the time in stb_image. */
#define MOST_PIXEL_BYTES 4096

static void rewrite_gltf(const weald_import *import) {
#ifdef WEALD_HAS_ASSIMP
    weald_error error = {0};
    ImportFiles files = {.import = import, .model_name = "model.gltf", .model = import->file};
    REQUIRE(gltf_make_plain(&files, &error) || *error.message);
    import_files_release(&files);
#else
    (void)import;
#endif
}

static void prepare_import(const weald_file *file, Bytes *copy) {
    weald_error error = {0};
    weald_import import = {.file = *file, .read = fuzz_read, .library = (void *)file};
    if (!model_check(&import, &error)) {
        REQUIRE(*error.message);
    } else if (import.format == WEALD_MODEL_OBJ) {
        DVec3 origin;
        REQUIRE(far_obj_move(copy, &origin, &error) && isfinite(dvec3_length(origin)));
    } else if (import.format != WEALD_MODEL_FBX) {
        rewrite_gltf(&import);
    }
}

static void try_use(const char *assignment, const weald_file *file) {
    weald_source *source = fuzz_scene_with(assignment, file);
    REQUIRE(source);
    fuzz_check_shown(source);
    fuzz_export_patch(source, NULL);
    weald_source_destroy(source);
}

static void use_packed(const weald_file *file, Bytes *copy) {
    size_t allowance = MOST_PIXEL_BYTES;
    weald_error error = {0};
    Model *model = model_unpack(copy, &allowance, &error);
    REQUIRE(model || *error.message);
    if (model) {
        try_use("layers.huts={\"model\": \"input\", \"up\": \"z\", \"density\": 0.1}", file);
        try_use("terrain.mesh=input", file);
    }
    model_release(model);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    Bytes copy = {0};
    weald_error error;
    REQUIRE(bytes_append(&copy, data, size, &error));
    if (model_is_packed(&copy)) {
        use_packed(&file, &copy);
    } else if (size > 0) { /* the library refuses an empty file before it looks at it */
        prepare_import(&file, &copy);
    }
    free(copy.items);
    return 0;
}
