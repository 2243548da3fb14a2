/* Text files that the build compiles in (cmake/embed.cmake). */
#pragma once

/* A list of these is sorted by name, and ends with a NULL name. */
typedef struct EmbeddedFile {
    const char *name; /* as in "sky.frag", or for JSON "scenes/meadow" */
    const char *text;
} EmbeddedFile;

/* The text of the named file, or NULL. */
const char *embedded_text(const EmbeddedFile *files, const char *name);
