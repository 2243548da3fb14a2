/* Baseline JPEG (ITU T.81) in a JFIF file, with Huffman codes that are fitted to the picture. */
#include <string.h>

#include "base/lanes.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "formats/compress/huffman.h"
#include "formats/image/encoder.h"

#define SIDE 8 /* of a block */
#define AREA (SIDE * SIDE)
#define MOST_COMPONENTS 3
#define LONGEST_SIDE 65535
#define HALVED_UP_TO 90  /* the quality up to which colour has half the resolution */
#define SAMPLED_STRIPS 6 /* about as many are surveyed for the codes */
#define BLOCK_ROOM 256   /* bytes: no block needs more, before its 0xff bytes are escaped */
#define HEADER_ROOM 2048
#define END_OF_BLOCK 0x00
#define SIXTEEN_ZEROS 0xf0
#define RESERVED_SYMBOL 256 /* takes the code that is all ones, which JPEG forbids */

enum {
    MARK_FRAME = 0xffc0,
    MARK_CODES = 0xffc4,
    MARK_START = 0xffd8,
    MARK_END = 0xffd9,
    MARK_SCAN = 0xffda,
    MARK_STEPS = 0xffdb,
    MARK_JFIF = 0xffe0,
};

/* The standard's tables K.1 and K.2, for brightness and for colour, at a quality of 50. */
static const uint8_t usual_steps[2][SIDE][SIDE] = {
    {{16, 11, 10, 16, 24, 40, 51, 61},
     {12, 12, 14, 19, 26, 58, 60, 55},
     {14, 13, 16, 24, 40, 57, 69, 56},
     {14, 17, 22, 29, 51, 87, 80, 62},
     {18, 22, 37, 56, 68, 109, 103, 77},
     {24, 35, 55, 64, 81, 104, 113, 92},
     {49, 64, 78, 87, 103, 121, 120, 101},
     {72, 92, 95, 98, 112, 100, 103, 99}},
    {{17, 18, 24, 47, 99, 99, 99, 99},
     {18, 21, 26, 66, 99, 99, 99, 99},
     {24, 26, 56, 99, 99, 99, 99, 99},
     {47, 66, 99, 99, 99, 99, 99, 99},
     {99, 99, 99, 99, 99, 99, 99, 99},
     {99, 99, 99, 99, 99, 99, 99, 99},
     {99, 99, 99, 99, 99, 99, 99, 99},
     {99, 99, 99, 99, 99, 99, 99, 99}},
};

typedef float BlockRow __attribute__((vector_size(SIDE * sizeof(float)), aligned(4)));

/* How brightness, or colour, is coded. Of each pair, the first is for a block's mean. */
typedef struct Coding {
    uint8_t steps[AREA];
    float per_step[AREA];
    uint32_t counts[2][HUFFMAN_SYMBOLS];
    Huffman codes[2];
} Coding;

typedef struct BitWriter {
    uint8_t *out;
    uint64_t bits; /* the last `count` of them are not yet written */
    unsigned count;
} BitWriter;

/* It works on a strip at a time, which is as high as one block of colour. */
typedef struct Jpeg {
    Pixels pixels;
    int components;
    int scale;     /* pixels along one sample of colour */
    size_t stride; /* the width, in whole blocks of colour */
    float *planes[MOST_COMPONENTS];
    uint32_t *words; /* one row as RGBA */
    uint8_t *unescaped;
    BitWriter writer;
    bool is_counting; /* symbols, rather than writing them */
    int last_means[MOST_COMPONENTS];
    Coding codings[2];
    float cosines[SIDE][SIDE];   /* by sample, and then by frequency */
    uint8_t zigzag[AREA];        /* the coefficient that has each turn */
    uint32_t turn_bits[2][AREA]; /* for each coefficient, the two halves of 1 << its turn */
} Jpeg;

