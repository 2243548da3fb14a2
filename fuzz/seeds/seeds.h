/* The first inputs of each target. Each function writes into the current folder. */
#pragma once

#include "../fuzzing.h"

/* As the next file in the target's folder. */
void save_seed(const char *target, const void *bytes, size_t size);
void save_text(const char *target, const char *text);

/* The same, and then empties `file`. */
void save_bytes(const char *target, Bytes *file);

/* For the targets that take settings. */
void save_settings(void);

void save_images(void);
void save_surveys(void);
void save_models(void);
