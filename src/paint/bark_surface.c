#include "paint/bark_surface.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "paint/pigment.h"

/* Cells beyond each edge of a net, so that no look-up has to wrap. */
#define BORDER 4

/* The middle of a plate. Cracks run half way between them (Worley, 1996). */
typedef struct Plate {
    float x, y;         /* in cells */
    float height, tint; /* -1 to 1 */
} Plate;

typedef struct Net {
    const CrackTraits *traits;
    int columns;   /* with the border */
    Plate *plates; /* one to a cell */
} Net;

static bool net_create(Net *net, const CrackTraits *traits, uint32_t seed, weald_error *error) {
    const int columns = traits->across + 2 * BORDER;
    const int rows = traits->down + 2 * BORDER;
    *net = (Net){traits, columns, allocate((size_t)columns * rows, sizeof(Plate), error)};
    for (int i = 0; net->plates && i < columns * rows; i++) {
        const int x = i % columns;
        const int y = i / columns;
        Dice dice = {hash_cell(seed, x % traits->across, y % traits->down)};
        Plate *plate = &net->plates[i];
        plate->x = (float)(x + lerp(y % 2 ? 0.25 : 0.75, dice_unit(&dice), traits->disorder));
        plate->y = (float)(y + lerp(0.5, dice_unit(&dice), traits->disorder));
        plate->height = (float)dice_range(&dice, -1, 1);
        plate->tint = (float)dice_range(&dice, -1, 1);
    }
    return net->plates != NULL;
}

static inline float squared_distance(const Plate *plate, float x, float y) {
    return (plate->x - x) * (plate->x - x) + (plate->y - y) * (plate->y - y);
}

/* The two plates nearest to a place, and how far from it the crack between them runs, in cells. */
typedef struct Nearest {
    const Plate *own, *next;
    float to_crack;
} Nearest;

static Nearest find_nearest(const Net *net, float x, float y) {
    const Plate *corner = &net->plates[((int)y - 1) * net->columns + (int)x - 1];
    Nearest nearest = {corner, corner, 0};
    float first = INFINITY;
    float second = INFINITY;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const Plate *plate = &corner[row * net->columns + column];
            const float squared = squared_distance(plate, x, y);
            if (squared < first) {
                nearest = (Nearest){plate, nearest.own, 0};
                second = first;
                first = squared;
            } else if (squared < second) {
                nearest.next = plate;
                second = squared;
            }
        }
    }
    nearest.to_crack = sqrtf(second) - sqrtf(first);
    return nearest;
}

static void carve_row(BarkSurface *surface, const Net *net, float wander, int y) {
    const CrackTraits *traits = net->traits;
    const int size = surface->height.size;
    const float *grain = field_row(&surface->grain, y);
    const float *stray = field_row(&surface->stray, y);
    const float *blotch = field_row(&surface->blotch, y);
    const float *healing = field_row(&surface->blotch, (y + size / 3) % size);
    float *height = field_row(&surface->height, y);
    float *hollow = field_row(&surface->hollow, y);
    float *tint = field_row(&surface->tint, y);
    const float texel = 1.0f / (float)size;
    for (int x = 0; x < size; x++) {
        const float u = (float)x * texel + wander * (stray[x] + 0.12f * grain[x]);
        const float v = (float)y * texel + wander * blotch[x];
        const float cell_x = u * (float)traits->across + BORDER;
        const float cell_y = v * (float)traits->down + BORDER;
        const Nearest nearest = find_nearest(net, cell_x, cell_y);
        const float open = ramp(-0.5f, 0.3f, healing[x] + 1.0f - 2.0f * traits->healed);
        const float width = traits->width * (1.0f + 0.35f * grain[x]) * (0.5f + 0.5f * open);
        const float slope = unit_clamp(1.0f - nearest.to_crack / width);
        const float crack = open * slope * (0.6f + 0.4f * slope);
        const float stand =
            traits->step * nearest.own->height + traits->lift * (cell_y - nearest.own->y);
        height[x] += 0.5f * stand * (1.0f - slope) - traits->depth * crack;
        hollow[x] += (1.0f - hollow[x]) * traits->shade * crack;
        tint[x] += traits->tint * nearest.own->tint * (1.0f - slope);
    }
}

static bool carve_net(BarkSurface *surface, const BarkTraits *traits, int index, uint32_t seed,
                      weald_error *error) {
    Net net;
    if (traits->cracks[index].across == 0) {
        return true;
    }
    if (!net_create(&net, &traits->cracks[index], hash_mix(seed, index), error)) {
        return false;
    }
    for (int y = 0; y < surface->height.size; y++) {
        carve_row(surface, &net, traits->wander / BARK_TILE_MM, y);
    }
    free(net.plates);
    return true;
}

static bool make_noise(Field *field, int size, FieldNoise noise, uint32_t seed,
                       weald_error *error) {
    return field_create(field, size, error) && field_add_noise(field, noise, seed, error);
}

bool bark_surface_create(BarkSurface *surface, const BarkTraits *traits, int size, uint32_t seed,
                         weald_error *error) {
    const FieldNoise stray = {6, 6, 5, 0.55f};
    const FieldNoise blotch = {10, 9, 5, 0.7f};
    *surface = (BarkSurface){0};
    bool ok =
        make_noise(&surface->grain, size, traits->grain, hash_text(seed, "grain"), error) &&
        make_noise(&surface->mottle, size, traits->mottle, hash_text(seed, "mottle"), error) &&
        make_noise(&surface->stray, size, stray, hash_text(seed, "stray"), error) &&
        make_noise(&surface->blotch, size, blotch, hash_text(seed, "blotch"), error) &&
        field_create(&surface->height, size, error) &&
        field_create(&surface->hollow, size, error) && field_create(&surface->tint, size, error);
    for (size_t i = 0; ok && i < (size_t)size * size; i++) {
        surface->height.values[i] = traits->grain_relief * surface->grain.values[i];
    }
    for (int i = 0; ok && i < BARK_CRACK_NETS; i++) {
        ok = carve_net(surface, traits, i, seed, error);
    }
    if (!ok) {
        bark_surface_release(surface);
    }
    return ok;
}

void bark_surface_release(BarkSurface *surface) {
    field_release(&surface->grain);
    field_release(&surface->mottle);
    field_release(&surface->stray);
    field_release(&surface->blotch);
    field_release(&surface->height);
    field_release(&surface->hollow);
    field_release(&surface->tint);
}
