/* The binary form is a tree of records. Each has the offset of its end, the count and the size of
 * its properties, a name, those properties, and then its own records. */
#include "formats/model/fbx_check.h"

#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/scalar.h"
#include "formats/marks.h"

#define VERSION_AT 23
#define RECORDS_AT 27
#define WIDE_VERSION 7500 /* from which offsets and counts have 64 bits */
#define MAX_DEPTH 32
#define MAX_RECORDS 2000000
#define MAX_ARRAY_NUMBERS 100000000 /* in all, once inflated */
#define MAX_OBJECTS 4096            /* nodes of the scene, which Assimp follows by recursion */

typedef struct Link {
    uint64_t child, parent;
} Link;

typedef struct Tally {
    size_t records;
    uint64_t numbers, coordinates, corners;
    ARRAY_OF(uint64_t) objects;
    ARRAY_OF(Link) links;
    weald_error *error;
} Tally;

/* What matters of one record. */
typedef struct Record {
    const char *name;
    size_t name_length;
    uint64_t ids[2]; /* its first whole numbers */
    size_t id_count;
    uint64_t numbers; /* in its arrays */
} Record;

static bool is_named(const Record *record, const char *name) {
    return record->name_length == strlen(name) && memcmp(record->name, name, strlen(name)) == 0;
}

static void add_id(Record *record, uint64_t id) {
    if (record->id_count < COUNT_OF(record->ids)) {
        record->ids[record->id_count++] = id;
    }
}

static bool count_record(Tally *tally, const Record *record, int depth) {
    weald_error *error = tally->error;
    tally->numbers += record->numbers;
    tally->coordinates += is_named(record, "Vertices") ? record->numbers : 0;
    tally->corners += is_named(record, "PolygonVertexIndex") ? record->numbers : 0;
    if (++tally->records > MAX_RECORDS || tally->numbers > MAX_ARRAY_NUMBERS || depth > MAX_DEPTH) {
        return FAIL(error, "the FBX passes the limit of %d records, %d numbers or %d levels",
                    MAX_RECORDS, MAX_ARRAY_NUMBERS, MAX_DEPTH);
    }
    if (is_named(record, "Model") && record->id_count > 0) {
        return (tally->objects.count < MAX_OBJECTS ||
                FAIL(error, "the FBX has more than the limit of %d objects", MAX_OBJECTS)) &&
               ARRAY_PUSH(&tally->objects, record->ids[0], error);
    }
    if (is_named(record, "C") && record->id_count == 2) {
        const Link link = {record->ids[0], record->ids[1]};
        return ARRAY_PUSH(&tally->links, link, error);
    }
    return model_check_counts((size_t)(tally->coordinates / 3), (size_t)(tally->corners / 3), 0,
                              error);
}

/* ---- The binary form ---- */

typedef struct Cursor {
    const uint8_t *bytes;
    size_t at, size;
    size_t word; /* bytes in an offset or a count */
    bool is_damaged;
} Cursor;

static void skip(Cursor *cursor, uint64_t size) {
    cursor->is_damaged |= size > cursor->size - cursor->at;
    cursor->at = cursor->is_damaged ? cursor->size : cursor->at + (size_t)size;
}

static uint64_t take(Cursor *cursor, size_t size) {
    uint64_t number = 0;
    skip(cursor, size);
    if (!cursor->is_damaged) {
        memcpy(&number, cursor->bytes + cursor->at - size, size); /* both are little-endian */
    }
    return number;
}

static void take_property(Cursor *cursor, Record *record) {
    const int type = (int)take(cursor, 1);
    if (type == 'L') {
        add_id(record, take(cursor, 8));
    } else if (type == 'S' || type == 'R') {
        skip(cursor, take(cursor, 4));
    } else if (type != 0 && strchr("bcifld", type)) {
        record->numbers += take(cursor, 4);
        skip(cursor, 4); /* its encoding */
        skip(cursor, take(cursor, 4));
    } else if (type == 'C' || type == 'Y') {
        skip(cursor, type == 'C' ? 1 : 2);
    } else {
        cursor->is_damaged |= type != 'I' && type != 'F' && type != 'D';
        skip(cursor, type == 'D' ? 8 : 4);
    }
}

