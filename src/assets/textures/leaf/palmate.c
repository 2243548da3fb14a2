/* The outline is a ring of knots: corners for the points of lobes and teeth, and between them the
 * control points of quadratic curves. It is baked once into a signed distance field, so that a
 * texel costs the same however many teeth there are. */
#include "assets/textures/leaf/palmate.h"

#include "assets/textures/leaf/canvas.h"

#define FIELD_SIZE 160     /* a multiple of LANES */
#define FIELD_PADDING 0.1f /* around the outline, wider than a blade's shadow */
#define CURVE_STEPS 4      /* straight lengths in the curve around one knot */
#define KNOTS_PER_SIDE (3 * PALMATE_MAX_TEETH + 3)
#define MOST_KNOTS (PALMATE_MAX_LOBES * 2 * KNOTS_PER_SIDE + 1)

typedef struct Knot {
    Vec3 place;
    bool is_corner;
} Knot;

typedef struct Knots {
    Knot items[MOST_KNOTS];
    int count;
} Knots;

typedef ARRAY_OF(Vec3) Outline;

static Vec3 quadratic(Vec3 from, Vec3 control, Vec3 to, float t) {
    return vec3_lerp(vec3_lerp(from, control, t), vec3_lerp(control, to, t), t);
}

static void place_lobes(Palmate *palmate, const PalmateTraits *traits) {
    palmate->lobe_count = traits->lobes;
    for (int i = 0; i < traits->lobes; i++) {
        const float outward = 2.0f * (float)i / (float)(traits->lobes - 1) - 1.0f;
        palmate->lobes[i] = (Lobe){direction_of(0.5f * traits->spread * outward),
                                   lerpf(1, traits->outer_length, outward * outward)};
    }
}

/* The bottom of the gap on the left of lobe `index`. Outside the outermost lobes it
 * is the stalk. */
static Vec3 sinus_before(const Palmate *palmate, const PalmateTraits *traits, int index) {
    if (index == 0 || index == traits->lobes) {
        return vec3(0, 0, 0);
    }
    const float gap = traits->spread / (float)(traits->lobes - 1);
    const float length = 0.5f * (palmate->lobes[index - 1].length + palmate->lobes[index].length);
    return vec3_scale(direction_of(gap * ((float)index - 0.5f) - 0.5f * traits->spread),
                      length * (1.0f - traits->depth));
}

/* The knots of one side of a lobe, between its sinus and its tip. `side` is 1 on the right. */
static int lay_side(const PalmateTraits *traits, Lobe lobe, Vec3 sinus, float side, Knot *knots) {
    const float widest_half_gap = 35; /* degrees; a few lobes far apart stay slender */
    const float toothed = 0.62f;      /* the share of the side that bears teeth */
    const float tip_start = 0.82f;    /* where the point of the lobe begins */
    const Vec3 outward = vec3_scale(right_of(lobe.direction), side);
    const Vec3 tip = vec3_scale(lobe.direction, lobe.length);
    const Vec3 room =
        direction_of(MIN(0.5f * traits->spread / (float)(traits->lobes - 1), widest_half_gap));
    const float belly_along = lerpf(vec3_dot(sinus, lobe.direction), lobe.length, 0.5f);
    const Vec3 belly = vec3_step(vec3_scale(lobe.direction, belly_along), outward,
                                 traits->width * belly_along * room.x / room.y);
    const Vec3 lean = vec3_step(vec3_scale(lobe.direction, 0.75f), outward, 0.66f); /* of a tooth */
    const int teeth = traits->tooth_length > 0 ? traits->teeth : 0;
    const int stations = teeth > 0 ? teeth : 2;
    const float step = toothed / (float)stations;
    int count = 0;
    for (int i = 0; i < stations; i++) {
        const float share = step * (float)(i + 1);
        const Vec3 root = quadratic(sinus, belly, tip, share);
        knots[count++] = (Knot){quadratic(sinus, belly, tip, share - 0.5f * step), false};
        if (teeth > 0) {
            const float size = traits->tooth_length * lobe.length * (1.0f - 0.4f * share);
            knots[count++] = (Knot){vec3_step(root, lean, size), true};
            knots[count++] = (Knot){vec3_step(root, outward, -0.15f * size), false};
        }
    }
    const Vec3 neck = quadratic(sinus, belly, tip, tip_start);
    const float neck_width = vec3_dot(neck, outward);
    const Vec3 blunt = vec3_step(tip, outward, 1.5f * neck_width);
    const Vec3 drawn_out = vec3_step(neck, outward, -0.7f * neck_width);
    knots[count++] = (Knot){vec3_lerp(blunt, drawn_out, sqrtf(traits->point)), false};
    return count;
}

