#include "cli/page.h"

#include <string.h>

#include "platform/web_files.h"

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

bool page_append_source(Bytes *page, const weald_source *source, const char *attributes,
                        weald_error *error) {
    const weald_sink json = {.write = append_json, .user = page};
    const size_t first = page->count;
    if (!append_text(page, "<script type=\"application/json\" id=\"source\" ", error) ||
        !append_text(page, attributes, error) || !append_text(page, ">", error) ||
        !weald_source_write(source, &json, error)) {
        return false;
    }
    join_lines(page, first);
    return append_text(page, "</script>\n", error);
}

/* Room for both attributes, with every byte of a tour's name escaped. */
#define ATTRIBUTES_SIZE 512

/* The printf format for a byte of text: what could end a value or a tag becomes a reference. */
static const char *escaped_format(char byte) {
    return strchr("&<>\"", byte) ? "&#%d;" : "%c";
}

static void add_attribute(char text[ATTRIBUTES_SIZE], const char *name, const char *value) {
    size_t used = strlen(text);
    used += (size_t)snprintf(text + used, ATTRIBUTES_SIZE - used, "%s%s=\"", used ? " " : "", name);
    for (; *value && used < ATTRIBUTES_SIZE - sizeof "&#00;\""; value++) {
        used +=
            (size_t)snprintf(text + used, ATTRIBUTES_SIZE - used, escaped_format(*value), *value);
    }
    snprintf(text + used, ATTRIBUTES_SIZE - used, "\"");
}

/* web/page/page.ts reads this, and web/studio/export/page.ts writes the same. */
static bool append_source(Bytes *page, const Call *call, weald_error *error) {
    char attributes[ATTRIBUTES_SIZE] = "";
    add_attribute(attributes, "data-quality", quality_names[call->options->quality]);
    if (call->options->tour) {
        add_attribute(attributes, "data-tour", call->options->tour);
    }
    if (!weald_source_make_scene(call->source, error)) {
        return false;
    }
    weald_source_trim(call->source);
    return page_append_source(page, call->source, attributes, error);
}

/* A scene that cannot grow, or a tour that cannot play, is refused now, and not in a visitor's
 * browser. */
static bool check_growth(const Call *call, weald_error *error) {
    weald_world *world = weald_world_create(call->source, call->options->threads, error);
    const char *tour = call->options->tour;
    const bool grown = world && (!tour || weald_world_check_tour(world, tour, error));
    weald_world_destroy(world);
    return grown;
}

/* Appends the text of page.html, with `title` in place of its own unless that is empty. */
static bool append_titled(Bytes *page, const char *blank, const char *title, weald_error *error) {
    const char *tag = strstr(blank, "<title>");
    const char *rest = tag ? strstr(tag, "</title>") : NULL;
    if (!rest || !*title) {
        return append_text(page, blank, error);
    }
    bool appended = bytes_append(page, blank, (size_t)(tag - blank), error) &&
                    append_text(page, "<title>", error);
    for (; appended && *title; title++) {
        char escaped[sizeof "&#-128;"];
        snprintf(escaped, sizeof escaped, escaped_format(*title), *title);
        appended = append_text(page, escaped, error);
    }
    return appended && append_text(page, rest, error);
}

static bool append_page(Bytes *page, const Call *call, weald_error *error) {
    Bytes blank = {0};
    const weald_sink to_blank = bytes_sink(&blank);
    const bool appended =
        web_file_read("page.html", call->inputs, &to_blank, error) &&
        bytes_append(&blank, "", 1, error) &&
        append_titled(page, (const char *)blank.items, weald_source_title(call->source), error);
    free(blank.items);
    return appended;
}

bool page_write(const Call *call, const weald_sink *sink, size_t *bytes, weald_error *error) {
    Bytes page = {0};
    const bool written = append_page(&page, call, error) && check_growth(call, error) &&
                         append_source(&page, call, error) &&
                         sink->write(sink->user, page.items, page.count, error);
    *bytes += page.count;
    free(page.items);
    return written;
}
