/* Checked allocation. Everything from here is released with free(). */
#pragma once

#include <stdlib.h>

#include "base/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns zeroed memory, even for a count of 0, or NULL with *error filled. */
void *allocate(size_t count, size_t size, weald_error *error);

/* The same for what will all be written. Its pages are got at once, and not by a fault each. */
void *allocate_dense(size_t count, size_t size, weald_error *error);

/* Returns a copy, or NULL with *error filled. */
char *allocate_text(const char *text, weald_error *error);

/* A growing array. It starts as all zeros, and ends with free(items). */
#define ARRAY_OF(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Makes room for `needed` items in all. New items are not zeroed. */
#define ARRAY_RESERVE(array, needed, error)                                                        \
    ((needed) <= (array)->capacity ||                                                              \
     array_grow(&(array)->items, &(array)->capacity, (needed), sizeof *(array)->items, (error)))

/* Appends one item; false if memory runs out. */
#define ARRAY_PUSH(array, item, error)                                                             \
    (ARRAY_RESERVE((array), (array)->count + 1, (error)) &&                                        \
     ((array)->items[(array)->count++] = (item), true))

/* Gives back the room that is not in use. */
#define ARRAY_SHRINK(array)                                                                        \
    array_shrink(&(array)->items, &(array)->capacity, (array)->count, sizeof *(array)->items)

/* For the macros above. `items` is the address of the array's pointer. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t size, weald_error *error);
void array_shrink(void *items, size_t *capacity, size_t count, size_t size);

typedef ARRAY_OF(uint8_t) Bytes;

bool bytes_append(Bytes *bytes, const void *data, size_t size, weald_error *error);

/* A sink that appends to `bytes`. */
weald_sink bytes_sink(Bytes *bytes);
