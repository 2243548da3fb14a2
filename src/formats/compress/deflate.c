#include "formats/compress/deflate.h"

#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"
#include "formats/compress/huffman.h"

#define WINDOW 32768
#define LEAST_CODED_MATCH 3
#define LONGEST_MATCH 258
#define HASHED_BYTES 5 /* a shorter match costs about as much as its bytes do */
#define HASH_BITS 14
#define END_OF_BLOCK 256
#define LITERAL_SYMBOLS 286
#define DISTANCE_SYMBOLS 30
#define LONGEST_CODE 15 /* bits */
#define LONGEST_LENGTH_CODE 7
#define HEADER_ROOM                                                                                \
    512 /* bytes: a block's codes, the stream's two ends, and a store past the end */
#define ADLER_PRIME 65521

/* A token is a match, with the count of the literals before it in the token before that. */
#define TOKEN(length, distance) ((uint32_t)(length) << 16 | (uint32_t)((distance)-1))

typedef struct Counts {
    uint32_t literals[HUFFMAN_SYMBOLS], distances[HUFFMAN_SYMBOLS];
} Counts;

/* A length or a distance: a symbol for its range, and extra bits for its place in that. */
typedef struct Ranged {
    unsigned symbol, extra, extra_count;
} Ranged;

typedef struct BitWriter {
    uint8_t *out;
    uint64_t bits;
    unsigned count;
} BitWriter;

/* Each doubling of the value has 2^`steps` symbols. */
static inline Ranged ranged(unsigned value, unsigned steps) {
    const unsigned extra_count = 31u - (unsigned)__builtin_clz(value | 1u << steps) - steps;
    return (Ranged){(extra_count << steps) + (value >> extra_count),
                    value & ((1u << extra_count) - 1), extra_count};
}

static inline Ranged length_of(uint32_t token) {
    const unsigned length = token >> 16;
    Ranged coded = ranged(length - LEAST_CODED_MATCH, 2);
    coded.symbol += END_OF_BLOCK + 1;
    return length == LONGEST_MATCH ? (Ranged){.symbol = LITERAL_SYMBOLS - 1} : coded;
}

static inline Ranged distance_of(uint32_t token) {
    return ranged(token & UINT16_MAX, 1);
}

/* ---- Finding repeats ---- */

static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* It may read a word past `most`. */
static inline size_t match_length(const uint8_t *a, const uint8_t *b, size_t most) {
    for (size_t length = 0; length < most; length += sizeof(uint64_t)) {
        const uint64_t differing = load_word(a + length) ^ load_word(b + length);
        if (differing) {
            return MIN(length + (size_t)__builtin_ctzll(differing) / 8, most);
        }
    }
    return most;
}

/* Takes the latest earlier place that begins with the same bytes. Where matches are scarce it looks
 * less often. Returns the end of the tokens. */
static uint32_t *find_matches(uint32_t *token, const uint8_t *bytes, size_t size) {
    const uint64_t golden = 0x9e3779b97f4a7c15u;
    const unsigned unhashed = 64 - 8 * HASHED_BYTES;
    const size_t patience = 16; /* misses, after which the stride grows by a byte */
    const size_t end = size - MIN(size, sizeof(uint64_t));
    uint32_t latest[1 << HASH_BITS] = {0};
    size_t unmatched = 0;
    for (size_t at = 1; at < end;) {
        const uint64_t start = load_word(bytes + at) << unhashed;
        uint32_t *slot = &latest[start * golden >> (64 - HASH_BITS)];
        size_t earlier = *slot;
        *slot = (uint32_t)at;
        /* A match that began far back may have ended short of places that are already known. */
        const bool is_in_reach = earlier < at && at - earlier <= WINDOW;
        if (load_word(bytes + earlier) << unhashed != start || !is_in_reach ||
            end - at < HASHED_BYTES) {
            at += 1 + MIN((at - unmatched) / patience, patience);
            continue;
        }
        while (at > unmatched && earlier > 0 && bytes[at - 1] == bytes[earlier - 1]) {
            at--;
            earlier--;
        }
        const size_t length =
            match_length(bytes + at, bytes + earlier, MIN(end - at, (size_t)LONGEST_MATCH));
        *token++ = (uint32_t)(at - unmatched);
        *token++ = TOKEN(length, at - earlier);
        unmatched = at += length;
    }
    *token++ = (uint32_t)(size - unmatched);
    return token;
}

