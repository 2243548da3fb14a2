#include "assets/textures/leaf/sprig_layout.h"

#include "assets/textures/color.h"
#include "assets/textures/leaf/conifer/cones.h"
#include "assets/textures/leaf/sprig_clusters.h"
#include "assets/textures/leaf/sprig_leaves.h"

#define LIGHT_VARIETY 0.17f  /* between shoots, either way */
#define MOST_LEAF_ROOM 0.28f /* any more, and no tip would fit in the square */
#define HELD_BACK 0.85f      /* a dominated shoot's length, over what is left of its parent */

/* These bound the work, whatever the settings. */
#define MOST_SHOOTS 400
#define CLOSEST_SHOOTS 0.02f

typedef ARRAY_OF(Shoot) Shoots;

/* Lays the joints from the first, turning by `turn` degrees in all. */
static void lay_joints(Shoot *shoot, float turn, float zigzag, Rng rng) {
    const float first_heading = shoot->joints[0].heading;
    for (int i = 0; i < JOINTS; i++) {
        const float stray = zigzag * side_of(i) * (float)rng_range(&rng, -0.3, 1.3);
        const float heading = first_heading + turn * (float)i / (JOINTS - 1);
        shoot->joints[i + 1] = (Node){
            vec3_step(shoot->joints[i].place, direction_of(heading + stray),
                      shoot->length / JOINTS),
            heading,
        };
    }
}

static bool ends_apart(const Shoots *others, Vec3 tip, float spacing) {
    for (size_t i = 0; i < others->count; i++) {
        if (vec3_length(vec3_sub(tip, others->items[i].joints[JOINTS].place)) < spacing) {
            return false;
        }
    }
    return true;
}

/* Whether a shoot keeps clear of the square's sides and top, however it curls. */
static bool stays_inside(const SprigTraits *traits, const Shoot *shoot) {
    const float inset = 2.0f * MARGIN;
    for (int i = 1; i <= JOINTS; i++) {
        const Vec3 place = shoot->joints[i].place;
        if (place.x < inset || place.x > 1.0f - inset || place.y < 0 || place.y > 1.0f - MARGIN ||
            !is_in_strip(traits, place, MARGIN)) {
            return false;
        }
    }
    return true;
}

/* Shortens the shoot until its tip leaves room for a leaf. False if little would be left. */
static bool fit_shoot(Grower *grower, const Shoots *others, Shoot *shoot, float turn) {
    const SprigTraits *traits = grower->traits;
    const float wanted = (traits->leaf.length + traits->leaf.stalk) * roll(grower, 0.5f, 0.85f);
    const float leaf_room = MIN(wanted, MOST_LEAF_ROOM);
    const Rng rng = {rng_hash(&grower->rng)};
    while (shoot->length > traits->leaf.length * 0.3f) {
        lay_joints(shoot, turn, traits->twig.zigzag, rng);
        const Vec3 tip = shoot->joints[JOINTS].place;
        if (has_room(tip, leaf_room) && stays_inside(traits, shoot) &&
            ends_apart(others, tip, traits->twig.tuft_spacing)) {
            return true;
        }
        shoot->length *= 0.93f;
    }
    return false;
}

static bool add_shoot(Grower *grower, Shoots *shoots, Node start, int order, float length,
                      float turn, float spacing) {
    Shoot shoot = {.joints = {start}, .order = order, .length = length, .spacing = spacing};
    shoot.layer = (int)(hash_u32((uint32_t)shoots->count) % SPRIG_LAYERS);
    shoot.bare = shoot_traits(grower->traits, order)->bare;
    shoot.warmth = roll(grower, 0.1f, 0.9f);
    shoot.light = roll(grower, 1.0f - LIGHT_VARIETY, 1.0f + LIGHT_VARIETY);
    return shoots->count >= MOST_SHOOTS || !fit_shoot(grower, shoots, &shoot, turn) ||
           ARRAY_PUSH(shoots, shoot, grower->error);
}

static bool is_leaf_stalk(const Grower *grower, int order) {
    return grower->traits->form == LEAF_PINNATE && order == SHOOT_ORDERS - 1;
}

/* Those near their parent's tip are shorter and closer to it, which makes a spray pointed. */
static bool add_side_shoot(Grower *grower, Shoots *shoots, const Shoot *parent, float share,
                           float side, float spacing) {
    const int order = parent->order + 1;
    const ShootTraits *traits = shoot_traits(grower->traits, order);
    const float opening = lerpf(1.1f, 0.75f, share) * roll(grower, 0.85f, 1.15f);
    const float taper = is_leaf_stalk(grower, order) ? 1.0f : lerpf(1, 0.2f, share * sqrtf(share));
    const float free_length = traits->longest * taper;
    const float held_length = MIN(traits->longest, HELD_BACK * parent->length * (1.0f - share));
    const float dominance = grower->traits->twig.dominance;
    const float length = lerpf(free_length, held_length, dominance) * roll(grower, 0.65f, 1.12f);
    Node start = node_along(parent, share);
    start.heading += side * traits->angle * opening;
    return add_shoot(grower, shoots, start, order, length, -side * traits->curl, spacing);
}

