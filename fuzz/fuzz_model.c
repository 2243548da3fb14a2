/* What Weald reads of a model itself: the checks and the rewriting that come before Assimp sees a
 * glTF, an FBX or an OBJ, and all of a packed model. */
#include <string.h>

#include "api/model_file.h"
#include "formats/model/model.h"
#include "fuzzing.h"

#ifdef WEALD_HAS_ASSIMP
#include "platform/assimp/gltf_plain.h"
#endif

#define FOLDER "models/"

/* Larger images would spend the time in stb_image. */
#define MOST_PIXEL_BYTES 4096

/* Goes as far as the platform's importer does before it calls Assimp. */
static bool stop_before_assimp(void *user, const weald_import *import, weald_error *error) {
    (void)user;
    REQUIRE(import->file.size > 0);
#ifdef WEALD_HAS_ASSIMP
    ImportFiles files = {.import = import, .model_name = "model.gltf", .model = import->file};
    REQUIRE(!is_gltf(import->format) || gltf_make_plain(&files, error) || *error->message);
    import_files_release(&files);
#endif
    return FAIL(error, "Assimp is not fuzzed");
}

/* Whatever a model names, no file is asked for outside the folder that holds its own. */
static bool read_nearby(void *file, const char *path, const weald_sink *sink, weald_error *error) {
    const char *rest = path + strlen(FOLDER);
    REQUIRE(strncmp(path, FOLDER, strlen(FOLDER)) == 0 && !strstr(rest, "/../"));
    return fuzz_read(file, path, sink, error);
}

static void prepare_import(const weald_file *file) {
    const weald_host host = {
        .read = read_nearby, .import_model = stop_before_assimp, .user = (void *)file};
    ReadBudget budget = read_budget();
    weald_error error = {0};
    REQUIRE(!model_file_load(NULL, FOLDER "input.obj", &host, &budget, &error) && *error.message);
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
    } else {
        prepare_import(&file);
    }
    free(copy.items);
    return 0;
}
