/* What the land needs to know of a footpath, track or road. */
#pragma once

#include "settings/param.h"

#define MAX_PATHS 64

typedef struct PathLine {
    char name[NAME_SIZE];
    PointList through;
    double width; /* m */
    double ruts;  /* optional: 0 is one hollowed tread, and 1 is two ruts and a grassy crown */
} PathLine;

/* The lines of a scene's paths, which the caller keeps. */
typedef struct PathLines {
    const PathLine *items[MAX_PATHS];
    size_t count;
} PathLines;
