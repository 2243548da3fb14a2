/* The bytes by which a file shows its format. */
#pragma once

#include <string.h>

#include "base/memory.h"

#define UTF8_MARK "\xef\xbb\xbf" /* which some editors put at the start of a file */
#define UTF16_LITTLE_MARK "\xff\xfe"
#define UTF16_BIG_MARK "\xfe\xff"

static inline bool file_has_mark(weald_file file, size_t place, const char *mark) {
    return place <= file.size && strlen(mark) <= file.size - place &&
           memcmp((const char *)file.bytes + place, mark, strlen(mark)) == 0;
}

static inline bool file_starts_with(weald_file file, const char *mark) {
    return file_has_mark(file, 0, mark);
}

static inline bool bytes_start_with(const Bytes *bytes, const char *mark) {
    return file_starts_with((weald_file){.bytes = bytes->items, .size = bytes->count}, mark);
}

/* What is left after its first `count` bytes, which it must have. */
static inline weald_file file_after(weald_file file, size_t count) {
    return (weald_file){(const char *)file.bytes + count, file.size - count, file.name};
}

static inline weald_file file_without_utf8_mark(weald_file file) {
    return file_starts_with(file, UTF8_MARK) ? file_after(file, strlen(UTF8_MARK)) : file;
}

/* What parts the words of a text file. */
static inline bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

/* From its first word on, past any byte order mark. */
static inline weald_file file_from_first_word(weald_file file) {
    file = file_without_utf8_mark(file);
    while (file.size > 0 && is_blank(*(const char *)file.bytes)) {
        file = file_after(file, 1);
    }
    return file;
}
