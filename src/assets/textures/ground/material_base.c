#include "assets/textures/ground/material_canvas.h"
#include "assets/textures/texels.h"
#include "base/hash.h"

#define MOST_FEATURES 256 /* of noise along a side */
#define MOST_BEDS 128
#define MOST_BLOCKS 64 /* along a side */
#define DETAIL_FEATURES 40

#define DETAIL_TONE 0.07f  /* how far the finest noise changes brightness */
#define GRAIN_TONE 0.5f    /* and the full grain, from its darkest to its lightest */
#define GRAIN_SLOPE 0.5f   /* the height of the full grain, in texels' widths */
#define BED_WANDER 0.022f  /* share of the tile by which beds rise and fall */
#define BED_UNEVENNESS 0.8 /* share of its thickness by which a bed's top may move */
#define BED_SEAM 0.14f     /* share of a bed that is worn back at its foot */
#define BED_LIP 2.0f       /* texels over which its top rises, so that the edge has no steps */
#define CRACK_WANDER 0.12f /* share of a block by which cracks stray */
#define CRACK_TONE 0.55f   /* the brightness in the depth of a crack */
/* Texels over which a face meets the next, so that the edge has no steps. */
#define BLOCK_BEVEL 4.0f
#define BLOCK_CONTRAST 0.3 /* of blocks' brightness, at a tilt of 1 */

static bool fill_noise(MaterialCanvas *canvas, const MaterialBaseDef *def, weald_error *error) {
    const int bumps = canvas_repeats(canvas, def->bump_size, MOST_FEATURES);
    const int patches = canvas_repeats(canvas, def->patch_size, MOST_FEATURES);
    return field_add_noise(&canvas->bumps, (FieldNoise){bumps, bumps, 5, 0.52f},
                           hash_text(canvas->seed, "bumps"), error) &&
           field_add_noise(&canvas->patches, (FieldNoise){patches, patches, 4, 0.7f},
                           hash_text(canvas->seed, "patches"), error) &&
           field_add_noise(&canvas->detail, (FieldNoise){DETAIL_FEATURES, DETAIL_FEATURES, 3, 0.9f},
                           hash_text(canvas->seed, "detail"), error);
}

static void paint_ground(MaterialCanvas *canvas, const MaterialBaseDef *def) {
    const int size = canvas->height.size;
    const Color4 own = color4_of(srgb_from_hex(def->color));
    const Color4 other =
        def->patch_color == NO_COLOR ? own : color4_of(srgb_from_hex(def->patch_color));
    const float grain_height = GRAIN_SLOPE * (float)(canvas->metres / size);
    for (uint32_t index = 0; index < (uint32_t)(size * size); index += LANES) {
        const Uint4 hashes = hash_lanes(canvas->seed + index + (Uint4){0, 1, 2, 3});
        const Float4 random = lanes_from_int((Int4)(hashes >> 8)) * 0x1p-24f; /* as hash_unit() */
        const Float4 grain = (float)def->grain * (random - 0.5f);
        const Float4 patch = lanes_ramp(-0.4f, 0.7f, *(Float4 *)&canvas->patches.values[index]);
        const Float4 tone =
            1.0f + GRAIN_TONE * grain + DETAIL_TONE * *(Float4 *)&canvas->detail.values[index];
        const Color4 color = color4_round(color4_scale(color4_lerp(own, other, patch), tone));
        texels_store(canvas->color->pixels + (size_t)index * IMAGE_CHANNELS,
                     (Texels){color, lanes_of(0)});
        *(Float4 *)&canvas->height.values[index] =
            (float)def->bump_height * *(Float4 *)&canvas->bumps.values[index] +
            grain_height * grain;
    }
}

static void raise_and_tone(MaterialCanvas *canvas, int index, float rise, float tone) {
    uint8_t *texel = canvas->color->pixels + (size_t)index * IMAGE_CHANNELS;
    srgb_store(texel, vec3_scale(srgb_load(texel), tone), 0);
    canvas->height.values[index] += rise;
}

/* Where a bed starts, in mean beds from the top of the tile. */
static float bed_top(uint32_t seed, int bed, int count) {
    return (float)(bed + BED_UNEVENNESS * hash_unit(hash_mix(seed, wrap_index(bed, count))));
}

static void paint_strata(MaterialCanvas *canvas, const StrataDef *def) {
    const int size = canvas->height.size;
    const int count = canvas_repeats(canvas, def->thickness, MOST_BEDS);
    const uint32_t seed = hash_text(canvas->seed, "strata");
    for (int index = 0; index < size * size; index++) {
        const int row = index / size;
        const float wander = BED_WANDER * 0.5f * canvas->bumps.values[index];
        const float place = ((float)row / (float)size + wander) * (float)count;
        int bed = floor_to_int(place);
        bed -= place < bed_top(seed, bed, count);
        const float seam =
            ramp(0, BED_SEAM, bed_top(seed, bed + 1, count) - place) *
            ramp(0, BED_LIP * (float)count / (float)size, place - bed_top(seed, bed, count));
        Rng rng = {hash_mix(seed + 1, wrap_index(bed, count))};
        const float proud = (float)rng_unit(&rng);
        const float tone = 1.0f + (float)(def->contrast * rng_range(&rng, -0.4, 0.4));
        /* A bed stands out along some of its length, and is flush elsewhere. */
        const float strength = ramp(-0.8f, 0.6f, canvas->patches.values[index] * (2 * proud - 1));
        raise_and_tone(canvas, index, (float)def->depth * strength * (0.5f + proud) * (seam - 0.5f),
                       tone);
    }
}

