/* The records are those of PKWARE's APPNOTE, section 4.3, as little-endian 16-bit words. */
#include "formats/zip/zip.h"

#include <string.h>

#include "base/hash.h"

#define HALVES(number) (uint16_t)(number), (uint16_t)((number) >> 16)

#define ENTRY_MARK 0x04034b50u
#define DIRECTORY_MARK 0x02014b50u
#define END_MARK 0x06054b50u
#define VERSION 20
#define MADE_ON_UNIX 0x0300
#define PLAIN_FILE_MODE 0100644
#define UTF8_NAMES 0x0800
#define STORED 0
#define FIRST_DAY 0x0021 /* 1 January 1980, the earliest that it can hold */

static bool put(Zip *zip, const void *bytes, size_t size, weald_error *error) {
    zip->size += size;
    if (zip->size >= UINT32_MAX || zip->entries >= UINT16_MAX) {
        return FAIL(error, "the file would pass the 4 GB or 65,534 files that a ZIP can hold");
    }
    return size == 0 || zip->sink->write(zip->sink->user, bytes, size, error);
}

bool zip_add(Zip *zip, const char *path, const Bytes *contents, weald_error *error) {
    const uint32_t crc = crc32_of(contents->items, contents->count);
    const uint32_t size = (uint32_t)contents->count;
    const uint16_t length = (uint16_t)strlen(path);
    const uint16_t entry_start[] = {HALVES(ENTRY_MARK)};
    const uint16_t listing_start[] = {HALVES(DIRECTORY_MARK), MADE_ON_UNIX | VERSION};
    /* The zeros are the time of day, and the length of the extra field. */
    const uint16_t shared[] = {VERSION,     UTF8_NAMES,   STORED,       0,      FIRST_DAY,
                               HALVES(crc), HALVES(size), HALVES(size), length, 0};
    /* No comment, the first disk, and no attributes but those of Unix; then the entry's offset. */
    const uint16_t listing_end[] = {0, 0, 0, 0, PLAIN_FILE_MODE, HALVES(zip->size)};
    Bytes *directory = &zip->directory;
    zip->entries++;
    return bytes_append(directory, listing_start, sizeof listing_start, error) &&
           bytes_append(directory, shared, sizeof shared, error) &&
           bytes_append(directory, listing_end, sizeof listing_end, error) &&
           bytes_append(directory, path, length, error) &&
           put(zip, entry_start, sizeof entry_start, error) &&
           put(zip, shared, sizeof shared, error) && put(zip, path, length, error) &&
           put(zip, contents->items, contents->count, error);
}

bool zip_finish(Zip *zip, weald_error *error) {
    const uint16_t entries = (uint16_t)zip->entries;
    /* The zeros are two numbers of disks, and the length of the comment. */
    const uint16_t end[] = {HALVES(END_MARK),  0, 0, entries, entries, HALVES(zip->directory.count),
                            HALVES(zip->size), 0};
    return put(zip, zip->directory.items, zip->directory.count, error) &&
           put(zip, end, sizeof end, error);
}

void zip_release(Zip *zip) {
    free(zip->directory.items);
}
