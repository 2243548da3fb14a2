/* Tells of settings that the user gave, but that cannot act, as their rows' needs are not met. */
#pragma once

#include "settings/given.h"

/* Gives the host one note for each cause. `giver` is what gave the settings, or else is empty. */
void params_note_idle(const ParamTable *table, const void *def, const Given *given,
                      const char *giver, const weald_host *host);
