#include "formats/model/far_obj.h"

#include <stdio.h>
#include <string.h>

#include "formats/json/number.h"
#include "formats/marks.h"

#define FAR 20000.0           /* m, where floats are 2 mm apart */
#define HIGHEST_GROUND 9000.0 /* m */
#define FARTHEST 1e9
#define STEPS_PER_METRE 1e6    /* to which a moved vertex is rounded */
#define LONGEST_COORDINATE 128 /* bytes */

typedef struct Line {
    const char *start, *end;
    const char *rest; /* after a vertex's three numbers; NULL if it is no vertex */
    DVec3 vertex;
} Line;

/* Programs in some locales write decimal commas, which importers accept. */
static bool read_coordinate(const char *word, size_t length, double *metres) {
    char text[LONGEST_COORDINATE];
    if (length > sizeof text) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(word[i] == ',' ? '.' : word[i]);
    }
    return number_parse(text, length, metres) && fabs(*metres) <= FARTHEST;
}

static const char *read_vertex(const char *at, const char *end, double xyz[3]) {
    if (end - at < 2 || at[0] != 'v' || !is_blank(*++at)) {
        return NULL;
    }
    for (int i = 0; i < 3; i++) {
        while (at < end && is_blank(*at)) {
            at++;
        }
        const char *word = at;
        while (at < end && !is_blank(*at) && *at != '#') {
            at++;
        }
        if (!read_coordinate(word, (size_t)(at - word), &xyz[i])) {
            return NULL;
        }
    }
    return at;
}

static bool next_line(const Bytes *file, Line *line) {
    const char *end = (const char *)file->items + file->count;
    line->start = line->end ? line->end : (const char *)file->items;
    const char *newline = memchr(line->start, '\n', (size_t)(end - line->start));
    line->end = newline ? newline + 1 : end;
    double xyz[3] = {0};
    line->rest = read_vertex(line->start, line->end, xyz);
    line->vertex = dvec3(xyz[0], xyz[1], xyz[2]);
    return line->start < end;
}

static double far_part(double metres) {
    return fabs(metres) > HIGHEST_GROUND ? round(metres) : 0;
}

DVec3 far_origin(DVec3 low, DVec3 high) {
    const DVec3 middle = dvec3_scale(dvec3_add(low, high), 0.5);
    const bool is_far = dvec3_length(middle) > MAX(FAR, dvec3_length(dvec3_sub(high, low)));
    return is_far ? dvec3(far_part(middle.x), far_part(middle.y), far_part(middle.z)) : (DVec3){0};
}

static DVec3 find_origin(const Bytes *file) {
    DVec3 low = {FARTHEST, FARTHEST, FARTHEST};
    DVec3 high = dvec3_scale(low, -1);
    for (Line line = {0}; next_line(file, &line);) {
        const DVec3 at = line.vertex;
        if (line.rest) {
            low = dvec3(MIN(low.x, at.x), MIN(low.y, at.y), MIN(low.z, at.z));
            high = dvec3(MAX(high.x, at.x), MAX(high.y, at.y), MAX(high.z, at.z));
        }
    }
    return far_origin(low, high);
}

static NumberText metres_text(double metres) {
    return number_text(round(metres * STEPS_PER_METRE) / STEPS_PER_METRE);
}

bool far_obj_move(Bytes *file, DVec3 *origin, weald_error *error) {
    *origin = find_origin(file);
    if (dvec3_length(*origin) == 0) {
        return true;
    }
    Bytes moved = {0};
    bool ok = true;
    for (Line line = {0}; ok && next_line(file, &line);) {
        char text[4 * sizeof(NumberText)] = "";
        const DVec3 at = dvec3_sub(line.vertex, *origin);
        if (line.rest) {
            snprintf(text, sizeof text, "v %s %s %s", metres_text(at.x).text,
                     metres_text(at.y).text, metres_text(at.z).text);
        }
        const char *rest = line.rest ? line.rest : line.start;
        ok = bytes_append(&moved, text, strlen(text), error) &&
             bytes_append(&moved, rest, (size_t)(line.end - rest), error);
    }
    free(file->items);
    *file = moved;
    return ok;
}