/* One cell of a Voronoi pattern. */
typedef struct Block {
    float x, y;           /* its middle, within its square of the lattice */
    float tilt_x, tilt_y; /* m of rise across that square */
    float tone;
} Block;

typedef struct Blocks {
    int across, down;
    Block *items; /* with a border of one all round, which repeats the far side */
} Blocks;

static void place_blocks(const Blocks *blocks, const MaterialCanvas *canvas, const CracksDef *def) {
    Block *block = blocks->items;
    for (int row = -1; row <= blocks->down; row++) {
        for (int column = -1; column <= blocks->across; column++, block++) {
            Rng rng = {hash_cell(canvas->seed, wrap_index(column, blocks->across),
                                 wrap_index(row, blocks->down))};
            const double rise = def->tilt * canvas->metres;
            block->x = (float)rng_unit(&rng);
            block->y = (float)rng_unit(&rng);
            block->tilt_x = (float)(rng_range(&rng, -rise, rise) / blocks->across);
            block->tilt_y = (float)(rng_range(&rng, -rise, rise) / blocks->down);
            block->tone = (float)(1.0 + BLOCK_CONTRAST * def->tilt * rng_range(&rng, -1, 1));
        }
    }
}

typedef struct BlockHit {
    const Block *block;
    float dx, dy; /* to its middle, in squares */
    float edge;   /* about how far it is to the next block, in squares */
} BlockHit;

static BlockHit find_block(const Blocks *blocks, float x, float y) {
    const int column = floor_to_int(x);
    const int row = floor_to_int(y);
    const int stride = blocks->across + 2;
    const Block *corner =
        &blocks->items[wrap_index(row, blocks->down) * stride + wrap_index(column, blocks->across)];
    float nearest = INFINITY;
    float second = INFINITY;
    BlockHit hit = {.block = corner};
    for (int down = 0; down < 3; down++) {
        for (int across = 0; across < 3; across++) {
            const Block *block = &corner[down * stride + across];
            const float dx = (float)(column + across - 1) + block->x - x;
            const float dy = (float)(row + down - 1) + block->y - y;
            const float squared = dx * dx + dy * dy;
            second = MIN(second, MAX(squared, nearest));
            if (squared < nearest) {
                nearest = squared;
                hit = (BlockHit){block, dx, dy, 0};
            }
        }
    }
    hit.edge = sqrtf(second) - sqrtf(nearest);
    return hit;
}

static bool paint_cracks(MaterialCanvas *canvas, const CracksDef *def, weald_error *error) {
    Blocks blocks = {.across = canvas_repeats(canvas, def->size[0], MOST_BLOCKS),
                     .down = canvas_repeats(canvas, def->size[1], MOST_BLOCKS)};
    blocks.items =
        allocate((size_t)(blocks.across + 2) * (size_t)(blocks.down + 2), sizeof(Block), error);
    if (!blocks.items) {
        return false;
    }
    place_blocks(&blocks, canvas, def);
    const int size = canvas->height.size;
    const float width = (float)(def->width * MAX(blocks.across, blocks.down) / canvas->metres);
    const float bevel = BLOCK_BEVEL * (float)MAX(blocks.across, blocks.down) / (float)size;
    const float opens_at = (float)(2.0 * def->closed - 1.0); /* a level of the noise */
    for (int y = 0, index = 0; y < size; y++) {
        for (int x = 0; x < size; x++, index++) {
            const float patch = canvas->patches.values[index];
            const float bump = canvas->bumps.values[index];
            const BlockHit hit =
                find_block(&blocks, (float)(x * blocks.across) / (float)size + CRACK_WANDER * bump,
                           (float)(y * blocks.down) / (float)size + CRACK_WANDER * patch);
            const float open = ramp(opens_at - 0.3f, opens_at + 0.3f, patch - bump);
            const float crack = open * ramp(width, 0, hit.edge);
            const float face = (hit.dx * hit.block->tilt_x + hit.dy * hit.block->tilt_y) *
                               ramp(0, bevel, hit.edge);
            raise_and_tone(canvas, index, face - (float)def->depth * crack,
                           hit.block->tone * lerpf(1, CRACK_TONE, crack * crack));
        }
    }
    free(blocks.items);
    return true;
}

bool paint_material_base(MaterialCanvas *canvas, const MaterialDef *def, weald_error *error) {
    if (!fill_noise(canvas, &def->base, error)) {
        return false;
    }
    paint_ground(canvas, &def->base);
    if (def->strata.depth > 0.0) {
        paint_strata(canvas, &def->strata);
    }
    return def->cracks.depth == 0.0 || paint_cracks(canvas, &def->cracks, error);
}