static void lay_knots(const Palmate *palmate, const PalmateTraits *traits, Knots *knots) {
    knots->count = 0;
    for (int i = 0; i < traits->lobes; i++) {
        const Lobe lobe = palmate->lobes[i];
        const Vec3 sinus = sinus_before(palmate, traits, i);
        knots->items[knots->count++] = (Knot){sinus, i == 0};
        knots->count += lay_side(traits, lobe, sinus, -1, &knots->items[knots->count]);
        knots->items[knots->count++] = (Knot){vec3_scale(lobe.direction, lobe.length), true};
        Knot right[KNOTS_PER_SIDE];
        for (int k = lay_side(traits, lobe, sinus_before(palmate, traits, i + 1), 1, right); k--;) {
            knots->items[knots->count++] = right[k];
        }
    }
}

/* Where the curve around `knot` ends, on the side of `neighbor`. */
static Vec3 curve_end(Knot knot, Knot neighbor) {
    return neighbor.is_corner ? neighbor.place : vec3_lerp(knot.place, neighbor.place, 0.5f);
}

/* No two corners are neighbours, so the curves join into a ring. */
static bool trace_outline(const Knots *knots, Outline *outline, weald_error *error) {
    for (int i = 0; i < knots->count; i++) {
        const Knot knot = knots->items[i];
        const Vec3 from = curve_end(knot, knots->items[wrap_index(i - 1, knots->count)]);
        const Vec3 to = curve_end(knot, knots->items[wrap_index(i + 1, knots->count)]);
        for (int step = 0; !knot.is_corner && step < CURVE_STEPS; step++) {
            const Vec3 place = quadratic(from, knot.place, to, (float)step / CURVE_STEPS);
            if (!ARRAY_PUSH(outline, place, error)) {
                return false;
            }
        }
    }
    return true;
}

/* How far the outline reaches in a direction. The stalk is on it, so that is never below 0. */
static float reach_toward(const Outline *outline, Vec3 direction) {
    float reach = 0;
    for (size_t i = 0; i < outline->count; i++) {
        reach = MAX(reach, vec3_dot(outline->items[i], direction));
    }
    return reach;
}

/* Each corner of the hull is where two neighbouring tangents meet. */
static void find_bounds(Palmate *palmate, const Outline *outline) {
    const float step = 360.0f / PALMATE_HULL_POINTS;
    for (int i = 0; i < PALMATE_HULL_POINTS; i++) {
        const Vec3 first = direction_of(step * (float)i);
        const Vec3 second = direction_of(step * (float)(i + 1));
        const Vec3 touch = vec3_scale(first, reach_toward(outline, first));
        const float slide = (reach_toward(outline, second) - vec3_dot(touch, second)) /
                            vec3_dot(right_of(first), second);
        palmate->hull[i] = vec3_step(touch, right_of(first), slide);
    }
    const float half_width = reach_toward(outline, vec3(1, 0, 0)) + FIELD_PADDING;
    palmate->low = vec3(-half_width, -reach_toward(outline, vec3(0, -1, 0)) - FIELD_PADDING, 0);
    palmate->high = vec3(half_width, reach_toward(outline, vec3(0, 1, 0)) + FIELD_PADDING, 0);
}

