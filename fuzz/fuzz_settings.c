/* A Weald or EZ-Tree file. Whatever opens must show as a file that opens as the same. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (source) {
        fuzz_check_shown(source);
    }
    weald_source_destroy(source);
    return 0;
}
