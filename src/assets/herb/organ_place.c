/* Where an organ grows on its parent, and which way. */
#include "assets/herb/organ.h"
#include "base/noise.h"
#include "base/trig.h"

#define SUNK 0.08f         /* share of its length under the ground, to reach it on a slope */
#define STAGGER 4.0        /* degrees: neighbours in a whorl lean apart, to overlap and not cross */
#define CLUMP_JITTER 0.4   /* radians */
#define CROWDING 0.5f      /* how much closer organs stand where they are smaller */
#define BURIED_SHADE 0.55f /* on the lowest of those that have a range of `lift` */
#define MOST_WIDENING 2.0f
#define LEAST_SCALE 0.01f
#define MOST_SCALE 16.0f

/* An organ's place among its siblings. */
typedef struct Node {
    float order;    /* 0 for the first, and 1 for the last */
    float along;    /* its parent's axis */
    double bearing; /* round that axis from its front, radians */
    double lean;    /* on top of the part's angle, degrees */
    double roll;    /* about its own axis, radians */
} Node;

Basis organ_basis(const Organ *organ, float along) {
    const Vec3 up = vec3_normalize(bezier_direction(&organ->axis, along));
    const Vec3 front = vec3_normalize(vec3_cross(organ->side, up));
    return (Basis){bezier_at(&organ->axis, along), up, vec3_cross(up, front), front};
}

float organ_shade(const Organ *organ, float along) {
    const double own = lerp(organ->part->shade[0], organ->part->shade[1], saturate(along));
    return MIN(organ->shade + (float)own, 1.0f);
}

float organ_lump(const Organ *organ, Vec3 spoke, float along) {
    const double across = 1.3; /* lumps from its axis to its side */
    const double x = across * spoke.x + along;
    const double y = across * (spoke.z + spoke.y) - along;
    return organ->part->lumps > 0.0 ? (float)(organ->part->lumps * noise_at(organ->seed, x, y))
                                    : 0.0f;
}

static float size_at(const HerbPartDef *part, float order) {
    const float place = order * (HERB_SIZE_STEPS - 1);
    const int step = MIN((int)place, HERB_SIZE_STEPS - 2);
    return (float)lerp(part->sizes[step], part->sizes[step + 1], place - (float)step);
}

static float order_of(int index, int count) {
    return count > 1 ? (float)index / (float)(count - 1) : 0.0f;
}

static float along_span(const HerbPartDef *part, float share) {
    return (float)lerp(part->span[0], part->span[1], share);
}

/* A clump fills a disc evenly, like a sunflower's seeds. */
static Node node_in_clump(const HerbPartDef *part, int index, int count, Rng *rng) {
    const double turn = GOLDEN_ANGLE * index + roll(rng, -CLUMP_JITTER, CLUMP_JITTER);
    return (Node){
        .order = sqrtf(order_of(index, count)),
        .bearing = radians(part->facing) + wrap_angle(turn) * part->fan / 360.0,
    };
}

/* `phase` is the same for all siblings, in radians. */
static Node node_in_spiral(const HerbPartDef *part, int index, int count, double phase, Rng *rng) {
    const float share = count > 1 ? order_of(index, count) : roll(rng, 0.0, 1.0);
    const float shrinkage = clampf(1.0f - size_at(part, 1.0f) / size_at(part, 0.0f), 0.0f, 1.0f);
    const float crowded = share + CROWDING * shrinkage * share * (1.0f - share);
    const double turn = wrap_angle(phase + GOLDEN_ANGLE * index) * part->fan / 360.0;
    return (Node){count > 1 ? crowded : 0.0f, along_span(part, crowded),
                  .bearing = PI + radians(part->facing) + turn};
}

static Node node_in_whorl(const HerbPartDef *part, int index, int count, double phase) {
    const int size = part->whorl > 0 ? MIN(part->whorl, count) : count;
    const int ring = index / size;
    const float order = order_of(ring, (count + size - 1) / size);
    return (Node){order, along_span(part, order),
                  .bearing = phase + TAU * (index % size + 0.5 * ring) / size,
                  .lean = index % 2 ? STAGGER : -STAGGER};
}

/* Left and right alternate, and each blade is rolled into the plane of its parent. */
static Node node_in_rank(const HerbPartDef *part, int index, int count) {
    const float order = order_of(index, count);
    const double quarter = index % 2 ? 0.5 * PI : -0.5 * PI;
    return (Node){order, along_span(part, order), .bearing = quarter, .roll = -quarter};
}

