#include "export/ground_colors.h"

#include "assets/textures/noise_texture.h"
#include "export/grass_meshes.h"

#define MEAN_TEXELS 256    /* along the side of a picture that is painted only for its mean */
#define MOTTLE_METRES 16.0 /* across one repeat of the noise */
#define TURF_ALONG 0.6     /* how far up the blades the colour of turf is taken */

bool ground_colors_create(GroundColors *colors, const World *world, weald_error *error) {
    *colors = (GroundColors){.world = world};
    uint32_t slots = 0;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        const GroundLook look = ground_look(world, slot);
        colors->mottles[slot] = (float)look.material.mottle;
        slots |= (uint32_t)(look.can_show && slot < SLOT_PATH) << slot;
    }
    MaterialMaps maps[GROUND_SLOT_COUNT] = {0};
    const bool painted = ground_looks_paint(world, slots, MEAN_TEXELS, maps, error);
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        colors->means[slot] = ground_look_color(world, slot, maps[slot].mean);
        material_maps_release(&maps[slot]);
    }
    return painted && paint_noise_texture(&colors->noise, error);
}

/* The noise's broad blotches, about -0.5 to 0.5. Its fine ones would be speckle between vertices. */
static float blotch_at(const Image *noise, Point place) {
    const int x = (int)(wrap(place.x / MOTTLE_METRES, 1.0) * noise->width) % noise->width;
    const int y = (int)(wrap(place.z / MOTTLE_METRES, 1.0) * noise->height) % noise->height;
    return (float)image_texel(noise, x, y)[0] / UINT8_MAX - 0.5f;
}

Vec3 ground_color_at(const GroundColors *colors, Point place, const GroundSample *sample) {
    const float blotch = blotch_at(&colors->noise, place);
    const Vec3 turf = grass_color(&colors->world->def.grass, TURF_ALONG, sample->cover.hue);
    Vec3 color = {0};
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        const float weight = sample->weights.of[slot] * (1.0f + colors->mottles[slot] * blotch);
        color = vec3_add(color, vec3_scale(slot == SLOT_TURF ? turf : colors->means[slot], weight));
    }
    return color;
}

void ground_colors_release(GroundColors *colors) {
    image_release(&colors->noise);
}
