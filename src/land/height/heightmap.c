#include "land/height/heightmap.h"

#include <stdio.h>

#include "formats/grid/crs.h"
#include "land/height/gap_fill.h"
#include "land/height/raw_heights.h"

#define GREATEST_HEIGHT 20000.0 /* m, up or down; anything past it marks a cell with no data */
#define GREATEST_SHARE 2.0      /* floats within this of 0 are shares of terrain.height */
#define DEEPEST_SEA (-11000.0)  /* m */
#define HIGHEST_PEAK 9000.0     /* m */
#define MOST_STRAYS 0.01 /* share of the cells that may be too high, and are filled as gaps */
#define PROBES 64        /* along a side, to tell an encoding */

static bool is_on_map(const Bitmap *image) {
    return image->raster && image->raster->step[0] != 0;
}

static double unpack_height(BitmapPixel pixel, int encoding) {
    const double code = (pixel.red >> 8) * 65536.0 + (pixel.green >> 8) * 256.0 + (pixel.blue >> 8);
    return encoding == ENCODING_TERRAIN_RGB ? code / 10.0 - 10000.0 : code / 256.0 - 32768.0;
}

/* Only a narrow band of reds gives heights that the Earth has, and it differs between the two. */
static bool could_be_packed(const Bitmap *image, int encoding) {
    int coloured = 0;
    HeightRange range = NO_HEIGHTS;
    for (int i = 0; i < PROBES * PROBES; i++) {
        const BitmapPixel pixel = bitmap_pixel(image, i % PROBES * image->width / PROBES,
                                               i / PROBES * image->height / PROBES);
        const double height = unpack_height(pixel, encoding);
        if (pixel.alpha > 0) {
            range = heights_union(range, (HeightRange){height, height});
            coloured += pixel.red != pixel.green || pixel.green != pixel.blue;
        }
    }
    return coloured > 0 && range.low > DEEPEST_SEA && range.high < HIGHEST_PEAK &&
           range.high > 0.5 * DEEPEST_SEA;
}

bool heightmap_resolve(TerrainDef *terrain, const weald_host *host, weald_error *error) {
    const Bitmap *image = terrain->heightmap;
    const bool has_bytes_of_color = image->channels >= 3 && !image->is_deep && !image->is_float;
    if (terrain->encoding > ENCODING_GREY && !has_bytes_of_color) {
        return FAIL(
            error, "terrain.encoding is %s, but terrain.heightmap has no 8-bit red, green and blue",
            height_encodings[terrain->encoding]);
    }
    for (int each = ENCODING_TERRAIN_RGB; has_bytes_of_color && each <= ENCODING_TERRARIUM;
         each++) {
        if (terrain->encoding == ENCODING_AUTO && could_be_packed(image, each)) {
            terrain->encoding = each;
            if (host) {
                host_note(host,
                          "terrain.heightmap has colours, and was taken to be %s; set "
                          "terrain.encoding to be sure",
                          height_encodings[each]);
            }
        }
    }
    terrain->encoding = MAX(terrain->encoding, ENCODING_GREY);
    return !image->is_raw || raw_heights_resolve(&terrain->raw, image, host, error);
}

static int stored_bits(const TerrainDef *terrain) {
    const Bitmap *image = terrain->heightmap;
    if (image->is_raw) {
        return terrain->raw.bits;
    }
    return image->is_float ? 32 : 8 + 8 * image->is_deep;
}

/* Whether its numbers may be metres, and not levels from black to white. */
static bool has_numbers(const TerrainDef *terrain) {
    return terrain->encoding > ENCODING_GREY || stored_bits(terrain) == 32 ||
           (is_on_map(terrain->heightmap) && terrain->heightmap->channels <= 2);
}

/* Many files use these marks without declaring them. */
static float checked_height(double height) {
    return fabs(height) <= GREATEST_HEIGHT && height != -9999.0 && height != -999.0 ? (float)height
                                                                                    : NAN;
}

