#include "assets/tree/mesh/card_choice.h"

#include <float.h>

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"

#define PLACE_BITS 10 /* along each axis */
/* The claim of a card on the crown's surface, where the innermost has 1. */
#define OUTSIDE_WEIGHT 2.5f

/* How far a card reaches from its middle, toward its right edge and toward its tip. */
typedef struct CardShape {
    Vec3 middle, right, up;
} CardShape;

static CardShape card_shape(const TreePart *part, size_t index) {
    const TreeVertex *card = &part->vertices.items[index * CARD_CORNERS];
    const Vec3 first = vertex_position(&card[0]);
    const Vec3 right = vec3_scale(vec3_sub(vertex_position(&card[1]), first), 0.5f);
    const Vec3 up = vec3_scale(vec3_sub(vertex_position(&card[3]), first), 0.5f);
    return (CardShape){vec3_add(first, vec3_add(right, up)), right, up};
}

static float reach_along(const CardShape *shape, Vec3 direction) {
    return vec3_dot(shape->middle, direction) + fabsf(vec3_dot(shape->right, direction)) +
           fabsf(vec3_dot(shape->up, direction));
}

/* The sides lean with the box's proportions, so that they fit a slender tree too. */
static void start_hull(HullSide *side, Box bounds) {
    const Vec3 size =
        vec3_max(vec3_sub(bounds.high, bounds.low), vec3(FLT_EPSILON, FLT_EPSILON, FLT_EPSILON));
    for (int i = 0; i < 3 * 3 * 3; i++) {
        const int x = i % 3 - 1;
        const int z = i / 3 % 3 - 1;
        const int y = i / (3 * 3) - 1;
        if (x != 0 || y != 0 || z != 0) {
            const Vec3 normal = vec3((float)x / size.x, (float)y / size.y, (float)z / size.z);
            *side++ = (HullSide){vec3_normalize(normal), -FLT_MAX};
        }
    }
}

static void widen_hull(HullSide hull[HULL_SIDES], const CardShape *shape) {
    for (int i = 0; i < HULL_SIDES; i++) {
        hull[i].distance = MAX(hull[i].distance, reach_along(shape, hull[i].normal));
    }
}

static float depth_in_hull(const HullSide hull[HULL_SIDES], Vec3 position) {
    float depth = FLT_MAX;
    for (int i = 0; i < HULL_SIDES; i++) {
        depth = MIN(depth, hull[i].distance - vec3_dot(position, hull[i].normal));
    }
    return MAX(depth, 0.0f);
}

/* Morton order: the bits of the three coordinates, taken in turn. */
static uint32_t place_in_box(Vec3 position, Box bounds) {
    const Vec3 size = vec3_sub(bounds.high, bounds.low);
    const float longest = MAX(MAX(size.x, size.y), MAX(size.z, FLT_EPSILON));
    const float last_cell = (1 << PLACE_BITS) - 1;
    const Vec3 cell = vec3_scale(vec3_sub(position, bounds.low), last_cell / longest);
    const uint32_t axes[] = {(uint32_t)clampf(cell.y, 0.0f, last_cell),
                             (uint32_t)clampf(cell.x, 0.0f, last_cell),
                             (uint32_t)clampf(cell.z, 0.0f, last_cell)};
    uint32_t place = 0;
    for (int bit = PLACE_BITS - 1; bit >= 0; bit--) {
        for (size_t axis = 0; axis < COUNT_OF(axes); axis++) {
            place = place << 1 | (axes[axis] >> bit & 1);
        }
    }
    return place;
}

/* Crossed cards share a place. The hash has no ties, and favours neither of them. */
static int compare_places(const void *first, const void *second) {
    const ChosenCard *a = first;
    const ChosenCard *b = second;
    const uint64_t a_key = (uint64_t)a->place << 32 | hash_u32(a->index);
    const uint64_t b_key = (uint64_t)b->place << 32 | hash_u32(b->index);
    return (a_key > b_key) - (a_key < b_key);
}

static void measure_crown(CardChoice *choice, size_t count) {
    float top = -FLT_MAX;
    start_hull(choice->hull, choice->bounds);
    for (uint32_t i = 0; i < count; i++) {
        const CardShape shape = card_shape(choice->full, i);
        const float height = reach_along(&shape, vec3(0.0f, 1.0f, 0.0f));
        widen_hull(choice->hull, &shape);
        if (height > top) {
            top = height;
            choice->highest = i;
        }
    }
}

static void fill_pool(CardChoice *choice, size_t count) {
    ChosenCard *pool = choice->pool.items;
    float deepest = FLT_EPSILON;
    for (uint32_t i = 0; i < count; i++) {
        const Vec3 middle = card_shape(choice->full, i).middle;
        const float depth = depth_in_hull(choice->hull, middle);
        pool[i] = (ChosenCard){place_in_box(middle, choice->bounds), i, depth};
        deepest = MAX(deepest, depth);
    }
    for (size_t i = 0; i < count; i++) {
        pool[i].weight = lerpf(OUTSIDE_WEIGHT, 1.0f, pool[i].weight / deepest);
    }
    choice->pool.count = count - 1;
    pool[choice->highest] = pool[count - 1];
    qsort(pool, choice->pool.count, sizeof *pool, compare_places);
}

