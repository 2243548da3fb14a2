#include "assets/textures/ground/material_canvas.h"
#include "assets/textures/texels.h"
#include "base/hash.h"
#include "base/trig.h"

#define FACETS 6
#define NARROWEST (1.0 / 400.0) /* share of the tile: a piece must be over a texel wide */
#define MOST_PIECES 60000
#define MOST_WORK 16.0    /* tiles' areas that the boxes round one kind of piece may add up to */
#define FULL_BEND 0.4     /* how far the ends move aside, in half lengths */
#define SIZE_STEPS 16     /* at which the mean area of a piece is taken */
#define PILED_TILT 0.22   /* rise over run of a heaped piece, at most */
#define BURIED_TONE 0.72  /* the brightness of the bottom of a heap */
#define LOBE_DEPTH 0.55f  /* how much narrower a piece is between its lobes */
#define VEIN_PAIRS 3.5f   /* along half of a leaf */
#define VEIN_SWEEP 0.45f  /* half lengths that a vein runs forward on its way to the edge */
#define PALMATE_FAN 4.4   /* radians over which the lobes of one leaf spread */
#define RIM_TONE 0.12f    /* how much darker a piece is at its rim */
#define SPECKLE_TONE 0.1f /* how far the finest noise changes its brightness */

/* Lengths are texels, and heights metres. */
typedef struct Piece {
    float x, y;
    float cos, sin;
    float half_length, half_width;
    float bend;              /* how far its ends lie aside, in half widths */
    float level, dome;       /* the height of its rim, and how far its middle rises above that */
    float tilt[2];           /* the rise from its middle to its end, and to its side */
    float facets[FACETS][2]; /* outward normals, each over its distance from the middle */
    Vec3 color;
} Piece;

/* Rises from 0 at each whole number to 1 half way between them. */
static inline Float4 zigzag(Float4 x) {
    const Float4 positive = lanes_abs(x);
    return 1.0f - lanes_abs(2.0f * (positive - lanes_trunc(positive)) - 1.0f);
}

/* 0 in the middle of a piece and 1 on its outline. `along` and `across` are in its half sizes. */
static inline Float4 outwardness(const PiecesDef *def, const Piece *piece, Float4 along,
                                 Float4 across) {
    if (def->lobes > 0) {
        const Float4 gap = zigzag((along + 1.0f) * (0.5f * (float)def->lobes) + 0.5f);
        across *= 1.0f + LOBE_DEPTH * gap * gap;
    }
    const Float4 round = along * along + lanes_lerp(across * across, lanes_abs(across),
                                                    lanes_of((float)def->pointed));
    if (def->angular == 0.0) {
        return round;
    }
    Float4 faceted = lanes_of(0);
    for (int i = 0; i < FACETS; i++) {
        faceted = lanes_max(faceted, along * piece->facets[i][0] + across * piece->facets[i][1]);
    }
    return lanes_max(round, lanes_lerp(round, faceted, lanes_of((float)def->angular)));
}

/* A factor of brightness: one half of a leaf is turned from the light, and its veins are pale. */
static inline Float4 vein_tone(const PiecesDef *def, Float4 along, Float4 across) {
    const Float4 aside = lanes_abs(across);
    const Float4 midrib = lanes_ramp(0.16f, 0, aside);
    const Float4 veins =
        lanes_ramp(0.4f, 0, zigzag((along + 2.0f - VEIN_SWEEP * aside) * VEIN_PAIRS));
    const Float4 fold = lanes_choose(across > 0, lanes_of(-0.08f), lanes_of(0));
    return 1.0f + (float)def->veins * (0.22f * midrib + 0.1f * veins + fold);
}

