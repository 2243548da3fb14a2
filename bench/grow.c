/* Tree growth alone as WebAssembly, for trees.js to time under Node. */
#include <emscripten.h>
#include <string.h>

#include "weald/weald.h"

static bool read_text(void *text, const char *path, const weald_sink *sink, weald_error *error) {
    (void)path;
    return sink->write(sink->user, text, strlen(text), error);
}

/* Grows the tree in a file's text so many times, and writes each time, in ms, to `times`. */
static bool time_growths(char *text, int runs, double *times, weald_error *error) {
    const weald_host host = {.read = read_text, .user = text};
    weald_source *source = weald_source_open("tree.json", &host, error);
    weald_tree *tree = source ? weald_tree_create(error) : NULL;
    bool grown = tree != NULL;
    for (int run = 0; grown && run < runs; run++) {
        const double start = emscripten_get_now();
        grown = weald_tree_grow(tree, source, error);
        times[run] = emscripten_get_now() - start;
    }
    weald_tree_destroy(tree);
    weald_source_destroy(source);
    return grown;
}

/* Throws a JavaScript error if the tree does not grow. */
EMSCRIPTEN_KEEPALIVE void bench_growths(char *text, int runs, double *times) {
    weald_error error;
    if (!time_growths(text, runs, times, &error)) {
        emscripten_throw_string(error.message);
    }
}