static void prepare_tables(Jpeg *jpeg, int quality) {
    const int percent = quality < 50 ? 5000 / MAX(quality, 1) : 200 - 2 * quality; /* as libjpeg */
    int turn = 0;
    for (int diagonal = 0; diagonal < 2 * SIDE - 1; diagonal++) {
        for (int i = MAX(diagonal - SIDE + 1, 0); i <= MIN(diagonal, SIDE - 1); i++, turn++) {
            const int row = diagonal % 2 ? i : diagonal - i;
            const int at = row * SIDE + diagonal - row;
            jpeg->zigzag[turn] = (uint8_t)at;
            jpeg->turn_bits[turn / 32][at] = 1u << turn % 32;
        }
    }
    for (int i = 0; i < AREA; i++) {
        const int row = i / SIDE;
        const int column = i % SIDE;
        const double wave = exact_cos((2 * row + 1) * column * PI / (2 * SIDE));
        jpeg->cosines[row][column] = (float)(wave * sqrt((column > 0 ? 2.0 : 1.0) / SIDE));
        for (int kind = 0; kind < 2; kind++) {
            const int step = (usual_steps[kind][row][column] * percent + 50) / 100;
            jpeg->codings[kind].steps[i] = (uint8_t)MIN(MAX(step, 1), UINT8_MAX);
            jpeg->codings[kind].per_step[i] = 1.0f / (float)jpeg->codings[kind].steps[i];
        }
    }
}

/* ---- Samples ---- */

/* The last pixel is repeated to fill the last block. */
static void load_words(const Jpeg *jpeg, int y) {
    const size_t width = (size_t)jpeg->pixels.width;
    const size_t step = jpeg->pixels.format;
    const size_t next = jpeg->components > 1;
    const uint8_t *pixel = jpeg->pixels.bytes + (size_t)y * width * step;
    if (step == PIXELS_RGBA) {
        memcpy(jpeg->words, pixel, width * step);
    }
    for (size_t x = 0; step != PIXELS_RGBA && x < width; x++, pixel += step) {
        jpeg->words[x] = (uint32_t)(pixel[0] | pixel[next] << 8 | pixel[2 * next] << 16);
    }
    for (size_t x = width; x < jpeg->stride; x++) {
        jpeg->words[x] = jpeg->words[width - 1];
    }
}

/* To JFIF's YCbCr, with each about 0. */
WIDE_LANES static void convert_row(const uint32_t *words, size_t count, float *restrict brightness,
                                   float *restrict blueness, float *restrict redness) {
    for (size_t x = 0; x < count; x++) {
        const float red = (float)(int32_t)(words[x] & UINT8_MAX);
        const float green = (float)(int32_t)(words[x] >> 8 & UINT8_MAX);
        const float blue = (float)(int32_t)(words[x] >> 16 & UINT8_MAX);
        const float luma = 0.299f * red + 0.587f * green + 0.114f * blue;
        brightness[x] = luma - 128.0f;
        blueness[x] = (blue - luma) * (1.0f / 1.772f);
        redness[x] = (red - luma) * (1.0f / 1.402f);
    }
}

/* In place, into its top left quarter. */
static void halve_plane(float *plane, size_t stride) {
    for (size_t y = 0; y < SIDE; y++) {
        const float *upper = plane + 2 * y * stride;
        const float *lower = upper + stride;
        for (size_t x = 0; x < stride / 2; x++) {
            plane[y * stride + x] =
                0.25f * ((upper[2 * x] + lower[2 * x]) + (upper[2 * x + 1] + lower[2 * x + 1]));
        }
    }
}

static void load_strip(const Jpeg *jpeg, int top) {
    for (int row = 0; row < SIDE * jpeg->scale; row++) {
        const size_t at = (size_t)row * jpeg->stride;
        load_words(jpeg, MIN(top + row, jpeg->pixels.height - 1));
        convert_row(jpeg->words, jpeg->stride, jpeg->planes[0] + at, jpeg->planes[1] + at,
                    jpeg->planes[2] + at);
    }
    for (int i = 1; jpeg->scale > 1 && i < jpeg->components; i++) {
        halve_plane(jpeg->planes[i], jpeg->stride);
    }
}

/* ---- Blocks ---- */

/* The cosine transform, down and then across. Even frequencies are symmetric and odd ones are
 * opposite about the middle, which halves the first pass. */
