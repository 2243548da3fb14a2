/* Lengths are metres. */
#include "life/player/drone/airframe.h"

#include "life/mesh/loft.h"
#include "life/plane.h"

#define ROTOR_OUT 0.255f /* from the middle to each hub, along X and along Z */
#define ROTOR_UP 0.03f
#define GUARD_STRUTS 3
#define BLADES 3
#define SPIN_RATE 8.3 /* turns a second: slow enough not to seem to run backward at 60 Hz */

static const BodyMaterial pearl = {0xf1efe8, 0, 150};
static const BodyMaterial amber = {0xff6a14, 0, 130};
static const BodyMaterial graphite = {0x2c3036, 0, 90};
static const BodyMaterial steel = {0xaab0b8, 0, 220};
static const BodyMaterial glass = {0x0a1626, 0, 255};
static const BodyMaterial port_light = {0xff1810, 255, 200};
static const BodyMaterial starboard_light = {0x20ff58, 255, 200};
static const BodyMaterial white_light = {0xffffff, 255, 200};

static const Vec3 gimbal_pivot = {0, -0.085f, 0.145f};

#define HULL ON(AIRFRAME_HULL)
#define GIMBAL ON(AIRFRAME_GIMBAL)

/* These run from the tail to the nose. */
static const Ring shell[] = {
    {{0, 0.012f, -0.215f}, 0.002f, 0.002f, &pearl, HULL, 0, 0},
    {{0, 0.012f, -0.205f}, 0.046f, 0.026f, &pearl, HULL, 0, 0},
    {{0, 0.014f, -0.14f}, 0.078f, 0.044f, &pearl, HULL, 0, 0},
    {{0, 0.016f, -0.02f}, 0.096f, 0.056f, &pearl, HULL, 0, 0},
    {{0, 0.01f, 0.1f}, 0.09f, 0.048f, &pearl, HULL, 0, 0},
    {{0, -0.002f, 0.19f}, 0.058f, 0.028f, &pearl, HULL, 0, 0},
    {{0, -0.008f, 0.228f}, 0.026f, 0.013f, &pearl, HULL, 0, 0},
    {{0, -0.01f, 0.236f}, 0.002f, 0.002f, &pearl, HULL, 0, 0},
};
static const Ring spine[] = {
    {{0, 0.034f, -0.2f}, 0.002f, 0.002f, &amber, HULL, 0, 0},
    {{0, 0.043f, -0.16f}, 0.022f, 0.016f, &amber, HULL, 0, 0},
    {{0, 0.057f, -0.04f}, 0.034f, 0.022f, &amber, HULL, 0, 0},
    {{0, 0.053f, 0.05f}, 0.03f, 0.018f, &amber, HULL, 0, 0},
    {{0, 0.05f, 0.09f}, 0.002f, 0.002f, &amber, HULL, 0, 0},
};
static const Ring visor[] = {
    {{0, 0.04f, 0.06f}, 0.002f, 0.002f, &glass, HULL, 0, 0},
    {{0, 0.034f, 0.1f}, 0.058f, 0.028f, &glass, HULL, 0, 0},
    {{0, 0.018f, 0.17f}, 0.046f, 0.022f, &glass, HULL, 0, 0},
    {{0, 0.004f, 0.218f}, 0.002f, 0.002f, &glass, HULL, 0, 0},
};
static const Ring battery[] = {
    {{0, -0.022f, -0.2f}, 0.002f, 0.002f, &graphite, HULL, 0.3f, 0},
    {{0, -0.022f, -0.19f}, 0.048f, 0.024f, &graphite, HULL, 0.3f, 0},
    {{0, -0.026f, -0.08f}, 0.078f, 0.038f, &graphite, HULL, 0.3f, 0},
    {{0, -0.024f, 0.06f}, 0.074f, 0.036f, &graphite, HULL, 0.3f, 0},
    {{0, -0.016f, 0.14f}, 0.002f, 0.002f, &graphite, HULL, 0.3f, 0},
};
static const Ring tail_light[] = {
    {{0, 0.012f, -0.222f}, 0.002f, 0.002f, &port_light, HULL, 0, 0},
    {{0, 0.012f, -0.215f}, 0.032f, 0.008f, &port_light, HULL, 0, 0},
    {{0, 0.012f, -0.19f}, 0.05f, 0.01f, &port_light, HULL, 0, 0},
};
static const Ring camera[] = {
    {{0, -0.085f, 0.108f}, 0.002f, 0.002f, &graphite, GIMBAL, 0.3f, 0},
    {{0, -0.085f, 0.118f}, 0.028f, 0.026f, &graphite, GIMBAL, 0.3f, 0},
    {{0, -0.085f, 0.145f}, 0.038f, 0.034f, &graphite, GIMBAL, 0.3f, 0},
    {{0, -0.085f, 0.174f}, 0.03f, 0.029f, &graphite, GIMBAL, 0.2f, 0},
    {{0, -0.085f, 0.176f}, 0.026f, 0.026f, &steel, GIMBAL, 0.1f, 0},
    {{0, -0.085f, 0.192f}, 0.025f, 0.025f, &steel, GIMBAL, 0.1f, 0},
    {{0, -0.085f, 0.193f}, 0.02f, 0.02f, &glass, GIMBAL, 0, 0},
    {{0, -0.085f, 0.2f}, 0.001f, 0.001f, &glass, GIMBAL, 0, 0},
};

