/* A priority queue: a binary heap in an ARRAY_OF(), with the first item in order at index 0. It is
 * inline so that the order and the item's size are compiled into each use. */
#pragma once

#include <string.h>

#include "base/memory.h"

/* Whether `a` must leave the heap before `b`. */
typedef bool HeapOrder(const void *a, const void *b);

/* Adds a copy of *item, which is not in the heap; false if memory runs out. */
#define HEAP_PUSH(heap, item, precedes, error)                                                     \
    (ARRAY_RESERVE((heap), (heap)->count + 1, (error)) &&                                          \
     (heap_insert((heap)->items, (heap)->count++, sizeof *(heap)->items, (item), (precedes)),      \
      true))

/* Removes items[0] from a heap that is not empty. */
#define HEAP_POP(heap, precedes)                                                                   \
    heap_remove_first((heap)->items, (heap)->count--, sizeof *(heap)->items, (precedes))

/* These two are for the macros above. `count` is that before the change. */
static inline void heap_insert(void *items, size_t count, size_t size, const void *item,
                               HeapOrder *precedes) {
    uint8_t *heap = items;
    size_t slot = count;
    while (slot > 0) {
        const size_t parent = (slot - 1) / 2;
        if (!precedes(item, heap + parent * size)) {
            break;
        }
        memcpy(heap + slot * size, heap + parent * size, size);
        slot = parent;
    }
    memcpy(heap + slot * size, item, size);
}

static inline void heap_remove_first(void *items, size_t count, size_t size, HeapOrder *precedes) {
    uint8_t *heap = items;
    const size_t last = count - 1;
    size_t slot = 0;
    for (size_t child = 1; child < last; child = 2 * slot + 1) {
        child += child + 1 < last && precedes(heap + (child + 1) * size, heap + child * size);
        if (!precedes(heap + child * size, heap + last * size)) {
            break;
        }
        memcpy(heap + slot * size, heap + child * size, size);
        slot = child;
    }
    memmove(heap + slot * size, heap + last * size, size);
}
