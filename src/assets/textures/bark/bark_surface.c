#include "assets/textures/bark/bark_surface.h"

#include "assets/textures/bark/ridges.h"
#include "assets/textures/color.h"
#include "base/hash.h"

/* Layers follow the ridges' slopes too, so the sides of a furrow show their strata. It borrows
 * the mottle, which is still blank, since a large field takes long to get. */
WIDE_LANES static bool add_flakes(BarkSurface *surface, const BarkTraits *traits, uint32_t seed,
                                  weald_error *error) {
    const float lowest_layer = 64; /* keeps layer numbers above 0 */
    const float flank_layers = 4;
    const float edge = 0.25f; /* the share of a layer that is its rising edge */
    const int size = surface->height.size;
    const FlakeTraits flakes = traits->flakes;
    const float grain_relief = traits->grain.relief;
    Field noise = surface->mottle;
    const bool ok = field_add_noise(&noise, flakes.noise, seed, error);
    for (size_t i = 0; ok && i < (size_t)size * size; i++) {
        const float wear = flakes.layers * (noise.values[i] + surface->tint.values[i]) -
                           flank_layers * surface->hollow.values[i];
        const float level = lowest_layer + wear;
        const int layer = (int)level;
        const float stair =
            (float)layer - lowest_layer + ramp(1.0f - edge, 1, level - (float)layer);
        surface->height.values[i] +=
            flakes.thickness * (stair - 0.5f * wear) + grain_relief * surface->grain.values[i];
        surface->tint.values[i] +=
            flakes.tint * (2.0f * (float)hash_unit(hash_mix(seed, layer)) - 1.0f);
    }
    memset(noise.values, 0, (size_t)size * size * sizeof *noise.values);
    return ok;
}

bool bark_surface_create(BarkSurface *surface, const BarkTraits *traits, int size, uint32_t seed,
                         weald_error *error) {
    const FieldNoise blotch = {13, 11, 5, 0.8f};
    *surface = (BarkSurface){0};
    bool ok =
        field_create_noise(&surface->grain, size, traits->grain.noise, hash_text(seed, "grain"),
                           error) &&
        field_create(&surface->mottle, size, error) &&
        field_create_noise(&surface->blotch, size, blotch, hash_text(seed, "blotch"), error) &&
        field_create(&surface->height, size, error) &&
        field_create(&surface->hollow, size, error) && field_create(&surface->tint, size, error);
    if (ok) {
        ridges_raise(surface, traits->ridges, hash_text(seed, "ridges"));
        ok = add_flakes(surface, traits, hash_text(seed, "flakes"), error) &&
             field_add_noise(&surface->mottle, traits->mottle, hash_text(seed, "mottle"), error);
    }
    if (!ok) {
        bark_surface_release(surface);
    }
    return ok;
}

void bark_surface_release(BarkSurface *surface) {
    field_release(&surface->grain);
    field_release(&surface->mottle);
    field_release(&surface->blotch);
    field_release(&surface->height);
    field_release(&surface->hollow);
    field_release(&surface->tint);
}
