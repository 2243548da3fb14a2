#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "platform/decoders/decoders.h"
#include "platform/decoders/gdal_library.h"

#define EPSG "EPSG:"

static void copy_if_fit(char field[WEALD_CRS_SIZE], const char *text) {
    if (text && strlen(text) < WEALD_CRS_SIZE && text_is_printable(text)) {
        memcpy(field, text, strlen(text) + 1);
    }
}

weald_crs gdal_describe_crs(OGRSpatialReferenceH system) {
    weald_crs crs = {0};
    if (!system) {
        return crs;
    }
    crs.in_degrees = gdal.OSRIsGeographic(system) != 0;
    crs.unit = crs.in_degrees ? 0 : gdal.OSRGetLinearUnits(system, NULL);
    if (!crs.in_degrees && !gdal.OSRIsProjected(system)) {
        return crs;
    }
    copy_if_fit(crs.name, gdal.OSRGetName(system));
    const char *node = crs.in_degrees ? "GEOGCS" : "PROJCS";
    const char *authority = gdal.OSRGetAuthorityName(system, node);
    char *definition = NULL;
    if (authority && strcmp(authority, "EPSG") == 0) {
        snprintf(crs.code, sizeof crs.code, EPSG "%s", gdal.OSRGetAuthorityCode(system, node));
    } else if (gdal.OSRExportToProj4(system, &definition) == OGRERR_NONE) {
        copy_if_fit(crs.code, definition);
    }
    gdal.VSIFree(definition);
    return crs;
}

/* GDAL's general reader would also open files and addresses, as would PROJ's grids and `init`. */
static bool import_code(OGRSpatialReferenceH system, const char *code) {
    if (strncmp(code, EPSG, strlen(EPSG)) == 0) {
        return gdal.OSRImportFromEPSG(system, (int)strtol(code + strlen(EPSG), NULL, 10)) ==
               OGRERR_NONE;
    }
    const bool names_file = strpbrk(code, "/\\") || strstr(code, "init") || strstr(code, "file") ||
                            strstr(code, "grids");
    return !names_file && gdal.OSRImportFromProj4(system, code) == OGRERR_NONE;
}

static OGRSpatialReferenceH open_system(const char *code, weald_error *error) {
    OGRSpatialReferenceH system = gdal.OSRNewSpatialReference(NULL);
    if (!import_code(system, code)) {
        gdal.OSRRelease(system);
        error_set(error, "\"%s\" is no known coordinate system; expected one such as EPSG:27700",
                  text_excerpt(code).text);
        return NULL;
    }
    gdal.OSRSetAxisMappingStrategy(system, OAMS_TRADITIONAL_GIS_ORDER);
    return system;
}

bool gdal_reproject(const char *from, const char *to, double *points, size_t count,
                    weald_error *error) {
    if (!gdal_open(error)) {
        return false;
    }
    OGRSpatialReferenceH source = open_system(from, error);
    OGRSpatialReferenceH target = source ? open_system(to, error) : NULL;
    OGRCoordinateTransformationH way =
        target ? gdal.OCTNewCoordinateTransformation(source, target) : NULL;
    if (way) {
        /* A point that cannot be moved becomes infinite, and so lies off any ground. */
        for (double *point = points; point < points + 2 * count; point += 2) {
            gdal.OCTTransform(way, 1, &point[0], &point[1], NULL);
        }
        gdal.OCTDestroyCoordinateTransformation(way);
    } else if (target) {
        error_set(error, "GDAL knows no way from %s to %s", from, to);
    }
    if (target) {
        gdal.OSRRelease(target);
    }
    if (source) {
        gdal.OSRRelease(source);
    }
    return way != NULL;
}
