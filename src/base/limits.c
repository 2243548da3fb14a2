#include "base/limits.h"

bool file_check_size(const char *path, uint64_t bytes, weald_error *error) {
    return bytes <= WEALD_MAX_FILE_BYTES || FAIL(error, "%s is larger than the limit of %d MB",
                                                 path, WEALD_MAX_FILE_BYTES / MEGABYTE);
}

bool model_check_counts(size_t vertices, size_t triangles, size_t parts, weald_error *error) {
    if (vertices > WEALD_MAX_MODEL_VERTICES) {
        return FAIL(error, "the model has more than the limit of %d vertices",
                    WEALD_MAX_MODEL_VERTICES);
    }
    if (triangles > WEALD_MAX_MODEL_TRIANGLES) {
        return FAIL(error, "the model has more than the limit of %d triangles",
                    WEALD_MAX_MODEL_TRIANGLES);
    }
    return parts <= WEALD_MAX_MODEL_PARTS ||
           FAIL(error, "the model has more than the limit of %d materials or images",
                WEALD_MAX_MODEL_PARTS);
}
