#include "formats/grid/ascii_grid.h"

#include <float.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/grid/crs.h"
#include "formats/json/number.h"
#include "formats/marks.h"

#define WORD_SIZE 64
/* The file names no units, but no survey has cells under 9 mm. */
#define LARGEST_DEGREE_CELL 0.009

enum {
    COLUMNS,
    ROWS,
    WEST,
    SOUTH,
    WEST_CENTRE,
    SOUTH_CENTRE,
    CELL,
    CELL_X,
    CELL_Y,
    NO_DATA,
    KEY_COUNT
};

static const char *const keys[] = {"ncols",     "nrows",        "xllcorner", "yllcorner",
                                   "xllcenter", "yllcenter",    "cellsize",  "dx",
                                   "dy",        "nodata_value", NULL};

typedef struct Words {
    const char *at, *end;
    size_t line;
    char word[WORD_SIZE]; /* empty at the end */
} Words;

/* Programs in some locales write decimal commas. */
static void next_word(Words *words) {
    for (; words->at < words->end && is_blank(*words->at); words->at++) {
        words->line += *words->at == '\n';
    }
    size_t length = 0;
    for (; words->at < words->end && !is_blank(*words->at); words->at++) {
        if (length + 1 < WORD_SIZE) {
            words->word[length++] = (char)(*words->at == ',' ? '.' : *words->at);
        }
    }
    words->word[length] = '\0';
}

static Words first_word(const weald_file *file) {
    const weald_file text = file_without_utf8_mark(*file);
    Words words = {text.bytes, (const char *)text.bytes + text.size, .line = 1};
    next_word(&words);
    return words;
}

bool ascii_grid_recognise(const weald_file *file) {
    return text_find(keys, first_word(file).word) >= 0;
}

static bool take_number(Words *words, double *number, weald_error *error) {
    if (!*words->word) {
        return FAIL(error, "the grid is cut short at line %zu", words->line);
    }
    if (text_matches(words->word, "nan") || text_matches(words->word, "-nan")) {
        *number = NAN;
    } else if (!number_parse(words->word, strlen(words->word), number)) {
        return FAIL(error, "line %zu has \"%s\"; expected a number", words->line,
                    text_excerpt(words->word).text);
    }
    next_word(words);
    return true;
}

static double first_given(double first, double second) {
    return isnan(first) ? second : first;
}

static float to_sample(double number) {
    return fabs(number) <= FLT_MAX ? (float)number : NAN;
}

static bool describe(const double given[KEY_COUNT], weald_raster *raster, weald_error *error) {
    const double cell_x = first_given(given[CELL_X], given[CELL]);
    const double cell_y = first_given(given[CELL_Y], given[CELL]);
    if (!(given[COLUMNS] >= 1 && given[ROWS] >= 1 && cell_x > 0 && cell_y > 0)) {
        return FAIL(error,
                    "expected the grid to start with ncols, nrows and cellsize, each above 0");
    }
    const double west = first_given(given[WEST], first_given(given[WEST_CENTRE] - 0.5 * cell_x, 0));
    const double south =
        first_given(given[SOUTH], first_given(given[SOUTH_CENTRE] - 0.5 * cell_y, 0));
    *raster = (weald_raster){
        .width = (int32_t)MIN(given[COLUMNS], INT32_MAX),
        .height = (int32_t)MIN(given[ROWS], INT32_MAX),
        .channels = 1,
        .bits = 32,
        .no_data = to_sample(given[NO_DATA]),
        .corner = {west, south + given[ROWS] * cell_y},
        .step = {cell_x, -cell_y},
    };
    if (cell_y < LARGEST_DEGREE_CELL && fabs(west) <= 360 && fabs(south) <= 90) {
        raster->crs = CRS_WGS_84;
    }
    return true;
}

static bool read_header(Words *words, weald_raster *raster, weald_error *error) {
    double given[KEY_COUNT];
    for (int key = 0; key < KEY_COUNT; key++) {
        given[key] = NAN;
    }
    for (int key = text_find(keys, words->word); key >= 0; key = text_find(keys, words->word)) {
        next_word(words);
        if (!take_number(words, &given[key], error)) {
            return false;
        }
    }
    return describe(given, raster, error);
}

bool ascii_grid_decode(const weald_decoding *decoding, weald_error *error) {
    Words words = first_word(&decoding->file);
    weald_raster raster;
    if (!read_header(&words, &raster, error)) {
        return false;
    }
    const uint64_t count = (uint64_t)raster.width * (uint64_t)raster.height;
    if (count > decoding->file.size) {
        return FAIL(error, "the grid is cut short of its %d x %d heights", raster.width,
                    raster.height);
    }
    float *heights = decoding->start_raster(decoding->library, &raster, error);
    if (!heights) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        double height = 0;
        if (!take_number(&words, &height, error)) {
            return false;
        }
        heights[i] = to_sample(height);
    }
    double extra = 0;
    return !number_parse(words.word, strlen(words.word), &extra) ||
           FAIL(error, "line %zu has more heights than ncols x nrows", words.line);
}
