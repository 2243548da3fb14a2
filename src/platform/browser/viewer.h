/* What the functions that the browser calls share. See viewer.c. */
#pragma once

#include "base/memory.h"
#include "platform/output/report.h"

/* Emscripten exports what is marked as used. */
#define EXPORTED __attribute__((used))

#define VIEWER_NUMBERS 7 /* enough for a camera */

typedef struct ViewerFile {
    char *path;
    void *bytes;
    size_t size;
} ViewerFile;

/* One source, grown and drawn into the current WebGL context. */
typedef struct Viewer {
    weald_source *source; /* what is shown */
    weald_source *draft;  /* what will be, if it grows */
    weald_world *world;
    weald_view *view;
    weald_land *land; /* the element's, in place of the world and the view */
    weald_camera land_camera;
    weald_host host; /* reads `files` */
    ARRAY_OF(ViewerFile) files;
    Bytes missing;                  /* the path that was last asked for in vain, with its NUL */
    Bytes notes;                    /* that the studio has yet to show, a line each */
    Bytes output;                   /* the result of the last call that writes a file */
    double numbers[VIEWER_NUMBERS]; /* the result of the last call that gives several */
    weald_error error;
    Report report;
} Viewer;

/* Empties `output`, and returns a sink that fills it. */
weald_sink viewer_output_sink(Viewer *viewer);

/* Gives the eye, the target and the angle as numbers. */
void viewer_give_camera(Viewer *viewer, weald_camera camera);

/* Makes the draft the source, once it is what is shown. */
void viewer_accept_draft(Viewer *viewer);