static Node find_node(const Organ *parent, const HerbPartDef *part, int index, int count,
                      Rng *rng) {
    const double phase = TAU * hash_unit(hash_text(parent->seed, part->name));
    if (!parent->part) {
        return node_in_clump(part, index, count, rng);
    }
    if (part->arrangement == ARRANGED_WHORLED) {
        return node_in_whorl(part, index, count, phase);
    }
    return part->arrangement == ARRANGED_RANKED ? node_in_rank(part, index, count)
                                                : node_in_spiral(part, index, count, phase, rng);
}

/* The unit vector `angle` radians from `from` toward `to`, which is at right angles to it. */
static Vec3 turned(Vec3 from, Vec3 to, double angle) {
    const SinCos turn = exact_sincos(angle);
    return vec3_step(vec3_scale(from, (float)turn.cos), to, (float)turn.sin);
}

static Vec3 wobbled(Vec3 way, double most_degrees, Rng *rng) {
    const Basis basis = basis_facing(way, way);
    const Vec3 aside = basis_spoke(&basis, roll(rng, 0.0, TAU));
    return turned(way, aside, radians(most_degrees) * roll(rng, 0.0, 1.0));
}

/* How high it starts in its part's `lift`, 0 to 1. The first is on top, at every
 * level of detail. */
static float lift_share(const Organ *organ) {
    return organ->order == 0.0f ? 1.0f : organ_chance(organ, "lift");
}

/* The ground's organs spread over a disc. Studs, and blades on a lathe, start from its surface. */
static Vec3 foot_of(const Organ *parent, const Organ *organ, Node node, Vec3 at, Vec3 out) {
    const HerbPartDef *part = organ->part;
    if (!parent->part) {
        at.y += (float)lerp(part->lift[0], part->lift[1], lift_share(organ));
        return vec3_step(at, out, (float)part->spread * node.order);
    }
    if (part->arrangement == ARRANGED_STUDDED ||
        (parent->part->shape == SHAPE_LATHE && part->shape == SHAPE_BLADE)) {
        const float width = profile_width_at(parent->profile, node.along) *
                            (1.0f + organ_lump(parent, out, node.along));
        return vec3_step(at, out, parent->half_width * width);
    }
    return at;
}

/* How far a parent's surface faces away from its tip, in degrees: 90 on a cylinder. */
static double surface_angle(const Organ *parent, float along) {
    const float step = 0.04f;
    const float from = clampf(along - step, 0.0f, 1.0f - 2.0f * step);
    const float narrowing = profile_width_at(parent->profile, from) -
                            profile_width_at(parent->profile, from + 2.0f * step);
    const float run = 2.0f * step * vec3_length(vec3_sub(parent->axis.to, parent->axis.from));
    return degrees(exact_atan2(run, parent->half_width * narrowing));
}

/* The way to which an organ leans. In a sheet that is not the way that it lies from the middle. */
static Vec3 heading_of(const Organ *parent, const Organ *organ, const Basis *basis, Node node) {
    const double any_turn = TAU * (organ_chance(organ, "stray") - 0.5);
    return basis_spoke(basis, node.bearing + (parent->part ? 0.0 : organ->part->stray * any_turn));
}

static Vec3 flattened(Vec3 way, double flatness) {
    return flatness > 0.0 ? vec3_normalize(vec3(way.x, way.y * (float)(1.0 - flatness), way.z))
                          : way;
}

static void grow_axis(Organ *organ, const Organ *parent, Node node, float length, Rng *rng) {
    const HerbPartDef *part = organ->part;
    const Basis basis = organ_basis(parent, node.along);
    const Vec3 out = heading_of(parent, organ, &basis, node);
    if (parent->part && part->arrangement == ARRANGED_STUDDED) {
        node.lean += surface_angle(parent, node.along);
    }
    const double angle = radians(lerp(part->angle[0], part->angle[1], node.order) + node.lean);
    const double curve = radians(lerp(part->curve[0], part->curve[1], node.order));
    const Vec3 start =
        wobbled(flattened(turned(basis.up, out, angle), part->flatness), part->wobble, rng);
    const Vec3 free_end =
        wobbled(flattened(turned(basis.up, out, angle + curve), part->flatness), part->wobble, rng);
    const Vec3 pull = vec3(0, part->droop > 0.0 ? -1.0f : 1.0f, 0);
    const Vec3 end = vec3_normalize(vec3_lerp(free_end, pull, (float)fabs(part->droop)));

    Bezier *axis = &organ->axis;
    axis->from = foot_of(parent, organ, node, basis.at, basis_spoke(&basis, node.bearing));
    axis->from.y -= parent->part ? 0.0f : SUNK * length * MAX(start.y, 0.0f);
    axis->via = vec3_step(axis->from, start, length * (float)part->knee);
    axis->to = vec3_step(axis->via, end, length * (float)(1.0 - part->knee));

    const Vec3 level_side = vec3_cross(out, basis.up);
    const double twist = radians(part->twist) * roll(rng, -1.0, 1.0);
    organ->side = turned(level_side, vec3_cross(level_side, start), node.roll + twist);
    if (part->flatness > 0.0) {
        const Vec3 level = vec3_normalize(vec3_cross(start, vec3(0, 1, 0)));
        const Vec3 skyward = turned(level, vec3_cross(level, start), twist);
        organ->side = vec3_normalize(vec3_lerp(organ->side, skyward, (float)part->flatness));
    }
}