/* The sign comes from the winding number, so lobes may overlap. */
static Float4 signed_distance(const Outline *outline, Float4 x, float y) {
    const float shortest_squared = 1e-12f;
    Float4 nearest = lanes_of(INFINITY); /* squared */
    Int4 winding = {0};
    for (size_t i = 0; i < outline->count; i++) {
        const Vec3 from = outline->items[(i > 0 ? i : outline->count) - 1];
        const Vec3 to = outline->items[i];
        const Vec3 edge = vec3_sub(to, from);
        const Vec3 ahead = vec3_scale(edge, 1.0f / MAX(vec3_dot(edge, edge), shortest_squared));
        const Float4 projected = (x - from.x) * ahead.x + (y - from.y) * ahead.y;
        const Float4 along = lanes_min(lanes_max(projected, lanes_of(0)), lanes_of(1));
        const Float4 off_x = x - from.x - along * edge.x;
        const Float4 off_y = y - from.y - along * edge.y;
        nearest = lanes_min(nearest, off_x * off_x + off_y * off_y);
        if ((from.y <= y) != (to.y <= y)) {
            const float crossing = from.x + edge.x * (y - from.y) / edge.y;
            winding += (x < crossing) & (edge.y > 0 ? 1 : -1);
        }
    }
    return lanes_choose(winding != 0, lanes_sqrt(nearest), -lanes_sqrt(nearest));
}

static void bake_depths(Palmate *palmate, const Outline *outline) {
    const Vec3 cell = vec3_scale(vec3_sub(palmate->high, palmate->low), 1.0f / (FIELD_SIZE - 1));
    for (int row = 0; row < FIELD_SIZE; row++) {
        for (int column = 0; column < FIELD_SIZE; column += LANES) {
            const Float4 x = palmate->low.x + lanes_from_int(column + (Int4){0, 1, 2, 3}) * cell.x;
            const Float4 depth = signed_distance(outline, x, palmate->low.y + (float)row * cell.y);
            memcpy(field_row(&palmate->depths, row) + column, &depth, sizeof depth);
        }
    }
}

bool palmate_create(Palmate *palmate, const PalmateTraits *traits, weald_error *error) {
    *palmate = (Palmate){0};
    place_lobes(palmate, traits);
    Knots knots;
    lay_knots(palmate, traits, &knots);
    Outline outline = {0};
    const bool made =
        trace_outline(&knots, &outline, error) && field_create(&palmate->depths, FIELD_SIZE, error);
    if (made) {
        find_bounds(palmate, &outline);
        bake_depths(palmate, &outline);
    }
    free(outline.items);
    return made;
}

void palmate_release(Palmate *palmate) {
    field_release(&palmate->depths);
}

/* A column or a row of the field, held short of the last so that there is one after it. */
static Float4 field_coordinate(Float4 place, float low, float high) {
    const Float4 cells = (place - low) * ((FIELD_SIZE - 1) / (high - low));
    return lanes_min(lanes_max(cells, lanes_of(0)), lanes_of(FIELD_SIZE - 1.001f));
}

Float4 palmate_depth(const Palmate *palmate, Float4 x, Float4 y) {
    const Float4 column = field_coordinate(x, palmate->low.x, palmate->high.x);
    const Float4 row = field_coordinate(y, palmate->low.y, palmate->high.y);
    const Float4 right = column - lanes_trunc(column);
    const Float4 up = row - lanes_trunc(row);
    Float4 depth = {0};
    for (int i = 0; i < LANES; i++) {
        const float *below = field_row(&palmate->depths, (int)row[i]) + (int)column[i];
        const float *above = below + FIELD_SIZE;
        depth[i] =
            lerpf(lerpf(below[0], below[1], right[i]), lerpf(above[0], above[1], right[i]), up[i]);
    }
    return depth;
}

LobePlaces palmate_lobe_places(const Palmate *palmate, Float4 x, Float4 y) {
    LobePlaces places = {0};
    Float4 farthest = lanes_of(-INFINITY);
    for (int i = 0; i < palmate->lobe_count; i++) {
        const Lobe lobe = palmate->lobes[i];
        const Float4 along = x * lobe.direction.x + y * lobe.direction.y;
        const Float4 across = x * lobe.direction.y - y * lobe.direction.x;
        const Int4 nearer = along > farthest;
        farthest = lanes_max(farthest, along);
        places.along = lanes_choose(nearer, along / lobe.length, places.along);
        places.across = lanes_choose(nearer, across, places.across);
    }
    return places;
}