static void count_symbols(Counts *counts, const Deflater *deflater, const uint8_t *bytes) {
    const uint32_t *end = deflater->tokens.items + deflater->tokens.count;
    for (const uint32_t *token = deflater->tokens.items; token < end; token += 2) {
        for (const uint8_t *last = bytes + token[0]; bytes < last; bytes++) {
            counts->literals[*bytes]++;
        }
        if (token + 1 < end) {
            counts->literals[length_of(token[1]).symbol]++;
            counts->distances[distance_of(token[1]).symbol]++;
            bytes += token[1] >> 16;
        }
    }
    counts->literals[END_OF_BLOCK] = 1;
}

/* ---- Writing ---- */

/* At most 56 may be added between two calls of store_bits(). */
static inline void add_bits(BitWriter *writer, uint64_t bits, unsigned count) {
    writer->bits |= bits << writer->count;
    writer->count += count;
}

static inline void store_bits(BitWriter *writer) {
    memcpy(writer->out, &writer->bits, sizeof writer->bits);
    writer->out += writer->count / 8;
    writer->bits >>= writer->count / 8 * 8;
    writer->count %= 8;
}

static void put_bits(BitWriter *writer, uint64_t bits, unsigned count) {
    add_bits(writer, bits, count);
    store_bits(writer);
}

static inline void add_symbol(BitWriter *writer, const Huffman *code, unsigned symbol) {
    add_bits(writer, code->codes[symbol], code->lengths[symbol]);
}

static inline void add_ranged(BitWriter *writer, const Huffman *code, Ranged value) {
    add_symbol(writer, code, value.symbol);
    add_bits(writer, value.extra, value.extra_count);
}

/* Deflate packs a code's first bit lowest. */
static void build_reversed(Huffman *code, const uint32_t *counts, int longest) {
    huffman_build(code, counts, longest);
    for (int symbol = 0; symbol < HUFFMAN_SYMBOLS; symbol++) {
        unsigned reversed = 0;
        for (int bit = 0; bit < code->lengths[symbol]; bit++) {
            reversed = reversed << 1 | (code->codes[symbol] >> bit & 1u);
        }
        code->codes[symbol] = (uint16_t)reversed;
    }
}

/* The lengths of both codes, in a third code. They are too few for its runs to be worth using. */
static void put_codes(BitWriter *writer, const Huffman *literals, const Huffman *distances) {
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    memcpy(lengths, literals->lengths, LITERAL_SYMBOLS);
    memcpy(lengths + LITERAL_SYMBOLS, distances->lengths, DISTANCE_SYMBOLS);
    uint32_t counts[HUFFMAN_SYMBOLS] = {0};
    for (size_t i = 0; i < sizeof lengths; i++) {
        counts[lengths[i]]++;
    }
    Huffman code;
    build_reversed(&code, counts, LONGEST_LENGTH_CODE);
    /* How many symbols each of the three has, over the fewest that it may. */
    put_bits(writer, LITERAL_SYMBOLS - (END_OF_BLOCK + 1), 5);
    put_bits(writer, DISTANCE_SYMBOLS - 1, 5);
    put_bits(writer, sizeof order - 4, 4);
    for (size_t i = 0; i < sizeof order; i++) {
        put_bits(writer, code.lengths[order[i]], 3);
    }
    for (size_t i = 0; i < sizeof lengths; i++) {
        put_bits(writer, code.codes[lengths[i]], code.lengths[lengths[i]]);
    }
}

