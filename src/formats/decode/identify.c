#include "formats/decode/identify.h"

#include <string.h>

#include "base/scalar.h"
#include "base/text.h"
#include "formats/grid/ascii_grid.h"
#include "formats/marks.h"
#include "formats/zip/unzip.h"

#define OPENING_BYTES 1024 /* within which an XML file names its root */
#define TO_PNG "; save it as a PNG"
#define TO_TIFF "; convert it to a GeoTIFF, as gdal_translate does"

static bool has_root(const weald_file *file, const char *tag) {
    bool found = false;
    for (size_t place = 0; !found && place < OPENING_BYTES; place++) {
        found = file_has_mark(*file, place, tag);
    }
    return found && file_starts_with(file_from_first_word(*file), "<");
}

static int identify_zip(const weald_file *file) {
    static const struct {
        const char *member;
        weald_file_format format;
    } kinds[] = {{".hgt", WEALD_FILE_HGT},
                 {"xl/workbook.xml", WEALD_FILE_XLSX},
                 {"content.xml", WEALD_FILE_ODS},
                 {".shp", WEALD_FILE_SHAPEFILE}};
    ZipMember member;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (unzip_find(file, kinds[i].member, &member)) {
            return (int)kinds[i].format;
        }
    }
    return NO_FORMAT;
}

int format_identify(const weald_file *file) {
    static const struct {
        size_t place;
        const char *mark;
        weald_file_format format;
    } marks[] = {
        {8, "WEBP", WEALD_FILE_WEBP},
        {4, "ftyphei", WEALD_FILE_HEIC},
        {4, "ftypmif1", WEALD_FILE_HEIC},
        {0, "II*", WEALD_FILE_TIFF},
        {0, "II+", WEALD_FILE_TIFF},
        {0, "v/1\1", WEALD_FILE_EXR},
        {0, "SQLite format 3", WEALD_FILE_GEOPACKAGE},
    };
    if (file->size == 0) {
        return NO_FORMAT;
    }
    if (file->name && text_ends_with(file->name, ".hgt")) {
        return WEALD_FILE_HGT;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (file_has_mark(*file, marks[i].place, marks[i].mark)) {
            return (int)marks[i].format;
        }
    }
    if (file_has_mark(*file, 0, "MM") &&
        (file_has_mark(*file, 3, "*") || file_has_mark(*file, 3, "+"))) {
        return WEALD_FILE_TIFF;
    }
    if (ascii_grid_recognise(file)) {
        return WEALD_FILE_ASC;
    }
    if (has_root(file, "<kml") || has_root(file, "<gpx")) {
        return has_root(file, "<kml") ? WEALD_FILE_KML : WEALD_FILE_GPX;
    }
    const bool is_json = file_starts_with(file_from_first_word(*file), "{");
    return is_json ? WEALD_FILE_GEOJSON : identify_zip(file);
}

const char *format_name(weald_file_format format) {
    static const char *const names[] = {
        [WEALD_FILE_WEBP] = "WebP",
        [WEALD_FILE_HEIC] = "HEIC",
        [WEALD_FILE_TIFF] = "TIFF",
        [WEALD_FILE_EXR] = "EXR",
        [WEALD_FILE_ASC] = "ASCII grid",
        [WEALD_FILE_HGT] = "SRTM",
        [WEALD_FILE_CSV] = "CSV",
        [WEALD_FILE_XLSX] = "XLSX",
        [WEALD_FILE_ODS] = "ODS",
        [WEALD_FILE_GEOJSON] = "GeoJSON",
        [WEALD_FILE_GEOPACKAGE] = "GeoPackage",
        [WEALD_FILE_SHAPEFILE] = "shapefile",
        [WEALD_FILE_KML] = "KML",
        [WEALD_FILE_GPX] = "GPX",
    };
    return names[format];
}

const char *format_refusal(const weald_file *file) {
    static const struct {
        size_t place;
        const char *mark, *refusal;
    } marks[] = {
        {0, "GIF8", "a GIF image" TO_PNG},
        {0, "8BPS", "a Photoshop file" TO_PNG},
        {0, "DDS ", "a DDS texture" TO_PNG},
        {1, "KTX ", "a KTX texture" TO_PNG},
        {4, "ftypavi", "an AVIF image" TO_PNG},
        {4, "JXL ", "a JPEG XL image" TO_PNG},
        {0, "#?RADIANCE", "a Radiance HDR image; save it as an EXR"},
        {4, "jP  ", "a JPEG 2000 image" TO_TIFF},
        {0, "EHFA_HEADER", "an Erdas Imagine grid" TO_TIFF},
        {0, "CDF\1", "a NetCDF file" TO_TIFF},
        {1, "HDF\r", "a NetCDF or HDF file" TO_TIFF},
        {0, "<VRTDataset", "a GDAL virtual raster, which names other files" TO_TIFF},
        {0, "LASF", "a LAS point cloud; grid its ground points as a GeoTIFF"},
        {0, "TERRAGEN", "a Terragen terrain" TO_TIFF},
        {0, "\xd0\xcf\x11\xe0", "an old Excel file; save it as XLSX or CSV"},
        {0, "%PDF", "a PDF document"},
        {0, "glTF", "a GLB model"},
        {0, "\x1f\x8b", "a gzip file; unpack it first"},
        {0, "PK\3\4", "a ZIP file that holds no .hgt tile or shapefile; unzip it first"},
    };
    if (file->name && text_ends_with(file->name, ".shp")) {
        return "one part of a shapefile; zip it with its .dbf, .shx and .prj, and name the ZIP "
               "file";
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (file_has_mark(*file, marks[i].place, marks[i].mark)) {
            return marks[i].refusal;
        }
    }
    return NULL;
}
