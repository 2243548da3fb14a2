#include <float.h>

#include "base/scalar.h"
#include "base/text.h"
#include "formats/grid/crs.h"
#include "formats/image/bitmap.h"
#include "platform/decoders/gdal_library.h"

#define RGBA 4
#define METRES_IN_SURVEY_FOOT (1200.0 / 3937.0)

/* A sample times `scale`, plus `offset`, is metres. */
typedef struct Scaling {
    double scale, offset;
} Scaling;

/* Heights that name no unit are taken to be in that of the map. */
static double metres_per_unit(GDALRasterBandH band, const weald_crs *crs) {
    static const struct {
        double metres;
        const char *names[6];
    } units[] = {
        {METRES_IN_FOOT, {"ft", "foot", "feet", "international foot", "foot_international"}},
        {METRES_IN_SURVEY_FOOT, {"US survey foot", "US survey feet", "us-ft", "ftUS", "foot_us"}},
        {0.1, {"dm", "decimetre", "decimeter", "decimetres", "decimeters"}},
        {0.01, {"cm", "centimetre", "centimeter", "centimetres", "centimeters"}},
        {0.001, {"mm", "millimetre", "millimeter", "millimetres", "millimeters"}},
    };
    const char *unit = gdal.GDALGetRasterUnitType(band);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (text_find(units[i].names, unit) >= 0) {
            return units[i].metres;
        }
    }
    return !*unit && crs->unit > 0 ? crs->unit : 1.0;
}

/* Bytes that declare nothing may be a mask or a photograph, so they stay as they are. */
static Scaling find_scaling(GDALRasterBandH band, const weald_raster *raster) {
    const Scaling declared = {gdal.GDALGetRasterScale(band, NULL),
                              gdal.GDALGetRasterOffset(band, NULL)};
    const bool is_bare =
        declared.scale == 1 && declared.offset == 0 && !*gdal.GDALGetRasterUnitType(band);
    if (raster->channels > 2 || (is_bare && gdal.GDALGetRasterDataType(band) == GDT_Byte)) {
        return (Scaling){1, 0};
    }
    const double unit = metres_per_unit(band, &raster->crs);
    return (Scaling){unit * declared.scale, unit * declared.offset};
}

static bool read_place(GDALDatasetH dataset, weald_raster *raster, weald_error *error) {
    enum {
        WEST,
        STEP_X,
        SHEAR_X,
        NORTH,
        SHEAR_Y,
        STEP_Y,
        COUNT
    };
    double transform[COUNT];
    if (gdal.GDALGetGeoTransform(dataset, transform) != CE_None) {
        return true;
    }
    raster->corner[0] = transform[WEST];
    raster->corner[1] = transform[NORTH];
    raster->step[0] = transform[STEP_X];
    raster->step[1] = transform[STEP_Y];
    raster->crs = gdal_describe_crs(gdal.GDALGetSpatialRef(dataset));
    return (transform[SHEAR_X] == 0 && transform[SHEAR_Y] == 0) ||
           FAIL(error, "the grid is turned from north; straighten it, as gdalwarp does");
}

/* GDAL takes memory for a whole block at a time. */
static bool check_blocks(GDALDatasetH dataset, GDALRasterBandH band, weald_error *error) {
    int width = 0;
    int height = 0;
    gdal.GDALGetBlockSize(band, &width, &height);
    return (double)width * height * gdal.GDALGetRasterCount(dataset) <=
               (double)RGBA * BITMAP_MAX_PIXELS ||
           FAIL(error, "the image is stored in blocks of %d x %d pixels; the limit is %d million",
                width, height, BITMAP_MAX_PIXELS / 1000000);
}

static bool read_samples(GDALDatasetH dataset, const weald_raster *raster, int bands, void *samples,
                         weald_error *error) {
    const GDALDataType whole = raster->bits == 8 ? GDT_Byte : GDT_UInt16;
    const int size = raster->bits / 8;
    const int pixel = size * raster->channels;
    gdal.CPLErrorReset();
    return gdal.GDALDatasetRasterIO(dataset, GF_Read, 0, 0, raster->width, raster->height, samples,
                                    raster->width, raster->height,
                                    raster->bits == 32 ? GDT_Float32 : whole, bands, NULL, pixel,
                                    pixel * raster->width, size) == CE_None ||
           gdal_fail("the image cannot be decoded", error);
}

