/* GDAL, which is opened only once a file needs it, since that takes longer than most jobs do. */
#pragma once

#include <cpl_conv.h>
#include <cpl_http.h>
#include <cpl_vsi.h>
#include <gdal.h>
#include <ogr_api.h>
#include <ogr_srs_api.h>

#include "base/error.h"

/* clang-format off */
#define GDAL_FUNCTIONS(X)                                                                          \
    X(CPLErrorReset) X(CPLGetLastErrorMsg) X(CPLGetLastErrorType) X(CPLHTTPSetFetchCallback)       \
    X(CPLQuietErrorHandler) X(CPLSetConfigOption) X(CPLSetErrorHandler) X(CPLCalloc) X(VSIFree)    \
    X(VSIFCloseL) X(VSIFileFromMemBuffer) X(VSIUnlink) X(GDALAllRegister) X(GDALOpenEx)            \
    X(GDALClose) X(GDALGetRasterCount) X(GDALGetRasterXSize) X(GDALGetRasterYSize)                 \
    X(GDALGetRasterBand) X(GDALGetRasterDataType) X(GDALGetRasterNoDataValue) X(GDALGetBlockSize)  \
    X(GDALGetRasterScale) X(GDALGetRasterOffset) X(GDALGetRasterUnitType) X(GDALGetGeoTransform)   \
    X(GDALGetRasterColorTable) X(GDALGetColorEntry) X(GDALGetSpatialRef) X(GDALDatasetRasterIO)    \
    X(GDALDatasetGetLayerCount) X(GDALDatasetGetLayer) X(OGR_L_GetLayerDefn) X(OGR_L_GetGeomType)  \
    X(OGR_L_GetSpatialRef) X(OGR_L_GetNextFeature) X(OGR_FD_GetFieldCount) X(OGR_FD_GetFieldDefn)  \
    X(OGR_Fld_GetNameRef) X(OGR_F_GetFID) X(OGR_F_GetFieldAsString) X(OGR_F_GetGeometryRef)        \
    X(OGR_F_Destroy) X(OGR_G_Centroid) X(OGR_G_CreateGeometry) X(OGR_G_DestroyGeometry)            \
    X(OGR_G_IsEmpty) X(OGR_G_GetX) X(OGR_G_GetY) X(OSRNewSpatialReference) X(OSRRelease)           \
    X(OSRImportFromEPSG) X(OSRImportFromProj4) X(OSRExportToProj4) X(OSRGetAuthorityName)          \
    X(OSRGetAuthorityCode) X(OSRGetName) X(OSRIsGeographic) X(OSRIsProjected) X(OSRGetLinearUnits) \
    X(OSRSetAxisMappingStrategy) X(OSRSetPROJEnableNetwork) X(OCTNewCoordinateTransformation)      \
    X(OCTTransform) X(OCTDestroyCoordinateTransformation) X(OGR_GT_Flatten) X(OGR_L_ResetReading)  \
    X(OGR_G_GetGeometryType) X(OGR_G_GetGeometryCount) X(OGR_G_GetGeometryRef)                     \
    X(OGR_F_GetFieldIndex) X(GDALGetMaskFlags) X(GDALGetMaskBand) X(GDALRasterIO)
/* clang-format on */

#define GDAL_MEMBER(name) __typeof__(name) *(name);

typedef struct Gdal {
    GDAL_FUNCTIONS(GDAL_MEMBER)
} Gdal;

/* Filled by gdal_open(). */
extern Gdal gdal;

bool gdal_open(weald_error *error);

/* Fails with GDAL's last message, after `what`. */
bool gdal_fail(const char *what, weald_error *error);

/* `system` may be NULL. */
weald_crs gdal_describe_crs(OGRSpatialReferenceH system);

bool gdal_read_raster(GDALDatasetH dataset, const weald_decoding *decoding, weald_error *error);
bool gdal_read_table(GDALDatasetH dataset, const weald_decoding *decoding, weald_error *error);
