#include "plant/card_mesh.h"

#include <float.h>

#include "base/hash.h"
#include "paint/sprigs.h"
#include "plant/tree_part.h"

/* In the order bottom left, bottom right, top right, top left, as seen from the front. */
#define CORNERS 4
#define CELL_SIZE (1.0f / SPRIG_GRID)

/* A share k of the cards grows by k to this power. -0.5 would keep their area, but larger cards
 * overlap less, so the crown would fill out. */
#define GROWTH_POWER (-0.46)
/* No card grows past this share of the tree's diagonal, as a palm's fronds would. */
#define LARGEST_CARD 0.2f
/* How far an enlarged card moves into the crown, as a share of what its side gained. */
#define INWARD_SHIFT 0.2f

/* What the cards of one sprig share. */
typedef struct Spray {
    Vec3 stalk, tip;
    Vec3 stalk_normal, tip_normal;
    float half_width;
    TreeVertex vertex;
} Spray;

static inline Vec3 foliage_normal(const BranchRig *rig, Vec3 position) {
    return vec3_normalize(vec3_add(vec3_mul(position, rig->normal_gain), rig->normal_offset));
}

static inline Spray make_spray(const Sprig *sprig, const BranchRig *rig, uint32_t hash) {
    const Vec3 tip = vec3_step(sprig->position, sprig->axes.y, sprig->size);
    return (Spray){
        .stalk = sprig->position,
        .tip = tip,
        .stalk_normal = foliage_normal(rig, sprig->position),
        .tip_normal = foliage_normal(rig, tip),
        .half_width = 0.5f * sprig->size,
        .vertex.wind = {rig_swing(rig, sprig->joint), rig_phase(rig, sprig->joint), 0,
                        (uint16_t)(hash >> 16)},
        .vertex.pivot = rig->pivot,
        .vertex.sky = UINT8_MAX,
        .vertex.variety = (uint8_t)(hash >> 8),
    };
}

static inline void write_corner(TreeVertex *out, const Spray *spray, bool at_tip, Vec3 offset,
                                float u, float v) {
    *out = spray->vertex;
    vertex_place(out, vec3_add(at_tip ? spray->tip : spray->stalk, offset),
                 at_tip ? spray->tip_normal : spray->stalk_normal);
    out->uv[0] = u;
    out->uv[1] = v;
    out->wind[2] = at_tip ? UINT16_MAX : 0;
}

/* `choice` picks the sprig in the picture, and whether it is mirrored. */
static inline void write_card(TreeVertex *restrict out, const Spray *spray, Vec3 across, Vec3 front,
                              uint32_t choice) {
    const uint32_t mirrored = choice % 2;
    const uint32_t column = choice / 2 % SPRIG_GRID;
    const uint32_t row = choice / (2 * SPRIG_GRID) % SPRIG_GRID;
    const float left_u = (float)(column + mirrored) * CELL_SIZE;
    const float right_u = (float)(column + 1 - mirrored) * CELL_SIZE;
    const float top_v = (float)row * CELL_SIZE;

    /* Stock viewers reverse the normal on a card's back, so its front faces out of the crown. */
    const float width = copysignf(spray->half_width, vec3_dot(front, spray->tip_normal));
    const Vec3 right = vec3_scale(across, width);
    const Vec3 left = vec3_scale(across, -width);
    write_corner(&out[0], spray, false, left, left_u, top_v + CELL_SIZE);
    write_corner(&out[1], spray, false, right, right_u, top_v + CELL_SIZE);
    write_corner(&out[2], spray, true, right, right_u, top_v);
    write_corner(&out[3], spray, true, left, left_u, top_v);
}

static void flatten_normals(TreeVertex card[CORNERS], Vec3 front) {
    const Vec3 normal =
        vec3_scale(front, copysignf(1.0f, vec3_dot(front, vertex_normal(&card[2]))));
    for (int i = 0; i < CORNERS; i++) {
        vertex_place(&card[i], vertex_position(&card[i]), normal);
    }
}

/* Counts the vertices that were written, and gives them their triangles. */
static void finish_cards(TreePart *part, size_t cards) {
    uint32_t *out = part->indices.items;
    for (uint32_t first = 0; first < cards * CORNERS; first += CORNERS) {
        out = write_triangle(out, first, first + 1, first + 2);
        out = write_triangle(out, first, first + 2, first + 3);
    }
    part->vertices.count = cards * CORNERS;
    part->indices.count = cards * 6;
}

