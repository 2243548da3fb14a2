/* Ferns, reeds, and the low leaves of a wood's floor. */
#include "base/color.h"
#include "plant/prop_models.h"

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
    Arc rib;
    Vec3 side; /* from the rib to the tip of the longest pinna */
    Vec3 green;
} Frond;

/* The outline is widest a quarter of the way up, and draws out to a point. */
static float frond_width(float rise) {
    return MIN(0.6f + 2.0f * rise, 1.0f) * MIN(1.4f * (1.0f - rise) + 0.04f, 1.0f);
}

static void add_pinnae(Sculptor *sculptor, const Frond *frond, int pairs) {
    static const Station tapered[] = {{0, 0.8f, 0}, {0.5f, 0.8f, 0.5f}, {1, 0, 1}};
    static const Station tooth[] = {{0, 1.2f, 0}, {1, 0, 1}};
    const float step = (1.0f - FROND_BARE) / (float)pairs;
    for (int i = 0; i < 2 * pairs; i++) {
        const float rise = (float)i / (float)(2 * pairs); /* left and right alternate */
        const float along = lerpf(FROND_BARE, 1.0f, rise);
        const Perch node = arc_perch(&frond->rib, along);
        const float gap = vec3_length(vec3_sub(arc_at(&frond->rib, along + step), node.at));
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
            .profile = sculptor->level == 0 ? (Profile)PROFILE(tapered) : (Profile)PROFILE(tooth),
            .coats = {green_coat(vec3_scale(green, 0.65f), shade + 0.1f),
                      green_coat(vec3_scale(green, 1.15f), shade)},
        };
        sculpt_leaf(sculptor, &pinna);
    }
}

static void add_frond(Sculptor *sculptor, const Frond *frond) {
    static const Station whole[] = {
        {0.12f, 0, 0}, {0.36f, 0.7f, 0.2f}, {0.68f, 0.45f, 0.5f}, {1, 0, 1}};
    static const Station midrib[] = {{0, 0.04f, 0},       {0.2f, 0.03f, 0.2f}, {0.4f, 0.03f, 0.4f},
                                     {0.6f, 0.02f, 0.6f}, {0.8f, 0.02f, 0.8f}, {1, 0, 1}};
    const Leaf blade = {
        .rib = frond->rib,
        .side = frond->side,
        .profile = sculptor->level == 2 ? (Profile)PROFILE(whole) : (Profile)PROFILE(midrib),
        .coats = {green_coat(vec3_scale(frond->green, 0.7f), 0.55f), green_coat(frond->green, 0)},
    };
    if (sculptor->level != 1) {
        sculpt_leaf(sculptor, &blade);
    }
    if (sculptor->level < 2) {
        add_pinnae(sculptor, frond, sculptor->level == 0 ? 17 : 9);
    }
}

/* A shuttlecock of fronds: the young ones stand in the middle, and the old arch over. */
void model_fern(Sculptor *sculptor) {
    for (int i = 0; i < FRONDS; i++) {
        Dice dice = sculptor_dice(sculptor, 0, i);
        const float age = (float)i / (FRONDS - 1);
        const Vec3 out = level_spoke(GOLDEN_ANGLE * i + roll(&dice, -0.3, 0.3));
        const Vec3 level_side = vec3_cross(out, upward);
        const float size = roll(&dice, 0.85, 1.1);
        const Vec3 via =
            vec3_step(vec3(0, lerpf(0.85f, 0.72f, age), 0), out, lerpf(0.08f, 0.3f, age));
        const Vec3 tip =
            vec3_step(vec3(0, lerpf(0.74f, 0.3f, age), 0), out, lerpf(0.45f, 0.85f, age));
        Frond frond = {.rib = {vec3(0, -0.03f, 0), vec3_scale(via, size), vec3_scale(tip, size)}};
        frond.rib.to = vec3_step(frond.rib.to, level_side, roll(&dice, -0.12, 0.12));
        frond.side =
            vec3_scale(vec3_step(level_side, upward, roll(&dice, -0.3, 0.3)), 0.135f * size);
        frond.green = fresher(sculptor->color, 0.55f - 0.45f * age + roll(&dice, -0.1, 0.1));
        add_frond(sculptor, &frond);
    }
}