/* Paints four texels, from `index` on, where the piece is above what is there. */
static inline void paint_texels(MaterialCanvas *canvas, const PiecesDef *def, const Piece *piece,
                                size_t index, Float4 along, Float4 across) {
    across -= piece->bend * along * along;
    const Float4 inside = 1.0f - outwardness(def, piece, along, across);
    if (!lanes_any(inside > 0)) {
        return;
    }
    const Float4 rounded = lanes_sqrt(lanes_max(inside, lanes_of(0)));
    const Float4 flat_topped = lanes_min(2.0f * inside, lanes_of(1));
    const Float4 height =
        piece->level + piece->tilt[0] * along + piece->tilt[1] * across +
        piece->dome * lanes_lerp(rounded, flat_topped, lanes_of((float)def->angular));
    Float4 *ground = (Float4 *)&canvas->height.values[index];
    const Float4 soft_edge = lanes_unit_clamp(inside * (0.5f * piece->half_width + 1.0f));
    const Float4 cover = lanes_choose((inside > 0) & (height > *ground), soft_edge, lanes_of(0));
    Float4 tone = 1.0f - RIM_TONE * lanes_unit_clamp(1.0f - inside) +
                  SPECKLE_TONE * *(Float4 *)&canvas->detail.values[index];
    if (def->veins > 0.0) {
        tone *= vein_tone(def, along, across);
    }
    uint8_t *first = canvas->color->pixels + index * IMAGE_CHANNELS;
    Texels texels = texels_load(first);
    texels.color =
        color4_round(color4_lerp(texels.color, color4_scale(color4_of(piece->color), tone), cover));
    texels_store(first, texels);
    *ground = lanes_lerp(*ground, height, cover);
}

WIDE_LANES static void paint_piece(MaterialCanvas *canvas, const PiecesDef *def,
                                   const Piece *piece) {
    const int size = canvas->height.size;
    const float aside = piece->half_width * (1.0f + fabsf(piece->bend));
    const float reach_x = fabsf(piece->cos) * piece->half_length + fabsf(piece->sin) * aside;
    const float reach_y = fabsf(piece->sin) * piece->half_length + fabsf(piece->cos) * aside;
    /* Each row crosses the strip that the piece lies in over only so many texels each way. */
    const float crossing = aside / MAX(fabsf(piece->sin), 1e-3f);
    const float slant = crossing < reach_x ? piece->cos / piece->sin : 0.0f;
    const float half_row = MIN(crossing, reach_x);
    for (int y = floor_to_int(piece->y - reach_y) + 1; (float)y <= piece->y + reach_y; y++) {
        const float dy = (float)y - piece->y;
        const float middle = piece->x + slant * dy;
        const size_t row = (size_t)(y & (size - 1)) * (size_t)size;
        /* From a whole number of lanes, so that none wraps round the picture's side. */
        for (int x = (floor_to_int(middle - half_row) + 1) & -LANES; (float)x <= middle + half_row;
             x += LANES) {
            const Float4 dx = ((float)x - piece->x) + (Float4){0, 1, 2, 3};
            paint_texels(canvas, def, piece, row + (size_t)(x & (size - 1)),
                         (dx * piece->cos + dy * piece->sin) * (1.0f / piece->half_length),
                         (dy * piece->cos - dx * piece->sin) * (1.0f / piece->half_width));
        }
    }
}

/* Shares of the tile's side. */
typedef struct PieceSize {
    double length, width;
} PieceSize;

/* `rank` is 0 for the smallest and 1 for the largest. */
static PieceSize size_of_rank(const PiecesDef *def, double metres, double rank) {
    const double shortest = MIN(def->length[0], def->length[1]);
    const double longest = MAX(def->length[0], def->length[1]);
    /* Even steps of 1 / length give many small ones and a few large. */
    const double length = 1.0 / lerp(metres / shortest, metres / longest, rank);
    const double held = clamp(length, NARROWEST, 0.5);
    return (PieceSize){held, MAX(held * def->width, NARROWEST)};
}

static int count_pieces(const PiecesDef *def, double metres) {
    double area = 0.0;
    double work = 0.0;
    for (int step = 0; step < SIZE_STEPS; step++) {
        const PieceSize size = size_of_rank(def, metres, (step + 0.5) / SIZE_STEPS);
        area += 0.25 * PI * size.length * size.width / SIZE_STEPS;
        work += size.length * (size.width + 0.5 * FULL_BEND * def->bend * size.length) / SIZE_STEPS;
    }
    return (int)MIN(MIN(def->cover / area, MOST_WORK / work), MOST_PIECES);
}

