#include <string.h>

#include "base/scalar.h"
#include "formats/json/number.h"
#include "formats/table/table.h"
#include "platform/decoders/gdal_library.h"

#define GPX_EXTENSION "ogr_" /* before the name of each field that GDAL adds to a GPX file */
#define CELL_SIZE 128        /* no name or number is longer */

typedef struct Row {
    char text[TABLE_MAX_COLUMNS][CELL_SIZE];
    const char *cells[TABLE_MAX_COLUMNS];
    size_t count;
} Row;

/* GDAL reuses the memory of the text that it returns. */
static void add_cell(Row *row, const char *text) {
    if (row->count < TABLE_MAX_COLUMNS) {
        char *cell = row->text[row->count];
        const size_t length = MIN(strlen(text), CELL_SIZE - 1);
        memcpy(cell, text, length);
        cell[length] = '\0';
        row->cells[row->count++] = cell;
    }
}

typedef struct Reading {
    const weald_decoding *decoding;
    bool is_sheet;
    bool has_points;        /* so its lines and areas are something other than trees */
    OGRFeatureDefnH header; /* the fields of the last header; NULL before the first */
    size_t number;          /* of the last feature under it */
} Reading;

static bool is_of_type(OGRGeometryH shape, OGRwkbGeometryType type) {
    return shape && gdal.OGR_GT_Flatten(gdal.OGR_G_GetGeometryType(shape)) == type;
}

static bool is_points(OGRGeometryH shape) {
    return is_of_type(shape, wkbPoint) || is_of_type(shape, wkbMultiPoint);
}

static bool has_points(OGRLayerH layer) {
    bool found = false;
    bool has_more = gdal.OGR_L_GetGeomType(layer) != wkbNone;
    for (int i = 0; has_more && !found && i < WEALD_MAX_TABLE_ROWS; i++) {
        OGRFeatureH feature = gdal.OGR_L_GetNextFeature(layer);
        has_more = feature != NULL;
        found = feature && is_points(gdal.OGR_F_GetGeometryRef(feature));
        gdal.OGR_F_Destroy(feature);
    }
    gdal.OGR_L_ResetReading(layer);
    return found;
}

/* A tree that is drawn as its crown stands at the middle of that. */
static void add_point(Row *row, OGRGeometryH shape) {
    OGRGeometryH point = gdal.OGR_G_CreateGeometry(wkbPoint);
    const bool found =
        shape && gdal.OGR_G_Centroid(shape, point) == OGRERR_NONE && !gdal.OGR_G_IsEmpty(point);
    add_cell(row, found ? number_text(gdal.OGR_G_GetX(point, 0)).text : "");
    add_cell(row, found ? number_text(gdal.OGR_G_GetY(point, 0)).text : "");
    gdal.OGR_G_DestroyGeometry(point);
}

static const char *field_name(OGRFeatureDefnH fields, int index) {
    return gdal.OGR_Fld_GetNameRef(gdal.OGR_FD_GetFieldDefn(fields, index));
}

/* A sheet has its own header somewhere, so this only marks its start. */
static bool add_header(Reading *reading, OGRLayerH layer, weald_error *error) {
    const weald_decoding *decoding = reading->decoding;
    reading->header = gdal.OGR_L_GetLayerDefn(layer);
    reading->number = 0;
    Row row = {0};
    if (reading->is_sheet) {
        add_cell(&row, "sheet");
    } else if (gdal.OGR_L_GetGeomType(layer) != wkbNone) {
        add_cell(&row, "geometry x");
        add_cell(&row, "geometry y");
    }
    for (int i = 0; !reading->is_sheet && i < gdal.OGR_FD_GetFieldCount(reading->header); i++) {
        const char *name = field_name(reading->header, i);
        const bool is_extension = strncmp(name, GPX_EXTENSION, strlen(GPX_EXTENSION)) == 0;
        add_cell(&row, name + (is_extension ? strlen(GPX_EXTENSION) : 0));
    }
    return decoding->add_row(decoding->library, 0, row.cells, row.count, error);
}

