#include "paint/sprig_layout.h"

#include "base/hash.h"
#include "base/trig.h"
#include "paint/blade.h"
#include "paint/pigment.h"

#define MARGIN 0.02f /* kept clear inside the square, so that mips do not mix sprigs */
#define JOINTS 6     /* straight lengths in a shoot */
#define TWIG_LAYER 1
#define LIGHT_VARIETY 0.17f /* between shoots, either way */

/* How many others a leaf may lie over before it is shed. Tips hold on, lest twigs end bare. */
#define SIDE_CROWDING 1.0f
#define TIP_CROWDING 1.5f

/* Leaves at the back are darker. */
static const float layer_light[SPRIG_LAYERS] = {0.80f, 0.90f, 1.0f, 1.07f};

typedef struct Grower {
    SprigLayout *layout;
    const SprigTraits *traits;
    BladeShape shape;
    Dice dice;
    weald_error *error;
} Grower;

/* A place on a shoot, and its heading in degrees clockwise from up. */
typedef struct Node {
    Vec3 place;
    float heading;
} Node;

typedef struct Shoot {
    Node joints[JOINTS + 1];
    int order;
    float length;
    float light;  /* multiplies its leaves' colours, as each shoot tilts its own way */
    float warmth; /* 0 to 1: where its leaves tend to lie between the species' two colours */
} Shoot;

typedef ARRAY_OF(Shoot) Shoots;

static float roll(Grower *grower, float low, float high) {
    return (float)dice_range(&grower->dice, low, high);
}

static int roll_layer(Grower *grower) {
    return (int)(dice_hash(&grower->dice) % SPRIG_LAYERS);
}

/* 1 for right and -1 for left, by turns. */
static float side_of(uint32_t index) {
    return index % 2 ? 1.0f : -1.0f;
}

static Vec3 direction_of(float heading) {
    const SinCos turn = exact_sincos(radians(heading));
    return vec3((float)turn.sin, (float)turn.cos, 0);
}

/* Whether a place is at least `inset` inside the rounded square that a sprig may fill. */
static bool has_room(Vec3 place, float inset) {
    const float corner_radius = 0.32f;
    const float straight = 0.5f - MARGIN - corner_radius;
    const float x = MAX(fabsf(place.x - 0.5f) - straight, 0.0f);
    const float y = MAX(fabsf(place.y - 0.5f) - straight, 0.0f);
    return sqrtf(x * x + y * y) <= corner_radius - inset;
}

static Node node_along(const Shoot *shoot, float share) {
    const int joint = MIN((int)(share * JOINTS), JOINTS - 1);
    const Node *from = &shoot->joints[joint];
    return (Node){vec3_lerp(from[0].place, from[1].place, share * JOINTS - (float)joint),
                  from->heading};
}

static Vec3 leaf_color(Grower *grower, const Shoot *shoot, float spread) {
    const float warmth = shoot->warmth + roll(grower, -spread, spread);
    const Vec3 cool = pigment_from_hex(grower->traits->cool);
    const Vec3 warm = pigment_from_hex(grower->traits->warm);
    return vec3_scale(vec3_lerp(cool, warm, warmth), shoot->light);
}

/* Blades */

static bool blade_fits(const Blade *blade, const BladeShape *shape) {
    Vec3 rim[BLADE_RIM_POINTS];
    blade_rim(blade, shape, rim);
    for (int i = 0; i < BLADE_RIM_POINTS; i++) {
        if (!has_room(rim[i], 0)) {
            return false;
        }
    }
    return true;
}

/* How much a blade would lie over those already placed. */
static float crowding(const SprigLayout *layout, const Blade *blade, float reach) {
    const Vec3 middle = vec3_lerp(blade->base, blade->tip, 0.5f);
    float sum = 0;
    for (size_t i = 0; i < layout->blades.count; i++) {
        const Blade *other = &layout->blades.items[i];
        const Vec3 apart = vec3_sub(middle, vec3_lerp(other->base, other->tip, 0.5f));
        sum += MAX(1.0f - vec3_dot(apart, apart) / (reach * reach), 0.0f);
    }
    return sum;
}

/* Tries a few poses near the node's heading, and keeps the one with most light. False if none
 * fits in the square with less crowding than `smothered`. */
