/* Comparing users' words, and showing them in messages. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether two words differ only in the case of ASCII letters. */
bool text_matches(const char *a, const char *b);

/* Whether a name has that ending, in any case. */
bool text_ends_with(const char *text, const char *ending);

/* Whether a file system that ignores case might take two printable names as one. Errs to yes. */
bool text_may_differ_only_in_case(const char *a, const char *b);

/* The index of the word that matches in a list that ends with NULL, or -1. */
int text_find(const char *const *words, const char *word);

/* Whether it is valid UTF-8, without control characters. */
bool text_is_printable(const char *text);

typedef struct Excerpt {
    char text[80];
} Excerpt;

/* The start of a user's text, fit for a message: what is not printable becomes '?'. */
Excerpt text_excerpt(const char *text);

#define TEXT_LIST_SIZE 400 /* bytes of a list that still leave room for the rest of a message */

/* Adds an item to a list such as "low, high", which ends in "..." once it has outgrown `size`. */
void text_list_add(char *list, size_t size, const char *item);

/* Finds the candidate that a mistyped word is most like. Start with only `word` set. */
typedef struct Nearest {
    const char *word;
    const char *best; /* NULL until one is offered */
    int distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);

/* Whether the best is like enough to the word to be what was meant. */
bool nearest_is_close(const Nearest *nearest);
