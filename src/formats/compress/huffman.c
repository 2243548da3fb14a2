#include "formats/compress/huffman.h"

#include <stdlib.h>

typedef struct Node {
    uint32_t weight;
    int symbol; /* of a leaf */
    int parent;
    int depth;
} Node;

static int rarest_first(const void *left, const void *right) {
    const Node *a = left;
    const Node *b = right;
    return a->weight != b->weight ? (a->weight < b->weight ? -1 : 1) : b->symbol - a->symbol;
}

/* Joins the two lightest nodes until one is left. The leaves are sorted, and the joins after them
 * come out sorted too, so the lightest is at the head of one run or the other. */
static void grow_tree(Node *nodes, int leaves) {
    const int root = 2 * leaves - 2;
    int leaf = 0;
    int join = leaves;
    for (int next = leaves; next <= root; next++) {
        nodes[next] = (Node){0};
        for (int side = 0; side < 2; side++) {
            const int takes_leaf =
                leaf < leaves && (join == next || nodes[leaf].weight <= nodes[join].weight);
            Node *child = &nodes[takes_leaf ? leaf++ : join++];
            child->parent = next;
            nodes[next].weight += child->weight;
        }
    }
    for (int i = root - 1; i >= 0; i--) {
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
    }
}

/* Codes count up by length, and then by symbol. */
static void assign_codes(Huffman *code) {
    uint32_t next[HUFFMAN_LONGEST + 2] = {0};
    for (int symbol = 0; symbol < HUFFMAN_SYMBOLS; symbol++) {
        next[code->lengths[symbol] + 1] += code->lengths[symbol] > 0;
    }
    for (int length = 1; length <= HUFFMAN_LONGEST; length++) {
        next[length] = 2 * (next[length - 1] + next[length]);
    }
    for (int symbol = 0; symbol < HUFFMAN_SYMBOLS; symbol++) {
        code->codes[symbol] = code->lengths[symbol] ? (uint16_t)next[code->lengths[symbol]]++ : 0;
    }
}

void huffman_build(Huffman *code, const uint32_t counts[HUFFMAN_SYMBOLS], int longest) {
    Node nodes[2 * HUFFMAN_SYMBOLS];
    int leaves = 0;
    for (int symbol = 0; symbol < HUFFMAN_SYMBOLS; symbol++) {
        if (counts[symbol] > 0) {
            nodes[leaves++] = (Node){.weight = counts[symbol], .symbol = symbol};
        }
    }
    for (int symbol = 0; leaves < 2; symbol++) {
        if (counts[symbol] == 0) {
            nodes[leaves++] = (Node){.weight = 1, .symbol = symbol};
        }
    }
    qsort(nodes, (size_t)leaves, sizeof *nodes, rarest_first);
    /* Raising the lightest weights evens out a tree that is too deep, and keeps their order. */
    grow_tree(nodes, leaves);
    for (uint32_t least = 2; nodes[0].depth > longest; least *= 2) {
        for (int i = 0; i < leaves && nodes[i].weight < least; i++) {
            nodes[i].weight = least;
        }
        grow_tree(nodes, leaves);
    }
    *code = (Huffman){0};
    for (int i = 0; i < leaves; i++) {
        code->lengths[nodes[i].symbol] = (uint8_t)nodes[i].depth;
    }
    assign_codes(code);
}