static inline void transform(const Jpeg *jpeg, const float *samples, float spectrum[AREA]) {
    BlockRow folded[2][SIDE / 2];
    for (size_t y = 0; y < SIDE / 2; y++) {
        const BlockRow upper = *(const BlockRow *)(samples + y * jpeg->stride);
        const BlockRow lower = *(const BlockRow *)(samples + (SIDE - 1 - y) * jpeg->stride);
        folded[0][y] = upper + lower;
        folded[1][y] = upper - lower;
    }
    float down[SIDE][SIDE];
    for (int v = 0; v < SIDE; v++) {
        BlockRow sum = folded[v % 2][0] * jpeg->cosines[0][v];
        for (int y = 1; y < SIDE / 2; y++) {
            sum += folded[v % 2][y] * jpeg->cosines[y][v];
        }
        *(BlockRow *)down[v] = sum;
    }
#pragma GCC unroll 1 /* so that each factor is loaded, which is quicker than shuffling it */
    for (size_t v = 0; v < SIDE; v++) {
        BlockRow sum = *(const BlockRow *)jpeg->cosines[0] * down[v][0];
        for (int x = 1; x < SIDE; x++) {
            sum += *(const BlockRow *)jpeg->cosines[x] * down[v][x];
        }
        *(BlockRow *)&spectrum[v * SIDE] = sum;
    }
}

/* Returns a bit for each turn whose level is not 0. */
static inline uint64_t quantise(const Jpeg *jpeg, const Coding *coding, const float *spectrum,
                                int32_t *restrict levels) {
    uint32_t early = 0;
    uint32_t late = 0;
    for (int i = 0; i < AREA; i++) {
        const float level = spectrum[i] * coding->per_step[i];
        levels[i] = (int32_t)(level + copysignf(0.5f, level));
        const uint32_t counts = 0u - (levels[i] != 0);
        early |= counts & jpeg->turn_bits[0][i];
        late |= counts & jpeg->turn_bits[1][i];
    }
    return (uint64_t)late << 32 | early;
}

/* A symbol holds a run of zeros and the size of the level after it, whose own bits follow. With
 * `counts`, it is only counted. */
static inline void put_level(BitWriter *writer, const Huffman *code, uint32_t *counts, unsigned run,
                             int level) {
    const unsigned size = 31u - (unsigned)__builtin_clz(2u * (unsigned)abs(level) + 1u);
    const unsigned symbol = run | size;
    if (counts) {
        counts[symbol]++;
        return;
    }
    const unsigned own = (unsigned)(level - (level < 0)) & ((1u << size) - 1u);
    const unsigned length = code->lengths[symbol] + size;
    writer->bits = writer->bits << length | (unsigned)code->codes[symbol] << size | own;
    writer->count += length;
    const uint64_t word = __builtin_bswap64(writer->bits << (64 - writer->count));
    memcpy(writer->out, &word, sizeof word);
    writer->out += writer->count / 8;
    writer->count %= 8;
}

WIDE_LANES static void code_block(Jpeg *jpeg, int component, size_t offset) {
    const unsigned longest_run = 16;
    Coding *coding = &jpeg->codings[component > 0];
    float spectrum[AREA];
    int32_t levels[AREA];
    transform(jpeg, jpeg->planes[component] + offset, spectrum);
    uint64_t turns = quantise(jpeg, coding, spectrum, levels) & ~UINT64_C(1);

    BitWriter writer = jpeg->writer; /* a copy can stay in registers */
    put_level(&writer, &coding->codes[0], jpeg->is_counting ? coding->counts[0] : NULL, 0,
              levels[0] - jpeg->last_means[component]);
    jpeg->last_means[component] = levels[0];
    uint32_t *counts = jpeg->is_counting ? coding->counts[1] : NULL;
    unsigned next = 1;
    for (; turns; turns &= turns - 1) {
        const unsigned turn = (unsigned)__builtin_ctzll(turns);
        for (; turn - next >= longest_run; next += longest_run) {
            put_level(&writer, &coding->codes[1], counts, SIXTEEN_ZEROS, 0);
        }
        put_level(&writer, &coding->codes[1], counts, (turn - next) << 4,
                  levels[jpeg->zigzag[turn]]);
        next = turn + 1;
    }
    if (next < AREA) {
        put_level(&writer, &coding->codes[1], counts, END_OF_BLOCK, 0);
    }
    jpeg->writer = writer;
}

