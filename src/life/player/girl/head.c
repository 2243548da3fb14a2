/* The girl's head, face and hair. A place on the head is an azimuth, from her nose toward her
 * left ear, and an elevation, both in radians. */
#include "base/color.h"
#include "life/player/girl/parts.h"

#define HEAD_WIDTH 0.11 /* radii, m */
#define HEAD_HEIGHT 0.118
#define HEAD_DEPTH 0.108
#define PAINT_LAYER 0.0006 /* m between features that overlap */
#define EYE_AZIMUTH 0.43
#define EYE_ELEVATION ((EYE_Y - HEAD_Y) / HEAD_HEIGHT)

static const BodyMaterial blush = {0xd46e66, 50, 15};
static const BodyMaterial lips = {0x962f36, 0, 40};
static const BodyMaterial eye_white = {0xe4e0dc, 0, 60};
static const BodyMaterial iris = {0x553018, 0, 10};
static const BodyMaterial lashes = {0x21120c, 0, 0};
static const BodyMaterial hair = {0x522c19, 30, 45};
static const BodyMaterial hair_sheen = {0x724224, 30, 45};
static const BodyMaterial ribbon = {0xb82028, 80, 60};

static const Binding on_head = ON(BONE_HEAD);
static const Binding on_eyes = ON(BONE_EYES);

/* A point so far above the skin. The head is round above, with full cheeks and a small chin. */
static Vec3 head_point(double azimuth, double elevation, double above) {
    const SinCos around = exact_sincos(azimuth);
    const SinCos up = exact_sincos(elevation);
    const double cheeks = 1 + 0.09 * smoothstep(0.65, 0, fabs(elevation + 0.62));
    const double jaw = 0.024 * smoothstep(-0.2, -PI / 2, elevation);
    return to_vec3(dvec3((HEAD_WIDTH * cheeks + above) * up.cos * around.sin,
                         HEAD_Y + (HEAD_HEIGHT + above) * up.sin,
                         (HEAD_DEPTH * cheeks + above) * up.cos * around.cos + jaw));
}

/* Only what the hair leaves bare, with its columns crowded toward the face. */
static void model_skin(Modeller *modeller) {
    const double elevations[] = {-PI / 2, -1.3,  -1.1,  -0.92, -0.75, -0.58,
                                 -0.42,   -0.25, -0.05, 0.2,   0.6};
    const int columns = 32;
    for (size_t row = 0; row < COUNT_OF(elevations); row++) {
        for (int column = 0; column < columns; column++) {
            const double turn = 2.0 * column / columns - 1;
            const double azimuth = PI * turn * lerp(0.5, 1, square(turn));
            const double elevation = elevations[row];
            const double shade =
                0.1 + 0.4 * smoothstep(-0.8, -1.4, elevation) + 0.4 * smoothstep(0, 0.4, elevation);
            ShapeVertex *vertex = model_vertex(modeller, head_point(azimuth, elevation, 0), &skin,
                                               (float)shade, on_head);
            const double from_cheek = sqrt(square(fabs(azimuth) - 0.66) + square(elevation + 0.48));
            vertex->color = vec3_lerp(vertex->color, color_from_hex(blush.color),
                                      (float)smoothstep(0.34, 0, from_cheek));
        }
    }
    model_surface(modeller, columns, true);
}

/* A feature painted on the face: an oval, which may be bent into an arch or a smile. */
typedef struct Mark {
    double azimuth, elevation;
    double width, height; /* radii, in radians */
    double arch;          /* how far its ends lie below its middle */
    double slant;         /* how far its outer end lies above its middle */
    int layer;
    const BodyMaterial *material;
} Mark;

static void model_mark(Modeller *modeller, const Mark *mark, Binding binding) {
    const int columns = 7;
    for (int edge = -1; edge <= 1; edge += 2) {
        for (int column = 0; column < columns; column++) {
            const SinCos rim = exact_sincos(PI * (column + 0.2) / (columns - 0.6));
            const double along = -rim.cos;
            const double elevation = mark->elevation + edge * mark->height * rim.sin -
                                     mark->arch * square(along) + mark->slant * along;
            const Vec3 place = head_point(mark->azimuth + mark->width * along, elevation,
                                          PAINT_LAYER * (mark->layer + 2));
            model_vertex(modeller, place, mark->material, 0.1f, binding);
        }
    }
    model_surface(modeller, columns, false);
}

