#include "formats/model/obj_text.h"

#include "formats/marks.h"

/* The bytes in the line break at `at`: 2 for CR LF, 1 for either alone, or 0 if there is none. */
static size_t line_break_size(const Bytes *file, size_t at) {
    const uint8_t first = at < file->count ? file->items[at] : 0;
    if (first == '\r' && at + 1 < file->count && file->items[at + 1] == '\n') {
        return 2;
    }
    return first == '\r' || first == '\n' ? 1 : 0;
}

void obj_normalize_lines(Bytes *file) {
    size_t at = bytes_start_with(file, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    size_t kept = 0;
    while (at < file->count) {
        const uint8_t letter = file->items[at];
        const size_t break_size = line_break_size(file, at);
        const bool starts_line = kept == 0 || file->items[kept - 1] == '\n';
        if (break_size > 0) {
            file->items[kept++] = '\n';
            at += break_size;
        } else if (letter == '\\' && line_break_size(file, at + 1) > 0) {
            at += 1 + line_break_size(file, at + 1);
        } else if (starts_line && is_blank((char)letter)) {
            at++;
        } else {
            file->items[kept++] = file->items[at++];
        }
    }
    file->count = kept;
}