static bool pose_blade(Grower *grower, Node node, float length, float smothered, Blade *blade) {
    enum {
        POSES = 5
    };
    const SprigTraits *traits = grower->traits;
    const float freedom = traits->leaf_angle * (traits->pinnate ? 0.15f : 0.6f);
    float least = smothered;
    Blade trial = *blade;
    node.heading *= 1.0f - traits->hang;
    for (int i = 0; i < POSES; i++) {
        const float stray = roll(grower, -freedom, freedom);
        const float shown = length * roll(grower, 0.82f, 1.0f);
        trial.base = vec3_step(node.place, direction_of(node.heading + stray), traits->stalk);
        trial.tip = vec3_step(trial.base, direction_of(node.heading + 1.3f * stray), shown);
        const float crowd = crowding(
            grower->layout, &trial, traits->leaf_length * clampf(traits->blade.width, 0.3f, 0.85f));
        if (crowd < least && blade_fits(&trial, &grower->shape)) {
            least = crowd;
            *blade = trial;
        }
    }
    return least < smothered;
}

static void color_blade(Grower *grower, const Shoot *shoot, Blade *blade) {
    const float underside_odds = 0.1f;
    const Vec3 pale = pigment_from_hex(grower->traits->pale);
    Vec3 color = leaf_color(grower, shoot, grower->traits->pinnate ? 0.15f : 0.35f);
    if (roll(grower, 0, 1) < underside_odds) {
        color = vec3_lerp(color, pale, 0.3f);
    }
    blade->color = vec3_scale(color, layer_light[blade->layer]);
    blade->vein_color = vec3_scale(pale, layer_light[blade->layer]);
}

static bool add_blade(Grower *grower, const Shoot *shoot, Node node, float smothered) {
    const SprigTraits *traits = grower->traits;
    const float stalk_radius = 0.016f * traits->leaf_length;
    Blade blade = {.layer = roll_layer(grower)};
    const float turned = roll(grower, 0, traits->pinnate ? 0.7f : 1.0f);
    blade.turn = 1.05f - 0.55f * turned * turned * turned; /* most nearly face us */
    blade.bow = roll(grower, -0.07f, 0.07f);
    blade.fold = roll(grower, -1, 1);
    blade.seed = dice_hash(&grower->dice);
    const float length = traits->leaf_length * roll(grower, 0.82f, 1.18f);
    const float stunted = 0.7f; /* the size of a leaf that has no room to grow fully */
    if (!pose_blade(grower, node, length, smothered, &blade) &&
        !pose_blade(grower, node, stunted * length, stunted * smothered, &blade)) {
        return true;
    }
    color_blade(grower, shoot, &blade);
    const Stroke stalk = {
        .from = node.place,
        .to = vec3_lerp(blade.base, blade.tip, 0.04f),
        .from_radius = stalk_radius,
        .to_radius = stalk_radius,
        .from_color =
            vec3_lerp(pigment_from_hex(traits->shoots[shoot->order].color), blade.vein_color, 0.3f),
        .to_color = blade.vein_color,
        .layer = MIN(blade.layer, TWIG_LAYER),
    };
    return ARRAY_PUSH(&grower->layout->strokes, stalk, grower->error) &&
           ARRAY_PUSH(&grower->layout->blades, blade, grower->error);
}

static bool add_blades(Grower *grower, const Shoot *shoot) {
    const SprigTraits *traits = grower->traits;
    const float bare = traits->shoots[shoot->order].bare;
    if (bare >= 1) {
        return true;
    }
    for (int i = 0; i < traits->rosette; i++) {
        Node node = shoot->joints[JOINTS];
        node.heading += traits->leaf_angle * ((float)i - 0.5f * (float)(traits->rosette - 1));
        if (!add_blade(grower, shoot, node, TIP_CROWDING)) {
            return false;
        }
    }
    const uint32_t first_side = dice_hash(&grower->dice) % 2;
    const int per_node = traits->pinnate ? 2 : 1;
    const float step = traits->leaf_spacing / shoot->length;
    for (int i = 0;; i++) {
        const int nodes_from_tip = i / per_node;
        const float share = 1.0f - step * ((float)nodes_from_tip + 0.3f);
        if (share < bare) {
            return true;
        }
        Node node = node_along(shoot, share);
        node.heading += traits->leaf_angle * side_of(first_side + i);
        if (!add_blade(grower, shoot, node, SIDE_CROWDING)) {
            return false;
        }
    }
}

/* Needles */

