/* What a weald_source holds. */
#pragma once

#include "api/kinds.h"
#include "settings/given.h"

struct weald_source {
    char *name; /* as it was opened */
    weald_kind kind;
    Settings subject;   /* of any kind but a scene */
    SceneDef scene;     /* for those, the stage that the subject is shown on */
    bool stage_changed; /* the stage is no longer the built-in */
    Given given;        /* of the subject and the scene alike */
    weald_host host;
};

/* Puts the source's name before the message of a failure to grow it. Returns false. */
bool source_blame(const weald_source *source, weald_error *error);

/* Makes `copy`, which holds nothing yet, the scene to grow: any subject is put on its
 * stage. Release it with params_release(&scene_table, copy). */
bool source_scene(const weald_source *source, SceneDef *copy, weald_error *error);
