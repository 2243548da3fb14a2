#include "formats/table/delimited.h"

#include <string.h>

#include "formats/marks.h"
#include "formats/table/table.h"

#define SAMPLE_LINES 200
#define LINE_ENDS "\r\n"

/* Half of a surrogate pair becomes three bytes too, which then show as question marks. */
static bool append_utf8(Bytes *text, unsigned unit, weald_error *error) {
    const uint8_t last = 0x80 | (unit & 0x3f);
    if (unit < 0x80) {
        return ARRAY_PUSH(text, (uint8_t)unit, error);
    }
    if (unit < 0x800) {
        return bytes_append(text, (uint8_t[]){(uint8_t)(0xc0 | unit >> 6), last}, 2, error);
    }
    const uint8_t three[] = {(uint8_t)(0xe0 | unit >> 12), 0x80 | (unit >> 6 & 0x3f), last};
    return bytes_append(text, three, sizeof three, error);
}

static bool is_utf8(const uint8_t *bytes, size_t size) {
    int owed = 0; /* bytes that the last letter still needs */
    for (size_t i = 0; i < size; i++) {
        const bool continues = (bytes[i] & 0xc0) == 0x80;
        if (continues != (owed > 0)) {
            return false;
        }
        owed = continues ? owed - 1 : (bytes[i] >= 0xc0) + (bytes[i] >= 0xe0) + (bytes[i] >= 0xf0);
    }
    return owed == 0;
}

/* Fills `text` with UTF-8 and a final zero. */
static bool copy_text(Bytes *text, const weald_file *file, weald_error *error) {
    const uint8_t *bytes = file->bytes;
    const bool high_first = file_starts_with(*file, UTF16_BIG_MARK);
    const bool is_wide = high_first || file_starts_with(*file, UTF16_LITTLE_MARK);
    const bool is_latin = !is_wide && !is_utf8(bytes, file->size); /* as Excel saves CSV */
    bool ok = is_wide || is_latin || bytes_append(text, bytes, file->size, error);
    for (size_t i = 0; ok && is_latin && i < file->size; i++) {
        ok = append_utf8(text, bytes[i], error);
    }
    for (size_t i = 0; ok && is_wide && i + 1 < file->size; i += 2) {
        ok =
            append_utf8(text, (unsigned)bytes[i + !high_first] << 8 | bytes[i + high_first], error);
    }
    if (ok && text->count > 0 && memchr(text->items, 0, text->count)) {
        return FAIL(error, "it is not text; expected a table in CSV, XLSX or ODS, or a GeoJSON, "
                           "GeoPackage, KML, GPX or zipped shapefile");
    }
    return ok && ARRAY_PUSH(text, 0, error);
}

/* How many of the first lines have the mark outside quotes. */
static int count_lines_with(const char *text, char mark) {
    int count = 0;
    for (int line = 0; *text && line < SAMPLE_LINES; line++) {
        bool is_quoted = false;
        bool found = false;
        for (; *text && !strchr(LINE_ENDS, *text); text++) {
            is_quoted ^= *text == '"';
            found |= !is_quoted && *text == mark;
        }
        count += found;
        text += strspn(text, LINE_ENDS);
    }
    return count;
}

/* The mark that most lines have. The comma comes last, since it may also be in every number. */
static char find_delimiter(const char *text) {
    char best = ',';
    int most = 0;
    for (const char *mark = "\t;|,"; *mark; mark++) {
        const int count = count_lines_with(text, *mark);
        if (count > most + (*mark == ',' ? most / 2 : 0)) {
            best = *mark;
            most = count;
        }
    }
    return best;
}

/* Unquotes the cell at *text in place, and returns the mark that ended it, or -1 if its quotes
 * never close. */
static int take_cell(char **text, char delimiter) {
    char *to = *text;
    char *from = to + strspn(to, " ");
    bool is_quoted = *from == '"';
    from += is_quoted;
    while (*from && (is_quoted || (*from != delimiter && *from != '\r' && *from != '\n'))) {
        if (is_quoted && *from == '"' && *++from != '"') {
            is_quoted = false;
        } else {
            *to++ = *from++;
        }
    }
    const unsigned char end = (unsigned char)*from;
    from += end == '\r' && from[1] == '\n';
    while (to > *text && to[-1] == ' ') {
        to--;
    }
    *to = '\0';
    *text = from + (end != '\0');
    return is_quoted ? -1 : end;
}

static bool read_rows(const weald_decoding *decoding, char *text, weald_error *error) {
    text += strncmp(text, UTF8_MARK, strlen(UTF8_MARK)) == 0 ? strlen(UTF8_MARK) : 0;
    const char delimiter = find_delimiter(text);
    for (size_t number = 1; *text; number++) {
        const char *cells[TABLE_MAX_COLUMNS];
        size_t count = 0;
        int end = 0;
        do {
            if (count < TABLE_MAX_COLUMNS) {
                cells[count++] = text;
            }
            end = take_cell(&text, delimiter);
        } while (end == delimiter);
        if (end < 0) {
            return FAIL(error, "row %zu opens a quote that never closes", number);
        }
        if (!decoding->add_row(decoding->library, number, cells, count, error)) {
            return false;
        }
    }
    return true;
}

bool delimited_decode(const weald_decoding *decoding, weald_error *error) {
    Bytes text = {0};
    const bool ok =
        copy_text(&text, &decoding->file, error) && read_rows(decoding, (char *)text.items, error);
    free(text.items);
    return ok;
}
