#include "platform/decoders/gdal_library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "formats/decode/identify.h"
#include "formats/zip/unzip.h"
#include "platform/decoders/decoders.h"

/* GDAL sees only a copy in memory, under a name of ours, so there is nothing beside it to read. */
#define MEMORY_FILE "/vsimem/weald/file."

Gdal gdal;

/* The one driver that may open each format, and the ending that it expects. */
static const struct {
    const char *driver, *ending;
} readers[] = {
    [WEALD_FILE_WEBP] = {"WEBP", "webp"},       [WEALD_FILE_HEIC] = {"HEIF", "heic"},
    [WEALD_FILE_TIFF] = {"GTiff", "tif"},       [WEALD_FILE_XLSX] = {"XLSX", "xlsx"},
    [WEALD_FILE_ODS] = {"ODS", "ods"},          [WEALD_FILE_GEOJSON] = {"GeoJSON", "geojson"},
    [WEALD_FILE_GEOPACKAGE] = {"GPKG", "gpkg"}, [WEALD_FILE_SHAPEFILE] = {"ESRI Shapefile", "zip"},
    [WEALD_FILE_KML] = {"LIBKML", "kml"},       [WEALD_FILE_GPX] = {"GPX", "gpx"},
};

static const char *const options[][2] = {
    {"GDAL_DRIVER_PATH", "disable"},
    {"GDAL_PYTHON_DRIVER_PATH", "disable"},
    {"GDAL_PAM_ENABLED", "NO"},
    {"GTIFF_REPORT_COMPD_CS", "YES"},
    {"LIBKML_EXTERNAL_STYLE", "NO"},
    {"LIBKML_RESOLVE_STYLE", "NO"},
    /* Weald finds a sheet's header itself, as there may be a title above it. */
    {"OGR_XLSX_HEADERS", "DISABLE"},
    {"OGR_XLSX_FIELD_TYPES", "STRING"},
    {"OGR_ODS_HEADERS", "DISABLE"},
    {"OGR_ODS_FIELD_TYPES", "STRING"},
};

/* A GeoJSON file may give its coordinate system as an address. */
static CPLHTTPResult *refuse_fetch(const char *address, CSLConstList settings,
                                   GDALProgressFunc progress, void *progress_user,
                                   CPLHTTPFetchWriteFunc write, void *write_user, void *user) {
    (void)address, (void)settings, (void)progress, (void)progress_user;
    (void)write, (void)write_user, (void)user;
    CPLHTTPResult *result = gdal.CPLCalloc(1, sizeof *result);
    result->nStatus = 1;
    return result;
}

static bool find_functions(void *library) {
#define GDAL_ROW(name) {#name, (void **)&gdal.name},
    static const struct {
        const char *name;
        void **function;
    } rows[] = {GDAL_FUNCTIONS(GDAL_ROW)};
    bool found = true;
    for (size_t i = 0; found && i < COUNT_OF(rows); i++) {
        *rows[i].function = dlsym(library, rows[i].name);
        found = *rows[i].function != NULL;
    }
    return found;
}

bool gdal_open(weald_error *error) {
    static bool is_open;
    if (is_open) {
        return true;
    }
    void *library = dlopen(WEALD_GDAL_SONAME, RTLD_LAZY);
    if (!library || !find_functions(library)) {
        return FAIL(
            error,
            "this needs GDAL (%s). Install it (on Debian and Ubuntu: sudo apt install gdal-bin)",
            dlerror());
    }
    gdal.CPLSetErrorHandler(gdal.CPLQuietErrorHandler);
    gdal.CPLHTTPSetFetchCallback(refuse_fetch, NULL);
    gdal.OSRSetPROJEnableNetwork(false);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        gdal.CPLSetConfigOption(options[i][0], options[i][1]);
    }
    gdal.GDALAllRegister();
    is_open = true;
    return true;
}

bool gdal_fail(const char *what, weald_error *error) {
    const char *reason = gdal.CPLGetLastErrorMsg();
    const bool is_of_use = *reason && !strstr(reason, MEMORY_FILE) && text_is_printable(reason);
    return FAIL(error, "%s: %s", what,
                is_of_use ? reason : "it is damaged, cut short, or of a rare form");
}

static GDALDatasetH open_dataset(const weald_decoding *decoding, const char *path) {
    const char *const drivers[] = {readers[decoding->format].driver, NULL};
    const unsigned kind = decoding->format < WEALD_FILE_CSV ? GDAL_OF_RASTER : GDAL_OF_VECTOR;
    ZipMember member;
    char inner[sizeof member.name + 64];
    if (decoding->format == WEALD_FILE_SHAPEFILE && unzip_find(&decoding->file, ".shp", &member)) {
        if (strstr(member.name, "..")) {
            return NULL;
        }
        snprintf(inner, sizeof inner, "/vsizip/{%s}/%s", path, member.name);
        path = inner;
    }
    gdal.CPLErrorReset();
    return gdal.GDALOpenEx(path, kind, drivers, NULL, NULL);
}

bool gdal_decode(const weald_decoding *decoding, weald_error *error) {
    static unsigned serial; /* GDAL remembers a ZIP file's directory by its name */
    if (!gdal_open(error)) {
        return false;
    }
    char path[48];
    snprintf(path, sizeof path, MEMORY_FILE "%u.%s", serial++, readers[decoding->format].ending);
    gdal.VSIFCloseL(
        gdal.VSIFileFromMemBuffer(path, (GByte *)decoding->file.bytes, decoding->file.size, false));
    GDALDatasetH dataset = open_dataset(decoding, path);
    bool ok = false;
    if (dataset) {
        ok = decoding->format < WEALD_FILE_CSV ? gdal_read_raster(dataset, decoding, error)
                                               : gdal_read_table(dataset, decoding, error);
        gdal.GDALClose(dataset);
    } else {
        char what[64];
        snprintf(what, sizeof what, "the %s file cannot be read", format_name(decoding->format));
        gdal_fail(what, error);
    }
    gdal.VSIUnlink(path);
    return ok;
}
