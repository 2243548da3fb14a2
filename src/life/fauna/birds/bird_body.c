/* It is modelled in metres, facing +Z, with its wings flat. */
#include "life/fauna/birds/bird_body.h"

#include "life/mesh/loft.h"
#include "life/plane.h"

#define GRAVITY 9.8    /* m/s^2 */
#define SHOULDER 0.03f /* m from the middle */
#define WRIST 0.27f

enum {
    BODY,
    LEFT_ARM,
    LEFT_HAND,
    RIGHT_ARM,
    RIGHT_HAND,
    BONE_COUNT
};

static const BodyMaterial down = {0xfaf8ff, 90, 0};
static const BodyMaterial mantle = {0xe0e2f8, 130, 0}; /* bluish, as the land lights it green */
static const BodyMaterial wing_tip = {0x16161a, 0, 0};

/* A line across a wing, from its leading edge to its trailing edge. */
typedef struct Chord {
    float x, front, back;
    const BodyMaterial *material;
    uint8_t bone;
} Chord;

static void model_wing(Modeller *modeller) {
    const Chord chords[] = {
        {SHOULDER, 0.09f, -0.12f, &down, LEFT_ARM},    {WRIST, 0.15f, -0.06f, &mantle, LEFT_ARM},
        {0.46f, 0.08f, -0.08f, &mantle, LEFT_HAND},    {0.5f, 0.06f, -0.09f, &wing_tip, LEFT_HAND},
        {0.66f, -0.11f, -0.13f, &wing_tip, LEFT_HAND},
    };
    for (size_t i = 0; i < COUNT_OF(chords); i++) {
        const Chord *chord = &chords[i];
        const Binding binding = ON(chord->bone);
        model_vertex(modeller, vec3(chord->x, 0.02f, chord->back), chord->material, 0, binding);
        model_vertex(modeller, vec3(chord->x, 0.02f, chord->front), chord->material, 0, binding);
    }
    model_surface(modeller, 2, false);
}

bool bird_model(SkinnedMesh *mesh, weald_error *error) {
    /* The first ring is flat, and so makes the tail. A keel runs beneath. */
    const Ring body[] = {
        {{0, 0.01f, -0.32f}, 0.004f, 0.085f, &down, ON(BODY), 0, 0},
        {{0, 0, -0.17f}, 0.03f, 0.025f, &down, ON(BODY), 0, 0},
        {{0, -0.01f, 0.09f}, 0.065f, 0.065f, &down, ON(BODY), 0, 0},
        {{0, 0, 0.3f}, 0.004f, 0.004f, &down, ON(BODY), 0, 0},
    };
    Modeller modeller = {.mesh = mesh, .error = error, .ok = true, .first_paired_bone = LEFT_ARM};
    model_loft(&modeller, &(Loft){RINGS(body), .sides = 3, .across = {0, -1, 0}});
    model_wing(&modeller);
    modeller.mirror = RIGHT_ARM - LEFT_ARM;
    model_wing(&modeller);
    return modeller.ok;
}

/* As bone_turn() about a line along Z through `x`, at a fraction of the cost. */
static Bone hinge(const Bone *parent, float x, float cosine, float sine) {
    Bone bone = *parent;
    bone.x = vec3_step(vec3_scale(parent->x, cosine), parent->y, sine);
    bone.y = vec3_step(vec3_scale(parent->y, cosine), parent->x, -sine);
    bone.origin = vec3_step(parent->origin, vec3_sub(parent->x, bone.x), x);
    return bone;
}

/* The angles are radians upward, of the arm from the body and of the hand from the arm. */
static void raise_wings(Bone *bones, double arm_angle, double hand_angle) {
    const SinCos arm = exact_sincos_small(arm_angle);
    const SinCos hand = exact_sincos_small(hand_angle);
    bones[LEFT_ARM] = hinge(&bones[BODY], SHOULDER, (float)arm.cos, (float)arm.sin);
    bones[LEFT_HAND] = hinge(&bones[LEFT_ARM], WRIST, (float)hand.cos, (float)hand.sin);
    bones[RIGHT_ARM] = hinge(&bones[BODY], -SHOULDER, (float)arm.cos, (float)-arm.sin);
    bones[RIGHT_HAND] = hinge(&bones[RIGHT_ARM], -WRIST, (float)hand.cos, (float)-hand.sin);
}

void bird_pose(const SkinnedMesh *mesh, const Bird *bird, DVec3 origin, double size,
               ShapeVertex *posed) {
    const SinCos beat = exact_sincos(TAU * bird->beats);
    const double stroke = bird->effort * beat.sin;
    /* The hand trails the arm by a sixth of a beat. */
    const double trailing = bird->effort * (0.5 * beat.sin - 0.85 * beat.cos);

    /* Its back faces along its lift, which both holds it up and turns it. */
    const DVec3 forward = dvec3_normalize(bird->velocity);
    const DVec3 left = {forward.z, 0, -forward.x};
    const DVec3 lift = dvec3_step(dvec3(0, GRAVITY, 0), left, bird->swerve);
    const DVec3 up = dvec3_step(lift, forward, -dvec3_dot(lift, forward));
    DVec3 at = dvec3_sub(bird->place, origin);
    at.y -= 0.03 * stroke; /* the body bobs against the wings */

    Bone bones[BONE_COUNT];
    bones[BODY] = bone_place(to_vec3(up), to_vec3(forward), to_vec3(at), (float)size);
    /* A glide holds the wings in a shallow M. */
    raise_wings(bones, lerp(0.3, 0.14, bird->effort) + 0.62 * stroke,
                lerp(-0.42, -0.2, bird->effort) + 0.5 * trailing);
    skinned_mesh_pose(mesh, bones, posed);
}