/* `fresh` is 1 for this year's pale growth. */
static bool add_needle(Grower *grower, const Shoot *shoot, Vec3 place, Vec3 reach, float fresh) {
    const SprigTraits *traits = grower->traits;
    const int layer = roll_layer(grower);
    const Vec3 pale = pigment_from_hex(traits->pale);
    const Vec3 color = vec3_lerp(leaf_color(grower, shoot, 0.25f), pale, fresh);
    const Stroke needle = {
        .from = place,
        .to = vec3_step(place, reach, traits->leaf_length * roll(grower, 0.8f, 1.1f)),
        .from_radius = traits->needle_radius * 1.15f,
        .to_radius = traits->needle_radius * 0.6f,
        .from_color = vec3_scale(color, layer_light[layer] * 0.85f),
        .to_color = vec3_scale(color, layer_light[layer] * 1.15f),
        .layer = layer,
    };
    return !has_room(needle.to, 0) || ARRAY_PUSH(&grower->layout->strokes, needle, grower->error);
}

/* Needles stand all round the shoot, so those that point toward us look short and close to it. */
static bool add_needles(Grower *grower, const Shoot *shoot) {
    const float new_growth = 0.1f; /* its length */
    const SprigTraits *traits = grower->traits;
    const float clothed = shoot->length * (1.0f - traits->shoots[shoot->order].bare);
    const int count = (int)(clothed / traits->leaf_spacing);
    const float vigor = roll(grower, 0.2f, 0.9f);
    for (int i = -traits->rosette; i < count; i++) {
        const float from_tip = (float)MAX(i, 0) * traits->leaf_spacing;
        const Node node = node_along(shoot, 1.0f - from_tip / shoot->length);
        const float opening = i < 0 ? roll(grower, 0, 0.9f) : roll(grower, 0.8f, 1.2f);
        const Vec3 slant = direction_of(traits->leaf_angle * opening);
        const float outward = slant.x * side_of(i) * sqrtf(roll(grower, 0, 1));
        const Vec3 ahead = direction_of(node.heading);
        const Vec3 reach = vec3_step(vec3_scale(ahead, slant.y), right_of(ahead), outward);
        if (!add_needle(grower, shoot, node.place, reach, vigor * ramp(new_growth, 0, from_tip))) {
            return false;
        }
    }
    return true;
}

/* Shoots */

