/* Finds one number among a def's settings by its path, as in
 * "sun.hour" or "layers.oaks.scale.1". */
#pragma once

#include "settings/param.h"

typedef struct NumberSetting {
    const Param *param;
    void *field; /* NULL if no def was given */
    int index;   /* within the field's array; 0 if it is no array */
} NumberSetting;

/* Without `def`, any name is taken for a map's entry, and only the tables are checked. */
bool number_path_find(const ParamTable *table, const void *def, const char *path,
                      NumberSetting *found, weald_error *error);

double number_setting_get(NumberSetting setting);

/* Brings the number within the setting's range, and rounds it if the setting is whole. NaN unsets
 * an optional one. */
void number_setting_put(NumberSetting setting, double number);

/* An entry of a map that has `numbers_of`. */
typedef struct PathNumber {
    char path[NAME_SIZE];
    double value;
} PathNumber;

extern const ParamTable path_number_table;
