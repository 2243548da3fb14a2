/* Flowers with one round head to a stem. Heads are a little larger than life, to carry. */
#include "base/color.h"
#include "plant/prop_models.h"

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

static Coat petal_coat(const Bloom *bloom, Vec3 color, float shade) {
    return (Coat){.color = color, .thin = 1.0f, .gloss = bloom->gloss, .shade = shade};
}

/* `head` is `radius` m across each way, and its petals' tips rise by `cup` radii. */
typedef struct Head {
    Perch perch;
    float radius, cup;
    Vec3 color;
} Head;

static void add_petals(Sculptor *sculptor, const Bloom *bloom, const Head *head, Dice *dice) {
    const Perch *perch = &head->perch;
    const double first = roll(dice, 0.0, TAU);
    for (int i = 0; i < bloom->petals; i++) {
        const double angle = first + TAU * (i + roll(dice, -0.12, 0.12)) / bloom->petals;
        const Vec3 out = vec3_scale(perch_spoke(perch, angle), head->radius);
        /* Every other petal lies a little lower, so that they overlap and do not cross. */
        const float cup = head->cup + (i % 2 ? 0.08f : -0.08f) + roll(dice, -0.07, 0.07);
        const Vec3 color = vec3_scale(head->color, roll(dice, 0.72, 1.0));
        const Vec3 via = vec3_step(perch->at, perch->up, 0.1f * head->radius);
        const Vec3 tip = vec3_step(perch->at, perch->up, cup * head->radius);
        const Leaf petal = {
            .rib = {perch->at, vec3_step(via, out, 0.75f), vec3_add(tip, out)},
            .side = vec3_scale(vec3_cross(out, perch->up), bloom->petal_width),
            .profile = bloom->petal,
            .fold = bloom->petal_fold,
            .coats = {petal_coat(bloom, vec3_mul(color, bloom->throat), 0.25f),
                      petal_coat(bloom, color, 0.0f)},
            .anchor = &perch->at,
        };
        sculpt_leaf(sculptor, &petal);
    }
}

static void add_eye(Sculptor *sculptor, const Bloom *bloom, const Head *head) {
    static const Station dome[] = {{0.3f, 1, 0}, {0.8f, 0.7f, 0.7f}, {1, 0, 1}};
    static const Station cone[] = {{0.5f, 1, 0.5f}, {1.2f, 0, 1}};
    const bool near = sculptor->level == 0;
    const Vec3 color = color_from_hex(bloom->eye);
    const Turning eye = {
        .perch = head->perch,
        .length = (0.7f * bloom->eye_size + 0.2f * head->cup) * head->radius,
        .radius = bloom->eye_size * head->radius,
        .profile = near ? (Profile)PROFILE(dome) : (Profile)PROFILE(cone),
        .sides = near ? 7 : 4,
        .coats = {{vec3_scale(color, 0.6f), .thin = 0.5f}, {color, .thin = 0.5f}},
        .anchor = &head->perch.at,
    };
    sculpt_turning(sculptor, &eye);
}

/* From afar the petals are one shallow cone. */
static void add_far_petals(Sculptor *sculptor, const Bloom *bloom, const Head *head) {
    static const Station cone[] = {{-0.25f, 0, 0.5f}, {0.9f, 1, 1}};
    const Vec3 color = vec3_scale(head->color, 0.86f);
    const Turning petals = {
        .perch = head->perch,
        .length = MAX(head->cup, 0.2f) * head->radius,
        .radius = (sculptor->level == 1 ? 1.0f : 1.1f) * head->radius,
        .profile = PROFILE(cone),
        .sides = sculptor->level == 1 ? 7 : 4,
        .coats = {petal_coat(bloom, vec3_mul(color, bloom->throat), 0.2f),
                  petal_coat(bloom, color, 0.0f)},
        .anchor = &head->perch.at,
    };
    sculpt_turning(sculptor, &petals);
}

static void add_head(Sculptor *sculptor, const Bloom *bloom, const Head *head, Dice *dice) {
    if (sculptor->level < 2) {
        add_eye(sculptor, bloom, head);
    }
    if (sculptor->level > 0) {
        add_far_petals(sculptor, bloom, head);
        return;
    }
    add_petals(sculptor, bloom, head, dice);
    if (bloom->inner_ring) {
        const Head inner = {head->perch, 0.5f * head->radius, 1.0f,
                            vec3_mul(head->color, bloom->throat)};
        add_petals(sculptor, bloom, &inner, dice);
    }
}

static void add_stem_leaf(Sculptor *sculptor, const Arc *stem, Dice *dice) {
    static const Station lance[] = {{0, 0.2f, 0}, {0.45f, 1, 0.6f}, {1, 0, 1}};
    const Vec3 from = arc_at(stem, roll(dice, 0.3, 0.65));
    const Vec3 out = level_spoke(roll(dice, 0.0, TAU));
    const Vec3 green = color_from_hex(STEM_GREEN);
    const Leaf leaf = {
        .rib = {from, vec3_step(vec3_add(from, vec3(0, 0.07f, 0)), out, 0.03f),
                vec3_step(vec3_add(from, vec3(0, 0.07f, 0)), out, 0.11f)},
        .side = vec3_scale(vec3_cross(out, vec3(0, 1, 0)), 0.011f),
        .profile = PROFILE(lance),
        .coats = {green_coat(green, 0.4f), green_coat(green, 0.1f)},
    };
    sculpt_leaf(sculptor, &leaf);
}

static void model_blooms(Sculptor *sculptor, const Bloom *bloom) {
    for (int i = 0; i < bloom->stems; i++) {
        Dice dice = sculptor_dice(sculptor, 0, i);
        const float height = i == 0 ? bloom->tallest : roll(&dice, bloom->lowest, bloom->tallest);
        const Arc stem = clump_stem(&dice, i, bloom->stems, bloom->spread, height);
        /* Heads nod every way, so that some show their faces to a low eye. */
        const Vec3 nod = level_spoke(roll(&dice, 0.0, TAU));
        const Vec3 up = vec3_step(arc_perch(&stem, 1.0f).up, nod, roll(&dice, 0.3, 1.0));
        Head head = {.perch = perch_facing(stem.to, up)};
        head.radius = bloom->radius * roll(&dice, 0.75, 1.1);
        head.cup = bloom->cup * roll(&dice, 0.7, 1.3);
        head.color = vec3_mul(sculptor->color, vec3(1.0f, roll(&dice, 0.9, 1.04), 1.0f));
        sculpt_stem(sculptor, &stem, STEM_RADIUS, color_from_hex(STEM_GREEN));
        add_head(sculptor, bloom, &head, &dice);
        if (sculptor->level == 0) {
            add_stem_leaf(sculptor, &stem, &dice);
        }
    }
}

static const Station round_petal[] = {
    {0, 0, 0}, {0.3f, 0.7f, 0.5f}, {0.72f, 1, 0.85f}, {1, 0.55f, 1}};

void model_daisy(Sculptor *sculptor) {
    static const Station ray[] = {{0.08f, 0.4f, 0}, {0.7f, 1, 1}, {1, 0.45f, 1}};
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
    model_blooms(sculptor, &daisy);
}

void model_buttercup(Sculptor *sculptor) {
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
    model_blooms(sculptor, &buttercup);
}

void model_poppy(Sculptor *sculptor) {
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
    model_blooms(sculptor, &poppy);
}

void model_cornflower(Sculptor *sculptor) {
    static const Station floret[] = {{0, 0, 0}, {0.75f, 1, 0.9f}, {1, 0.15f, 1}};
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
    model_blooms(sculptor, &cornflower);
}
