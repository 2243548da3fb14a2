/* Prints {"tree": ..., "scene": ..., "prop": ...}, the schema of every setting, for
 * write-settings.js. */
#include <stdio.h>
#include <stdlib.h>

#include <weald/weald.h>

/* main() checks the stream for errors at the end. */
static bool print_bytes(void *stream, const void *bytes, size_t size, weald_error *error) {
    (void)error;
    fwrite(bytes, 1, size, stream);
    return true;
}

static void print_schema(const char *before, weald_kind kind) {
    const weald_sink sink = {.write = print_bytes, .user = stdout};
    weald_error error;
    fputs(before, stdout);
    if (!weald_schema_write(kind, &sink, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    print_schema("{\"tree\": ", WEALD_KIND_TREE);
    print_schema(", \"scene\": ", WEALD_KIND_SCENE);
    print_schema(", \"prop\": ", WEALD_KIND_PROP);
    print_schema(", \"material\": ", WEALD_KIND_MATERIAL);
    puts("}");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
