#include "formats/zip/unzip.h"

#include <string.h>

#include "base/limits.h"
#include "base/scalar.h"
#include "base/text.h"
#include "formats/image/stb_decoder.h"
#include "formats/marks.h"

/* The sizes of three records, and where their fields are. */
enum {
    END_SIZE = 22,
    END_DIRECTORY = 16,
    LONGEST_COMMENT = 65535
};
enum {
    ENTRY_SIZE = 46,
    ENTRY_METHOD = 10,
    ENTRY_PACKED = 20,
    ENTRY_UNPACKED = 24,
    ENTRY_NAME = 28,
    ENTRY_EXTRA = 30,
    ENTRY_COMMENT = 32,
    ENTRY_OFFSET = 42
};
enum {
    LOCAL_SIZE = 30,
    LOCAL_NAME = 26,
    LOCAL_EXTRA = 28
};

#define MACOS_FOLDER "__MACOSX/" /* holds a namesake of each member */

static size_t number_at(const weald_file *zip, size_t place, size_t size) {
    uint32_t number = 0;
    memcpy(&number, (const uint8_t *)zip->bytes + place, size);
    return number;
}

static bool has_record(const weald_file *zip, size_t place, const char *mark, size_t size) {
    return place <= zip->size && size <= zip->size - place && file_has_mark(*zip, place, mark);
}

/* The end of the file, if it has no directory. */
static size_t find_directory(const weald_file *zip) {
    const size_t farthest =
        has_record(zip, 0, "PK\3\4", LOCAL_SIZE) ? END_SIZE + LONGEST_COMMENT : 0;
    for (size_t back = END_SIZE; back <= MIN(zip->size, farthest); back++) {
        if (has_record(zip, zip->size - back, "PK\5\6", END_SIZE)) {
            return number_at(zip, zip->size - back + END_DIRECTORY, 4);
        }
    }
    return zip->size;
}

static bool next_member(const weald_file *zip, size_t *place, ZipMember *member) {
    const size_t at = *place;
    if (!has_record(zip, at, "PK\1\2", ENTRY_SIZE)) {
        return false;
    }
    *member = (ZipMember){.size = number_at(zip, at + ENTRY_UNPACKED, 4),
                          .packed_size = number_at(zip, at + ENTRY_PACKED, 4),
                          .offset = number_at(zip, at + ENTRY_OFFSET, 4),
                          .is_deflated = number_at(zip, at + ENTRY_METHOD, 2) != 0};
    const size_t length = MIN(number_at(zip, at + ENTRY_NAME, 2), zip->size - at - ENTRY_SIZE);
    memcpy(member->name, (const char *)zip->bytes + at + ENTRY_SIZE,
           MIN(length, sizeof member->name - 1));
    *place += ENTRY_SIZE + length + number_at(zip, at + ENTRY_EXTRA, 2) +
              number_at(zip, at + ENTRY_COMMENT, 2);
    return true;
}

static bool has_ending(const ZipMember *member, const char *ending) {
    return text_ends_with(member->name, ending) && !strstr(member->name, MACOS_FOLDER);
}

bool unzip_find(const weald_file *zip, const char *ending, ZipMember *member) {
    for (size_t place = find_directory(zip); next_member(zip, &place, member);) {
        if (has_ending(member, ending)) {
            return true;
        }
    }
    return false;
}

bool unzip_check_single(const weald_file *zip, const char *ending, weald_error *error) {
    size_t count = 0;
    ZipMember member;
    for (size_t place = find_directory(zip); next_member(zip, &place, &member);) {
        count += has_ending(&member, ending);
    }
    return count <= 1 ||
           FAIL(error, "it holds %zu %s files; zip the one that you want alone", count, ending);
}

bool unzip_check_size(const weald_file *zip, weald_error *error) {
    uint64_t total = 0;
    ZipMember member;
    for (size_t place = find_directory(zip); next_member(zip, &place, &member);) {
        total += member.size;
    }
    return file_check_size("what it unzips to", total, error);
}

static bool unpack(const weald_file *zip, const ZipMember *member, void *bytes) {
    const size_t at = member->offset;
    if (!has_record(zip, at, "PK\3\4", LOCAL_SIZE)) {
        return false;
    }
    const size_t start =
        at + LOCAL_SIZE + number_at(zip, at + LOCAL_NAME, 2) + number_at(zip, at + LOCAL_EXTRA, 2);
    if (!has_record(zip, start, "", member->is_deflated ? member->packed_size : member->size)) {
        return false;
    }
    const uint8_t *packed = (const uint8_t *)zip->bytes + start;
    if (!member->is_deflated) {
        memcpy(bytes, packed, member->size);
        return true;
    }
    /* stb reads a few bytes ahead, so it is given the rest of the file. */
    return decoder_inflate(bytes, member->size, packed, zip->size - start);
}

void *unzip_extract(const weald_file *zip, const ZipMember *member, weald_error *error) {
    void *bytes = unzip_check_size(zip, error) ? allocate(member->size, 1, error) : NULL;
    if (bytes && !unpack(zip, member, bytes)) {
        free(bytes);
        error_set(error, "the ZIP file is damaged, or packed in a rare way; unzip it first");
        return NULL;
    }
    return bytes;
}
