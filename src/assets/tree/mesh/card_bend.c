#include "assets/tree/mesh/card_bend.h"

#include <float.h>

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/tree_part.h"

#define ARCH_TRIANGLES 4
#define ARCH_EXTRA (ARCH_TRIANGLES - CARD_TRIANGLES)
#define SKY_WEIGHT 1.5f /* a card bulges up, and failing that, out of the crown */
/* How far a corner's normal leans away from the middle, for each unit of cup. */
#define NORMAL_TILT 2.5f

/* How far each corner is lifted, in cups. Both leave the stalk where it is. */
static const float fold_lifts[CARD_CORNERS] = {0.7f, -0.7f, 0.3f, -1.1f};
static const float arch_lifts[CARD_CORNERS] = {0.0f, 0.0f, -1.1f, -1.1f};
#define ARCH_MIDDLE_LIFT 0.6f

typedef struct RankedCard {
    float top;
    uint32_t index;
} RankedCard;

static int compare_tops(const void *first, const void *second) {
    const RankedCard *a = first;
    const RankedCard *b = second;
    return a->top != b->top ? (a->top > b->top) - (a->top < b->top)
                            : (a->index > b->index) - (a->index < b->index);
}

static void rank_cards(RankedCard *ranks, const TreePart *cards, size_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const TreeVertex *card = &cards->vertices.items[(size_t)i * CARD_CORNERS];
        ranks[i] = (RankedCard){-FLT_MAX, i};
        for (int corner = 0; corner < CARD_CORNERS; corner++) {
            ranks[i].top = MAX(ranks[i].top, card[corner].position[1]);
        }
    }
    qsort(ranks, count, sizeof *ranks, compare_tops);
}

/* The vertex in the middle of a flat card. */
static TreeVertex middle_of(const TreeVertex card[CARD_CORNERS]) {
    TreeVertex middle = card[0];
    vertex_place(&middle, vec3_lerp(vertex_position(&card[0]), vertex_position(&card[2]), 0.5f),
                 vec3_normalize(vec3_add(vertex_normal(&card[0]), vertex_normal(&card[2]))));
    middle.uv[0] = 0.5f * (card[0].uv[0] + card[2].uv[0]);
    middle.uv[1] = 0.5f * (card[0].uv[1] + card[2].uv[1]);
    middle.wind[2] = UINT16_MAX / 2;
    return middle;
}

/* One cup's rise from a flat card. */
static Vec3 bulge_of(const TreeVertex card[CARD_CORNERS], float cup) {
    const Vec3 across = vec3_sub(vertex_position(&card[1]), vertex_position(&card[0]));
    const Vec3 along = vec3_sub(vertex_position(&card[3]), vertex_position(&card[0]));
    const Vec3 front = vec3_normalize(vec3_cross(across, along));
    const float size = sqrtf(vec3_length(across) * vec3_length(along));
    const Vec3 light = vec3_add(vertex_normal(&card[2]), vec3(0, SKY_WEIGHT, 0));
    return vec3_scale(front, copysignf(cup * size, vec3_dot(front, light)));
}

static void lift(TreeVertex *vertex, Vec3 rise, Vec3 lean) {
    vertex_place(vertex, vec3_add(vertex_position(vertex), rise),
                 vec3_normalize(vec3_add(vertex_normal(vertex), lean)));
}

/* Draws two corners together, so that a twisted edge is no longer than it was. */
static void keep_length(TreeVertex *a, TreeVertex *b, float length) {
    const Vec3 middle = vec3_lerp(vertex_position(a), vertex_position(b), 0.5f);
    const Vec3 way = vec3_normalize(vec3_sub(vertex_position(b), vertex_position(a)));
    vertex_place(a, vec3_step(middle, way, -0.5f * length), vertex_normal(a));
    vertex_place(b, vec3_step(middle, way, 0.5f * length), vertex_normal(b));
}

/* Replaces the card's two triangles with four about a new vertex. There must be room. */
static void fan_around(TreePart *cards, uint32_t index, TreeVertex middle) {
    const uint32_t first = index * CARD_CORNERS;
    const uint32_t apex = (uint32_t)cards->vertices.count++;
    cards->vertices.items[apex] = middle;
    uint32_t *out = &cards->indices.items[(size_t)index * CARD_TRIANGLES * 3];
    out = write_triangle(out, first, first + 1, apex);
    write_triangle(out, first + 1, first + 2, apex);
    out = &cards->indices.items[cards->indices.count];
    out = write_triangle(out, first + 2, first + 3, apex);
    write_triangle(out, first + 3, first, apex);
    cards->indices.count += (size_t)ARCH_EXTRA * 3;
}

static void bend_card(TreePart *cards, uint32_t index, float cup, bool arched) {
    TreeVertex *card = &cards->vertices.items[(size_t)index * CARD_CORNERS];
    TreeVertex middle = middle_of(card);
    const Vec3 bulge = bulge_of(card, cup);
    const float width = vec3_length(vec3_sub(vertex_position(&card[1]), vertex_position(&card[0])));
    const float *lifts = arched ? arch_lifts : fold_lifts;
    for (int i = 0; i < CARD_CORNERS; i++) {
        const Vec3 out = vec3_sub(vertex_position(&card[i]), vertex_position(&middle));
        const Vec3 lean = vec3_scale(vec3_normalize(out), NORMAL_TILT * cup);
        lift(&card[i], vec3_scale(bulge, lifts[i]), lean);
    }
    keep_length(&card[0], &card[1], width);
    keep_length(&card[2], &card[3], width);
    if (arched) {
        lift(&middle, vec3_scale(bulge, ARCH_MIDDLE_LIFT), vec3(0, 0, 0));
        fan_around(cards, index, middle);
    }
}

bool card_bend(TreePart *cards, float cup, size_t spare_triangles, weald_error *error) {
    const size_t count = cards->vertices.count / CARD_CORNERS;
    if (count == 0 || cup == 0) {
        return true;
    }
    const size_t arched = MIN(spare_triangles / ARCH_EXTRA, count);
    RankedCard *ranks = allocate(count, sizeof *ranks, error);
    const bool has_room =
        ranks && ARRAY_RESERVE(&cards->vertices, cards->vertices.count + arched, error) &&
        ARRAY_RESERVE(&cards->indices, cards->indices.count + arched * ARCH_EXTRA * 3, error);
    if (has_room) {
        rank_cards(ranks, cards, count);
        /* The highest stays flat, and no other passes it, since it may give the tree's height. */
        for (size_t i = 0; i + 1 < count; i++) {
            bend_card(cards, ranks[i].index, cup, i < arched);
        }
        for (size_t i = 0; i < cards->vertices.count; i++) {
            float *height = &cards->vertices.items[i].position[1];
            *height = MIN(*height, ranks[count - 1].top);
        }
    }
    free(ranks);
    return has_room;
}
