/* Puts a source into page.html from the web build, for the command line and the studio alike. */
#pragma once

#include "base/memory.h"

typedef struct PageDef {
    const char *blank;   /* the text of page.html */
    const char *quality; /* its name, or NULL to fit each visitor's device */
    const char *tour;    /* to play, or NULL */
} PageDef;

/* Makes `source` a scene and trims it, and appends the page that shows it. */
bool page_append(Bytes *page, weald_source *source, const PageDef *def, weald_error *error);

/* Appends the source as the element "source". `attributes` must already be safe as HTML. */
bool page_append_source(Bytes *page, const weald_source *source, const char *attributes,
                        weald_error *error);
