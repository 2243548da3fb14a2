/* Ferns, reeds, and the low leaves of a wood's floor. */
#include "assets/prop/prop_models.h"
#include "base/color.h"

#define FRONDS 13
#define FROND_BARE 0.2f /* share of a frond below its first pinna */
#define REED_LEAVES 20
#define BULRUSHES 3
#define SORREL_LEAVES 20
#define STRAW 0xb5a062
#define BULRUSH_BROWN 0x5c3820

static const Vec3 upward = {0, 1, 0};

/* Young growth is lighter and yellower. */
static Vec3 fresher(Vec3 green, float youth) {
    return vec3_mul(green, vec3_lerp(vec3(0.7f, 0.8f, 0.9f), vec3(1.5f, 1.25f, 0.95f), youth));
}

typedef struct Frond {
    Bezier rib;
    Vec3 side; /* from the rib to the tip of the longest pinna */
    Vec3 green;
} Frond;

/* The outline is widest a quarter of the way up, and draws out to a point. */
static float frond_width(float rise) {
    return MIN(0.6f + 2.0f * rise, 1.0f) * MIN(1.4f * (1.0f - rise) + 0.04f, 1.0f);
}

static void add_pinnae(PropBuilder *builder, const Frond *frond, int pairs) {
    static const ProfilePoint tapered[] = {{0, 0.8f, 0}, {0.5f, 0.8f, 0.5f}, {1, 0, 1}};
    static const ProfilePoint tooth[] = {{0, 1.2f, 0}, {1, 0, 1}};
    const float step = (1.0f - FROND_BARE) / (float)pairs;
    for (int i = 0; i < 2 * pairs; i++) {
        const float rise = (float)i / (float)(2 * pairs); /* left and right alternate */
        const float along = lerpf(FROND_BARE, 1.0f, rise);
        const Basis node = bezier_basis(&frond->rib, along);
        const float gap = vec3_length(vec3_sub(bezier_at(&frond->rib, along + step), node.at));
        const Vec3 out = vec3_scale(frond->side, frond_width(rise) * (i % 2 ? 1.0f : -1.0f));
        const float length = vec3_length(out);
        const Vec3 swept =
            vec3_step(vec3_add(node.at, out), node.up, (0.2f + 0.4f * rise) * length);
        const Vec3 green = vec3_mul(frond->green, fresher(vec3(1, 1, 1), 0.2f + 0.4f * rise));
        const float shade = 0.65f * (1.0f - rise) * (1.0f - rise);
        const Leaf pinna = {
            .rib = {node.at, vec3_step(vec3_step(node.at, out, 0.55f), upward, 0.12f * length),
                    vec3_step(swept, upward, -0.2f * length)},
            .side = vec3_scale(node.up, 0.5f * gap),
            .profile = builder->level == 0 ? (Profile)PROFILE(tapered) : (Profile)PROFILE(tooth),
            .finishes = {green_finish(vec3_scale(green, 0.65f), shade + 0.1f),
                         green_finish(vec3_scale(green, 1.15f), shade)},
        };
        build_leaf(builder, &pinna);
    }
}

static void add_frond(PropBuilder *builder, const Frond *frond) {
    static const ProfilePoint whole[] = {
        {0.12f, 0, 0}, {0.36f, 0.7f, 0.2f}, {0.68f, 0.45f, 0.5f}, {1, 0, 1}};
    static const ProfilePoint midrib[] = {{0, 0.04f, 0},       {0.2f, 0.03f, 0.2f},
                                          {0.4f, 0.03f, 0.4f}, {0.6f, 0.02f, 0.6f},
                                          {0.8f, 0.02f, 0.8f}, {1, 0, 1}};
    const Leaf blade = {
        .rib = frond->rib,
        .side = frond->side,
        .profile = builder->level == 2 ? (Profile)PROFILE(whole) : (Profile)PROFILE(midrib),
        .finishes = {green_finish(vec3_scale(frond->green, 0.7f), 0.55f),
                     green_finish(frond->green, 0)},
    };
    if (builder->level != 1) {
        build_leaf(builder, &blade);
    }
    if (builder->level < 2) {
        add_pinnae(builder, frond, builder->level == 0 ? 17 : 9);
    }
}