static void code_strip(Jpeg *jpeg, int top) {
    const size_t scale = (size_t)jpeg->scale;
    load_strip(jpeg, top);
    jpeg->writer.out = jpeg->unescaped;
    for (size_t x = 0; x < jpeg->stride / scale; x += SIDE) {
        for (size_t y = 0; y < scale * SIDE; y += SIDE) {
            for (size_t across = 0; across < scale * SIDE; across += SIDE) {
                code_block(jpeg, 0, y * jpeg->stride + scale * x + across);
            }
        }
        for (int component = 1; component < jpeg->components; component++) {
            code_block(jpeg, component, x);
        }
    }
}

/* Every symbol that could occur gets a code, since only some of the strips are seen. */
static void fit_codes(Jpeg *jpeg) {
    const int height = jpeg->pixels.height;
    const int strip = SIDE * jpeg->scale;
    const int apart = MAX(height / SAMPLED_STRIPS / strip, 1) * strip;
    const unsigned largest_size = 10; /* bits in a level; a change in the mean may have one more */
    jpeg->is_counting = true;
    for (int top = apart / 2 / strip * strip; top < height; top += apart) {
        code_strip(jpeg, top);
    }
    for (Coding *coding = jpeg->codings; coding < jpeg->codings + 2; coding++) {
        for (unsigned symbol = 0; symbol <= UINT8_MAX; symbol++) {
            const unsigned size = symbol % 16;
            coding->counts[0][symbol] += symbol <= largest_size + 1;
            coding->counts[1][symbol] +=
                size > 0 ? size <= largest_size : symbol == END_OF_BLOCK || symbol == SIXTEEN_ZEROS;
        }
        for (int i = 0; i < 2; i++) {
            coding->counts[i][RESERVED_SYMBOL] = 1;
            huffman_build(&coding->codes[i], coding->counts[i], HUFFMAN_LONGEST);
        }
    }
    jpeg->is_counting = false;
    memset(jpeg->last_means, 0, sizeof jpeg->last_means);
}

/* ---- The file. Each put_ function writes into room that has been reserved. ---- */

static void put_byte(Bytes *file, int byte) {
    file->items[file->count++] = (uint8_t)byte;
}

static void put_word(Bytes *file, int word) {
    put_byte(file, word >> 8);
    put_byte(file, word);
}

static void put_segment(Bytes *file, int mark, int size) {
    put_word(file, mark);
    put_word(file, size + 2);
}

static void put_code(Bytes *file, const Huffman *code, int name) {
    uint8_t per_length[HUFFMAN_LONGEST + 1] = {0};
    int symbols = 0;
    for (int symbol = 0; symbol <= UINT8_MAX; symbol++) {
        per_length[code->lengths[symbol]]++;
        symbols += code->lengths[symbol] > 0;
    }
    put_segment(file, MARK_CODES, 1 + HUFFMAN_LONGEST + symbols);
    put_byte(file, name);
    for (int length = 1; length <= HUFFMAN_LONGEST; length++) {
        put_byte(file, per_length[length]);
    }
    for (int length = 1; length <= HUFFMAN_LONGEST; length++) {
        for (int symbol = 0; symbol <= UINT8_MAX; symbol++) {
            if (code->lengths[symbol] == length) {
                put_byte(file, symbol);
            }
        }
    }
}

