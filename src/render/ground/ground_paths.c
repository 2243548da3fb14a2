#include "render/ground/ground_paths.h"

#include "base/region.h"

/* As in ground_paths.glsl, which gives the texture's layout. */
#define CELL 8.0 /* m */
#define TEXTURE_WIDTH 2048
#define TEXELS_PER_STRETCH 2
#define SLOT_CODES 16

#define TABLE_ROOM 3 /* texels of the table for each that is filled, at least */
#define MOST_ROWS 2048

/* A stretch that is listed in a cell. */
typedef struct Listing {
    int32_t column, row, slot;
    uint32_t path, from;
} Listing;

typedef ARRAY_OF(Listing) Listings;

typedef struct Texel {
    float x, y, z, w;
} Texel;

static bool is_same_run(const Listing *a, const Listing *b) {
    return a->column == b->column && a->row == b->row && a->path == b->path;
}

static int compare_listings(const void *first, const void *second) {
    const Listing *a = first;
    const Listing *b = second;
    const int32_t differences[] = {a->row - b->row, a->column - b->column, a->slot - b->slot};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return (a->from > b->from) - (a->from < b->from);
}

static bool list_stretch(Listings *listings, const World *world, size_t from, weald_error *error) {
    const Paths *paths = &world->ground.paths;
    const CoursePoint *point = &paths->map.courses.items[from];
    const double reach = MAX(point[0].half_width, point[1].half_width) + PATH_BLUR_REACH;
    const weald_region box =
        region_widen(region_union(region_square(point[0].place.x, point[0].place.z, 0.0),
                                  region_square(point[1].place.x, point[1].place.z, 0.0)),
                     reach);
    const uint32_t path = paths->points.items[from].path;
    Listing listing = {
        .slot = world->path_materials.slot_of_path[path], .path = path, .from = (uint32_t)from};
    bool listed = true;
    for (listing.row = floor_to_int(box.z0 / CELL); listing.row * CELL < box.z1; listing.row++) {
        listing.column = floor_to_int(box.x0 / CELL);
        for (; listed && listing.column * CELL < box.x1; listing.column++) {
            listed = ARRAY_PUSH(listings, listing, error);
        }
    }
    return listed;
}

static uint32_t hash_of_cell(const Listing *listing) {
    const uint32_t mixed =
        (uint32_t)listing->column * 0x9e3779b1u + (uint32_t)listing->row * 0x85ebca6bu;
    return mixed >> 10;
}

static void write_stretch(Texel *texels, const Paths *paths, const Listing *listing) {
    const CoursePoint *ends = &paths->map.courses.items[listing->from];
    const PathPoint *points = &paths->points.items[listing->from];
    const Point corner = {listing->column * CELL, listing->row * CELL};
    texels[0] = (Texel){(float)(ends[0].place.x - corner.x), (float)(ends[0].place.z - corner.z),
                        (float)(ends[1].place.x - ends[0].place.x),
                        (float)(ends[1].place.z - ends[0].place.z)};
    texels[1] = (Texel){ends[0].half_width, ends[1].half_width, points[0].crown, points[1].crown};
}

static void fill_texels(Texel *texels, uint32_t table_size, const Listings *listings,
                        const Paths *paths) {
    Texel *run = NULL;
    for (size_t i = 0; i < listings->count; i++) {
        const Listing *listing = &listings->items[i];
        const size_t first = table_size + TEXELS_PER_STRETCH * i;
        if (!run || !is_same_run(listing - 1, listing)) {
            uint32_t probe = hash_of_cell(listing);
            while (texels[probe & (table_size - 1)].w > 0.0f) {
                probe++;
            }
            run = &texels[probe & (table_size - 1)];
            *run = (Texel){(float)listing->column, (float)listing->row, (float)first,
                           (float)listing->slot};
        }
        run->w += SLOT_CODES;
        write_stretch(&texels[first], paths, listing);
    }
}

static uint32_t table_size_for(const Listings *listings) {
    size_t runs = 0;
    for (size_t i = 0; i < listings->count; i++) {
        runs += i == 0 || !is_same_run(&listings->items[i - 1], &listings->items[i]);
    }
    uint32_t size = runs > 0 ? 1 : 0;
    while (size < TABLE_ROOM * runs) {
        size *= 2;
    }
    return size;
}

static bool upload(GroundPaths *paths, const Listings *listings, const World *world,
                   weald_error *error) {
    const uint32_t table_size = table_size_for(listings);
    const size_t rows = (table_size + TEXELS_PER_STRETCH * listings->count) / TEXTURE_WIDTH + 1;
    if (rows > MOST_ROWS) {
        return FAIL(error, "the paths cover too much ground to draw; expected fewer or narrower");
    }
    Texel *texels = allocate(rows * TEXTURE_WIDTH, sizeof *texels, error);
    if (!texels) {
        return false;
    }
    fill_texels(texels, table_size, listings, &world->ground.paths);
    paths->table_size = table_size;
    paths->texture = texture_create(
        UNIT_GROUND_PATHS, &(TextureDef){GL_RGBA32F, TEXTURE_WIDTH, (int)rows, .unfiltered = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TEXTURE_WIDTH, (int)rows, GL_RGBA, GL_FLOAT, texels);
    free(texels);
    return true;
}

bool ground_paths_update(GroundPaths *paths, const World *world, weald_error *error) {
    ground_paths_release(paths);
    const Courses *courses = &world->ground.paths.map.courses;
    Listings listings = {0};
    bool updated = true;
    for (size_t from = 0; updated && from < courses->count; from++) {
        updated = courses->items[from].is_last || list_stretch(&listings, world, from, error);
    }
    if (listings.count > 0) {
        qsort(listings.items, listings.count, sizeof *listings.items, compare_listings);
    }
    updated = updated && upload(paths, &listings, world, error);
    free(listings.items);
    return updated;
}

void ground_paths_bind(const GroundPaths *paths, const Frame *frame, const Program *program) {
    const Point cell = {floor(frame->eye.x / CELL), floor(frame->eye.z / CELL)};
    const float eye[] = {(float)cell.x, (float)cell.z, (float)(frame->eye.x - cell.x * CELL),
                         (float)(frame->eye.z - cell.z * CELL)};
    glUniform4fv(program->uniforms[UNIFORM_PATH_EYE], 1, eye);
    glUniform1i(program->uniforms[UNIFORM_PATH_TABLE_SIZE], (GLint)paths->table_size);
    texture_bind(UNIT_GROUND_PATHS, paths->texture);
}

bool ground_paths_touch(const World *world, weald_region region) {
    return river_map_touches(&world->ground.paths.map, region);
}

void ground_paths_release(GroundPaths *paths) {
    glDeleteTextures(1, &paths->texture);
    *paths = (GroundPaths){0};
}