static void model_eye(Modeller *modeller) {
    const double x = EYE_AZIMUTH;
    const double y = EYE_ELEVATION;
    const Mark marks[] = {
        {x + 0.01, y, 0.165, 0.135, 0, 0, 0, &eye_white},
        {x - 0.012, y, 0.118, 0.135, 0, 0, 1, &iris},
        {x - 0.012, y + 0.012, 0.072, 0.088, 0, 0, 2, &lashes},
        {x + 0.015, y + 0.128, 0.185, 0.028, 0.095, -0.004, 3, &lashes},
        {x + 0.03, y + 0.05, 0.032, 0.032, 0, 0, 4, &eye_white},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        model_mark(modeller, &marks[i], on_eyes);
    }
    model_mark(modeller, &(Mark){x + 0.02, y + 0.29, 0.14, 0.014, 0.03, -0.005, 0, &hair}, on_head);
}

static void model_nose(Modeller *modeller) {
    const double elevation = -0.39;
    const Ring nose[] = {
        {head_point(0, elevation + 0.02, -0.002), 0.014f, 0.014f, &skin, on_head, 0.15f, 0},
        {head_point(0, elevation, 0.006), 0.009f, 0.0075f, &skin, on_head, 0.1f, 0},
        {head_point(0, elevation, 0.009), 0, 0, &blush, on_head, 0.1f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(nose), .sides = 7, .across = {1, 0, 0}});
}

/* The edge of the hair on her left, from the middle of the fringe round to the nape. Every other
 * point is the tip of a lock, and those between are the partings. */
static const struct {
    double azimuth, elevation;
} hairline[] = {
    {0, 0.17},     {0.14, 0.26},  {0.3, 0.19},   {0.5, 0.31},   {0.66, 0.15}, {0.8, 0.22},
    {0.96, -0.08}, {1.06, -0.36}, {1.16, -0.6},  {1.34, -0.14}, {1.6, -0.08}, {1.85, -0.42},
    {2.1, -0.82},  {2.36, -0.95}, {2.62, -1.12}, {2.9, -1.1},   {PI, -1.2},
};

/* The rows of the hair, from under its edge to the crown. */
typedef struct HairRow {
    double rise;      /* share of the way to the crown */
    double thickness; /* m */
    float sheen, shade;
} HairRow;

static const HairRow hair_rows[] = {
    {0.02, -0.002, 0, 0.6f}, {0, 0.007, 0, 0.1f}, {0.12, 0.015, 0, 0},
    {0.26, 0.019, 0.2f, 0},  {0.4, 0.02, 1, 0},   {0.55, 0.02, 0.6f, 0},
    {0.7, 0.02, 0.1f, 0},    {0.86, 0.019, 0, 0}, {1, 0.016, 0, 0.1f},
};

/* `column` is an index into the hairline, and is negative on her right. */
static void model_hair_vertex(Modeller *modeller, const HairRow *row, int column) {
    const int index = abs(column);
    const bool is_parting = index % 2 == 1;
    /* The rows level out as they climb, so the hairline's notches stay at the edge. */
    const double level = lerp(0.15, -0.9, hairline[index].azimuth / PI);
    const double edge = lerp(hairline[index].elevation, level, smoothstep(0, 0.6, row->rise));
    const double groove = is_parting ? 0.003 * (1 - row->rise) : 0;
    const Vec3 place = head_point(copysign(hairline[index].azimuth, column),
                                  lerp(edge, PI / 2, row->rise), row->thickness - groove);
    ShapeVertex *vertex = model_vertex(modeller, place, &hair, row->shade, on_head);
    const Vec3 color = vec3_lerp(vertex->color, color_from_hex(hair_sheen.color), row->sheen);
    vertex->color = vec3_scale(color, is_parting ? 0.72f : 1);
}