/* Lays the joints from the first, turning by `turn` degrees in all. */
static void lay_joints(Shoot *shoot, float turn, float zigzag, Dice dice) {
    const float first_heading = shoot->joints[0].heading;
    for (int i = 0; i < JOINTS; i++) {
        const float stray = zigzag * side_of(i) * (float)dice_range(&dice, -0.3, 1.3);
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

/* Shortens the shoot until its tip leaves room for a leaf. False if little would be left. */
static bool fit_shoot(Grower *grower, const Shoots *others, Shoot *shoot, float turn) {
    const SprigTraits *traits = grower->traits;
    const float leaf_room = (traits->leaf_length + traits->stalk) * roll(grower, 0.5f, 0.85f);
    const Dice dice = {dice_hash(&grower->dice)};
    while (shoot->length > traits->leaf_length * 0.3f) {
        lay_joints(shoot, turn, traits->zigzag, dice);
        const Vec3 tip = shoot->joints[JOINTS].place;
        if (has_room(tip, leaf_room) && ends_apart(others, tip, traits->tuft_spacing)) {
            return true;
        }
        shoot->length *= 0.93f;
    }
    return false;
}

static bool add_shoot(Grower *grower, Shoots *shoots, Node start, int order, float length,
                      float turn) {
    Shoot shoot = {.joints = {start}, .order = order, .length = length};
    shoot.warmth = roll(grower, 0.1f, 0.9f);
    shoot.light = roll(grower, 1.0f - LIGHT_VARIETY, 1.0f + LIGHT_VARIETY);
    return !fit_shoot(grower, shoots, &shoot, turn) || ARRAY_PUSH(shoots, shoot, grower->error);
}

static bool is_leaf_stalk(const Grower *grower, int order) {
    return grower->traits->pinnate && order == SHOOT_ORDERS - 1;
}

/* Those near their parent's tip are shorter and closer to it, which makes a spray pointed. */
static bool add_side_shoot(Grower *grower, Shoots *shoots, const Shoot *parent, float share,
                           float side) {
    const int order = parent->order + 1;
    const ShootTraits *traits = &grower->traits->shoots[order];
    const float opening = lerpf(1.1f, 0.75f, share) * roll(grower, 0.85f, 1.15f);
    const float taper = is_leaf_stalk(grower, order) ? 1.0f : lerpf(1, 0.2f, share * sqrtf(share));
    const float length = traits->longest * taper * roll(grower, 0.65f, 1.12f);
    Node start = node_along(parent, share);
    start.heading += side * traits->angle * opening;
    return add_shoot(grower, shoots, start, order, length, -side * traits->curl);
}

static bool add_side_shoots(Grower *grower, Shoots *shoots, Shoot parent) {
    const int order = parent.order + 1;
    if (order == SHOOT_ORDERS || grower->traits->shoots[order].spacing == 0) {
        return true;
    }
    const ShootTraits *traits = &grower->traits->shoots[order];
    const uint32_t first_side = dice_hash(&grower->dice) % 2;
    const float step = traits->spacing / parent.length;
    for (int i = 0;; i++) {
        const int node_index = traits->paired ? i / 2 : i;
        const float share = traits->first + step * ((float)node_index + roll(grower, 0, 0.25f));
        if (share > 0.95f) {
            break;
        }
        if (!add_side_shoot(grower, shoots, &parent, share, side_of(first_side + i))) {
            return false;
        }
    }
    return !grower->traits->pinnate ||
           add_shoot(grower, shoots, parent.joints[JOINTS], SHOOT_ORDERS - 1,
                     grower->traits->shoots[SHOOT_ORDERS - 1].longest, 0);
}

/* It swings out from the main twig by `offset`, and then runs beside it. */
static bool add_strand(Grower *grower, Shoots *shoots, float offset) {
    const SprigTraits *traits = grower->traits;
    const float shortening = 0.3f; /* for each unit of offset, to clear the square's corners */
    const float longest = traits->shoots[1].longest - shortening * fabsf(offset);
    Shoot strand = {.order = 1, .length = longest * roll(grower, 0.8f, 1)};
    strand.warmth = roll(grower, 0, 1);
    strand.light = roll(grower, 1.0f - LIGHT_VARIETY, 1.0f + LIGHT_VARIETY);
    for (int i = 0; i <= JOINTS; i++) {
        const float along = (float)i / JOINTS;
        const float left = 1.0f - along;
        const float swing = 1.0f - left * left * left * left;
        strand.joints[i].place = vec3(0.5f + offset * swing, MARGIN + along * strand.length, 0);
    }
    return ARRAY_PUSH(shoots, strand, grower->error);
}

static bool add_strands(Grower *grower, Shoots *shoots) {
    const float widest = 0.35f;
    const int count = grower->traits->strands;
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        const int pair = i / 2 + 1;
        const float offset = widest * 2.0f * (float)pair / (float)count;
        ok = add_strand(grower, shoots, side_of(i) * offset * roll(grower, 0.92f, 1.04f));
    }
    return ok;
}

static bool add_wood(Grower *grower, const Shoot *shoot) {
    const float thinning = 0.5f / JOINTS;
    const ShootTraits *traits = &grower->traits->shoots[shoot->order];
    const Vec3 color = pigment_from_hex(traits->color);
    for (int i = 0; i < JOINTS; i++) {
        const Stroke stroke = {
            .from = shoot->joints[i].place,
            .to = shoot->joints[i + 1].place,
            .from_radius = traits->radius * (1.0f - thinning * (float)i),
            .to_radius = traits->radius * (1.0f - thinning * (float)(i + 1)),
            .from_color = color,
            .to_color = color,
            .layer = TWIG_LAYER,
        };
        if (!ARRAY_PUSH(&grower->layout->strokes, stroke, grower->error)) {
            return false;
        }
    }
    return true;
}

bool sprig_layout_grow(SprigLayout *layout, const SprigTraits *traits, uint32_t seed,
                       weald_error *error) {
    *layout = (SprigLayout){0};
    Grower grower = {layout, traits, blade_shape(&traits->blade), {seed}, error};
    const float lean = roll(&grower, -10, 10) * (traits->strands > 0 ? 0.3f : 1.0f);
    const Node root = {vec3(0.5f, 0, 0), lean};
    Shoots shoots = {0};
    bool ok = add_shoot(&grower, &shoots, root, 0, traits->shoots[0].longest, -2.0f * lean) &&
              add_strands(&grower, &shoots);
    for (size_t i = 0; ok && i < shoots.count; i++) {
        const Shoot shoot = shoots.items[i]; /* a copy, as the array may move */
        ok = add_wood(&grower, &shoot) && add_side_shoots(&grower, &shoots, shoot) &&
             (traits->needles ? add_needles(&grower, &shoot) : add_blades(&grower, &shoot));
    }
    free(shoots.items);
    if (!ok) {
        sprig_layout_release(layout);
    }
    return ok;
}

void sprig_layout_release(SprigLayout *layout) {
    free(layout->strokes.items);
    free(layout->blades.items);
    *layout = (SprigLayout){0};
}
