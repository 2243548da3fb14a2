/* Builds a report of named values, nested at most one group deep, as JSON or as lines to read. */
#pragma once

#include "base/error.h"

typedef struct Report {
    bool json;
    const char *group; /* NULL outside one */
    bool has_members;  /* whether the open JSON object needs a comma before the next */
    size_t length;
    char text[16384]; /* several times what the longest report needs, and room for notes */
} Report;

void report_start(Report *report, bool json);

void report_text(Report *report, const char *key, const char *text);
void report_count(Report *report, const char *key, size_t count);
void report_number(Report *report, const char *key, double number);

/* A JSON list of the texts in `size` bytes, each of which ends with a zero. Those that there is no
 * room for are left out. */
void report_texts(Report *report, const char *key, const char *texts, size_t size);

void report_open_group(Report *report, const char *key);
void report_close_group(Report *report);

/* The `map` group. */
void report_map(Report *report, const weald_map_frame *map);

/* The `drawn` group alone. */
void report_drawn(Report *report, const weald_view_report *view);

/* What was drawn, what the world holds, where the player and the eye are, and the time. */
void report_view(Report *report, const weald_view_report *view);

/* Adds the world's fingerprint, in hexadecimal. */
bool report_fingerprint(Report *report, const weald_world *world, weald_error *error);

/* The whole text, ending in a line break. */
const char *report_finish(Report *report);