/* These are on its left, and are mirrored. */
static const Ring yoke[] = {
    {{0.02f, -0.025f, 0.13f}, 0.012f, 0.005f, &steel, HULL, 0.4f, 0},
    {{0.045f, -0.055f, 0.14f}, 0.011f, 0.005f, &steel, HULL, 0.3f, 0},
    {{0.04f, -0.095f, 0.145f}, 0.011f, 0.005f, &steel, HULL, 0.3f, 0},
};
static const Ring skid[] = {
    {{0.055f, -0.03f, -0.09f}, 0.008f, 0.011f, &graphite, HULL, 0.3f, 0},
    {{0.105f, -0.115f, -0.125f}, 0.007f, 0.009f, &graphite, HULL, 0.2f, 0},
    {{0.12f, -0.148f, -0.08f}, 0.007f, 0.007f, &graphite, HULL, 0.1f, 0},
    {{0.12f, -0.148f, 0.07f}, 0.007f, 0.007f, &graphite, HULL, 0.1f, 0},
    {{0.105f, -0.115f, 0.105f}, 0.007f, 0.009f, &graphite, HULL, 0.2f, 0},
    {{0.055f, -0.03f, 0.07f}, 0.008f, 0.011f, &graphite, HULL, 0.3f, 0},
};

/* A point of an outline that is turned about an upright. Outlines run up their outer side. */
typedef struct Outline {
    float radius, height;
    const BodyMaterial *material;
} Outline;

static const Outline motor[] = {
    {0.02f, -0.046f, &graphite}, {0.031f, -0.034f, &graphite}, {0.032f, -0.006f, &graphite},
    {0.028f, -0.004f, &steel},   {0.028f, 0.012f, &steel},     {0.016f, 0.016f, &graphite},
    {0.014f, 0.03f, &amber},     {0.001f, 0.04f, &amber},
};

static void add_turned(Modeller *modeller, Vec3 middle, const Outline *outline, size_t count,
                       int sides) {
    for (size_t i = 0; i < count; i++) {
        for (int side = 0; side < sides; side++) {
            const Point out = heading_direction(TAU * side / sides);
            const Vec3 offset = {(float)out.x * outline[i].radius, outline[i].height,
                                 (float)out.z * outline[i].radius};
            model_vertex(modeller, vec3_add(middle, offset), outline[i].material, 0, (Binding)HULL);
        }
    }
    model_surface(modeller, sides, true);
}

/* Rotors 0 and 1 are in front, and the even ones are on its left. */
static Vec3 hub_of(int rotor) {
    return vec3(rotor % 2 == 0 ? ROTOR_OUT : -ROTOR_OUT, ROTOR_UP,
                rotor < 2 ? ROTOR_OUT : -ROTOR_OUT);
}

/* Neighbours turn opposite ways, so that their twists cancel. */
static float spin_of(int rotor) {
    return rotor == 0 || rotor == 3 ? 1 : -1;
}

static Vec3 beside(Vec3 hub, double heading, float out, float up) {
    const Point way = heading_direction(heading);
    return vec3_add(hub, vec3((float)way.x * out, up, (float)way.z * out));
}

static void add_arm(Modeller *modeller, Vec3 hub) {
    const Vec3 root = {0.2f * hub.x, 0.004f, 0.3f * hub.z};
    const Vec3 end = {hub.x, hub.y - 0.024f, hub.z};
    const Ring arm[] = {
        {root, 0.026f, 0.046f, &pearl, HULL, 0.1f, 0},
        {vec3_lerp(root, end, 0.4f), 0.016f, 0.025f, &pearl, HULL, 0, 0},
        {end, 0.012f, 0.019f, &pearl, HULL, 0, 0},
    };
    model_loft(modeller, &(Loft){RINGS(arm), .sides = 8, .across = {0, 1, 0}, .curved = true});
}

