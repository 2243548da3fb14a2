#include "assets/tree/mesh/card_mesh.h"

#include <string.h>

#include "assets/textures/leaf/sprigs.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"

#define CELL_SIZE (1.0f / SPRIG_GRID)

/* Sprays are made ahead of their cards, so that no card waits for a square root. */
#define SPRAY_BATCH 32

/* What the two corners at a card's stalk, or at its tip, share, laid out as in a TreeVertex. */
typedef struct CardEnd {
    Float4 place; /* of their middle, and then the normal's x */
    float normal_y, normal_z;
    struct {
        uint16_t wind[4], pivot;
        uint8_t sky, variety;
    } rest;
} CardEnd;

/* What the cards of one sprig share. */
typedef struct Spray {
    CardEnd stalk, tip;
    float half_width;
    uint32_t strips;   /* across each square of the picture */
    float strip_width; /* in the picture */
    uint32_t hash;
    SprigPicture picture;
} Spray;

static inline Vec3 foliage_normal(const BranchRig *rig, Vec3 position) {
    return vec3_normalize(vec3_add(vec3_mul(position, rig->normal_gain), rig->normal_offset));
}

static inline void set_end(CardEnd *end, const BranchRig *rig, const Sprig *sprig, uint32_t hash,
                           bool is_tip) {
    const Vec3 place =
        is_tip ? vec3_step(sprig->position, sprig->axes.y, sprig->size) : sprig->position;
    const Vec3 normal = foliage_normal(rig, place);
    end->place = (Float4){place.x, place.y, place.z, normal.x};
    end->normal_y = normal.y;
    end->normal_z = normal.z;
    end->rest.wind[0] = rig_swing(rig, sprig->joint);
    end->rest.wind[1] = rig_phase(rig, sprig->joint);
    end->rest.wind[2] = is_tip ? UINT16_MAX : 0;
    end->rest.wind[3] = (uint16_t)(hash >> 16);
    end->rest.pivot = rig->pivot;
    end->rest.sky = UINT8_MAX;
    end->rest.variety = (uint8_t)(hash >> 8);
}

static inline void make_spray(Spray *restrict spray, const Sprig *sprig, const BranchRig *rig,
                              uint32_t hash, int strips) {
    set_end(&spray->stalk, rig, sprig, hash, false);
    set_end(&spray->tip, rig, sprig, hash, true);
    spray->half_width = 0.5f * sprig->size / (float)strips;
    spray->strips = (uint32_t)strips;
    spray->strip_width = CELL_SIZE / (float)strips;
    spray->hash = hash;
    spray->picture = sprig->picture;
}

/* It is written in a few wide stores, since stores are most of a card's cost. */
static inline void write_corner(TreeVertex *out, const CardEnd *end, Float4 offset, float u,
                                float v) {
    const Float4 front = end->place + offset;
    const Float4 back = {end->normal_y, end->normal_z, u, v};
    memcpy(out, &front, sizeof front);
    memcpy((char *)out + sizeof front, &back, sizeof back);
    memcpy((char *)out + offsetof(TreeVertex, wind), &end->rest, sizeof end->rest);
}

static inline uint32_t pick_cell(SprigPicture picture, uint32_t choice) {
    const uint32_t cells = SPRIG_GRID * SPRIG_GRID;
    if (picture == SPRIG_ANY) {
        return choice % cells;
    }
    return picture == SPRIG_WITH_CONES ? 0 : 1 + choice % (cells - 1);
}

/* `choice` picks the sprig in the picture, and whether it is mirrored. */
static inline void write_card(TreeVertex *restrict out, const Spray *spray, Vec3 across, Vec3 front,
                              uint32_t choice) {
    const uint32_t mirrored = choice % 2;
    const uint32_t cell = pick_cell(spray->picture, choice / 2);
    const uint32_t column = cell % SPRIG_GRID;
    const uint32_t row = cell / SPRIG_GRID;
    const uint32_t strip =
        spray->strips > 1 ? column * spray->strips + (choice >> 16) % spray->strips : column;
    const float left_u = (float)(strip + mirrored) * spray->strip_width;
    const float right_u = (float)(strip + 1 - mirrored) * spray->strip_width;
    const float top_v = (float)row * CELL_SIZE;

    /* Stock viewers reverse the normal on a card's back, so its front faces out of the crown. */
    const Vec3 outward = {spray->tip.place[3], spray->tip.normal_y, spray->tip.normal_z};
    const float width = copysignf(spray->half_width, vec3_dot(front, outward));
    const Float4 right = (Float4){across.x, across.y, across.z, 0.0f} * width;
    write_corner(&out[0], &spray->stalk, -right, left_u, top_v + CELL_SIZE);
    write_corner(&out[1], &spray->stalk, right, right_u, top_v + CELL_SIZE);
    write_corner(&out[2], &spray->tip, right, right_u, top_v);
    write_corner(&out[3], &spray->tip, -right, left_u, top_v);
}

static void flatten_normals(TreeVertex card[CARD_CORNERS], Vec3 front) {
    const Vec3 normal =
        vec3_scale(front, copysignf(1.0f, vec3_dot(front, vertex_normal(&card[2]))));
    for (int i = 0; i < CARD_CORNERS; i++) {
        vertex_place(&card[i], vertex_position(&card[i]), normal);
    }
}

bool card_mesh_prepare(TreePart *part, size_t cards, weald_error *error) {
    if (!tree_part_reset(part, cards * CARD_CORNERS, cards * CARD_TRIANGLES, error)) {
        return false;
    }
    uint32_t *out = part->indices.items;
    for (uint32_t first = 0; first < cards * CARD_CORNERS; first += CARD_CORNERS) {
        out = write_triangle(out, first, first + 1, first + 2);
        out = write_triangle(out, first, first + 2, first + 3);
    }
    part->vertices.count = cards * CARD_CORNERS;
    part->indices.count = cards * CARD_TRIANGLES * 3;
    return true;
}

static inline TreeVertex *write_sprig(TreeVertex *out, const Spray *spray, const Axes *axes,
                                      int cards, bool rounded) {
    for (int card = 0; card < cards; card++) {
        const Vec3 across = card == 0 ? axes->x : axes->z;
        const Vec3 front = card == 0 ? axes->z : vec3_scale(axes->x, -1.0f);
        write_card(out, spray, across, front, spray->hash >> (4 * card));
        if (!rounded) {
            flatten_normals(out, front);
        }
        out += CARD_CORNERS;
    }
    return out;
}

WIDE_LANES bool card_mesh(TreePart *part, const Skeleton *skeleton, const Rig *rig, bool rounded,
                          weald_error *error) {
    const size_t cards = skeleton->sprigs.count * (size_t)skeleton->cards_per_sprig;
    if (!card_mesh_prepare(part, cards, error)) {
        return false;
    }
    TreeVertex *out = part->vertices.items;
    Spray sprays[SPRAY_BATCH];
    for (size_t first = 0; first < skeleton->sprigs.count; first += SPRAY_BATCH) {
        const Sprig *sprigs = &skeleton->sprigs.items[first];
        const size_t count = MIN(skeleton->sprigs.count - first, SPRAY_BATCH);
        for (size_t i = 0; i < count; i++) {
            const uint32_t hash = hash_mix(skeleton->seed, (uint32_t)(first + i));
            make_spray(&sprays[i], &sprigs[i], &rig->branches.items[sprigs[i].branch], hash,
                       skeleton->strips);
        }
        for (size_t i = 0; i < count; i++) {
            out = write_sprig(out, &sprays[i], &sprigs[i].axes, skeleton->cards_per_sprig, rounded);
        }
    }
    return true;
}
