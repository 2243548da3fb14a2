/* Flowers whose florets climb a tall spike, above a mound of leaves. */
#include "assets/prop/prop_models.h"
#include "base/color.h"

#define LEAF_GREEN 0x55863c
#define BUD_GREEN 0xb9cf8e

typedef struct Spike {
    int stems;
    float spread, tallest; /* of the clump, m */
    float bare;            /* share of a stem below the first floret */
    int florets;
    double fan; /* radians of the way round the stem that florets face */
    Profile floret;
    int floret_sides;
    float floret_length, floret_radius;  /* of the lowest, m */
    float droop;                         /* how far a floret falls for each metre out */
    float paleness;                      /* of a floret's mouth */
    int leaves, leaflets;                /* the second is of each leaf */
    float leaflet_length, leaflet_width; /* m; half of the width */
} Spike;

/* Florets shrink and pale to buds at the top. `rise` is 0 at the lowest and 1 there. */
static Finish floret_finish(Vec3 color, float rise, float shade) {
    const float bud = 0.75f * smoothstepf(0.68f, 1.0f, rise);
    return (Finish){vec3_lerp(color, color_from_hex(BUD_GREEN), bud), .thin = 0.8f, .shade = shade};
}

static Vec3 mouth_color(const Spike *spike, Vec3 color) {
    return vec3_lerp(color, vec3(0.9f, 0.85f, 0.9f), spike->paleness);
}

static void add_florets(PropBuilder *builder, const Spike *spike, const Bezier *stem, Vec3 color,
                        Rng *rng) {
    const double facing = roll(rng, 0.0, TAU);
    const Vec3 pale = mouth_color(spike, color);
    for (int i = 0; i < spike->florets; i++) {
        const float low = 1.0f - (float)i / (float)spike->florets;
        const float rise = 1.0f - low * (0.5f + 0.5f * low); /* they crowd as they shrink */
        const float size = lerpf(1.0f, 0.3f, rise * rise) * roll(rng, 0.9, 1.1);
        const Basis node = bezier_basis(stem, lerpf(spike->bare, 1.0f, rise));
        const Vec3 out =
            basis_spoke(&node, facing + wrap(GOLDEN_ANGLE * i, TAU) * spike->fan / TAU);
        const float lift = lerpf(-spike->droop, 0.9f, rise * rise * rise);
        const Lathe floret = {
            .basis = basis_facing(node.at, vec3_step(out, node.up, lift)),
            .length = size * spike->floret_length,
            .radius = size * spike->floret_radius,
            .profile = spike->floret,
            .sides = spike->floret_sides,
            .finishes = {floret_finish(vec3_scale(color, 0.8f), rise, 0.3f),
                         floret_finish(pale, rise, 0)},
            .anchor = &node.at,
        };
        build_lathe(builder, &floret);
    }
}

/* Of the solid shape that stands for the florets from afar, m. */
static float spike_radius(const Spike *spike) {
    return 0.8f * spike->floret_length * (float)sqrt(spike->fan / TAU);
}

/* Whorls, each a little skirt that is dark underneath. */
static void add_whorls(PropBuilder *builder, const Spike *spike, const Bezier *stem, Vec3 color) {
    static const ProfilePoint skirt[] = {{-0.25f, 1, 0}, {1, 0, 1}};
    const int count = 7;
    const float gap = vec3_length(vec3_sub(stem->to, bezier_at(stem, spike->bare))) / (float)count;
    for (int i = 0; i < count; i++) {
        const float rise = (float)i / (float)count;
        Lathe whorl = {
            .basis = bezier_basis(stem, lerpf(spike->bare, 1.0f, rise)),
            .length = 1.15f * gap,
            .radius = spike_radius(spike) * lerpf(1.25f, 0.35f, rise * rise),
            .profile = PROFILE(skirt),
            .sides = 4,
            .finishes = {floret_finish(color, rise, 0.0f),
                         floret_finish(vec3_scale(color, 0.35f), rise, 0.4f)},
        };
        const Vec3 twist = basis_spoke(&whorl.basis, GOLDEN_ANGLE * i);
        whorl.basis.front = twist;
        whorl.basis.right = vec3_cross(whorl.basis.up, twist);
        build_lathe(builder, &whorl);
    }
}

