#include "settings/pixel_total.h"

#include "base/limits.h"

static uint64_t bytes_in_image(const Bitmap *bitmap) {
    return bitmap && !bitmap->built_in ? bitmap_pixel_bytes(bitmap) : 0;
}

static uint64_t bytes_in_model(const Model *model) {
    uint64_t bytes = 0;
    for (size_t i = 0; model && i < model->image_count; i++) {
        bytes += bytes_in_image(model->images[i]);
    }
    return bytes;
}

static uint64_t bytes_in_def(const ParamTable *table, const void *def);

static uint64_t bytes_in_map(const ParamTable *table, const ParamMap *map) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < map->count; i++) {
        bytes += bytes_in_def(table, param_map_entry(table, map, i));
    }
    return bytes;
}

static uint64_t bytes_in_field(const Param *param, const void *field) {
    switch (param->type) {
    case PARAM_IMAGE:
        return bytes_in_image(*(Bitmap *const *)field);
    case PARAM_MODEL:
        return bytes_in_model(*(Model *const *)field);
    case PARAM_GROUP:
        return bytes_in_def(param->table, field);
    case PARAM_MAP:
        return bytes_in_map(param->table, field);
    case PARAM_SOURCE:
        return bytes_in_def(param->table, *(void *const *)field);
    default:
        return 0;
    }
}

/* `def` may be NULL. */
static uint64_t bytes_in_def(const ParamTable *table, const void *def) {
    uint64_t bytes = 0;
    for (size_t i = 0; def && i < table->count; i++) {
        bytes += bytes_in_field(&table->params[i], param_field(&table->params[i], def));
    }
    return bytes;
}

bool params_check_pixel_total(const ParamTable *table, const void *def, weald_error *error) {
    return bitmap_check_total(bytes_in_def(table, def),
                              (size_t)BITMAP_MAX_TOTAL_MEGABYTES * MEGABYTE, error);
}
