/* The module of an exported page. Its source is a scene written out in full: that names no
 * built-in, and its images, tables and models are in the forms that the library reads itself. What
 * is defined here takes the place of the core's own, and keeps that from being linked. */
#include "base/embedded.h"
#include "formats/decode/host.h"
#include "formats/model/model_check.h"

const EmbeddedFile content_files[] = {{0}};

static bool refuse(weald_error *error) {
    return FAIL(error, "a page reads only what `weald export` has put in it");
}

bool host_convert_image(Bytes *file, const char *name, const weald_host *host, size_t allowance,
                        weald_error *error) {
    (void)file, (void)name, (void)host, (void)allowance, (void)error;
    return true;
}

bool host_convert_table(Bytes *file, const char *name, const weald_host *host, weald_error *error) {
    (void)file, (void)name, (void)host, (void)error;
    return true;
}

bool fail_without_decoder(weald_file_format format, weald_error *error) {
    (void)format;
    return refuse(error);
}

bool model_check(weald_import *request, weald_error *error) {
    (void)request;
    return refuse(error);
}