static void add_reed_leaf(Sculptor *sculptor, int index) {
    static const Station near[] = {{0, 0.7f, 0},        {0.3f, 1, 0.35f},    {0.55f, 1, 0.6f},
                                   {0.72f, 0.8f, 0.8f}, {0.87f, 0.5f, 0.9f}, {1, 0, 1}};
    static const Station middle[] = {
        {0, 0.8f, 0}, {0.45f, 1, 0.5f}, {0.75f, 0.75f, 0.8f}, {1, 0, 1}};
    static const Station far[] = {{0, 0, 0}, {0.55f, 1.4f, 0.6f}, {1, 0, 1}};
    static const Profile straps[PROP_LEVEL_COUNT] = {PROFILE(near), PROFILE(middle), PROFILE(far)};
    Dice dice = sculptor_dice(sculptor, 0, index);
    const float height = roll(&dice, 0.75, 1.35);
    Arc rib = clump_stem(&dice, index, REED_LEAVES, 0.5f, height);
    if (index % 3 == 2) { /* these bow over */
        rib.via.y = 1.15f * height;
        rib.to = vec3_mul(rib.to, vec3(1.6f, 0.8f, 1.6f));
    }
    const Vec3 outward = vec3_normalize(vec3(rib.to.x, 0, rib.to.z));
    const Vec3 side = vec3_step(vec3_cross(outward, upward), outward, roll(&dice, -0.8, 0.8));
    const Vec3 straw = color_from_hex(STRAW);
    const Vec3 green = index % 7 == 5 ? straw : fresher(sculptor->color, roll(&dice, 0.0, 0.5));
    const Leaf leaf = {
        .rib = rib,
        .side = vec3_scale(vec3_normalize(side), 0.017f),
        .profile = straps[sculptor->level],
        .coats = {green_coat(vec3_scale(green, 0.6f), 0.6f), green_coat(fresher(green, 0.6f), 0)},
    };
    sculpt_leaf(sculptor, &leaf);
}

static void add_bulrush(Sculptor *sculptor, int index) {
    static const Station near[] = {{0, 0, 0},        {0.05f, 0.95f, 0}, {0.92f, 1, 0},
                                   {1, 0.22f, 0.1f}, {1.04f, 0.18f, 1}, {1.55f, 0, 1}};
    static const Station far[] = {{0, 0.9f, 0}, {0.95f, 1, 0}, {1.1f, 0, 0.2f}};
    Dice dice = sculptor_dice(sculptor, 1, index);
    const float height = index == 0 ? 1.2f : roll(&dice, 0.9, 1.15);
    const Arc stem = clump_stem(&dice, index, BULRUSHES, 0.24f, height);
    const Turning head = {
        .perch = arc_perch(&stem, 1.0f),
        .length = roll(&dice, 0.14, 0.19),
        .radius = 0.018f,
        .profile = sculptor->level == 0 ? (Profile)PROFILE(near) : (Profile)PROFILE(far),
        .sides = sculptor->level == 0 ? 6 : 3,
        .coats = {{.color = color_from_hex(BULRUSH_BROWN)}, {color_from_hex(STRAW), .thin = 0.5f}},
    };
    sculpt_stem(sculptor, &stem, 0.006f, sculptor->color);
    sculpt_turning(sculptor, &head);
}

void model_reed(Sculptor *sculptor) {
    for (int i = 0; i < REED_LEAVES; i++) {
        add_reed_leaf(sculptor, i);
    }
    for (int i = 0; i < BULRUSHES; i++) {
        add_bulrush(sculptor, i);
    }
}

static void add_trefoil(Sculptor *sculptor, const Perch *perch, float radius, const Coat coats[2]) {
    static const Station heart[] = {{0, 0, 0}, {0.7f, 1, 0.8f}, {1, 0.55f, 1}};
    static const Station wedge[] = {{0, 0, 0}, {0.95f, 1.2f, 1}};
    const float turn = 50 * perch->at.x; /* radians: different for each leaf, with no dice */
    for (int i = 0; i < 3; i++) {
        const Vec3 out = vec3_scale(perch_spoke(perch, TAU * i / 3 + turn), radius);
        const Vec3 tip = vec3_add(perch->at, out);
        const Leaf leaflet = {
            .rib = {perch->at, vec3_step(vec3_lerp(perch->at, tip, 0.5f), perch->up, 0.2f * radius),
                    vec3_step(tip, perch->up, -0.2f * radius)},
            .side = vec3_scale(vec3_cross(out, perch->up), 0.5f),
            .profile = sculptor->level == 0 ? (Profile)PROFILE(heart) : (Profile)PROFILE(wedge),
            .fold = sculptor->level == 0 ? -0.25f : 0.0f,
            .coats = {coats[0], coats[1]},
            .anchor = &perch->at,
        };
        sculpt_leaf(sculptor, &leaflet);
    }
}

/* A cushion of three-lobed leaves. */
void model_sorrel(Sculptor *sculptor) {
    for (int i = 0; i < SORREL_LEAVES; i++) {
        Dice dice = sculptor_dice(sculptor, 0, i);
        const float height = lerpf(0.23f, 0.12f, (float)i / SORREL_LEAVES) * roll(&dice, 0.7, 1.0);
        const Arc stalk = clump_stem(&dice, i, SORREL_LEAVES, 0.3f, height);
        const Vec3 up = vec3_step(upward, level_spoke(roll(&dice, 0.0, TAU)), 0.35f);
        const Perch perch = perch_facing(stalk.to, vec3_step(up, stalk.to, 1.0f));
        const Vec3 green = fresher(sculptor->color, roll(&dice, 0.0, 0.7));
        const Coat coats[] = {green_coat(vec3_scale(green, 0.7f), 0.3f), green_coat(green, 0.05f)};
        if (sculptor->level == 0) {
            sculpt_stem(sculptor, &stalk, 0.002f, green);
        }
        if (sculptor->level < 2 || i % 3 != 2) {
            add_trefoil(sculptor, &perch, roll(&dice, 0.05, 0.08), coats);
        }
    }
}
