/* Changing bytes at random seldom leaves JSON whole, so it would seldom reach what grows a tree.
 * Most mutations here swap one number for another, often one at the end of some setting's range. */
#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "fuzzing.h"

#define BYTEWISE_ONE_IN 4

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static const char *const numbers[] = {
    "0",    "1",    "2",    "3",    "5",     "10",     "12",    "16",     "40",     "90",
    "150",  "180",  "720",  "1000", "2000",  "10000",  "1e6",   "1e9",    "9e15",   "-1",
    "-5",   "-10",  "-20",  "-180", "-1000", "-10000", "-1e6",  "0.5",    "0.8",    "0.9",
    "0.95", "0.05", "0.02", "0.01", "0.001", "1e-9",   "1e-30", "1e-300", "5e-324", "0.999999",
};

static bool is_in_number(uint8_t byte) {
    return isdigit(byte) || byte == '.' || byte == '-' || byte == 'e';
}

static bool begins_number(const uint8_t *text, size_t at) {
    return at > 0 && strchr(" [,:=", text[at - 1]) && (isdigit(text[at]) || text[at] == '-');
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Rng rng = {seed};
    size_t start = size > 0 ? rng_hash(&rng) % size : 0;
    while (start < size && !begins_number(data, start)) {
        start++;
    }
    size_t end = start;
    while (end < size && is_in_number(data[end])) {
        end++;
    }
    const char *number = numbers[rng_hash(&rng) % COUNT_OF(numbers)];
    const size_t length = strlen(number);
    const size_t new_size = size - (end - start) + length;
    if (start == size || new_size > room || rng_hash(&rng) % BYTEWISE_ONE_IN == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length); /* NOLINT(bugprone-not-null-terminated-result) */
    return new_size;
}