/* Every second shoot on a side outlasts its neighbours by one mip, and every fourth by two. A
 * shoot's own shoots go before it does. */
static float kept_spacing(const ShootTraits *traits, const Shoot *parent, int index) {
    const int number = index / 2 + 1;   /* on its side */
    const int every = number & -number; /* the greatest power of two that divides it */
    const float spacing = traits->spacing * (traits->paired ? 1.0f : 2.0f) * (float)every;
    return parent->spacing > 0 ? MIN(spacing, 0.5f * parent->spacing) : spacing;
}

static bool add_side_shoots(Grower *grower, Shoots *shoots, Shoot parent) {
    const int order = parent.order + 1;
    if (order == SHOOT_ORDERS || shoot_traits(grower->traits, order)->spacing == 0) {
        return true;
    }
    const ShootTraits *traits = shoot_traits(grower->traits, order);
    const uint32_t first_side = rng_hash(&grower->rng) % 2;
    const float step = MAX(traits->spacing, CLOSEST_SHOOTS) / parent.length;
    for (int i = 0;; i++) {
        const int node_index = traits->paired ? i / 2 : i;
        const float share = traits->first + step * ((float)node_index + roll(grower, 0, 0.25f));
        if (share > 0.95f) {
            break;
        }
        if (!add_side_shoot(grower, shoots, &parent, share, side_of(first_side + i),
                            kept_spacing(traits, &parent, i))) {
            return false;
        }
    }
    return grower->traits->form != LEAF_PINNATE ||
           add_shoot(grower, shoots, parent.joints[JOINTS], SHOOT_ORDERS - 1,
                     shoot_traits(grower->traits, SHOOT_ORDERS - 1)->longest, 0, 0);
}

/* It forks from `parent`, swings out to `offset` from the square's middle, and sways on there.
 * Strands start and end at unlike heights, so that they do not show the outline of their card. */
static Shoot make_strand(Grower *grower, const Shoot *parent, float offset) {
    const SprigTraits *traits = grower->traits;
    const float shortening = 0.3f; /* for each unit of offset, to clear the square's corners */
    const float sway = 0.016f;
    const float sway_turn = 400; /* degrees of its wave, from end to end */
    const Vec3 fork = node_along(parent, roll(grower, 0.02f, 0.22f)).place;
    const float end =
        traits->twig.shoot.longest * roll(grower, 0.7f, 0.98f) - shortening * fabsf(offset);
    Shoot strand = {.order = 1, .length = MAX(end - fork.y, CLOSEST_SHOOTS)};
    strand.bare = traits->shoots.bare * roll(grower, 0.4f, 1.6f);
    strand.warmth = roll(grower, 0, 1);
    strand.light = roll(grower, 1.0f - LIGHT_VARIETY, 1.0f + LIGHT_VARIETY);
    const float phase = roll(grower, 0, 360);
    for (int i = 0; i <= JOINTS; i++) {
        const float along = (float)i / JOINTS;
        const float left = 1.0f - along;
        const float swing = 1.0f - left * left * left * left;
        const float x = 0.5f + offset + sway * direction_of(phase + sway_turn * along).x;
        strand.joints[i].place = vec3(lerpf(fork.x, x, swing), fork.y + along * strand.length, 0);
    }
    return strand;
}

/* They lie to each side by turns, and each forks from the last on its side. */
static bool add_strands(Grower *grower, Shoots *shoots) {
    const float widest = 0.35f;
    const bool has_width = shoots->count > 0 && grower->traits->strips <= 1;
    const int count = has_width ? grower->traits->twig.strands : 0;
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        const int pair = i / 2 + 1;
        const float offset = widest * 2.0f * (float)pair / (float)(count + count % 2);
        const Shoot strand = make_strand(grower, &shoots->items[MAX(i - 1, 0)],
                                         side_of(i) * offset * roll(grower, 0.86f, 1.04f));
        ok = ARRAY_PUSH(shoots, strand, grower->error);
    }
    return ok;
}

