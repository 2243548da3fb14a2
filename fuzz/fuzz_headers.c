/* The parts of images and models that Weald reads itself, before stb or Assimp sees them. */
#include "formats/image/metadata.h"
#include "formats/model/model_check.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    weald_error error = {0};
    weald_import import = {.file = {.bytes = data, .size = size}};
    REQUIRE(model_check(&import, &error) || *error.message);

    Bytes file = {0};
    REQUIRE(bytes_append(&file, data, size, &error));
    metadata_strip(&file);
    REQUIRE(file.count <= size);
    metadata_orientation(&file);
    free(file.items);
    return 0;
}
