#include "render/ground_pass.h"

#include "base/region.h"
#include "paint/ground_skins.h"
#include "render/grass_mask.h"
#include "render/ground_tile.h"
#include "render/tile_store.h"

#define TILE_CAPACITY 1536
#define INDEX_COUNT (6 * QUARTER_CELLS * QUARTER_CELLS)
#define FORESIGHT 6.0    /* m that the eye may move before it needs a tile that is not ordered */
#define SPLIT_WITHIN 2.0 /* tile widths; ground_tile.glsl's morph is fitted to this */

/* m: where pixels are wider, pebbles and leaves cannot be made out. */
#define FINEST_FAR_PIXEL 0.14

/* Versions of ground.frag, in the order of their programs. */
typedef enum GroundShader {
    SHADER_TURF,
    SHADER_FLOOR,
    SHADER_SHORE,
    SHADER_FULL,
    SHADER_FAR,
    SHADER_FAR_PLAIN,
    SHADER_COUNT,
} GroundShader;

/* The camera has a list of instances for each shader and one for water; other lenses have one. */
#define WATER_LIST SHADER_COUNT
#define LIST_COUNT (WATER_LIST + LENS_COUNT)

static int list_of_lens(LensId lens) {
    return WATER_LIST + (int)lens;
}

typedef struct TileInstance {
    float corner[2]; /* x and z from the eye */
    float cell;      /* m */
    float unused;
    float texel[2];
    float padding[2];
} TileInstance;

struct GroundPass {
    const World *world;
    Geometry grid;
    GLuint skins;
    GLuint mask; /* 0 until a frame needs it */
    TileStore store;
    GroundTile tiles[TILE_CAPACITY];
    int chosen[TILE_CAPACITY]; /* this frame's slots, nearest first */
    int chosen_count;
    ARRAY_OF(TileInstance) lists[LIST_COUNT];
    Batch batches[LIST_COUNT];
};

static Geometry make_grid(void) {
    enum {
        SIDE = QUARTER_CELLS + 1
    };
    float vertices[SIDE][SIDE][3]; /* column, row and the number of its record */
    uint32_t indices[INDEX_COUNT];
    uint32_t *index = indices;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            vertices[row][column][0] = (float)column;
            vertices[row][column][1] = (float)row;
            vertices[row][column][2] = (float)(row * TILE_VERTICES + column);
            const uint32_t here = row * SIDE + column;
            const uint32_t below = here + SIDE;
            const uint32_t cell[] = {here, below, below + 1, here, below + 1, here + 1};
            for (size_t i = 0; row < QUARTER_CELLS && column < QUARTER_CELLS && i < COUNT_OF(cell);
                 i++) {
                *index++ = cell[i];
            }
        }
    }
    const Geometry grid = geometry_create(vertices, sizeof vertices, indices, INDEX_COUNT);
    geometry_attribute(0, 3, GL_FLOAT, sizeof vertices[0][0], 0);
    return grid;
}

static bool paint_skin(void *images, size_t skin, weald_error *error) {
    return paint_ground_skin((GroundSkin)skin, (Image *)images + skin, error);
}

static bool load_skins(GroundPass *pass, weald_error *error) {
    const int mip_count = 8;
    Image images[GROUND_SKIN_COUNT] = {0};
    const bool painted = jobs_run(pass->world->jobs, GROUND_SKIN_COUNT, paint_skin, images, error);
    glGenTextures(1, &pass->skins);
    texture_bind_array(UNIT_GROUND_SKINS, pass->skins);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, mip_count, GL_RGBA8, GROUND_SKIN_SIZE, GROUND_SKIN_SIZE,
                   GROUND_SKIN_COUNT);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int skin = 0; skin < GROUND_SKIN_COUNT; skin++) {
        if (painted) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, skin, GROUND_SKIN_SIZE, GROUND_SKIN_SIZE,
                            1, GL_RGBA, GL_UNSIGNED_BYTE, images[skin].pixels);
        }
        image_release(&images[skin]);
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return painted;
}

static bool make_tile(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    GroundPass *pass = owner;
    return ground_tile_make(pass->world, key, &pass->tiles[slot], records, error);
}