static void add_guard(Modeller *modeller, Vec3 hub, const BodyMaterial *paint) {
    const Outline guard[] = {
        {0.19f, -0.004f, &graphite}, {0.198f, -0.002f, paint},    {0.202f, 0.012f, paint},
        {0.2f, 0.028f, paint},       {0.192f, 0.032f, paint},     {0.187f, 0.024f, paint},
        {0.186f, 0.018f, &graphite}, {0.19f, -0.004f, &graphite},
    };
    add_turned(modeller, hub, guard, COUNT_OF(guard), 28);
    const double outward = direction_heading((Point){hub.x, hub.z});
    for (int i = 0; i < GUARD_STRUTS; i++) {
        const double heading = outward + TAU * (i - 1) / (GUARD_STRUTS + 1);
        const Ring strut[] = {
            {beside(hub, heading, 0.025f, -0.026f), 0.006f, 0.005f, &graphite, HULL, 0, 0},
            {beside(hub, heading, 0.16f, -0.018f), 0.004f, 0.004f, &graphite, HULL, 0, 0},
            {beside(hub, heading, 0.194f, 0.002f), 0.004f, 0.004f, &graphite, HULL, 0, 0},
        };
        model_loft(modeller, &(Loft){RINGS(strut), .sides = 4, .across = {0, 1, 0}});
    }
}

static void add_blade(Modeller *modeller, int rotor, double heading) {
    const Vec3 hub = hub_of(rotor);
    const Binding bone = ON((uint8_t)(AIRFRAME_FIRST_ROTOR + rotor));
    const double sweep = 0.12 * spin_of(rotor); /* radians that the tip trails by */
    const float up = 0.02f;
    const Ring blade[] = {
        {beside(hub, heading, 0.008f, up), 0.007f, 0.003f, &graphite, bone, 0, 0},
        {beside(hub, heading + sweep, 0.065f, up), 0.021f, 0.002f, &graphite, bone, 0, 0},
        {beside(hub, heading, 0.14f, up), 0.015f, 0.002f, &graphite, bone, 0, 0},
        {beside(hub, heading, 0.145f, up), 0.014f, 0.002f, &pearl, bone, 0, 0},
        {beside(hub, heading - sweep, 0.178f, up), 0.004f, 0.001f, &pearl, bone, 0, 0},
    };
    const Vec3 chord = beside(vec3(0, 0, 0), heading + PI / 2, 1, 0.3f * spin_of(rotor));
    model_loft(modeller, &(Loft){RINGS(blade), .sides = 4, .across = chord});
}

/* As on any aircraft: red to port, green to starboard, and white behind. */
static void add_rotor(Modeller *modeller, int rotor) {
    const BodyMaterial *const lights[ROTOR_COUNT] = {&port_light, &starboard_light, &white_light,
                                                     &white_light};
    const BodyMaterial *light = lights[rotor];
    const Outline lamp[] = {
        {0.001f, -0.068f, light}, {0.016f, -0.062f, light}, {0.022f, -0.044f, light}};
    const Vec3 hub = hub_of(rotor);
    add_arm(modeller, hub);
    add_turned(modeller, hub, motor, COUNT_OF(motor), 10);
    add_turned(modeller, hub, lamp, COUNT_OF(lamp), 8);
    add_guard(modeller, hub, hub.z > 0 ? &amber : &pearl);
    for (int i = 0; i < BLADES; i++) {
        add_blade(modeller, rotor, rotor + TAU * i / BLADES);
    }
}

bool airframe_model(SkinnedMesh *mesh, weald_error *error) {
    const Vec3 left = {1, 0, 0};
    const Loft middle_parts[] = {
        {RINGS(shell), .sides = 16, .across = left, .curved = true},
        {RINGS(spine), .sides = 10, .across = left, .curved = true},
        {RINGS(visor), .sides = 12, .across = left, .curved = true},
        {RINGS(battery), .sides = 12, .across = left},
        {RINGS(tail_light), .sides = 8, .across = left},
        {RINGS(camera), .sides = 12, .across = left},
    };
    Modeller modeller = {.mesh = mesh, .error = error, .ok = true, .first_paired_bone = UINT8_MAX};
    for (size_t i = 0; i < COUNT_OF(middle_parts); i++) {
        model_loft(&modeller, &middle_parts[i]);
    }
    for (int rotor = 0; rotor < ROTOR_COUNT; rotor++) {
        add_rotor(&modeller, rotor);
    }
    for (modeller.mirror = 0; modeller.mirror < 2; modeller.mirror++) {
        model_loft(&modeller, &(Loft){RINGS(yoke), .sides = 6, .across = {0, 0, 1}});
        model_loft(&modeller, &(Loft){RINGS(skid), .sides = 6, .across = left, .curved = true});
    }
    return modeller.ok;
}

void airframe_pose(const Bone *hull, double seconds, Bone bones[AIRFRAME_BONE_COUNT]) {
    bones[AIRFRAME_HULL] = *hull;
    /* The camera stays level, however the hull leans. */
    bones[AIRFRAME_GIMBAL] =
        bone_aim(vec3(0, 1, 0), hull->z, gimbal_pivot, bone_point(hull, gimbal_pivot));
    const float angle = (float)(TAU * wrap(seconds * SPIN_RATE, 1));
    for (int rotor = 0; rotor < ROTOR_COUNT; rotor++) {
        bones[AIRFRAME_FIRST_ROTOR + rotor] =
            bone_turn(hull, hub_of(rotor), vec3(0, angle * spin_of(rotor), 0));
    }
}
