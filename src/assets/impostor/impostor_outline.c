#include "assets/impostor/impostor_outline.h"

#include "base/trig.h"

#define DIRECTIONS 16 /* evenly spread, counter-clockwise from the right */
#define PER_QUADRANT (DIRECTIONS / 4)
#define BLUR 0.03f      /* by which filtering spreads the picture */
#define SMALL_BLUR 0.1f /* the same in the small mips */

/* How far the picture reaches in each direction. */
typedef struct Reaches {
    CardCorner ways[DIRECTIONS];
    float along[DIRECTIONS];
} Reaches;

static void reach_to(Reaches *reaches, float across, float up) {
    for (int i = 0; i < DIRECTIONS; i++) {
        const CardCorner way = reaches->ways[i];
        reaches->along[i] = MAX(reaches->along[i], across * way.across + up * way.up);
    }
}

/* Only the two ends of each line of texels can lie on the outline. */
static Reaches measure(const ImpostorTexel *texels, const ImpostorView *view, float flip) {
    Reaches reaches = {0};
    for (int i = 0; i < DIRECTIONS; i++) {
        const SinCos turn = exact_sincos(TAU * i / DIRECTIONS);
        reaches.ways[i] = (CardCorner){(float)turn.cos, (float)turn.sin};
    }
    const float step = 2.0f / (float)view->width;
    for (int y = 0; y < view->height; y++, texels += view->width) {
        int first = 0;
        int end = view->width;
        while (first < end && texels[first].coverage == 0.0f) {
            first++;
        }
        while (first < end && texels[end - 1].coverage == 0.0f) {
            end--;
        }
        if (first < end) {
            const float up = 1.0f - (float)(2 * y + 1) / (float)view->height;
            reach_to(&reaches, flip * (step * (float)first - 1.0f), up);
            reach_to(&reaches, flip * (step * (float)end - 1.0f), up);
        }
    }
    return reaches;
}

/* Where the edges that face two directions meet, each moved out by `margin`. */
static CardCorner meeting(const Reaches *reaches, int first, int second, float margin) {
    const CardCorner a = reaches->ways[first];
    const CardCorner b = reaches->ways[second % DIRECTIONS];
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

ImpostorOutline impostor_outline(const ImpostorTexel *texels, const ImpostorView *view,
                                 bool mirrored) {
    const Reaches reaches = measure(texels, view, mirrored ? -1.0f : 1.0f);
    ImpostorOutline outline = {0};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const int first = quadrant * PER_QUADRANT;
        outline.box[quadrant] = meeting(&reaches, first, first + PER_QUADRANT, SMALL_BLUR);
        cut_corner(&reaches, first, &outline.octagon[2 * quadrant]);
    }
    return outline;
}
