#include "render/vegetation/impostors/impostor_outline.h"

#include "base/lanes.h"

#define DIRECTIONS 16 /* evenly spread, counter-clockwise from the right */
#define PER_QUADRANT (DIRECTIONS / 4)
#define BLUR 0.015f     /* by which filtering spreads the picture */
#define SMALL_BLUR 0.1f /* the same in the small mips */

/* How far the picture reaches in each direction. */
typedef struct Reaches {
    float along[DIRECTIONS];
} Reaches;

static CardCorner direction_at(int index) {
    const float angle = (float)(TAU * index / DIRECTIONS);
    return (CardCorner){cosf(angle), sinf(angle)};
}

/* `right` and `up` carry a point, from the tree's middle, to its place in the picture. */
static Reaches measure(const Tree *tree, float middle, Vec3 right, Vec3 up) {
    Reaches reaches = {0};
    for (int first = 0; first < DIRECTIONS / 2; first += LANES) {
        Float4 x, y, z;
        for (int lane = 0; lane < LANES; lane++) {
            const CardCorner way = direction_at(first + lane);
            const Vec3 axis = vec3_step(vec3_scale(right, way.across), up, way.up);
            x[lane] = axis.x;
            y[lane] = axis.y;
            z[lane] = axis.z;
        }
        Float4 most = {0};
        Float4 least = {0};
        for (weald_tree_part kind = 0; kind < WEALD_PART_COUNT; kind++) {
            const TreePart *part = impostor_mesh(tree, kind);
            for (size_t i = 0; i < part->vertices.count; i++) {
                const float *point = part->vertices.items[i].position;
                const Float4 along = x * point[0] + y * (point[1] - middle) + z * point[2];
                most = lanes_max(along, most);
                least = lanes_min(along, least);
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            reaches.along[first + lane] = most[lane];
            reaches.along[first + lane + DIRECTIONS / 2] = -least[lane];
        }
    }
    return reaches;
}

/* Where the edges that face two directions meet, each moved out by `margin`. */
static CardCorner meeting(const Reaches *reaches, int first, int second, float margin) {
    const CardCorner a = direction_at(first);
    const CardCorner b = direction_at(second);
    const float to_a = reaches->along[first] + margin;
    const float to_b = reaches->along[second % DIRECTIONS] + margin;
    const float turn = a.across * b.up - a.up * b.across;
    return (CardCorner){clampf((to_a * b.up - to_b * a.up) / turn, -1.0f, 1.0f),
                        clampf((to_b * a.across - to_a * b.across) / turn, -1.0f, 1.0f)};
}

/* Of the edges that slant across one corner of the box, takes the one that cuts off most. */
static void cut_corner(const Reaches *reaches, int first, CardCorner ends[2]) {
    const int last = first + PER_QUADRANT;
    float most_cut = -1.0f;
    for (int slant = first + 1; slant < last; slant++) {
        const CardCorner from = meeting(reaches, first, slant, BLUR);
        const CardCorner to = meeting(reaches, slant, last, BLUR);
        const float cut = fabsf((to.across - from.across) * (to.up - from.up));
        if (cut > most_cut) {
            most_cut = cut;
            ends[0] = from;
            ends[1] = to;
        }
    }
}

ImpostorOutline impostor_outline(const Tree *tree, ImpostorSize size, float azimuth,
                                 float elevation) {
    const Vec3 right = {cosf(azimuth), 0.0f, -sinf(azimuth)};
    const Vec3 up = {right.z * sinf(elevation), cosf(elevation), -right.x * sinf(elevation)};
    const float half_height = size.radius * sinf(elevation) + 0.5f * size.height * cosf(elevation);
    const Reaches reaches =
        measure(tree, (0.5f - FOOT_MARGIN) * size.height, vec3_scale(right, 1.0f / size.radius),
                vec3_scale(up, 1.0f / half_height));
    ImpostorOutline outline = {0};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int first = quadrant * PER_QUADRANT;
        outline.box[quadrant] = meeting(&reaches, first, first + PER_QUADRANT, SMALL_BLUR);
        cut_corner(&reaches, first, &outline.octagon[2 * quadrant]);
    }
    return outline;
}
