/* Canonical Huffman codes, as deflate and JPEG both use them. */
#pragma once

#include <stdint.h>

#define HUFFMAN_SYMBOLS 288
#define HUFFMAN_LONGEST 16 /* bits */

typedef struct Huffman {
    uint16_t codes[HUFFMAN_SYMBOLS];  /* the first bit is the highest */
    uint8_t lengths[HUFFMAN_SYMBOLS]; /* 0 for a symbol that never occurs */
} Huffman;

/* Makes a complete code, with at least two symbols and none of more than `longest` bits. Of the
 * rarest symbols, the highest has the code that is all ones. */
void huffman_build(Huffman *code, const uint32_t counts[HUFFMAN_SYMBOLS], int longest);
