#include "assets/textures/ground_textures.h"

#include "assets/textures/leaf/canvas.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/noise.h"
#include "base/trig.h"
#include "base/vec.h"

#define SIZE GROUND_TEXTURE_SIZE
#define RIPPLE_SIZE 128
#define SHADE_REACH 1.7f /* of the shade around a piece, as the square of the piece's own size */

/* A stone, a leaf or a twig, lying on the ground. Lengths are texels, and heights 0 to 1. */
typedef struct Piece {
    double x, y;
    SinCos turn;
    double half_length, half_width;
    double pointedness; /* 0 is an ellipse, 1 a leaf */
    double base, dome;  /* the height of its rim, and how far its middle rises above that */
    Vec3 color;
} Piece;

static uint8_t *texel_at(Image *image, int x, int y) {
    return image_texel(image, x & (SIZE - 1), y & (SIZE - 1));
}

static void set_texel(uint8_t *texel, Vec3 color, double height) {
    texel[0] = to_byte(color.x);
    texel[1] = to_byte(color.y);
    texel[2] = to_byte(color.z);
    texel[3] = to_byte(height);
}

static inline Color4 to_bytes(Vec3 color, Float4 tone) {
    return color4_round(color4_scale(color4_of(color), tone * (float)UINT8_MAX));
}

static void fill_with_grit(Image *image, Vec3 color, float height) {
    for (uint32_t index = 0; index < SIZE * SIZE; index += LANES) {
        const Uint4 hashes = hash_lanes(index + (Uint4){0, 1, 2, 3});
        const Float4 grain = lanes_from_int((Int4)(hashes >> 8)) * 0x1p-24f; /* as hash_unit() */
        const Texels grit = {to_bytes(color, 0.85f + 0.3f * grain),
                             round_to_byte((height + 0.03f * grain) * UINT8_MAX)};
        texels_store(image->pixels + (size_t)index * IMAGE_CHANNELS, grit);
    }
}

/* `along` and `across` are in the piece's own half sizes. It darkens what lies lower around it. */
static inline Texels cover_with_piece(Texels under, const Piece *piece, Float4 along,
                                      Float4 across) {
    const Float4 pointed = lanes_of((float)piece->pointedness);
    const Float4 out = along * along + lanes_lerp(across * across, lanes_abs(across), pointed);
    const Float4 rise = (float)piece->dome * lanes_sqrt(lanes_max(1.0f - out, lanes_of(0)));
    const Float4 height = round_to_byte(((float)piece->base + rise) * UINT8_MAX);
    const Float4 fold = lanes_choose(across > 0, 0.1f * pointed, lanes_of(0));
    const Int4 on_piece = out < 1;
    const Float4 tone = lanes_choose(on_piece, 1.0f - 0.18f * out - fold, lanes_of(0));
    const Float4 shade = lanes_lerp(lanes_of(0.72f), lanes_of(1), lanes_ramp(1, SHADE_REACH, out));
    const Color4 shaded = color4_round(color4_scale(under.color, shade));
    const Color4 over = color4_choose(on_piece, to_bytes(piece->color, tone), shaded);
    const Int4 on_top = under.alpha <= height;
    return (Texels){color4_choose(on_top, over, under.color),
                    lanes_choose(on_top & on_piece, height, under.alpha)};
}