/* A shuttlecock of fronds: the young ones stand in the middle, and the old arch over. */
void model_fern(PropBuilder *builder) {
    for (int i = 0; i < FRONDS; i++) {
        Rng rng = prop_builder_rng(builder, 0, i);
        const float age = (float)i / (FRONDS - 1);
        const Vec3 out = level_spoke(GOLDEN_ANGLE * i + roll(&rng, -0.3, 0.3));
        const Vec3 level_side = vec3_cross(out, upward);
        const float size = roll(&rng, 0.85, 1.1);
        const Vec3 via =
            vec3_step(vec3(0, lerpf(0.85f, 0.72f, age), 0), out, lerpf(0.08f, 0.3f, age));
        const Vec3 tip =
            vec3_step(vec3(0, lerpf(0.74f, 0.3f, age), 0), out, lerpf(0.45f, 0.85f, age));
        Frond frond = {.rib = {vec3(0, -0.03f, 0), vec3_scale(via, size), vec3_scale(tip, size)}};
        frond.rib.to = vec3_step(frond.rib.to, level_side, roll(&rng, -0.12, 0.12));
        frond.side =
            vec3_scale(vec3_step(level_side, upward, roll(&rng, -0.3, 0.3)), 0.135f * size);
        frond.green = fresher(builder->color, 0.55f - 0.45f * age + roll(&rng, -0.1, 0.1));
        add_frond(builder, &frond);
    }
}

static void add_reed_leaf(PropBuilder *builder, int index) {
    static const ProfilePoint near[] = {{0, 0.7f, 0},        {0.3f, 1, 0.35f},    {0.55f, 1, 0.6f},
                                        {0.72f, 0.8f, 0.8f}, {0.87f, 0.5f, 0.9f}, {1, 0, 1}};
    static const ProfilePoint middle[] = {
        {0, 0.8f, 0}, {0.45f, 1, 0.5f}, {0.75f, 0.75f, 0.8f}, {1, 0, 1}};
    static const ProfilePoint far[] = {{0, 0, 0}, {0.55f, 1.4f, 0.6f}, {1, 0, 1}};
    static const Profile straps[PROP_LEVEL_COUNT] = {PROFILE(near), PROFILE(middle), PROFILE(far)};
    Rng rng = prop_builder_rng(builder, 0, index);
    const float height = roll(&rng, 0.75, 1.35);
    Bezier rib = clump_stem(&rng, index, REED_LEAVES, 0.5f, height);
    if (index % 3 == 2) { /* these bow over */
        rib.via.y = 1.15f * height;
        rib.to = vec3_mul(rib.to, vec3(1.6f, 0.8f, 1.6f));
    }
    const Vec3 outward = vec3_normalize(vec3(rib.to.x, 0, rib.to.z));
    const Vec3 side = vec3_step(vec3_cross(outward, upward), outward, roll(&rng, -0.8, 0.8));
    const Vec3 straw = color_from_hex(STRAW);
    const Vec3 green = index % 7 == 5 ? straw : fresher(builder->color, roll(&rng, 0.0, 0.5));
    const Leaf leaf = {
        .rib = rib,
        .side = vec3_scale(vec3_normalize(side), 0.017f),
        .profile = straps[builder->level],
        .finishes = {green_finish(vec3_scale(green, 0.6f), 0.6f),
                     green_finish(fresher(green, 0.6f), 0)},
    };
    build_leaf(builder, &leaf);
}