/* A list ends at `end`, or with a record that is all zeros. */
static bool take_records(Cursor *cursor, uint64_t end, int depth, Tally *tally) {
    while (cursor->at < end && !cursor->is_damaged) {
        const uint64_t record_end = take(cursor, cursor->word);
        const uint64_t properties = take(cursor, cursor->word);
        skip(cursor, cursor->word);
        Record record = {.name_length = (size_t)take(cursor, 1)};
        if (record_end == 0) {
            break;
        }
        record.name = (const char *)cursor->bytes + cursor->at;
        skip(cursor, record.name_length);
        for (uint64_t i = 0; i < properties && !cursor->is_damaged; i++) {
            take_property(cursor, &record);
        }
        if (!cursor->is_damaged && (!count_record(tally, &record, depth) ||
                                    !take_records(cursor, record_end, depth + 1, tally))) {
            return false;
        }
        cursor->is_damaged |= cursor->at != record_end;
    }
    return !cursor->is_damaged || FAIL(tally->error, "the FBX is damaged or cut short");
}

static bool take_binary(weald_file file, Tally *tally) {
    Cursor cursor = {.bytes = file.bytes, .size = file.size};
    skip(&cursor, VERSION_AT);
    cursor.word = take(&cursor, RECORDS_AT - VERSION_AT) >= WIDE_VERSION ? 8 : 4;
    return take_records(&cursor, file.size, 0, tally);
}

/* ---- The text, where a record is `Name: 1, "two", *LENGTH {` ---- */

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '-' || letter == '.';
}

/* The end of the word, quoted text, comment or single letter at `at`. */
static const char *end_of_token(const char *at, const char *end) {
    if (*at == '"' || *at == ';') {
        const char *last = memchr(at + 1, *at == '"' ? '"' : '\n', (size_t)(end - at - 1));
        return last ? last + 1 : end;
    }
    const char *next = at + 1;
    while ((*at == '*' || is_word_letter(*at)) && next < end && is_word_letter(*next)) {
        next++;
    }
    return next;
}

static uint64_t whole_number(const char *at, const char *end) {
    uint64_t number = 0;
    for (; at < end && isdigit((unsigned char)*at); at++) {
        number = number * 10 + (uint64_t)(*at - '0');
    }
    return number;
}

static bool take_text(weald_file file, Tally *tally) {
    const char *end = (const char *)file.bytes + file.size;
    Record record = {.name = ""};
    int depth = 0;
    int deepest = 0;
    for (const char *at = file.bytes, *next; at < end; at = next) {
        next = end_of_token(at, end);
        if (is_word_letter(*at) && next < end && *next == ':') {
            if (!count_record(tally, &record, deepest)) {
                return false;
            }
            record = (Record){.name = at, .name_length = (size_t)(next - at)};
        } else if (*at == '*') {
            record.numbers += MIN(whole_number(at + 1, next), (uint64_t)UINT32_MAX);
        } else if (isdigit((unsigned char)*at) || *at == '-') {
            add_id(&record, *at == '-' ? 0 - whole_number(at + 1, next) : whole_number(at, next));
        }
        depth = MAX(depth + (*at == '{') - (*at == '}'), 0);
        deepest = MAX(deepest, depth);
    }
    return count_record(tally, &record, deepest);
}

/* ---- Both ---- */

static int compare_ids(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static const uint64_t *find_object(const Tally *tally, uint64_t id) {
    return bsearch(&id, tally->objects.items, tally->objects.count, sizeof id, compare_ids);
}

/* Assimp would follow a loop for ever, and one that the root leads to has a second parent in it.
 * The root's id is 0. */
static bool check_parents(Tally *tally) {
    bool has_parent[MAX_OBJECTS] = {0};
    if (tally->objects.count == 0) {
        return FAIL(tally->error, "the FBX has no objects, or is older than FBX 2011");
    }
    qsort(tally->objects.items, tally->objects.count, sizeof(uint64_t), compare_ids);
    for (size_t i = 0; i < tally->links.count; i++) {
        const Link link = tally->links.items[i];
        const uint64_t *child = find_object(tally, link.child);
        if (child && (link.parent == 0 || find_object(tally, link.parent))) {
            if (link.child == 0 || has_parent[child - tally->objects.items]) {
                return FAIL(tally->error, "an object of the FBX has two parents");
            }
            has_parent[child - tally->objects.items] = true;
        }
    }
    return true;
}

bool fbx_check(weald_file file, weald_error *error) {
    Tally tally = {.error = error};
    const bool is_binary = file_starts_with(file, FBX_MARK);
    const bool is_sound =
        (is_binary ? take_binary(file, &tally) : take_text(file, &tally)) && check_parents(&tally);
    free(tally.objects.items);
    free(tally.links.items);
    return is_sound;
}