static void cut_facets(Piece *piece, Rng *rng) {
    for (int i = 0; i < FACETS; i++) {
        const SinCos turn = exact_sincos((i + rng_range(rng, -0.4, 0.4)) * TAU / FACETS);
        const double distance = rng_range(rng, 0.55, 0.9);
        piece->facets[i][0] = (float)(turn.cos / distance);
        piece->facets[i][1] = (float)(turn.sin / distance);
    }
}

/* All but its place. `depth` is 0 at the bottom of the heap and 1 at the top. */
static Piece shape_piece(const MaterialCanvas *canvas, const PiecesDef *def, double angle,
                         double depth, Rng *rng) {
    const PieceSize size = size_of_rank(def, canvas->metres, rng_unit(rng));
    const SinCos turn = exact_sincos(angle);
    Piece piece = {.cos = (float)turn.cos, .sin = (float)turn.sin};
    piece.half_length = (float)(0.5 * size.length * canvas->height.size);
    piece.half_width = (float)(0.5 * size.width * canvas->height.size * rng_range(rng, 0.8, 1.2));
    piece.bend =
        (float)(def->bend * rng_range(rng, -FULL_BEND, FULL_BEND) * size.length / size.width);
    piece.level = (float)(def->pile * depth);
    piece.dome = (float)(def->thickness * size.width * canvas->metres);
    const double lean = def->pile > 0.0 ? 0.5 * PILED_TILT * canvas->metres : 0.0;
    piece.tilt[0] = (float)(MIN(lean * size.length, def->pile) * rng_range(rng, -1, 1));
    piece.tilt[1] = (float)(2.0 * lean * size.width * rng_range(rng, -1, 1));
    if (def->angular > 0.0) {
        cut_facets(&piece, rng);
    }
    const uint32_t second = def->second_color == NO_COLOR ? def->color : def->second_color;
    const Vec3 hue =
        vec3_lerp(srgb_from_hex(def->color), srgb_from_hex(second), (float)rng_unit(rng));
    const double buried = def->pile > 0.0 ? lerp(BURIED_TONE, 1.0, depth) : 1.0;
    piece.color =
        vec3_scale(hue, (float)(buried * (1.0 + def->variety * rng_range(rng, -0.5, 0.5))));
    return piece;
}

/* The index of a texel. With clumping, it is the lowest of a few. */
static int choose_texel(const MaterialCanvas *canvas, const PiecesDef *def, Rng *rng) {
    const int most_tries = 5;
    const int size = canvas->height.size;
    const int tries = 1 + (int)(def->clumping * (most_tries - 1) + rng_unit(rng));
    int lowest = -1;
    for (int i = 0; i < tries; i++) {
        const int row = (int)(rng_unit(rng) * size);
        const int index = row * size + (int)(rng_unit(rng) * size);
        if (lowest < 0 || canvas->bumps.values[index] < canvas->bumps.values[lowest]) {
            lowest = index;
        }
    }
    return lowest;
}

void paint_material_pieces(MaterialCanvas *canvas, const MaterialDef *material,
                           const PiecesDef *def) {
    const int size = canvas->height.size;
    const int bunches = (count_pieces(def, canvas->metres) + def->bunch - 1) / def->bunch;
    const uint32_t seed = hash_text(canvas->seed, def->name);
    const bool is_one_leaf = def->bunch > 1 && def->veins > 0.0;
    const double fan = is_one_leaf ? PALMATE_FAN : TAU;
    for (int bunch = 0; bunch < bunches; bunch++) {
        Rng rng = {hash_mix(seed, bunch)};
        const int index = choose_texel(canvas, def, &rng);
        const int row = index / size;
        const double first_angle = rng_range(&rng, 0.0, TAU);
        const Rng first_rng = rng;
        for (int i = 0; i < def->bunch; i++) {
            rng = is_one_leaf ? first_rng : rng;
            const double angle = first_angle + (i + rng_unit(&rng)) * fan / def->bunch;
            Piece piece = shape_piece(canvas, def, angle, (bunch + 1.0) / bunches, &rng);
            const float outward = def->bunch > 1 ? piece.half_length : 0.0f;
            piece.x = (float)(index % size) + outward * piece.cos;
            piece.y = (float)row + outward * piece.sin;
            piece.level += (float)material->base.bump_height * canvas->bumps.values[index];
            paint_piece(canvas, def, &piece);
        }
    }
}