static void add_bulrush(PropBuilder *builder, int index) {
    static const ProfilePoint near[] = {{0, 0, 0},        {0.05f, 0.95f, 0}, {0.92f, 1, 0},
                                        {1, 0.22f, 0.1f}, {1.04f, 0.18f, 1}, {1.55f, 0, 1}};
    static const ProfilePoint far[] = {{0, 0.9f, 0}, {0.95f, 1, 0}, {1.1f, 0, 0.2f}};
    Rng rng = prop_builder_rng(builder, 1, index);
    const float height = index == 0 ? 1.2f : roll(&rng, 0.9, 1.15);
    const Bezier stem = clump_stem(&rng, index, BULRUSHES, 0.24f, height);
    const Lathe head = {
        .basis = bezier_basis(&stem, 1.0f),
        .length = roll(&rng, 0.14, 0.19),
        .radius = 0.018f,
        .profile = builder->level == 0 ? (Profile)PROFILE(near) : (Profile)PROFILE(far),
        .sides = builder->level == 0 ? 6 : 3,
        .finishes = {{.color = color_from_hex(BULRUSH_BROWN)},
                     {color_from_hex(STRAW), .thin = 0.5f}},
    };
    build_stem(builder, &stem, 0.006f, builder->color);
    build_lathe(builder, &head);
}

void model_reed(PropBuilder *builder) {
    for (int i = 0; i < REED_LEAVES; i++) {
        add_reed_leaf(builder, i);
    }
    for (int i = 0; i < BULRUSHES; i++) {
        add_bulrush(builder, i);
    }
}

static void add_trefoil(PropBuilder *builder, const Basis *basis, float radius,
                        const Finish finishes[2]) {
    static const ProfilePoint heart[] = {{0, 0, 0}, {0.7f, 1, 0.8f}, {1, 0.55f, 1}};
    static const ProfilePoint wedge[] = {{0, 0, 0}, {0.95f, 1.2f, 1}};
    const float turn = 50 * basis->at.x; /* radians: different for each leaf, with no generator */
    for (int i = 0; i < 3; i++) {
        const Vec3 out = vec3_scale(basis_spoke(basis, TAU * i / 3 + turn), radius);
        const Vec3 tip = vec3_add(basis->at, out);
        const Leaf leaflet = {
            .rib = {basis->at, vec3_step(vec3_lerp(basis->at, tip, 0.5f), basis->up, 0.2f * radius),
                    vec3_step(tip, basis->up, -0.2f * radius)},
            .side = vec3_scale(vec3_cross(out, basis->up), 0.5f),
            .profile = builder->level == 0 ? (Profile)PROFILE(heart) : (Profile)PROFILE(wedge),
            .fold = builder->level == 0 ? -0.25f : 0.0f,
            .finishes = {finishes[0], finishes[1]},
            .anchor = &basis->at,
        };
        build_leaf(builder, &leaflet);
    }
}

/* A cushion of three-lobed leaves. */
void model_sorrel(PropBuilder *builder) {
    for (int i = 0; i < SORREL_LEAVES; i++) {
        Rng rng = prop_builder_rng(builder, 0, i);
        const float height = lerpf(0.23f, 0.12f, (float)i / SORREL_LEAVES) * roll(&rng, 0.7, 1.0);
        const Bezier stalk = clump_stem(&rng, i, SORREL_LEAVES, 0.3f, height);
        const Vec3 up = vec3_step(upward, level_spoke(roll(&rng, 0.0, TAU)), 0.35f);
        const Basis basis = basis_facing(stalk.to, vec3_step(up, stalk.to, 1.0f));
        const Vec3 green = fresher(builder->color, roll(&rng, 0.0, 0.7));
        const Finish finishes[] = {green_finish(vec3_scale(green, 0.7f), 0.3f),
                                   green_finish(green, 0.05f)};
        if (builder->level == 0) {
            build_stem(builder, &stalk, 0.002f, green);
        }
        if (builder->level < 2 || i % 3 != 2) {
            add_trefoil(builder, &basis, roll(&rng, 0.05, 0.08), finishes);
        }
    }
}