static void add_spindle(PropBuilder *builder, const Spike *spike, const Bezier *stem, Vec3 color) {
    static const ProfilePoint outline[] = {{-0.05f, 0, 0}, {0.2f, 1, 0}, {1, 0, 0.5f}};
    const Vec3 foot = bezier_at(stem, spike->bare);
    const Vec3 way = vec3_sub(stem->to, foot);
    const Lathe spindle = {
        .basis = basis_facing(foot, way),
        .length = vec3_length(way),
        .radius = spike_radius(spike),
        .profile = PROFILE(outline),
        .sides = 3,
        .finishes = {floret_finish(vec3_scale(color, 0.7f), 0.0f, 0.2f),
                     floret_finish(color, 0.85f, 0.0f)},
    };
    build_lathe(builder, &spindle);
}

/* Leaflets spread like fingers from the top of a stalk. */
static void add_leaf(PropBuilder *builder, const Spike *spike, int index) {
    static const ProfilePoint oval[] = {{0, 0, 0}, {0.6f, 1, 0.7f}, {1, 0, 1}};
    Rng rng = prop_builder_rng(builder, 1, index);
    const float height = roll(&rng, 0.26, 0.45);
    const Bezier stalk = clump_stem(&rng, index, spike->leaves, 1.2f * spike->spread, height);
    const Basis hand = bezier_basis(&stalk, 1.0f);
    const Vec3 green = vec3_scale(color_from_hex(LEAF_GREEN), roll(&rng, 0.8, 1.2));
    build_stem(builder, &stalk, 0.003f, green);
    for (int i = 0; i < spike->leaflets; i++) {
        const Vec3 out = basis_spoke(&hand, index + TAU * i / spike->leaflets);
        const Vec3 tip = vec3_step(hand.at, out, spike->leaflet_length);
        const Vec3 via =
            vec3_step(vec3_lerp(hand.at, tip, 0.5f), hand.up, 0.4f * spike->leaflet_length);
        const Leaf leaflet = {
            .rib = {hand.at, via, tip},
            .side = vec3_scale(vec3_cross(out, hand.up), spike->leaflet_width),
            .profile = PROFILE(oval),
            .finishes = {green_finish(green, 0.35f), green_finish(green, 0.1f)},
        };
        build_leaf(builder, &leaflet);
    }
}

static void model_spikes(PropBuilder *builder, const Spike *spike) {
    for (int i = 0; i < spike->stems; i++) {
        Rng rng = prop_builder_rng(builder, 0, i);
        const float height = spike->tallest * (i == 0 ? 1.0f : roll(&rng, 0.68, 0.95));
        const Bezier stem = clump_stem(&rng, i, spike->stems, spike->spread, height);
        const Vec3 color = vec3_mul(builder->color, vec3(roll(&rng, 0.7, 1.35), 1.0f, 1.0f));
        build_stem(builder, &stem, 0.0045f, color_from_hex(LEAF_GREEN));
        const Vec3 blurred = vec3_lerp(color, mouth_color(spike, color), 0.3f);
        if (builder->level == 0) {
            add_florets(builder, spike, &stem, color, &rng);
        } else if (builder->level == 1) {
            add_whorls(builder, spike, &stem, blurred);
        } else {
            add_spindle(builder, spike, &stem, blurred);
        }
    }
    for (int i = 0; i < spike->leaves * (2 - builder->level) / 2; i++) {
        add_leaf(builder, spike, i);
    }
}

void model_lupin(PropBuilder *builder) {
    static const ProfilePoint pea[] = {{0, 0, 0}, {0.72f, 1, 0.2f}, {1, 0, 1}};
    static const Spike lupin = {
        .stems = 4,
        .spread = 0.24f,
        .tallest = 0.9f,
        .bare = 0.54f,
        .florets = 44,
        .fan = TAU,
        .floret = PROFILE(pea),
        .floret_sides = 3,
        .floret_length = 0.046f,
        .floret_radius = 0.018f,
        .droop = 0.15f,
        .paleness = 0.35f,
        .leaves = 5,
        .leaflets = 8,
        .leaflet_length = 0.09f,
        .leaflet_width = 0.012f,
    };
    model_spikes(builder, &lupin);
}

void model_foxglove(PropBuilder *builder) {
    static const ProfilePoint bell[] = {{0, 0, 0}, {0.4f, 0.8f, 0.1f}, {1, 1.05f, 1}};
    static const Spike foxglove = {
        .stems = 3,
        .spread = 0.22f,
        .tallest = 1.2f,
        .bare = 0.5f,
        .florets = 26,
        .fan = 3.8,
        .floret = PROFILE(bell),
        .floret_sides = 5,
        .floret_length = 0.066f,
        .floret_radius = 0.016f,
        .droop = 0.9f,
        .paleness = 0.3f,
        .leaves = 5,
        .leaflets = 3,
        .leaflet_length = 0.18f,
        .leaflet_width = 0.036f,
    };
    model_spikes(builder, &foxglove);
}
