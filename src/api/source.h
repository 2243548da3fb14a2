/* What a weald_source holds. */
#pragma once

#include "world/defs/scene_def.h"

struct weald_source {
    char *name; /* as it was opened */
    weald_kind kind;
    TreeDef tree;       /* of a tree source */
    SceneDef scene;     /* for a tree source, the stage that it is shown on */
    bool stage_changed; /* of a tree source: `scene` is no longer the built-in */
    weald_host host;
};

/* Puts the source's name before the message of a failure to grow it. Returns false. */
bool source_blame(const weald_source *source, weald_error *error);

/* Makes `copy`, which holds nothing yet, the scene to grow: a tree stands in its stage's "subject"
 * layer. Release it with params_release(&scene_table, copy). */
bool source_scene(const weald_source *source, SceneDef *copy, weald_error *error);