static void lay_piece(Image *image, Piece piece) {
    const int reach = (int)(sqrtf(SHADE_REACH) * piece.half_length) + 1;
    const Span box = {(int)piece.x - reach, (int)piece.x + reach};
    const Vec3 ahead = to_vec3(dvec3(piece.turn.cos, piece.turn.sin, 0.0));
    const Vec3 along = vec3_scale(ahead, (float)(1.0 / piece.half_length));
    const Vec3 across = vec3_scale(right_of(ahead), (float)(-1.0 / piece.half_width));
    /* A band goes by the middles of texels, and a piece by their corners. */
    const Band band = band_along(to_vec3(dvec3(piece.x + 0.5, piece.y + 0.5, 0.0)), ahead,
                                 SHADE_REACH * (float)piece.half_width + 1.5f);
    for (int y = (int)piece.y - reach; y <= (int)piece.y + reach; y++) {
        const Span columns = band_span(band, y, box);
        const float dy = (float)(y - piece.y);
        /* From a whole number of lanes, so that none wraps round the picture's side. */
        for (int x = columns.first & -LANES; x <= columns.last; x += LANES) {
            const Float4 dx = (float)(x - piece.x) + (Float4){0, 1, 2, 3};
            uint8_t *first = texel_at(image, x, y);
            texels_store(first,
                         cover_with_piece(texels_load(first), &piece, dx * along.x + dy * along.y,
                                          dx * across.x + dy * across.y));
        }
    }
}

static Piece random_piece(Rng *rng, const Vec3 *palette, size_t color_count) {
    Piece piece = {0};
    piece.x = rng_range(rng, 0.0, SIZE);
    piece.y = rng_range(rng, 0.0, SIZE);
    piece.turn = exact_sincos(rng_range(rng, 0.0, TAU));
    piece.color = palette[rng_hash(rng) % color_count];
    piece.color = vec3_scale(piece.color, (float)rng_range(rng, 0.8, 1.15));
    return piece;
}

static void paint_gravel(Image *image) {
    static const Vec3 palette[] = {{0.55f, 0.53f, 0.49f}, {0.58f, 0.5f, 0.39f},
                                   {0.4f, 0.4f, 0.4f},    {0.53f, 0.43f, 0.34f},
                                   {0.68f, 0.65f, 0.58f}, {0.45f, 0.44f, 0.37f}};
    const int count = 2200;
    fill_with_grit(image, vec3(0.54f, 0.48f, 0.37f), 0.1f);
    Rng rng = {1};
    for (int i = 0; i < count; i++) {
        const double size = square(square((double)i / count)); /* many small, and a few large */
        Piece stone = random_piece(&rng, palette, COUNT_OF(palette));
        stone.half_length = lerp(2.5, 14.0, square(size));
        stone.half_width = stone.half_length * rng_range(&rng, 0.6, 0.9);
        stone.base = 0.13 + 0.2 * size;
        stone.dome = stone.half_length / 22.0;
        lay_piece(image, stone);
    }
}

static void paint_litter(Image *image) {
    static const Vec3 palette[] = {{0.46f, 0.37f, 0.25f}, {0.38f, 0.3f, 0.22f},
                                   {0.54f, 0.43f, 0.25f}, {0.45f, 0.33f, 0.22f},
                                   {0.34f, 0.28f, 0.2f},  {0.45f, 0.42f, 0.22f}};
    const int count = 1900;
    const int leaves_per_twig = 45;
    fill_with_grit(image, vec3(0.3f, 0.24f, 0.18f), 0.1f);
    Rng rng = {2};
    for (int i = 0; i < count; i++) {
        const bool twig = i % leaves_per_twig == 0;
        Piece piece = random_piece(&rng, palette, COUNT_OF(palette));
        piece.half_length = rng_range(&rng, 7.0, 14.0) * (twig ? 3.0 : 1.0);
        piece.half_width = twig ? 1.4 : 0.55 * piece.half_length;
        piece.pointedness = twig ? 0.0 : 0.85;
        piece.base = lerp(0.15, 0.75, (double)i / count);
        piece.dome = 0.2;
        lay_piece(image, piece);
    }
}