/* A number, or a level from 0 to 65535; NaN for no data. */
static float read_cell(const TerrainDef *terrain, int x, int y) {
    const Bitmap *image = terrain->heightmap;
    if (image->is_raw) {
        const RawDef *raw = &terrain->raw;
        const double sample =
            raw_heights_sample(raw, image, (size_t)y * (size_t)raw->columns + (size_t)x);
        return raw->bits == 32 ? checked_height(sample)
                               : (float)(raw->bits == 8 ? sample * UINT16_MAX / UINT8_MAX : sample);
    }
    const BitmapPixel pixel = bitmap_pixel(image, x, y);
    const double stored = bitmap_stored(image, x, y, 0);
    if (pixel.alpha == 0 ||
        (image->raster && image->channels <= 2 && stored == image->raster->no_data)) {
        return terrain->fills_gaps ? NAN : 0.0f;
    }
    if (terrain->encoding > ENCODING_GREY) {
        const double height = unpack_height(pixel, terrain->encoding);
        return height == -10000.0 ? NAN : checked_height(height);
    }
    if (!has_numbers(terrain)) {
        return to_word(bitmap_pixel_level(pixel));
    }
    const bool is_bytes =
        stored_bits(terrain) == 8; /* the decoder leaves those in the map's unit */
    const double unit = is_bytes && image->raster->crs.unit > 0 ? image->raster->crs.unit : 1.0;
    return checked_height(stored * unit);
}

/* Sets the columns, the rows and the levels, with north first, and the range of those that are not
 * gaps. */
static bool read_cells(HeightGrid *grid, const TerrainDef *terrain, HeightRange *range,
                       weald_error *error) {
    const Bitmap *image = terrain->heightmap;
    grid->columns = image->is_raw ? terrain->raw.columns : image->width;
    grid->rows = image->is_raw ? raw_heights_rows(&terrain->raw, image) : image->height;
    grid->levels = allocate((size_t)grid->columns * (size_t)grid->rows, sizeof(float), error);
    const bool from_east = is_on_map(image) && image->raster->step[0] < 0;
    const bool from_south = is_on_map(image) && image->raster->step[1] > 0;
    *range = NO_HEIGHTS;
    float *level = grid->levels;
    for (int y = 0; level && y < grid->rows; y++) {
        for (int x = 0; x < grid->columns; x++, level++) {
            *level = read_cell(terrain, from_east ? grid->columns - 1 - x : x,
                               from_south ? grid->rows - 1 - y : y);
            *range = isnan(*level) ? *range : heights_union(*range, (HeightRange){*level, *level});
        }
    }
    return level && (range->low <= range->high || !has_numbers(terrain) ||
                     FAIL(error, "terrain.heightmap has no cell with a height within %.0f m of 0",
                          GREATEST_HEIGHT));
}

static bool is_in_metres(const TerrainDef *terrain, HeightRange range) {
    return has_numbers(terrain) &&
           (terrain->encoding > ENCODING_GREY || is_on_map(terrain->heightmap) ||
            MAX(range.high, -range.low) > GREATEST_SHARE);
}

static double middle_on_map(const Bitmap *image, int axis) {
    return image->raster->corner[axis] +
           0.5 * image->raster->step[axis] * (axis == 0 ? image->width : image->height);
}

/* In metres, if it lies on a map. */
static Point cell_size(const Bitmap *image) {
    if (!is_on_map(image)) {
        return (Point){1, 1};
    }
    const Point unit = crs_metres_per_unit(&image->raster->crs, middle_on_map(image, 1));
    return (Point){fabs(image->raster->step[0]) * unit.x, fabs(image->raster->step[1]) * unit.z};
}

double heightmap_depth(const TerrainDef *terrain) {
    const Bitmap *image = terrain->heightmap;
    const int columns = image->is_raw ? terrain->raw.columns : image->width;
    const int rows = image->is_raw ? raw_heights_rows(&terrain->raw, image) : image->height;
    const Point cell = cell_size(image);
    return terrain->size * MAX(rows - 1, 1) / MAX(columns - 1, 1) * (cell.z / cell.x);
}

