#include "platform/output/page.h"

#include <stdio.h>
#include <string.h>

#include "formats/json/data_uri.h"

#define SOURCE_TAG "<script type=\"application/json\" id=\"source\""

/* As scripts/build-web.js writes them in page.html. */
#define BLANK_TITLE "<title>Weald</title>\n"
#define BODY_TAG "<body>\n"

static bool append_text(Bytes *page, const char *text, weald_error *error) {
    return bytes_append(page, text, strlen(text), error);
}

/* In JSON a "<" can only be within a string, where its escape means the same but ends no tag. */
static bool append_json(void *page, const void *bytes, size_t size, weald_error *error) {
    const char *text = bytes;
    const char *end = text + size;
    for (const char *mark; (mark = memchr(text, '<', (size_t)(end - text))); text = mark + 1) {
        if (!bytes_append(page, text, (size_t)(mark - text), error) ||
            !append_text(page, "\\u003c", error)) {
            return false;
        }
    }
    return bytes_append(page, text, (size_t)(end - text), error);
}

/* From byte `first` on. No string in JSON holds a line break, so each only starts an indent. */
static void join_lines(Bytes *page, size_t first) {
    size_t kept = first;
    bool in_indent = false;
    for (size_t i = first; i < page->count; i++) {
        in_indent = page->items[i] == '\n' || (in_indent && page->items[i] == ' ');
        if (!in_indent) {
            page->items[kept++] = page->items[i];
        }
    }
    page->count = kept;
}

/* Ends the tag that SOURCE_TAG has begun, and appends the rest of the element. */
static bool finish_source(Bytes *page, const weald_source *source, weald_error *error) {
    const weald_sink json = {.write = append_json, .user = page};
    const size_t first = page->count;
    if (!append_text(page, ">", error) || !weald_source_write(source, &json, error)) {
        return false;
    }
    join_lines(page, first);
    return append_text(page, "</script>\n", error);
}

bool page_append_source(Bytes *page, const weald_source *source, const char *attributes,
                        weald_error *error) {
    return append_text(page, SOURCE_TAG " ", error) && append_text(page, attributes, error) &&
           finish_source(page, source, error);
}

/* Appends a user's text between two pieces of markup, unless it is NULL or empty. What could end a
 * value or a tag becomes a reference. */
static bool append_within(Bytes *page, const char *before, const char *text, const char *after,
                          weald_error *error) {
    if (!text || !*text) {
        return true;
    }
    bool appended = append_text(page, before, error);
    for (; appended && *text; text++) {
        char escaped[sizeof "&#-128;"];
        snprintf(escaped, sizeof escaped, strchr("&<>\"", *text) ? "&#%d;" : "%c", *text);
        appended = append_text(page, escaped, error);
    }
    return appended && append_text(page, after, error);
}

/* The title, and what previews of a link read (https://ogp.me). */
static bool append_head(Bytes *page, const weald_source *source, weald_error *error) {
    const weald_page_info info = weald_source_page_info(source);
    const char *title = weald_source_title(source);
    const struct {
        const char *tag, *content;
    } metas[] = {
        {"<meta name=\"description\" content=\"", info.description},
        {"<meta property=\"og:type\" content=\"", "website"},
        {"<meta property=\"og:title\" content=\"", title},
        {"<meta property=\"og:description\" content=\"", info.description},
        {"<meta property=\"og:image\" content=\"", info.poster_url},
    };
    bool appended = *title ? append_within(page, "<title>", title, "</title>\n", error)
                           : append_text(page, BLANK_TITLE, error);
    for (size_t i = 0; appended && i < COUNT_OF(metas); i++) {
        appended = append_within(page, metas[i].tag, metas[i].content, "\">\n", error);
    }
    return appended;
}

/* It comes before the engine, so that it shows while that is still on its way. */
static bool append_poster(Bytes *page, const weald_source *source, weald_error *error) {
    const weald_page_info info = weald_source_page_info(source);
    if (!info.poster_type) {
        return true;
    }
    if (strcmp(info.poster_type, "image/png") != 0 && strcmp(info.poster_type, "image/jpeg") != 0) {
        return FAIL(error, "poster is %s; expected a PNG or a JPEG", info.poster_type);
    }
    if (!append_text(page, "<img id=\"poster\" alt=\"\" src=", error)) {
        return false;
    }
    /* As a JSON string, a data: URI has the quotes of an attribute, and nothing escaped. */
    const weald_sink sink = bytes_sink(page);
    JsonWriter writer = {.sink = &sink, .error = error};
    const Bytes file = {.items = (uint8_t *)info.poster, .count = info.poster_size};
    data_uri_write(&writer, info.poster_type, &file);
    return !writer.failed && append_text(page, ">\n", error);
}

static bool append_blank(Bytes *page, const weald_source *source, const char *blank,
                         weald_error *error) {
    const char *title = strstr(blank, BLANK_TITLE);
    const char *body = title ? strstr(title, BODY_TAG) : NULL;
    if (!body) {
        return FAIL(error, "page.html is not from Weald's web build");
    }
    const char *after_title = title + strlen(BLANK_TITLE);
    const char *in_body = body + strlen(BODY_TAG);
    return bytes_append(page, blank, (size_t)(title - blank), error) &&
           append_head(page, source, error) &&
           bytes_append(page, after_title, (size_t)(in_body - after_title), error) &&
           append_poster(page, source, error) && append_text(page, in_body, error);
}

/* web/page/page.ts reads the source and its attributes. */
bool page_append(Bytes *page, weald_source *source, const PageDef *def, weald_error *error) {
    if (!weald_source_make_scene(source, error) || !append_blank(page, source, def->blank, error)) {
        return false;
    }
    weald_source_trim(source);
    return append_text(page, SOURCE_TAG, error) &&
           append_within(page, " data-quality=\"", def->quality, "\"", error) &&
           append_within(page, " data-tour=\"", def->tour, "\"", error) &&
           finish_source(page, source, error);
}