static void paint_thatch(Image *image) {
    static const Vec3 palette[] = {
        {0.7f, 0.72f, 0.7f}, {0.85f, 0.76f, 0.72f}, {0.62f, 0.7f, 0.66f}};
    const int count = 2600;
    /* Each straw is laid in short parts, as the work grows with a piece's length squared. */
    const int parts = 3;
    fill_with_grit(image, vec3(0.5f, 0.42f, 0.42f), 0.05f);
    Rng rng = {3};
    for (int i = 0; i < count; i++) {
        Piece piece = random_piece(&rng, palette, COUNT_OF(palette));
        piece.half_length = 7.0;
        piece.half_width = 1.5;
        piece.base = lerp(0.1, 0.9, (double)i / count);
        piece.color = vec3_scale(piece.color, (float)lerp(0.75, 1.2, piece.base));
        for (int part = 0; part < parts; part++) {
            lay_piece(image, piece);
            piece.x += 1.5 * piece.half_length * piece.turn.cos;
            piece.y += 1.5 * piece.half_length * piece.turn.sin;
        }
    }
}

/* It is broad enough to be worked out at every other texel. */
static void paint_rock(Image *image) {
    const NoiseTile relief = {.seed = 4, .across = 5, .down = 9, .octaves = 5};
    const NoiseTile blocks = {.seed = 5, .across = 6, .down = 11};
    const Vec3 grey = {0.47f, 0.46f, 0.44f};
    const Vec3 ochre = {0.53f, 0.48f, 0.39f};
    for (int y = 0; y < SIZE; y += 2) {
        for (int x = 0; x < SIZE; x += 2) {
            const double rough = noise_tiled(&relief, (double)x / SIZE, (double)y / SIZE);
            const NoiseCell block = noise_cell_tiled(&blocks, (double)x / SIZE + 0.03 * rough,
                                                     (double)y / SIZE + 0.02 * rough);
            const double whole =
                smoothstep(0.0, 0.12, block.second - block.distance + 0.08 * rough + 0.03);
            const double step = hash_unit(block.hash);
            const Vec3 stone = vec3_lerp(grey, ochre, (float)saturate(0.6 * step + rough));
            for (int i = 0; i < 4; i++) {
                const double grain = hash_unit(hash_cell(2, x + i % 2, y + i / 2));
                const double tone = lerp(0.55, 0.9, whole) + 0.16 * rough + 0.12 * grain;
                set_texel(texel_at(image, x + i % 2, y + i / 2), vec3_scale(stone, (float)tone),
                          0.25 + 0.3 * rough + whole * (0.15 + 0.25 * step));
            }
        }
    }
}

bool paint_ground_texture(GroundTexture skin, Image *image, weald_error *error) {
    static void (*const painters[GROUND_TEXTURE_COUNT])(Image *) = {[GROUND_GRAVEL] = paint_gravel,
                                                                    [GROUND_LITTER] = paint_litter,
                                                                    [GROUND_ROCK] = paint_rock,
                                                                    [GROUND_THATCH] = paint_thatch};
    if (!image_create(image, SIZE, SIZE, error)) {
        return false;
    }
    painters[skin](image);
    return true;
}

bool paint_ripples(Image *image, weald_error *error) {
    if (!image_create(image, RIPPLE_SIZE, RIPPLE_SIZE, error)) {
        return false;
    }
    const NoiseTile waves = {.seed = 6, .across = 7, .down = 9, .octaves = 2};
    const NoiseTile net = {.seed = 7, .across = 8, .down = 8};
    const double texel = 1.0 / RIPPLE_SIZE;
    const double steepness = 1.7; /* brings the slopes to about the full range */
    for (int y = 0; y < RIPPLE_SIZE; y++) {
        for (int x = 0; x < RIPPLE_SIZE; x++) {
            const double u = x * texel;
            const double v = y * texel;
            const double height = noise_tiled(&waves, u, v);
            const double slope_x = steepness * (noise_tiled(&waves, u + texel, v) - height);
            const double slope_y = steepness * (noise_tiled(&waves, u, v + texel) - height);
            const NoiseCell mesh = noise_cell_tiled(&net, u + 0.03 * height, v + 0.04 * slope_x);
            const double thread = square(square(mesh.distance / mesh.second));
            set_texel(image_texel(image, x, y),
                      to_vec3(dvec3(0.5 + slope_x, 0.5 + slope_y, thread)),
                      0.4 * thread + 0.3 + 0.5 * height);
        }
    }
    return true;
}