bool card_mesh(TreePart *part, const Skeleton *skeleton, const Rig *rig, bool rounded,
               weald_error *error) {
    const size_t cards = skeleton->sprigs.count * (size_t)skeleton->cards_per_sprig;
    if (!tree_part_reset(part, cards * CORNERS, cards * 2, error)) {
        return false;
    }
    TreeVertex *out = part->vertices.items;
    for (uint32_t i = 0; i < skeleton->sprigs.count; i++) {
        const Sprig *sprig = &skeleton->sprigs.items[i];
        const uint32_t hash = hash_mix(skeleton->seed, i);
        const Spray spray = make_spray(sprig, &rig->branches.items[sprig->branch], hash);
        for (int card = 0; card < skeleton->cards_per_sprig; card++) {
            const Vec3 across = card == 0 ? sprig->axes.x : sprig->axes.z;
            const Vec3 front = card == 0 ? sprig->axes.z : vec3_scale(sprig->axes.x, -1.0f);
            write_card(out, &spray, across, front, hash >> (4 * card));
            if (!rounded) {
                flatten_normals(out, front);
            }
            out += CORNERS;
        }
    }
    finish_cards(part, cards);
    return true;
}

/* Moves a card's middle so that the card, which reaches `reach` each way, lies within the box. */
static Vec3 keep_within(Vec3 middle, Vec3 reach, Box bounds) {
    return vec3_min(vec3_max(middle, vec3_add(bounds.low, reach)), vec3_sub(bounds.high, reach));
}

/* The normal of the egg that fills the box: on a slender tree it points sideways, not along it. */
static Vec3 out_of_crown(Vec3 position, Box bounds) {
    const Vec3 size = vec3_sub(bounds.high, bounds.low);
    const Vec3 offset = vec3_sub(position, vec3_lerp(bounds.low, bounds.high, 0.5f));
    const Vec3 squared =
        vec3_max(vec3_mul(size, size), vec3(FLT_EPSILON, FLT_EPSILON, FLT_EPSILON));
    return vec3_normalize(vec3(offset.x / squared.x, offset.y / squared.y, offset.z / squared.z));
}

static void enlarge_card(TreeVertex out[CORNERS], const TreeVertex card[CORNERS], float growth,
                         Box bounds) {
    const Vec3 middle = vec3_lerp(vertex_position(&card[0]), vertex_position(&card[2]), 0.5f);
    const float side = vec3_length(vec3_sub(vertex_position(&card[1]), vertex_position(&card[0])));
    const float largest = LARGEST_CARD * vec3_length(vec3_sub(bounds.high, bounds.low));
    if (side * growth > largest) {
        growth = MAX(1.0f, largest / side);
    }
    Vec3 offsets[CORNERS];
    Vec3 reach = {0};
    for (int i = 0; i < CORNERS; i++) {
        offsets[i] = vec3_scale(vec3_sub(vertex_position(&card[i]), middle), growth);
        reach = vec3_max(reach, offsets[i]);
    }
    const float gained = side * (growth - 1.0f);
    const Vec3 outward = out_of_crown(middle, bounds);
    const Vec3 moved =
        keep_within(vec3_step(middle, outward, -INWARD_SHIFT * gained), reach, bounds);
    for (int i = 0; i < CORNERS; i++) {
        out[i] = card[i];
        vertex_place(&out[i], vec3_add(moved, offsets[i]), vertex_normal(&card[i]));
    }
}

bool card_mesh_thin(TreePart *part, const TreePart *full, double share, Box bounds,
                    weald_error *error) {
    const size_t cards = full->vertices.count / CORNERS;
    const size_t most = (size_t)(share * (double)cards);
    if (!tree_part_reset(part, most * CORNERS, most * 2, error)) {
        return false;
    }
    const float growth = (float)exact_pow(share, GROWTH_POWER);
    size_t kept = 0;
    for (uint32_t i = 0; i < cards && kept < most; i++) {
        /* Steps of the golden ratio spread the choice evenly along every twig. */
        if (hash_unit(i * HASH_GOLDEN) < share) {
            enlarge_card(&part->vertices.items[kept++ * CORNERS],
                         &full->vertices.items[(size_t)i * CORNERS], growth, bounds);
        }
    }
    finish_cards(part, kept);
    return true;
}
