/* Loads the model that a path or a data: URI stands for: a packed one, or one that the host
 * imports. The files that it names are read like any other, within the same budget. */
#pragma once

#include "api/source_file.h"
#include "formats/model/model.h"

/* `named_by` may be NULL. */
Model *model_file_load(const SourceFile *named_by, const char *name, const weald_host *host,
                       ReadBudget *budget, weald_error *error);