/* Where a byte holds two numbers, they are its two hexadecimal digits. */
static void put_header(Bytes *file, const Jpeg *jpeg) {
    /* Version 1.1, with square pixels and no thumbnail. */
    static const uint8_t jfif[] = {'J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 0, 0};
    put_word(file, MARK_START);
    put_segment(file, MARK_JFIF, sizeof jfif);
    for (size_t i = 0; i < sizeof jfif; i++) {
        put_byte(file, jfif[i]);
    }
    for (int kind = 0; kind < MIN(jpeg->components, 2); kind++) {
        put_segment(file, MARK_STEPS, 1 + AREA);
        put_byte(file, kind);
        for (int turn = 0; turn < AREA; turn++) {
            put_byte(file, jpeg->codings[kind].steps[jpeg->zigzag[turn]]);
        }
    }
    put_segment(file, MARK_FRAME, 6 + 3 * jpeg->components);
    put_byte(file, 8); /* bits in a sample */
    put_word(file, jpeg->pixels.height);
    put_word(file, jpeg->pixels.width);
    put_byte(file, jpeg->components);
    for (int i = 0; i < jpeg->components; i++) {
        put_byte(file, i + 1);
        put_byte(file, 0x11 * (i == 0 ? jpeg->scale : 1)); /* its blocks across and down */
        put_byte(file, i > 0);                             /* its steps */
    }
    for (int kind = 0; kind < MIN(jpeg->components, 2); kind++) {
        put_code(file, &jpeg->codings[kind].codes[0], kind);
        put_code(file, &jpeg->codings[kind].codes[1], 0x10 | kind);
    }
    put_segment(file, MARK_SCAN, 4 + 2 * jpeg->components);
    put_byte(file, jpeg->components);
    for (int i = 0; i < jpeg->components; i++) {
        put_byte(file, i + 1);
        put_byte(file, 0x11 * (i > 0)); /* its two codes */
    }
    put_word(file, AREA - 1); /* all the coefficients, from 0 */
    put_byte(file, 0);        /* and all their bits */
}

/* A 0 follows each 0xff, so that it is not taken for a mark. It leaves room for the file's end. */
static bool add_escaped(Bytes *file, const uint8_t *bytes, const uint8_t *end, weald_error *error) {
    if (!ARRAY_RESERVE(file, file->count + 2 * (size_t)(end - bytes) + 2, error)) {
        return false;
    }
    while (bytes < end) {
        const uint8_t *mark = memchr(bytes, UINT8_MAX, (size_t)(end - bytes));
        const size_t count = (size_t)((mark ? mark + 1 : end) - bytes);
        memcpy(file->items + file->count, bytes, count);
        file->count += count;
        bytes += count;
        if (mark) {
            put_byte(file, 0);
        }
    }
    return true;
}

static bool write_file(Bytes *file, Jpeg *jpeg, weald_error *error) {
    put_header(file, jpeg);
    const BitWriter *writer = &jpeg->writer;
    for (int top = 0; top < jpeg->pixels.height; top += SIDE * jpeg->scale) {
        code_strip(jpeg, top);
        if (!add_escaped(file, jpeg->unescaped, writer->out, error)) {
            return false;
        }
    }
    const uint8_t padded = (uint8_t)(*writer->out | UINT8_MAX >> writer->count);
    if (!add_escaped(file, &padded, &padded + (writer->count > 0), error)) {
        return false;
    }
    put_word(file, MARK_END);
    return true;
}

bool encode_jpeg(Bytes *file, Pixels pixels, int quality, weald_error *error) {
    if (MAX(pixels.width, pixels.height) > LONGEST_SIDE) {
        return FAIL(error, "the picture is %dx%d, and a JPEG holds at most %d pixels a side",
                    pixels.width, pixels.height, LONGEST_SIDE);
    }
    Jpeg jpeg = {.pixels = pixels,
                 .components = pixels.format == PIXELS_GREY ? 1 : MOST_COMPONENTS};
    jpeg.scale = jpeg.components > 1 && quality <= HALVED_UP_TO ? 2 : 1;
    const size_t strip = (size_t)SIDE * (size_t)jpeg.scale;
    jpeg.stride = ((size_t)pixels.width + strip - 1) / strip * strip;
    const size_t plane = jpeg.stride * strip;
    float *samples = allocate(MOST_COMPONENTS * plane, sizeof *samples, error);
    jpeg.words = allocate(jpeg.stride, sizeof *jpeg.words, error);
    jpeg.unescaped = allocate(MOST_COMPONENTS * plane / SIDE / SIDE, BLOCK_ROOM, error);
    bool written =
        samples && jpeg.words && jpeg.unescaped && ARRAY_RESERVE(file, HEADER_ROOM, error);
    if (written) {
        for (size_t i = 0; i < MOST_COMPONENTS; i++) {
            jpeg.planes[i] = samples + i * plane;
        }
        prepare_tables(&jpeg, quality);
        fit_codes(&jpeg);
        written = write_file(file, &jpeg, error);
    }
    free(jpeg.unescaped);
    free(jpeg.words);
    free(samples);
    return written;
}
