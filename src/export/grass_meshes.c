#include "export/grass_meshes.h"

#include "base/color.h"
#include "base/hash.h"
#include "base/trig.h"

#define ROWS 5
#define USUAL_LEAN 0.4
#define GREATEST_TUFT_RADIUS 0.6 /* m */

/* A stock material lets no light through an upright blade, so these keep it as pale as the turf. */
#define GLOW 1.5f
#define LOWEST_SHADE 0.3 /* how far up the blade the root's colour is taken */

/* These colours and the curve of a blade are those of grass.glsl and grass.vert. */
static const Vec3 lush_tint = {0.46f, 0.7f, 0.85f};
static const Vec3 dry_tint = {1.8f, 1.22f, 0.95f};
static const Vec3 seed_color = {0.46f, 0.38f, 0.19f};

/* How far up each row of vertices is, and its share of the width. */
typedef struct Row {
    double along, width;
} Row;

static const Row blade_rows[ROWS] = {{0, 1}, {0.3, 0.97}, {0.58, 0.8}, {0.8, 0.48}, {1, 0.05}};
static const Row stalk_rows[ROWS] = {{0, 0.3}, {0.5, 0.22}, {0.8, 0.18}, {0.87, 1}, {1, 0.05}};

typedef struct Strip {
    Vec3 root;
    double yaw, length, lean, hue;
    double tilt; /* radians by which the whole of it is turned back from its lean */
    bool in_seed;
} Strip;

Vec3 grass_color(const GrassDef *grass, double along, double hue) {
    const Vec3 own = vec3_lerp(color_from_hex(grass->base_color), color_from_hex(grass->tip_color),
                               (float)along);
    return vec3_mul(own, vec3_lerp(lush_tint, dry_tint, (float)square(hue)));
}

/* The angle from upright of the line from the root to the point `along` a blade. */
static double chord_angle(double lean, double along) {
    return exact_atan2(lean * (0.3 + 0.7 * along), 1.0 - 0.2 * square(along * lean));
}

static bool add_strip(Shape *shape, const GrassDef *grass, const Strip *strip, weald_error *error) {
    const SinCos yaw = exact_sincos(strip->yaw);
    const Vec3 aside = to_vec3(dvec3(yaw.cos, 0.0, -yaw.sin));
    ShapeVertex vertices[2 * ROWS];
    for (int i = 0; i < 2 * ROWS; i++) {
        const Row row = (strip->in_seed ? stalk_rows : blade_rows)[i / 2];
        const SinCos chord = exact_sincos(chord_angle(strip->lean, row.along) - strip->tilt);
        const Vec3 way = to_vec3(dvec3(chord.sin * yaw.sin, chord.cos, chord.sin * yaw.cos));
        const Vec3 spine = vec3_step(strip->root, way, (float)(row.along * strip->length));
        const float ripe = strip->in_seed ? (float)square(row.along) : 0.0f;
        const Vec3 green = grass_color(grass, lerp(LOWEST_SHADE, 1.0, row.along), strip->hue);
        vertices[i] = (ShapeVertex){
            .position = vec3_step(spine, aside, (float)((i % 2 - 0.5) * row.width * grass->width)),
            .color = vec3_lerp(vec3_scale(green, GLOW), seed_color, ripe),
            .sky = UINT8_MAX,
        };
    }
    return shape_add_grid(shape, vertices, ROWS, 2, false, error);
}

/* Blades lie on a sunflower's spiral, wide enough that neighbouring tufts overlap. */
static bool add_tuft(Shape *shape, const GrassDef *grass, int tuft, weald_error *error) {
    const double golden_angle = 2.399963229728653;
    const double radius =
        MIN(0.7 * sqrt(TUFT_BLADES / MAX(grass->density, 1.0)), GREATEST_TUFT_RADIUS);
    Rng rng = {hash_u32((uint32_t)tuft + 1u)};
    for (int i = 0; i < TUFT_BLADES; i++) {
        const double outward = sqrt((i + 0.5) / TUFT_BLADES);
        const SinCos turn = exact_sincos(i * golden_angle);
        const DVec3 spoke = dvec3(turn.sin, 0.0, turn.cos);
        Strip strip = {.root = to_vec3(dvec3_scale(spoke, radius * outward))};
        strip.yaw = i * golden_angle + rng_range(&rng, -1.5, 1.5);
        const double hue = (tuft + 0.5) / TUFT_COUNT + rng_range(&rng, -0.15, 0.15);
        strip.hue = saturate(lerp(0.5, hue, MIN(2.0 * grass->variety, 1.0)));
        strip.in_seed = rng_unit(&rng) < 2.0 * grass->seed_heads * strip.hue;
        strip.length = grass->height *
                       (strip.in_seed ? 1.55 : rng_range(&rng, grass->scale[0], grass->scale[1]));
        strip.lean = (strip.in_seed ? 0.45 : 1.0) * rng_range(&rng, 0.1, 0.4 + 0.5 * outward);
        if (!add_strip(shape, grass, &strip, error)) {
            return false;
        }
    }
    return true;
}

bool grass_mesh_build(Shape *shape, const GrassDef *grass, GrassMesh mesh, weald_error *error) {
    if (mesh >= GRASS_FIRST_TUFT) {
        return add_tuft(shape, grass, (int)mesh - GRASS_FIRST_TUFT, error);
    }
    /* Its tip is on +Y, so a pitch puts that where the drawn blade's is. */
    const Strip strip = {
        .length = grass->height,
        .lean = USUAL_LEAN,
        .hue = 0.5,
        .tilt = chord_angle(USUAL_LEAN, 1.0),
        .in_seed = mesh == GRASS_STALK,
    };
    return add_strip(shape, grass, &strip, error);
}

Plant grass_blade_plant(const Blade *blade) {
    return (Plant){
        .position = blade->root,
        .yaw = blade->yaw,
        .pitch = (float)chord_angle(blade->lean, 1.0),
        .scale = blade->scale,
        .variant = blade->in_seed ? GRASS_STALK : GRASS_BLADE,
    };
}

/* It lies along the slope, so that no root is in the air. */
Plant grass_tuft_plant(const Blade *blade) {
    const SinCos yaw = exact_sincos(blade->yaw);
    const Vec3 up = blade->ground_normal;
    const int tuft = MIN((int)(blade->hue * TUFT_COUNT), TUFT_COUNT - 1);
    return (Plant){
        .position = blade->root,
        .yaw = blade->yaw,
        .pitch = (float)exact_atan2(up.x * yaw.sin + up.z * yaw.cos, up.y),
        .roll = (float)exact_asin(up.z * yaw.sin - up.x * yaw.cos),
        .scale = lerpf(1.0f, blade->scale, 0.5f), /* its blades already differ among themselves */
        .variant = (uint8_t)(GRASS_FIRST_TUFT + tuft),
    };
}
