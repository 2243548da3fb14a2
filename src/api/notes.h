/* Tells the host when something that the user asked for has no effect, or may not be what was
 * meant. Only settings in the source's `given` are spoken of. Nothing here can fail a job, and all
 * of it is skipped for a host that hears no notes. */
#pragma once

#include "api/source.h"
#include "world/world.h"

/* What the settings alone show: those that cannot act, and doubts about a model's unit or axis. */
void notes_on_settings(const weald_source *source);

/* The same, and what only the world that was grown from them shows: empty or capped layers. */
void notes_on_world(const weald_source *source, const World *world);

/* Whether a lone tree would leave Weald far taller than it is drawn, as an EZ-Tree's may. */
void notes_on_export_size(const weald_source *source);

/* For a job that takes a tree or a prop without the scene around it. */
void notes_on_subject(const weald_source *source);
