#include "formats/table/delimited.h"

#include <limits.h>
#include <string.h>

#include "formats/marks.h"
#include "formats/table/table.h"
#include "formats/utf8.h"

#define SAMPLE_LINES 200
#define DOS_END_OF_FILE 0x1a /* Ctrl-Z, which dBASE and `copy` still append */
#define LINE_ENDS "\r\n"

/* Half of a surrogate pair becomes three bytes too, which then show as question marks. */
static bool append_utf8(Bytes *text, unsigned unit, weald_error *error) {
    char bytes[UTF8_MOST_BYTES];
    return bytes_append(text, bytes, (size_t)(utf8_put(bytes, unit) - bytes), error);
}

/* Windows-1252 is Latin-1 with letters and punctuation in place of its upper control codes. */
static unsigned from_windows_1252(uint8_t byte) {
    static const uint16_t upper[] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
    const size_t first = 0x80;
    return byte >= first && byte < first + COUNT_OF(upper) ? upper[byte - first] : byte;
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
        ok = append_utf8(text, from_windows_1252(bytes[i]), error);
    }
    for (size_t i = 0; ok && is_wide && i + 1 < file->size; i += 2) {
        ok =
            append_utf8(text, (unsigned)bytes[i + !high_first] << 8 | bytes[i + high_first], error);
    }
    if (ok && text->count > 0 && memchr(text->items, 0, text->count)) {
        return FAIL(error, "it is not text; expected a table in CSV, XLSX or ODS, or a GeoJSON, "
                           "GeoPackage, KML, GPX or zipped shapefile");
    }
    if (ok && text->count > 0 && text->items[text->count - 1] == DOS_END_OF_FILE) {
        text->count--;
    }
    return ok && ARRAY_PUSH(text, 0, error);
}

/* Counts a mark outside quotes in the line at *text, and moves on to the next line. */
static int count_in_line(const char **text, char mark) {
    const char *at = *text;
    bool is_quoted = false;
    int count = 0;
    for (; *at && !strchr(LINE_ENDS, *at); at++) {
        is_quoted ^= *at == '"';
        count += !is_quoted && *at == mark;
    }
    *text = at + strspn(at, LINE_ENDS);
    return count;
}

/* How many of the first lines have the mark from `least` to `most` times. */
static int count_lines_with(const char *text, char mark, int least, int most) {
    int lines = 0;
    for (int line = 0; *text && line < SAMPLE_LINES; line++) {
        const int count = count_in_line(&text, mark);
        lines += count >= least && count <= most;
    }
    return lines;
}

/* Commas may also be in every number, so they must be on far more lines than another mark is. Or
 * they must part more lines into the same three columns or more as the first line, since the other
 * mark may be in a remark on every row. */
static bool prefers_commas(const char *text, int other_lines) {
    const char *first_line = text;
    const int commas = count_in_line(&first_line, ',');
    return count_lines_with(text, ',', 1, INT_MAX) > other_lines + other_lines / 2 ||
           (commas >= 2 && count_lines_with(text, ',', commas, commas) > other_lines);
}

/* The mark that most lines have. */
static char find_delimiter(const char *text) {
    char best = ',';
    int most = 0;
    for (const char *mark = "\t;|"; *mark; mark++) {
        const int lines = count_lines_with(text, *mark, 1, INT_MAX);
        if (lines > most) {
            best = *mark;
            most = lines;
        }
    }
    return (char)(prefers_commas(text, most) ? ',' : best);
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