static void apply_palette(GDALColorTableH palette, uint8_t *pixels, size_t count) {
    for (uint8_t *pixel = pixels; pixel < pixels + RGBA * count; pixel += RGBA) {
        const GDALColorEntry *color = gdal.GDALGetColorEntry(palette, pixel[0]);
        if (color) {
            pixel[0] = (uint8_t)color->c1;
            pixel[1] = (uint8_t)color->c2;
            pixel[2] = (uint8_t)color->c3;
            pixel[3] = (uint8_t)color->c4;
        }
    }
}

/* Many files use these without declaring them, and once scaled they would pass for heights. */
static bool is_gap_mark(float sample) {
    return sample == -9999.0f || sample == INT16_MIN || sample == -INT16_MAX;
}

/* A TIFF may mark its cells with no data in a mask of its own. */
static bool apply_mask(GDALRasterBandH band, const weald_raster *raster, float *samples,
                       weald_error *error) {
    const size_t count = (size_t)raster->width * (size_t)raster->height;
    uint8_t *mask = allocate(count, 1, error);
    const bool ok = mask && (gdal.GDALRasterIO(gdal.GDALGetMaskBand(band), GF_Read, 0, 0,
                                               raster->width, raster->height, mask, raster->width,
                                               raster->height, GDT_Byte, 0, 0) == CE_None ||
                             gdal_fail("the image's mask cannot be decoded", error));
    for (size_t i = 0; ok && i < count; i++) {
        samples[i] = mask[i] ? samples[i] : NAN;
    }
    free(mask);
    return ok;
}

static void apply_scaling(Scaling scaling, const weald_raster *raster, double no_data,
                          float *samples) {
    const size_t count = (size_t)raster->width * (size_t)raster->height;
    for (size_t i = 0; i < count; i++) {
        float *sample = &samples[i * (size_t)raster->channels];
        const double metres = *sample * scaling.scale + scaling.offset;
        *sample = *sample == no_data || is_gap_mark(*sample) || !(fabs(metres) < FLT_MAX)
                      ? NAN
                      : (float)metres;
    }
}

bool gdal_read_raster(GDALDatasetH dataset, const weald_decoding *decoding, weald_error *error) {
    const int bands = MIN(gdal.GDALGetRasterCount(dataset), RGBA);
    if (bands < 1) {
        return FAIL(error, "the file holds no image");
    }
    GDALRasterBandH band = gdal.GDALGetRasterBand(dataset, 1);
    const GDALDataType type = gdal.GDALGetRasterDataType(band);
    GDALColorTableH palette = type == GDT_Byte ? gdal.GDALGetRasterColorTable(band) : NULL;
    weald_raster raster = {gdal.GDALGetRasterXSize(dataset), gdal.GDALGetRasterYSize(dataset),
                           .channels = palette ? RGBA : bands, .no_data = NAN};
    if (!read_place(dataset, &raster, error) || !check_blocks(dataset, band, error)) {
        return false;
    }
    int has_no_data = 0;
    const double marked = gdal.GDALGetRasterNoDataValue(band, &has_no_data);
    const double no_data = has_no_data && fabs(marked) <= FLT_MAX ? (float)marked : NAN;
    const Scaling scaling = find_scaling(band, &raster);
    const bool has_mask = raster.channels == 1 && raster.step[0] != 0 &&
                          gdal.GDALGetMaskFlags(band) == GMF_PER_DATASET;
    const bool is_whole = (type == GDT_Byte || type == GDT_UInt16) && !has_mask &&
                          scaling.scale == 1 && scaling.offset == 0;
    raster.bits = !is_whole ? 32 : 8 + 8 * (type == GDT_UInt16);
    raster.no_data = is_whole && !palette ? no_data : NAN;
    void *samples = decoding->start_raster(decoding->library, &raster, error);
    if (!samples || !read_samples(dataset, &raster, bands, samples, error)) {
        return false;
    }
    if (palette) {
        apply_palette(palette, samples, (size_t)raster.width * (size_t)raster.height);
    } else if (!is_whole) {
        apply_scaling(scaling, &raster, no_data, samples);
    }
    return !has_mask || apply_mask(band, &raster, samples, error);
}