static bool add_wood(Grower *grower, const Shoot *shoot) {
    const float thinning = 0.5f / JOINTS;
    const ShootTraits *traits = shoot_traits(grower->traits, shoot->order);
    const Vec3 color = srgb_from_hex(traits->color);
    for (int i = 0; i < JOINTS; i++) {
        const Stroke stroke = {
            .from = shoot->joints[i].place,
            .to = shoot->joints[i + 1].place,
            .from_radius = traits->radius * (1.0f - thinning * (float)i),
            .to_radius = traits->radius * (1.0f - thinning * (float)(i + 1)),
            .from_color = color,
            .to_color = color,
            .layer = TWIG_LAYER,
            .shoot_spacing = shoot->spacing,
            .part = is_leaf_stalk(grower, shoot->order) ? STROKE_LEAF : STROKE_WOOD,
        };
        if (!ARRAY_PUSH(&grower->layout->strokes, stroke, grower->error)) {
            return false;
        }
    }
    return true;
}

/* A pair at each joint of the main twig, in front of the leaves. */
static bool add_thorns(Grower *grower, const Shoot *shoot) {
    const TwigTraits *twig = &grower->traits->twig;
    const int count = shoot->order == 0 && twig->thorns > 0 ? 2 * (JOINTS - 1) : 0;
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        const Node joint = shoot->joints[1 + i / 2];
        const Vec3 heading = direction_of(joint.heading + side_of(i) * roll(grower, 60, 100));
        const Stroke thorn = {
            .from = joint.place,
            .to = vec3_step(joint.place, heading, twig->thorns * roll(grower, 0.7f, 1)),
            .from_radius = 0.8f * twig->shoot.radius,
            .from_color = srgb_from_hex(twig->thorn_color),
            .to_color = srgb_from_hex(twig->thorn_color),
            .layer = SPRIG_LAYERS - 1,
            .part = STROKE_WOOD,
        };
        ok = !has_room(thorn.to, 0) || ARRAY_PUSH(&grower->layout->strokes, thorn, grower->error);
    }
    return ok;
}

bool sprig_layout_grow(SprigLayout *layout, const SprigTraits *traits, const BladeShape *shape,
                       uint32_t seed, weald_error *error) {
    *layout = (SprigLayout){.twig_color = srgb_from_hex(traits->twig.shoot.color)};
    Grower grower = {layout, traits, shape, sprig_leaves_limit(traits), {seed}, error};
    const bool is_narrow = traits->strips > 1;
    const float lean = roll(&grower, -10, 10) * (traits->twig.strands > 0 || is_narrow ? 0.3f : 1);
    const float length = traits->twig.shoot.longest * (is_narrow ? roll(&grower, 0.8f, 1.1f) : 1);
    const Node root = {vec3(0.5f, 0, 0), lean};
    Shoots shoots = {0};
    bool ok = add_shoot(&grower, &shoots, root, 0, length, -2.0f * lean, 0) &&
              add_strands(&grower, &shoots);
    for (size_t i = 0; ok && i < shoots.count; i++) {
        const Shoot shoot = shoots.items[i]; /* a copy, as the array may move */
        ok = add_wood(&grower, &shoot) && add_thorns(&grower, &shoot) &&
             add_side_shoots(&grower, &shoots, shoot) && sprig_leaves_add(&grower, &shoot) &&
             (is_leaf_stalk(&grower, shoot.order) ||
              sprig_clusters_add(&grower, &shoot, hash_mix(seed, (uint32_t)i)));
    }
    ok = ok && cones_add(&grower, shoots.items, shoots.count, seed);
    free(shoots.items);
    if (!ok) {
        sprig_layout_release(layout);
    }
    return ok;
}

void sprig_layout_move_to_strip(SprigLayout *layout, const SprigTraits *traits, int strip) {
    const float shift = ((float)strip + 0.5f) / (float)traits->strips - 0.5f;
    size_t kept = 0;
    for (size_t i = 0; i < layout->strokes.count; i++) {
        Stroke stroke = layout->strokes.items[i];
        if (is_in_strip(traits, stroke.from, stroke.from_radius) &&
            is_in_strip(traits, stroke.to, stroke.to_radius)) {
            stroke.from.x += shift;
            stroke.to.x += shift;
            layout->strokes.items[kept++] = stroke;
        }
    }
    layout->strokes.count = kept;
    for (size_t i = 0; i < layout->blades.count; i++) {
        layout->blades.items[i].base.x += shift;
        layout->blades.items[i].tip.x += shift;
    }
    kept = 0;
    for (size_t i = 0; i < layout->ovoids.count; i++) {
        Ovoid ovoid = layout->ovoids.items[i];
        if (is_in_strip(traits, ovoid.base, ovoid.radius) &&
            is_in_strip(traits, ovoid.tip, ovoid.radius)) {
            ovoid.base.x += shift;
            ovoid.tip.x += shift;
            layout->ovoids.items[kept++] = ovoid;
        }
    }
    layout->ovoids.count = kept;
}

void sprig_layout_release(SprigLayout *layout) {
    free(layout->strokes.items);
    free(layout->blades.items);
    free(layout->ovoids.items);
    *layout = (SprigLayout){0};
}
