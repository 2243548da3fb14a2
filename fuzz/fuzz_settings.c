/* A Weald or EZ-Tree file. Whatever opens must show as a file that opens as the same. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const weald_file file = {.bytes = data, .size = size};
    weald_source *source = fuzz_open("input.json", &file);
    if (!source) {
        return 0;
    }
    Bytes shown = fuzz_show(source);
    const weald_file shown_file = {.bytes = shown.items, .size = shown.count};
    weald_source *again = fuzz_open("shown.json", &shown_file);
    REQUIRE(again);
    Bytes shown_again = fuzz_show(again);
    REQUIRE(fuzz_same_bytes(&shown, &shown_again));

    free(shown_again.items);
    weald_source_destroy(again);
    free(shown.items);
    weald_source_destroy(source);
    return 0;
}
