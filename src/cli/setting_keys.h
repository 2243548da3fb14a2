/* What the window's keys do to the wind, the hour, the season and the weather. */
#pragma once

#include "platform/gl/window.h"

bool setting_keys_any(SettingKeys keys);

/* Gives `source` the settings that the keys lead to from those of `world`. */
bool setting_keys_apply(SettingKeys keys, const weald_world *world, weald_source *source,
                        weald_error *error);

/* Those settings in a few words, for the window's title. */
void setting_keys_describe(const weald_world *world, char *text, size_t size);
