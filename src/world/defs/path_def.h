/* The settings of a footpath, track or road. */
#pragma once

#include "assets/textures/ground/material_def.h"
#include "land/paths/path_line.h"

typedef struct PathDef {
    PathLine line;
    MaterialDef *material; /* NULL until it is set */
} PathDef;

extern const ParamTable path_table;

/* `paths` is a map of PathDef, which must outlive the result. */
PathLines path_defs_lines(const ParamMap *paths);