bool card_choice_start(CardChoice *choice, const TreePart *full, Box bounds, weald_error *error) {
    const size_t count = full->vertices.count / CARD_CORNERS;
    if (!ARRAY_RESERVE(&choice->pool, count, error) ||
        !ARRAY_RESERVE(&choice->cards, count, error)) {
        return false;
    }
    choice->full = full;
    choice->bounds = bounds;
    if (count > 0) {
        measure_crown(choice, count);
        fill_pool(choice, count);
    }
    return true;
}

/* Walks the curve, and takes a card each time that the claims passed add up to a whole one. */
static void take_evenly(CardChoice *choice, size_t count, uint32_t draw) {
    const ChosenCard *pool = choice->pool.items;
    double total = 0.0;
    for (size_t i = 0; i < choice->pool.count; i++) {
        total += pool[i].weight;
    }
    double owed = hash_unit((draw + 1) * HASH_GOLDEN);
    for (size_t i = 0; choice->cards.count < count; i++) {
        owed += pool[i].weight * (double)count / total;
        if (owed >= 1.0 || choice->pool.count - i == count - choice->cards.count) {
            owed -= 1.0;
            choice->cards.items[choice->cards.count++] = pool[i];
        }
    }
}

void card_choice_draw(CardChoice *choice, size_t count, uint32_t draw) {
    count = MIN(count, card_choice_most(choice));
    choice->cards.count = 0;
    if (count > 0) {
        take_evenly(choice, count - 1, draw);
        choice->cards.items[choice->cards.count++] = (ChosenCard){.index = choice->highest};
    }
}

void card_choice_settle(CardChoice *choice) {
    choice->pool.count = MAX(choice->cards.count, 1) - 1;
    for (size_t i = 0; i < choice->pool.count; i++) {
        choice->pool.items[i] = choice->cards.items[i];
        choice->pool.items[i].weight = 1.0f; /* the outside has had its favour */
    }
}

/* A card too large for the crown may still stand out, but never above it. */
static Vec3 middle_within(const CardChoice *choice, CardShape shape) {
    for (int i = 0; i < HULL_SIDES; i++) {
        const HullSide *side = &choice->hull[i];
        const float excess = reach_along(&shape, side->normal) - side->distance;
        shape.middle = vec3_step(shape.middle, side->normal, -MAX(excess, 0.0f));
    }
    const float top = reach_along(&shape, vec3(0.0f, 1.0f, 0.0f));
    shape.middle.y -= MAX(top - choice->bounds.high.y, 0.0f);
    return shape.middle;
}

/* No card becomes taller or wider than the tree. */
static float most_growth(const CardShape *shape, Box bounds) {
    const Vec3 room = vec3_scale(vec3_sub(bounds.high, bounds.low), 0.5f);
    const Vec3 right = shape->right;
    const Vec3 up = shape->up;
    const float rise = fabsf(right.y) + fabsf(up.y);
    const float spread = MAX(fabsf(right.x) + fabsf(up.x), fabsf(right.z) + fabsf(up.z));
    const float upward = room.y / MAX(rise, FLT_EPSILON);
    const float sideways = MAX(room.x, room.z) / MAX(spread, FLT_EPSILON);
    return MIN(upward, sideways);
}

static void enlarge_card(TreeVertex *out, const CardChoice *choice, uint32_t index, float growth) {
    const TreeVertex *card = &choice->full->vertices.items[(size_t)index * CARD_CORNERS];
    const CardShape shape = card_shape(choice->full, index);
    growth = MIN(growth, most_growth(&shape, choice->bounds));
    const CardShape grown = {shape.middle, vec3_scale(shape.right, growth),
                             vec3_scale(shape.up, growth)};
    const Vec3 middle = middle_within(choice, grown);
    for (int i = 0; i < CARD_CORNERS; i++) {
        const Vec3 offset = vec3_sub(vertex_position(&card[i]), shape.middle);
        out[i] = card[i];
        vertex_place(&out[i], vec3_step(middle, offset, growth), vertex_normal(&card[i]));
    }
}

bool card_choice_mesh(const CardChoice *choice, TreePart *part, float growth, weald_error *error) {
    if (!card_mesh_prepare(part, choice->cards.count, error)) {
        return false;
    }
    for (size_t i = 0; i < choice->cards.count; i++) {
        enlarge_card(&part->vertices.items[i * CARD_CORNERS], choice, choice->cards.items[i].index,
                     growth);
    }
    return true;
}

void card_choice_release(CardChoice *choice) {
    free(choice->pool.items);
    free(choice->cards.items);
    *choice = (CardChoice){0};
}