GroundPass *ground_pass_create(const World *world, weald_error *error) {
    GroundPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->world = world;
    pass->grid = make_grid();
    const TileMaker maker = {.make = make_tile, .owner = pass, .jobs = world->jobs};
    if (!load_skins(pass, error) ||
        !tile_store_create(&pass->store, TILE_CAPACITY, TILE_VERTICES * TILE_VERTICES, maker,
                           error)) {
        ground_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

void ground_pass_forget(GroundPass *pass) {
    tile_cache_clear(&pass->store.cache);
    glDeleteTextures(1, &pass->mask);
    pass->mask = 0;
}

static bool any_lens_may_see(const Frame *frame, weald_region region) {
    const HeightRange heights = ground_height_range(&frame->world->ground, region);
    for (LensId lens = 0; lens < LENS_COUNT; lens++) {
        if (frame_sees(frame, lens, region, heights.low, heights.high)) {
            return true;
        }
    }
    return false;
}

static double distance_to_tile(const Frame *frame, weald_region region) {
    return sqrt(square(frame_distance_to(frame, region)) + square(frame->eye_height));
}

static void choose_tiles(GroundPass *pass, const Frame *frame, TileKey key) {
    const weald_region region = ground_tile_region(&pass->world->ground, key);
    if (frame_distance_to(frame, region) > frame->lenses[LENS_CAMERA].far ||
        !any_lens_may_see(frame, region)) {
        return;
    }
    if (key.level > 0 && distance_to_tile(frame, region) < SPLIT_WITHIN * (region.x1 - region.x0)) {
        for (int i = 0; i < 4; i++) {
            choose_tiles(pass, frame, frame_quarter(frame, key, region, i, key.level - 1));
        }
        return;
    }
    const int slot = tile_cache_claim(&pass->store.cache, key, frame->number);
    if (slot != NO_SLOT) {
        pass->chosen[pass->chosen_count++] = slot;
    }
}

/* Every tile that choose_tiles() might want, looking any way from anywhere near. */
static void foresee_tiles(GroundPass *pass, const Frame *frame, TileKey key) {
    const weald_region region = ground_tile_region(&pass->world->ground, key);
    const double side = region.x1 - region.x0;
    const double margin = FORESIGHT + 0.1 * side; /* larger tiles take longer to make */
    if (frame_distance_to(frame, region) - margin > frame->lenses[LENS_CAMERA].far) {
        return;
    }
    const double past_split = distance_to_tile(frame, region) - SPLIT_WITHIN * side;
    for (int i = 0; key.level > 0 && past_split < margin && i < 4; i++) {
        foresee_tiles(pass, frame, frame_quarter(frame, key, region, i, key.level - 1));
    }
    if (key.level == 0 || past_split > -margin) {
        tile_cache_foresee(&pass->store.cache, key);
    }
}

/* The roots are the four tiles around the lattice point nearest the eye, at a level so coarse that
 * they hold all that is in view. */
static void visit_roots(GroundPass *pass, const Frame *frame,
                        void (*visit)(GroundPass *, const Frame *, TileKey)) {
    TileKey root = {0};
    while (ground_tile_region(&pass->world->ground, root).x1 <
           2.0 * frame->lenses[LENS_CAMERA].far) {
        root.level++;
    }
    const double side = ground_tile_region(&pass->world->ground, root).x1;
    const int32_t column = floor_to_int(frame->eye.x / side - 0.5);
    const int32_t row = floor_to_int(frame->eye.z / side - 0.5);
    for (int quarter = 0; quarter < 4; quarter++) {
        visit(pass, frame, (TileKey){root.level, column + quarter % 2, row + quarter / 2});
    }
}

/* Whether ground.vert could paint woods on any of a region. */
static bool may_show_far_woods(const Frame *frame, weald_region region) {
    const SceneDef *def = &frame->world->def;
    const weald_region inside = region_widen(ground_bounds(&frame->world->ground), -10.0);
    const bool past_edge =
        !region_holds(inside, region.x0, region.z0) || !region_holds(inside, region.x1, region.z1);
    const double farthest = distance_to_tile(frame, region) + 2.0 * (region.x1 - region.x0);
    return (past_edge && def->terrain.backdrop_woods > 0.0) ||
           farthest > 0.6 * frame_tree_reach(frame);
}

/* The simplest that can show all that is there. */
static GroundShader shader_for(const GroundPass *pass, const Frame *frame, weald_region region,
                               unsigned features) {
    if (frame_distance_to(frame, region) * frame->pixel_angle > FINEST_FAR_PIXEL) {
        const bool plain =
            !(features & (SHOWS_WATER | SHOWS_ROCK)) && !pass->world->def.grass.mask.image;
        return plain ? SHADER_FAR_PLAIN : SHADER_FAR;
    }
    if (may_show_far_woods(frame, region)) {
        return SHADER_FULL;
    }
    if (pass->world->def.grass.mask.image) {
        features |= SHOWS_SOIL;
    }
    if (!(features & SHOWS_SOIL)) {
        return SHADER_TURF;
    }
    if (!(features & (SHOWS_WATER | SHOWS_ROCK))) {
        return SHADER_FLOOR;
    }
    return features & (SHOWS_LITTER | SHOWS_ROCK) ? SHADER_FULL : SHADER_SHORE;
}

static bool add_quarter(GroundPass *pass, const Frame *frame, int slot, int index,
                        weald_error *error) {
    const GroundQuarter *quarter = &pass->tiles[slot].quarters[index];
    const weald_region whole =
        ground_tile_region(&pass->world->ground, pass->store.cache.slots[slot].key);
    const double side = 0.5 * (whole.x1 - whole.x0);
    const weald_region region =
        region_square(whole.x0 + (index & 1) * side, whole.z0 + (index >> 1) * side, side);
    TileInstance instance = {
        .corner = {(float)(region.x0 - frame->eye.x), (float)(region.z0 - frame->eye.z)},
        .cell = (float)(2.0 * side / TILE_CELLS),
    };
    tile_store_locate(&pass->store, slot, instance.texel);
    instance.texel[0] += (float)ground_quarter_first_record(index);

    bool added = true;
    for (LensId lens = 0; added && lens < LENS_COUNT; lens++) {
        if (frame_sees(frame, lens, region, quarter->low, quarter->high)) {
            const int list = lens == LENS_CAMERA
                                 ? (int)shader_for(pass, frame, region, quarter->features)
                                 : list_of_lens(lens);
            added = ARRAY_PUSH(&pass->lists[list], instance, error);
        }
    }
    const double level = ground_water_level(&pass->world->ground);
    if (added && quarter->low < level && frame_sees(frame, LENS_CAMERA, region, level, level)) {
        added = ARRAY_PUSH(&pass->lists[WATER_LIST], instance, error);
    }
    return added;
}

static bool batch_quarters(GroundPass *pass, Frame *frame, weald_error *error) {
    bool batched = true;
    for (int i = 0; batched && i < 4 * pass->chosen_count; i++) {
        batched = add_quarter(pass, frame, pass->chosen[i / 4], i % 4, error);
    }
    for (int list = 0; list < LIST_COUNT; list++) {
        batched =
            batched && frame_add_batch(frame, pass->lists[list].items, pass->lists[list].count,
                                       sizeof(TileInstance), &pass->batches[list], error);
        pass->lists[list].count = 0;
    }
    return batched;
}

bool ground_pass_gather(GroundPass *pass, Frame *frame, weald_error *error) {
    if (!pass->mask && !grass_mask_create(pass->world, &pass->mask, error)) {
        return false;
    }
    pass->chosen_count = 0;
    visit_roots(pass, frame, choose_tiles);
    if (!tile_cache_fill(&pass->store.cache, error)) {
        return false;
    }
    if (frame->foreseeing &&
        tile_cache_begin_survey(&pass->store.cache, frame->eye, 0.5 * FORESIGHT, frame->number)) {
        visit_roots(pass, frame, foresee_tiles);
    }
    return batch_quarters(pass, frame, error);
}

static void draw_tiles(const GroundPass *pass, Frame *frame, ProgramId program, Batch batch) {
    frame_use_program(frame, program);
    texture_bind(UNIT_DATA, pass->store.texture);
    texture_bind_array(UNIT_GROUND_SKINS, pass->skins);
    texture_bind(UNIT_GRASS_MASK, pass->mask);
    frame_draw(frame, &pass->grid, (IndexRange){0, INDEX_COUNT}, batch);
}

void ground_pass_draw(const GroundPass *pass, Frame *frame, LensId lens) {
    /* Only slopes that face away from the sun cast, so sunlit ground never shades itself. */
    const bool shadow = lens_is_cascade(lens);
    glEnable(GL_CULL_FACE);
    glCullFace(shadow ? GL_FRONT : GL_BACK);
    if (lens != LENS_CAMERA) {
        draw_tiles(pass, frame, shadow ? PROGRAM_GROUND_SHADOW : PROGRAM_GROUND_FAR_PLAIN,
                   pass->batches[list_of_lens(lens)]);
    }
    for (int shader = 0; lens == LENS_CAMERA && shader < SHADER_COUNT; shader++) {
        draw_tiles(pass, frame, PROGRAM_GROUND_TURF + shader, pass->batches[shader]);
    }
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
}

bool ground_pass_has_water(const GroundPass *pass) {
    return pass->batches[WATER_LIST].count > 0;
}

void ground_pass_draw_water(const GroundPass *pass, Frame *frame, GLuint mirror) {
    texture_bind(UNIT_COLOR, mirror);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_tiles(pass, frame, PROGRAM_WATER, pass->batches[WATER_LIST]);
    glDisable(GL_BLEND);
}

void ground_pass_destroy(GroundPass *pass) {
    if (pass) {
        geometry_release(&pass->grid);
        glDeleteTextures(1, &pass->skins);
        glDeleteTextures(1, &pass->mask);
        tile_store_release(&pass->store);
        for (int list = 0; list < LIST_COUNT; list++) {
            free(pass->lists[list].items);
        }
        free(pass);
    }
}