bool heightmap_measure(const TerrainDef *terrain, double *size, double *height,
                       weald_error *error) {
    const Bitmap *image = terrain->heightmap;
    *size = is_on_map(image) ? cell_size(image).x * MAX(image->width - 1, 1) : NAN;
    *height = NAN;
    if (*size > 2.0 * WORLD_REACH) {
        return FAIL(error, "terrain.heightmap is %g m wide; the limit is %g m", *size,
                    2.0 * WORLD_REACH);
    }
    HeightGrid grid = {0};
    HeightRange range = NO_HEIGHTS;
    const bool ok = !has_numbers(terrain) || read_cells(&grid, terrain, &range, error);
    free(grid.levels);
    if (ok && is_in_metres(terrain, range)) {
        *height = MIN(range.high - range.low, MAX_TERRAIN_HEIGHT);
    }
    return ok;
}

/* Those that are too great for metres, and yet are none of the usual marks for no data. */
static size_t count_too_high(const Bitmap *image) {
    const double greatest_in_millimetres = 1000.0 * HIGHEST_PEAK;
    size_t count = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const double stored = bitmap_stored(image, x, y, 0);
            count += stored > GREATEST_HEIGHT && stored < greatest_in_millimetres &&
                     stored != INT16_MAX && stored != UINT16_MAX && stored != 99999.0 &&
                     stored != image->raster->no_data;
        }
    }
    return count;
}

bool heightmap_check_unit(const TerrainDef *terrain, weald_error *error) {
    const Bitmap *image = terrain->heightmap;
    const size_t count = image->raster && has_numbers(terrain) ? count_too_high(image) : 0;
    return (double)count <= MOST_STRAYS * image->width * image->height ||
           FAIL(error,
                "terrain.heightmap has %zu cells over %.0f, so its heights are not metres; "
                "scale them, as gdal_translate -scale does, or save it as a 16-bit PNG",
                count, GREATEST_HEIGHT);
}

bool heightmap_read(HeightGrid *grid, const TerrainDef *terrain, weald_error *error) {
    TerrainDef resolved = *terrain;
    HeightRange range;
    if (!heightmap_resolve(&resolved, NULL, error) || !read_cells(grid, &resolved, &range, error)) {
        return false;
    }
    const double depth = heightmap_depth(&resolved);
    if (!(depth > 0 && depth <= 2.0 * WORLD_REACH)) {
        return FAIL(error, "terrain.heightmap would be %g m along Z; the limit is %g m", depth,
                    2.0 * WORLD_REACH);
    }
    grid->bounds =
        (weald_region){-0.5 * terrain->size, -0.5 * depth, 0.5 * terrain->size, 0.5 * depth};
    grid->span = (HeightRange){0.0, terrain->height};
    grid->level_span = (HeightRange){0.0, has_numbers(&resolved) ? 1.0 : UINT16_MAX};
    if (is_in_metres(&resolved, range)) {
        grid->span = (HeightRange){range.low, range.low + terrain->height};
        grid->level_span =
            (HeightRange){range.low, range.high > range.low ? range.high : range.low + 1};
    }
    const bool has_terraces = !has_numbers(&resolved) && stored_bits(&resolved) == 8;
    return gap_fill(grid->levels, grid->columns, grid->rows, error) &&
           (!has_terraces || height_grid_remove_terraces(grid, error));
}

static weald_map_frame frame_of_file(const TerrainDef *terrain) {
    const Bitmap *image = terrain->heightmap;
    if (terrain->kind == TERRAIN_MESH && terrain->mesh) {
        const DVec3 origin = terrain->mesh->origin;
        return (weald_map_frame){dvec3_length(origin) > 0,
                                 .origin = {origin.x, terrain->up == UP_Z ? origin.y : -origin.z},
                                 .scale = {1, 1}};
    }
    if (terrain->kind != TERRAIN_HEIGHTMAP || !image || !is_on_map(image)) {
        return (weald_map_frame){0};
    }
    const Point unit = crs_metres_per_unit(&image->raster->crs, middle_on_map(image, 1));
    const double stretch = terrain->size / (cell_size(image).x * MAX(image->width - 1, 1));
    return (weald_map_frame){true,
                             image->raster->crs,
                             {middle_on_map(image, 0), middle_on_map(image, 1)},
                             {unit.x * stretch, unit.z * stretch}};
}

weald_map_frame terrain_map_frame(const TerrainDef *terrain) {
    weald_map_frame frame = frame_of_file(terrain);
    if (frame.is_known && !*frame.crs.code) {
        snprintf(frame.crs.code, sizeof frame.crs.code, "%s", terrain->crs);
    }
    return frame;
}
