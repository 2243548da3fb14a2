/* Flowers with one round head to a stem. Heads are a little larger than life, to carry. */
#include "assets/prop/prop_models.h"
#include "base/color.h"

#define STEM_GREEN 0x6a8f3a
#define STEM_RADIUS 0.003f /* m */

typedef struct Bloom {
    int stems;
    float spread;          /* of the clump, m */
    float lowest, tallest; /* heads, m */
    float radius;          /* of a head, m */
    float cup;             /* how far the petals' tips rise, in radii */
    int petals;
    Profile petal;
    float petal_width; /* half of it, in radii */
    float petal_fold, gloss;
    Vec3 throat;     /* tints the petals at their base */
    uint32_t eye;    /* sRGB */
    float eye_size;  /* in radii */
    bool inner_ring; /* of shorter, steeper petals */
} Bloom;

static Finish petal_finish(const Bloom *bloom, Vec3 color, float shade) {
    return (Finish){.color = color, .thin = 1.0f, .gloss = bloom->gloss, .shade = shade};
}

/* `head` is `radius` m across each way, and its petals' tips rise by `cup` radii. */
typedef struct Head {
    Basis basis;
    float radius, cup;
    Vec3 color;
} Head;

static void add_petals(PropBuilder *builder, const Bloom *bloom, const Head *head, Rng *rng) {
    const Basis *basis = &head->basis;
    const double first = roll(rng, 0.0, TAU);
    for (int i = 0; i < bloom->petals; i++) {
        const double angle = first + TAU * (i + roll(rng, -0.12, 0.12)) / bloom->petals;
        const Vec3 out = vec3_scale(basis_spoke(basis, angle), head->radius);
        /* Every other petal lies a little lower, so that they overlap and do not cross. */
        const float cup = head->cup + (i % 2 ? 0.08f : -0.08f) + roll(rng, -0.07, 0.07);
        const Vec3 color = vec3_scale(head->color, roll(rng, 0.72, 1.0));
        const Vec3 via = vec3_step(basis->at, basis->up, 0.1f * head->radius);
        const Vec3 tip = vec3_step(basis->at, basis->up, cup * head->radius);
        const Leaf petal = {
            .rib = {basis->at, vec3_step(via, out, 0.75f), vec3_add(tip, out)},
            .side = vec3_scale(vec3_cross(out, basis->up), bloom->petal_width),
            .profile = bloom->petal,
            .fold = bloom->petal_fold,
            .finishes = {petal_finish(bloom, vec3_mul(color, bloom->throat), 0.25f),
                         petal_finish(bloom, color, 0.0f)},
            .anchor = &basis->at,
        };
        build_leaf(builder, &petal);
    }
}

static void add_eye(PropBuilder *builder, const Bloom *bloom, const Head *head) {
    static const ProfilePoint dome[] = {{0.3f, 1, 0}, {0.8f, 0.7f, 0.7f}, {1, 0, 1}};
    static const ProfilePoint cone[] = {{0.5f, 1, 0.5f}, {1.2f, 0, 1}};
    const bool near = builder->level == 0;
    const Vec3 color = color_from_hex(bloom->eye);
    const Lathe eye = {
        .basis = head->basis,
        .length = (0.7f * bloom->eye_size + 0.2f * head->cup) * head->radius,
        .radius = bloom->eye_size * head->radius,
        .profile = near ? (Profile)PROFILE(dome) : (Profile)PROFILE(cone),
        .sides = near ? 7 : 4,
        .finishes = {{vec3_scale(color, 0.6f), .thin = 0.5f}, {color, .thin = 0.5f}},
        .anchor = &head->basis.at,
    };
    build_lathe(builder, &eye);
}

/* From afar the petals are one shallow cone. */
static void add_far_petals(PropBuilder *builder, const Bloom *bloom, const Head *head) {
    static const ProfilePoint cone[] = {{-0.25f, 0, 0.5f}, {0.9f, 1, 1}};
    const Vec3 color = vec3_scale(head->color, 0.86f);
    const Lathe petals = {
        .basis = head->basis,
        .length = MAX(head->cup, 0.2f) * head->radius,
        .radius = (builder->level == 1 ? 1.0f : 1.1f) * head->radius,
        .profile = PROFILE(cone),
        .sides = builder->level == 1 ? 7 : 4,
        .finishes = {petal_finish(bloom, vec3_mul(color, bloom->throat), 0.2f),
                     petal_finish(bloom, color, 0.0f)},
        .anchor = &head->basis.at,
    };
    build_lathe(builder, &petals);
}

static void add_head(PropBuilder *builder, const Bloom *bloom, const Head *head, Rng *rng) {
    if (builder->level < 2) {
        add_eye(builder, bloom, head);
    }
    if (builder->level > 0) {
        add_far_petals(builder, bloom, head);
        return;
    }
    add_petals(builder, bloom, head, rng);
    if (bloom->inner_ring) {
        const Head inner = {head->basis, 0.5f * head->radius, 1.0f,
                            vec3_mul(head->color, bloom->throat)};
        add_petals(builder, bloom, &inner, rng);
    }
}

