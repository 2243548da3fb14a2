#include "formats/decode/host.h"

#include <math.h>
#include <string.h>

#include "formats/decode/identify.h"
#include "formats/image/encoder.h"
#include "formats/image/packed_raster.h"
#include "formats/table/table.h"
#include "formats/zip/unzip.h"

#define PHOTO_QUALITY 96
#define WEBP_FIRST_CHUNK 12 /* bytes into the file */

typedef struct Result {
    Bytes packed;
    size_t allowance;
    size_t row_count;
} Result;

bool fail_without_decoder(weald_file_format format, weald_error *error) {
    return FAIL(error,
                "this program reads no %s files; `weald show` writes a scene that it does read",
                format_name(format));
}

static void *start_raster(void *library, const weald_raster *raster, weald_error *error) {
    Result *result = library;
    return packed_raster_start(&result->packed, raster, result->allowance, error);
}

static bool add_row(void *library, size_t number, const char *const *cells, size_t count,
                    weald_error *error) {
    Result *result = library;
    while (count > 0 && cells[count - 1][0] == '\0') {
        count--;
    }
    return count == 0 || (table_check_rows(++result->row_count, error) &&
                          table_pack_row(&result->packed, number, cells, count, error));
}

static bool ask_host(const weald_host *host, const weald_decoding *decoding, weald_error *error) {
    if (!host->decode) {
        return fail_without_decoder(decoding->format, error);
    }
    const weald_file *file = &decoding->file;
    return unzip_check_size(file, error) && unzip_check_single(file, ".hgt", error) &&
           unzip_check_single(file, ".shp", error) && host->decode(host->user, decoding, error);
}

static bool check_not_refused(const weald_file *file, weald_error *error) {
    const char *refusal = format_refusal(file);
    return !refusal || FAIL(error, "Weald does not read this here: it is %s", refusal);
}

static bool is_lossy(const weald_decoding *decoding) {
    const char *chunk = (const char *)decoding->file.bytes + WEBP_FIRST_CHUNK;
    return decoding->format == WEALD_FILE_HEIC ||
           (decoding->format == WEALD_FILE_WEBP && decoding->file.size > WEBP_FIRST_CHUNK + 4 &&
            memcmp(chunk, "VP8 ", 4) == 0);
}

/* Engines and browsers read these too, and they are far smaller. */
static bool compress_plain_image(Result *result, bool lossy, weald_error *error) {
    Bitmap image;
    if (!packed_raster_recognise(&result->packed)) {
        return FAIL(error, "the file holds no image");
    }
    if (!packed_raster_open(&image, &result->packed, result->allowance, error)) {
        return false;
    }
    const weald_raster *raster = image.raster;
    if (raster->bits != 8 || raster->channels == 2 || raster->step[0] != 0 ||
        !isnan(raster->no_data)) {
        return true;
    }
    const Pixels pixels = {image.samples, image.width, image.height, (PixelFormat)image.channels};
    Bytes file = {0};
    const bool ok = lossy && pixels.format == PIXELS_RGB
                        ? encode_jpeg(&file, pixels, PHOTO_QUALITY, error)
                        : encode_png(&file, pixels, PNG_SMOOTH, error);
    free(result->packed.items);
    result->packed = file;
    return ok;
}

static bool finish(Bytes *file, Result *result, bool ok) {
    free(ok ? file->items : result->packed.items);
    if (ok) {
        *file = result->packed;
    }
    return ok;
}

bool host_convert_image(Bytes *file, const char *name, const weald_host *host, size_t allowance,
                        weald_error *error) {
    const weald_file given = {file->items, file->count, name};
    const int format = format_identify(&given);
    if (format == NO_FORMAT) {
        return check_not_refused(&given, error);
    }
    if (format >= WEALD_FILE_CSV) {
        return FAIL(error, "it is %s; expected an image or a height grid",
                    format == WEALD_FILE_GEOJSON ? "JSON" : "a table");
    }
    Result result = {.allowance = allowance};
    const weald_decoding decoding = {given, (weald_file_format)format, .start_raster = start_raster,
                                     .library = &result};
    return finish(file, &result,
                  ask_host(host, &decoding, error) &&
                      compress_plain_image(&result, is_lossy(&decoding), error));
}

bool host_convert_table(Bytes *file, const char *name, const weald_host *host, weald_error *error) {
    if (table_is_packed(file)) {
        return true;
    }
    if (file->count == 0) {
        return FAIL(error, "the file is empty");
    }
    const weald_file given = {file->items, file->count, name};
    const int format = format_identify(&given);
    if (format == NO_FORMAT && !check_not_refused(&given, error)) {
        return false;
    }
    if (format != NO_FORMAT && format < WEALD_FILE_CSV) {
        return FAIL(error, "its format is %s; expected a table of trees",
                    format_name((weald_file_format)format));
    }
    Result result = {0};
    weald_crs crs = {0};
    const weald_decoding decoding = {
        given, format == NO_FORMAT ? WEALD_FILE_CSV : (weald_file_format)format, .add_row = add_row,
        .crs = &crs, .library = &result};
    return finish(file, &result,
                  table_pack_header(&result.packed, &crs, error) &&
                      ask_host(host, &decoding, error) &&
                      table_pack_header(&result.packed, &crs, error));
}