/* Takes one of `count` equal stretches of the part's span as its own axis. */
static void sleeve_axis(Organ *organ, const Organ *parent, int index, int count) {
    const float from = along_span(organ->part, (float)index / (float)count);
    const float to = along_span(organ->part, (float)(index + 1) / (float)count);
    const Basis basis = organ_basis(parent, from);
    const Vec3 via = vec3_step(basis.at, bezier_direction(&parent->axis, from), to - from);
    organ->axis = (Bezier){basis.at, via, bezier_at(&parent->axis, to)};
    organ->side = turned(basis.right, basis.front, GOLDEN_ANGLE * index);
}

/* What it takes from its parent, which it grows on `along` the way up. */
static void inherit(Organ *organ, const Organ *parent, float along, Rng *rng) {
    const HerbPartDef *part = organ->part;
    const Vec3 variety = to_vec3(dvec3(part->variety[0], part->variety[1], part->variety[2]));
    organ->tint = vec3_mul(parent->tint, vec3_step(vec3(1, 1, 1), variety, roll(rng, -1.0, 1.0)));
    if (parent->part) {
        const bool is_sleeve = part->arrangement == ARRANGED_SLEEVE;
        /* It stands clear of its parent, so it keeps only the deeper part of the shade there. */
        organ->shade = is_sleeve ? parent->shade : (float)square(organ_shade(parent, along));
        organ->rigid = parent->rigid || (part->shape != SHAPE_STEM && !is_sleeve);
        organ->anchor = parent->rigid ? parent->anchor : bezier_at(&parent->axis, along);
    } else if (part->lift[0] != part->lift[1]) {
        organ->shade = BURIED_SHADE * (1.0f - lift_share(organ));
    }
}

Organ organ_place(const Organ *parent, const HerbPartDef *part, int index, int count) {
    const bool is_sleeve = parent->part && part->arrangement == ARRANGED_SLEEVE;
    const int most = MAX(MAX(part->count[0], part->count[1]), part->count[2]);
    /* At a coarser level, blades on a plant close ranks, while all else stays where it was. */
    const bool closes_ranks = is_sleeve || (parent->part && part->shape == SHAPE_BLADE);
    const float widening =
        closes_ranks && !is_sleeve ? MIN((float)most / (float)count, MOST_WIDENING) : 1.0f;
    if (!closes_ranks) {
        index = index * most / count;
        count = most;
    }
    Organ organ = {.part = part, .seed = hash_mix(hash_text(parent->seed, part->name), index)};
    Rng rng = {organ.seed};
    const Node node = is_sleeve
                          ? (Node){.order = order_of(index, count), .along = along_span(part, 0.0f)}
                          : find_node(parent, part, index, count, &rng);
    /* A clump's first is full grown, so that every seed scales alike to the prop's height. */
    const double variance = !parent->part && index == 0 ? 0.0 : 1.0;
    const float size =
        size_at(part, node.order) * (1.0f - roll(&rng, 0.0, variance * part->size_variance));
    const float length =
        (float)part->length * (1.0f - roll(&rng, 0.0, variance * part->length_variance));
    organ.order = node.order;
    organ.scale = clampf(parent->scale * size, LEAST_SCALE, MOST_SCALE);
    organ.half_width = 0.5f * (float)part->width * organ.scale * widening;
    inherit(&organ, parent, node.along, &rng);
    if (is_sleeve) {
        sleeve_axis(&organ, parent, index, count);
    } else {
        grow_axis(&organ, parent, node, length * organ.scale, &rng);
    }
    return organ;
}