static void model_hair(Modeller *modeller) {
    const int half = (int)COUNT_OF(hairline) - 1;
    for (size_t row = 0; row < COUNT_OF(hair_rows); row++) {
        for (int column = 1 - half; column <= half; column++) {
            model_hair_vertex(modeller, &hair_rows[row], column);
        }
    }
    model_surface(modeller, 2 * half, true);
}

void model_head(Modeller *modeller) {
    model_skin(modeller);
    model_nose(modeller);
    model_mark(modeller, &(Mark){0, -0.635, 0.21, 0.034, -0.085, 0, 0, &lips}, on_head);
    model_hair(modeller);
}

static void model_ear(Modeller *modeller) {
    const double azimuth = 1.52;
    const double elevation = -0.24;
    const Ring ear[] = {
        {head_point(azimuth, elevation, -0.004), 0.015f, 0.009f, &blush, on_head, 0.4f, 0},
        {head_point(azimuth + 0.04, elevation, 0.009), 0.021f, 0.009f, &skin, on_head, 0.2f, 0},
        {head_point(azimuth + 0.07, elevation, 0.017), 0.01f, 0, &skin, on_head, 0.2f, 0},
    };
    model_loft(modeller, &(Loft){RINGS(ear), .sides = 6, .across = {0, 1, 0}});
}

static void model_pigtail(Modeller *modeller) {
    const Vec3 root = PIGTAIL_ROOT;
    const Vec3 bend = PIGTAIL_BEND;
    const Binding upper = ON(BONE_PIGTAIL);
    const Binding lower = ON(BONE_PIGTAIL_TIP);
    const Binding middle = BETWEEN(BONE_PIGTAIL, BONE_PIGTAIL_TIP, 0.5f);
    const Ring tail[] = {
        /* The ribbon, wound about its root. */
        {vec3_add(root, vec3(-0.008f, -0.004f, 0.003f)), 0.023f, 0.023f, &ribbon, on_head, 0.4f, 0},
        {vec3_add(root, vec3(0.019f, 0.006f, -0.005f)), 0.019f, 0.019f, &ribbon, upper, 0.2f, 0},
        {vec3_add(root, vec3(0.02f, 0.006f, -0.005f)), 0.016f, 0.016f, &hair, upper, 0.3f, 0.05f},
        {vec3_add(root, vec3(0.04f, 0.005f, -0.009f)), 0.026f, 0.023f, &hair, upper, 0, 0.1f},
        {vec3_add(root, vec3(0.058f, -0.01f, -0.012f)), 0.034f, 0.029f, &hair_sheen, upper, 0,
         0.1f},
        {vec3_add(bend, vec3(-0.004f, 0.035f, 0)), 0.04f, 0.034f, &hair, upper, 0, 0.11f},
        {bend, 0.04f, 0.035f, &hair, middle, 0.1f, 0.11f},
        {vec3_add(bend, vec3(-0.003f, -0.036f, 0)), 0.033f, 0.029f, &hair, lower, 0.1f, 0.12f},
        {vec3_add(bend, vec3(-0.002f, -0.07f, 0)), 0.019f, 0.016f, &hair, lower, 0.1f, 0.12f},
        {vec3_add(bend, vec3(0.014f, -0.1f, 0)), 0, 0, &hair_sheen, lower, 0.1f, 0},
    };
    model_loft(modeller,
               &(Loft){RINGS(tail), .sides = 21, .across = {0, 0, 1}, .pleats = 7, .curved = true});
    model_bow(modeller, &(Bow){.knot = vec3_add(root, vec3(0.012f, 0.025f, 0.004f)),
                               .along = vec3_normalize(vec3(-0.62f, 0.6f, -0.5f)),
                               .facing = vec3_normalize(vec3(0.2f, 0.6f, 0.75f)),
                               .size = 0.052f,
                               .material = &ribbon,
                               .bone = BONE_HEAD});
}

void model_head_side(Modeller *modeller) {
    model_eye(modeller);
    model_ear(modeller);
    model_pigtail(modeller);
}
