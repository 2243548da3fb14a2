#include <string.h>

#include "base/scalar.h"
#include "formats/json/number.h"
#include "formats/table/table.h"
#include "platform/decoders/gdal_library.h"

#define CELL_SIZE 128 /* no name or number is longer */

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

/* A tree that is drawn as its crown stands at the middle of that. */
static void add_point(Row *row, OGRGeometryH shape) {
    OGRGeometryH point = gdal.OGR_G_CreateGeometry(wkbPoint);
    const bool found =
        shape && gdal.OGR_G_Centroid(shape, point) == OGRERR_NONE && !gdal.OGR_G_IsEmpty(point);
    add_cell(row, found ? number_text(gdal.OGR_G_GetX(point, 0)).text : "");
    add_cell(row, found ? number_text(gdal.OGR_G_GetY(point, 0)).text : "");
    gdal.OGR_G_DestroyGeometry(point);
}

static bool add_header(OGRFeatureDefnH fields, bool has_shapes, const weald_decoding *decoding,
                       weald_error *error) {
    Row row = {0};
    if (has_shapes) {
        add_cell(&row, "geometry x");
        add_cell(&row, "geometry y");
    }
    for (int i = 0; i < gdal.OGR_FD_GetFieldCount(fields); i++) {
        add_cell(&row, gdal.OGR_Fld_GetNameRef(gdal.OGR_FD_GetFieldDefn(fields, i)));
    }
    return decoding->add_row(decoding->library, 0, row.cells, row.count, error);
}

/* Starts at `feature`. A sheet's rows are numbered by their ids, and a map's from 1. */
static bool read_layer(OGRLayerH layer, OGRFeatureH feature, const weald_decoding *decoding,
                       weald_error *error) {
    const bool is_sheet = decoding->format == WEALD_FILE_XLSX || decoding->format == WEALD_FILE_ODS;
    const bool has_shapes = gdal.OGR_L_GetGeomType(layer) != wkbNone;
    OGRFeatureDefnH fields = gdal.OGR_L_GetLayerDefn(layer);
    *decoding->crs = gdal_describe_crs(gdal.OGR_L_GetSpatialRef(layer));
    bool ok = is_sheet || add_header(fields, has_shapes, decoding, error);
    Row row;
    for (size_t number = 1; feature; number++) {
        row.count = 0;
        if (has_shapes) {
            add_point(&row, gdal.OGR_F_GetGeometryRef(feature));
        }
        for (int i = 0; i < gdal.OGR_FD_GetFieldCount(fields); i++) {
            add_cell(&row, gdal.OGR_F_GetFieldAsString(feature, i));
        }
        ok = ok && decoding->add_row(decoding->library,
                                     is_sheet ? (size_t)gdal.OGR_F_GetFID(feature) : number,
                                     row.cells, row.count, error);
        gdal.OGR_F_Destroy(feature);
        gdal.CPLErrorReset();
        feature = ok ? gdal.OGR_L_GetNextFeature(layer) : NULL;
    }
    return ok && (gdal.CPLGetLastErrorType() < CE_Failure ||
                  gdal_fail("the table cannot be read to its end", error));
}

bool gdal_read_table(GDALDatasetH dataset, const weald_decoding *decoding, weald_error *error) {
    for (int i = 0; i < gdal.GDALDatasetGetLayerCount(dataset); i++) {
        OGRLayerH layer = gdal.GDALDatasetGetLayer(dataset, i);
        OGRFeatureH first = gdal.OGR_L_GetNextFeature(layer);
        if (first) {
            return read_layer(layer, first, decoding, error);
        }
    }
    return FAIL(error, "the file holds no rows");
}
