/* The part of params_read that reads numbers, arrays of them and points. */
#pragma once

#include "settings/reader.h"

/* For PARAM_NUMBER and PARAM_INT, with any `count`. */
bool read_numbers(Reader *reader, const Param *param, const Json *value, void *field);

bool read_points(Reader *reader, const Param *param, const Json *value, PointList *list);