/* The writer is a copy, so that it can stay in registers. */
WIDE_LANES static BitWriter put_tokens(BitWriter writer, const Deflater *deflater,
                                       const uint8_t *bytes, const Huffman *literals,
                                       const Huffman *distances) {
    const uint32_t *end = deflater->tokens.items + deflater->tokens.count;
    for (const uint32_t *token = deflater->tokens.items; token < end; token += 2) {
        const uint8_t *last = bytes + token[0];
        for (; last - bytes >= 3; bytes += 3) {
            add_symbol(&writer, literals, bytes[0]);
            add_symbol(&writer, literals, bytes[1]);
            add_symbol(&writer, literals, bytes[2]);
            store_bits(&writer);
        }
        while (bytes < last) {
            add_symbol(&writer, literals, *bytes++);
        }
        store_bits(&writer);
        if (token + 1 < end) {
            add_ranged(&writer, literals, length_of(token[1]));
            add_ranged(&writer, distances, distance_of(token[1]));
            store_bits(&writer);
            bytes += token[1] >> 16;
        }
    }
    add_symbol(&writer, literals, END_OF_BLOCK);
    store_bits(&writer);
    return writer;
}

/* Adler-32's sums, over runs of bytes that are summed in columns. */
WIDE_LANES static void add_to_sums(Deflater *deflater, const uint8_t *bytes, size_t size) {
    enum {
        COLUMNS = 32,
        MOST_ROWS = 1024 /* a column's running sum stays within 32 bits */
    };
    uint64_t sum = deflater->byte_sum;
    uint64_t running = deflater->running_sum;
    while (size >= COLUMNS) {
        const size_t rows = MIN(size / COLUMNS, (size_t)MOST_ROWS);
        uint32_t sums[COLUMNS] = {0};
        uint32_t runs[COLUMNS] = {0};
        for (size_t row = 0; row < rows; row++, bytes += COLUMNS) {
#pragma GCC unroll 1 /* or it is unrolled before it can be vectorised */
            for (int i = 0; i < COLUMNS; i++) {
                sums[i] += bytes[i];
                runs[i] += sums[i];
            }
        }
        running += sum * rows * COLUMNS;
        for (int i = 0; i < COLUMNS; i++) {
            sum += sums[i];
            running += (uint64_t)COLUMNS * runs[i] - (uint64_t)i * sums[i];
        }
        size -= rows * COLUMNS;
        sum %= ADLER_PRIME;
    }
    for (size_t i = 0; i < size; i++) {
        sum += bytes[i];
        running += sum;
    }
    deflater->byte_sum = (uint32_t)(sum % ADLER_PRIME);
    deflater->running_sum = (uint32_t)(running % ADLER_PRIME);
}

bool deflate_block(Deflater *deflater, const uint8_t *bytes, size_t size, bool is_last,
                   weald_error *error) {
    const unsigned stream_header = 0x5e78; /* deflate with the full window, by a fast method */
    const unsigned has_own_codes = 2;
    Bytes *file = deflater->file;
    if (!ARRAY_RESERVE(&deflater->tokens, 2 * (size / HASHED_BYTES) + 1, error) ||
        !ARRAY_RESERVE(file, file->count + 2 * size + HEADER_ROOM, error)) {
        return false;
    }
    BitWriter writer = {file->items + file->count, deflater->pending, deflater->pending_count};
    if (!deflater->has_begun) {
        put_bits(&writer, stream_header, 16);
        deflater->byte_sum = 1;
        deflater->has_begun = true;
    }
    add_to_sums(deflater, bytes, size);
    deflater->tokens.count =
        (size_t)(find_matches(deflater->tokens.items, bytes, size) - deflater->tokens.items);
    Counts counts = {0};
    count_symbols(&counts, deflater, bytes);
    Huffman literals;
    Huffman distances;
    build_reversed(&literals, counts.literals, LONGEST_CODE);
    build_reversed(&distances, counts.distances, LONGEST_CODE);
    put_bits(&writer, is_last, 1);
    put_bits(&writer, has_own_codes, 2);
    put_codes(&writer, &literals, &distances);
    writer = put_tokens(writer, deflater, bytes, &literals, &distances);
    if (is_last) {
        put_bits(&writer, 0, (8 - writer.count) % 8);
        put_bits(&writer, __builtin_bswap32(deflater->running_sum << 16 | deflater->byte_sum), 32);
    }
    file->count = (size_t)(writer.out - file->items);
    deflater->pending = writer.bits;
    deflater->pending_count = writer.count;
    return true;
}

void deflate_release(Deflater *deflater) {
    free(deflater->tokens.items);
}