/* One row, or one for each of its points. A sheet's rows are numbered by their ids. */
static bool add_feature(Reading *reading, OGRLayerH layer, OGRFeatureH feature,
                        weald_error *error) {
    const weald_decoding *decoding = reading->decoding;
    reading->number = reading->is_sheet ? (size_t)gdal.OGR_F_GetFID(feature) : reading->number + 1;
    OGRGeometryH shape = gdal.OGR_F_GetGeometryRef(feature);
    shape = reading->has_points && !is_points(shape) ? NULL : shape;
    const int points = is_of_type(shape, wkbMultiPoint) ? gdal.OGR_G_GetGeometryCount(shape) : 0;
    const bool has_own_header = reading->header == gdal.OGR_L_GetLayerDefn(layer);
    bool ok = true;
    Row row;
    for (int point = 0; ok && point < MAX(points, 1); point++) {
        row.count = 0;
        if (gdal.OGR_L_GetGeomType(layer) != wkbNone) {
            add_point(&row, points > 0 ? gdal.OGR_G_GetGeometryRef(shape, point) : shape);
        }
        for (int i = 0; i < gdal.OGR_FD_GetFieldCount(reading->header); i++) {
            const int field =
                has_own_header ? i
                               : gdal.OGR_F_GetFieldIndex(feature, field_name(reading->header, i));
            add_cell(&row, field < 0 ? "" : gdal.OGR_F_GetFieldAsString(feature, field));
        }
        ok = decoding->add_row(decoding->library, reading->number, row.cells, row.count, error);
    }
    return ok;
}

/* A table has one coordinate system, which is that of its first layer. */
static bool start_layer(Reading *reading, OGRLayerH layer, weald_error *error) {
    const weald_decoding *decoding = reading->decoding;
    const weald_crs crs = gdal_describe_crs(gdal.OGR_L_GetSpatialRef(layer));
    if (!*decoding->crs->code) {
        *decoding->crs = crs;
    } else if (*crs.code && strcmp(crs.code, decoding->crs->code) != 0) {
        return FAIL(error, "its layers are in different coordinate systems; save the trees alone");
    }
    const bool is_next_folder = reading->header && decoding->format == WEALD_FILE_KML;
    return is_next_folder || add_header(reading, layer, error);
}

static bool read_layer(Reading *reading, OGRLayerH layer, weald_error *error) {
    gdal.CPLErrorReset();
    OGRFeatureH feature = gdal.OGR_L_GetNextFeature(layer);
    bool ok = !feature || start_layer(reading, layer, error);
    while (feature) {
        ok = ok && add_feature(reading, layer, feature, error);
        gdal.OGR_F_Destroy(feature);
        gdal.CPLErrorReset();
        feature = ok ? gdal.OGR_L_GetNextFeature(layer) : NULL;
    }
    return ok && (gdal.CPLGetLastErrorType() < CE_Failure ||
                  gdal_fail("the table cannot be read to its end", error));
}

bool gdal_read_table(GDALDatasetH dataset, const weald_decoding *decoding, weald_error *error) {
    Reading reading = {decoding, .is_sheet = decoding->format == WEALD_FILE_XLSX ||
                                             decoding->format == WEALD_FILE_ODS};
    const int count = gdal.GDALDatasetGetLayerCount(dataset);
    for (int i = 0; i < count && !reading.has_points; i++) {
        reading.has_points = has_points(gdal.GDALDatasetGetLayer(dataset, i));
    }
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        OGRLayerH layer = gdal.GDALDatasetGetLayer(dataset, i);
        ok = (reading.has_points && !has_points(layer)) || read_layer(&reading, layer, error);
    }
    return ok && (reading.header || FAIL(error, "the file holds no rows"));
}