static void add_stem_leaf(PropBuilder *builder, const Bezier *stem, Rng *rng) {
    static const ProfilePoint lance[] = {{0, 0.2f, 0}, {0.45f, 1, 0.6f}, {1, 0, 1}};
    const Vec3 from = bezier_at(stem, roll(rng, 0.3, 0.65));
    const Vec3 out = level_spoke(roll(rng, 0.0, TAU));
    const Vec3 green = color_from_hex(STEM_GREEN);
    const Leaf leaf = {
        .rib = {from, vec3_step(vec3_add(from, vec3(0, 0.07f, 0)), out, 0.03f),
                vec3_step(vec3_add(from, vec3(0, 0.07f, 0)), out, 0.11f)},
        .side = vec3_scale(vec3_cross(out, vec3(0, 1, 0)), 0.011f),
        .profile = PROFILE(lance),
        .finishes = {green_finish(green, 0.4f), green_finish(green, 0.1f)},
    };
    build_leaf(builder, &leaf);
}

static void model_blooms(PropBuilder *builder, const Bloom *bloom) {
    for (int i = 0; i < bloom->stems; i++) {
        Rng rng = prop_builder_rng(builder, 0, i);
        const float height = i == 0 ? bloom->tallest : roll(&rng, bloom->lowest, bloom->tallest);
        const Bezier stem = clump_stem(&rng, i, bloom->stems, bloom->spread, height);
        /* Heads nod every way, so that some show their faces to a low eye. */
        const Vec3 nod = level_spoke(roll(&rng, 0.0, TAU));
        const Vec3 up = vec3_step(bezier_basis(&stem, 1.0f).up, nod, roll(&rng, 0.3, 1.0));
        Head head = {.basis = basis_facing(stem.to, up)};
        head.radius = bloom->radius * roll(&rng, 0.75, 1.1);
        head.cup = bloom->cup * roll(&rng, 0.7, 1.3);
        head.color = vec3_mul(builder->color, vec3(1.0f, roll(&rng, 0.9, 1.04), 1.0f));
        build_stem(builder, &stem, STEM_RADIUS, color_from_hex(STEM_GREEN));
        add_head(builder, bloom, &head, &rng);
        if (builder->level == 0) {
            add_stem_leaf(builder, &stem, &rng);
        }
    }
}

static const ProfilePoint round_petal[] = {
    {0, 0, 0}, {0.3f, 0.7f, 0.5f}, {0.72f, 1, 0.85f}, {1, 0.55f, 1}};

void model_daisy(PropBuilder *builder) {
    static const ProfilePoint ray[] = {{0.08f, 0.4f, 0}, {0.7f, 1, 1}, {1, 0.45f, 1}};
    static const Bloom daisy = {
        .stems = 8,
        .spread = 0.3f,
        .lowest = 0.42f,
        .tallest = 0.6f,
        .radius = 0.04f,
        .cup = 0.1f,
        .petals = 13,
        .petal = PROFILE(ray),
        .petal_width = 0.17f,
        .throat = {0.95f, 0.92f, 0.6f},
        .eye = 0xf5b80f,
        .eye_size = 0.32f,
    };
    model_blooms(builder, &daisy);
}

void model_buttercup(PropBuilder *builder) {
    static const Bloom buttercup = {
        .stems = 11,
        .spread = 0.33f,
        .lowest = 0.38f,
        .tallest = 0.56f,
        .radius = 0.025f,
        .cup = 0.6f,
        .petals = 5,
        .petal = PROFILE(round_petal),
        .petal_width = 0.52f,
        .gloss = 0.8f,
        .throat = {0.85f, 0.7f, 0.5f},
        .eye = 0xb8b020,
        .eye_size = 0.24f,
    };
    model_blooms(builder, &buttercup);
}

void model_poppy(PropBuilder *builder) {
    static const Bloom poppy = {
        .stems = 6,
        .spread = 0.3f,
        .lowest = 0.44f,
        .tallest = 0.64f,
        .radius = 0.046f,
        .cup = 0.65f,
        .petals = 5,
        .petal = PROFILE(round_petal),
        .petal_width = 0.72f,
        .petal_fold = 0.35f,
        .gloss = 0.15f,
        .throat = {0.04f, 0.2f, 0.6f},
        .eye = 0x262a1c,
        .eye_size = 0.22f,
    };
    model_blooms(builder, &poppy);
}

void model_cornflower(PropBuilder *builder) {
    static const ProfilePoint floret[] = {{0, 0, 0}, {0.75f, 1, 0.9f}, {1, 0.15f, 1}};
    static const Bloom cornflower = {
        .stems = 8,
        .spread = 0.3f,
        .lowest = 0.44f,
        .tallest = 0.64f,
        .radius = 0.036f,
        .cup = 0.3f,
        .petals = 9,
        .petal = PROFILE(floret),
        .petal_width = 0.27f,
        .throat = {1.6f, 0.4f, 0.6f},
        .eye = 0x3c2478,
        .eye_size = 0.2f,
        .inner_ring = true,
    };
    model_blooms(builder, &cornflower);
}
