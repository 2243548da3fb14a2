#include "render/ground/ground_materials.h"

#include <string.h>

#include "base/hash.h"
#include "gpu/device.h"
#include "gpu/textures.h"
#include "settings/digest.h"

#define COARSEST_MIP 4 /* texels along its side */
/* m: where pixels are wider, pebbles and leaves cannot be made out. */
#define FINEST_FAR_PIXEL 0.14
#define FAR_TILE_PIXELS 46.0 /* a larger tile is drawn until it is only this many pixels wide */
#define CRAG_SIZE 16.0       /* times that of the tile */
#define NOISE_PERIOD 4096.0  /* m at which noise_origin wraps */

/* Of all that its pictures show but the fallen leaves. */
static uint64_t digest_of_material(const GroundLook *look) {
    const GroundEntryDef pictures = {.material =
                                         look->image ? NULL : (MaterialDef *)&look->material,
                                     .image = (Bitmap *)look->image,
                                     .normal_image = (Bitmap *)look->normal_image};
    const ParamEffect effects[] = {
        {"material.mottle", 0}, {"material.crags", 0}, {"material.roughness", 0}, {"", 1}};
    return params_digest(DIGEST_START, &ground_entry_table, &pictures, effects, 1);
}

static MaterialDigest digest_of(const GroundLook *look) {
    const uint64_t material = digest_of_material(look);
    return (MaterialDigest){material, digest_bytes(material, &look->leaves, sizeof look->leaves)};
}

static GLuint create_array(TextureUnit unit, GLenum format, int layers, const Quality *quality) {
    int mips = 0;
    while (quality->ground_texture_size >> mips >= COARSEST_MIP) {
        mips++;
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind_array(unit, texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, mips, format, quality->ground_texture_size,
                   quality->ground_texture_size, layers);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    texture_set_anisotropy(GL_TEXTURE_2D_ARRAY, quality->ground_anisotropy);
    return texture;
}

static void make_room(GroundMaterials *materials, int layers, const Quality *quality) {
    glDeleteTextures(1, &materials->albedos);
    glDeleteTextures(1, &materials->normals);
    materials->albedos = create_array(UNIT_GROUND_ALBEDOS, GL_SRGB8_ALPHA8, layers, quality);
    materials->normals = create_array(UNIT_GROUND_NORMALS, GL_RG8, layers, quality);
    materials->capacity = layers;
    memset(materials->layers, 0, sizeof materials->layers);
}

/* Into the array that is bound. */
static void upload_level(const Image *size, int level, int layer, GLenum channels,
                         const uint8_t *texels) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, layer, size->width, size->height, 1, channels,
                    GL_UNSIGNED_BYTE, texels);
}

/* It uses up the pictures. A normal needs only its first two channels. */
static void upload_with_mips(const GroundMaterials *materials, MaterialMaps *maps, int layer) {
    texture_bind_array(UNIT_GROUND_ALBEDOS, materials->albedos);
    for (int level = 0; maps->albedo.width >= COARSEST_MIP; level++) {
        upload_level(&maps->albedo, level, layer, GL_RGBA, maps->albedo.pixels);
        material_map_halve(&maps->albedo, true);
    }
    uint8_t *pairs = maps->albedo.pixels; /* which is free now */
    Image *normal = &maps->normal;
    texture_bind_array(UNIT_GROUND_NORMALS, materials->normals);
    for (int level = 0; normal->width >= COARSEST_MIP; level++) {
        pack_normals(pairs, normal);
        upload_level(normal, level, layer, GL_RG, pairs);
        material_map_halve(normal, false);
    }
}

/* Paints the slots whose bits are set, each into its layer. */
static bool paint_layers(GroundMaterials *materials, const Frame *frame, uint32_t slots,
                         weald_error *error) {
    MaterialMaps maps[GROUND_SLOT_COUNT] = {0};
    const bool painted =
        ground_looks_paint(frame->world, slots, frame->quality->ground_texture_size, maps, error);
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        if (painted && maps[slot].albedo.pixels) {
            const int layer = materials->layer_of_slot[slot];
            materials->layers[layer] = (MaterialLayer){materials->digests[slot], maps[slot].mean};
            upload_with_mips(materials, &maps[slot], layer);
        }
        material_maps_release(&maps[slot]);
    }
    return painted;
}

/* The first slot that shows the same pictures as this one, and whose layer it shares. */
static int first_alike(const GroundMaterials *materials, int slot) {
    const uint64_t digest = materials->digests[slot].whole;
    int first = 0;
    while (first < slot &&
           !(materials->looks[first].can_show && materials->digests[first].whole == digest)) {
        first++;
    }
    return first;
}

/* Any change to a layer of trees shifts the mix of fallen leaves a little, and that can wait. */
static uint32_t slots_to_paint(GroundMaterials *materials, uint32_t owners, const Frame *frame) {
    uint32_t slots = 0;
    materials->has_old_litter = false;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        const MaterialDigest wanted = materials->digests[slot];
        const MaterialDigest held = materials->layers[materials->layer_of_slot[slot]].digest;
        if (!(owners >> slot & 1u) || held.whole == wanted.whole) {
            continue;
        }
        if (frame->keeps_outdated && held.material == wanted.material) {
            materials->has_old_litter = true;
        } else {
            slots |= 1u << slot;
        }
    }
    return slots;
}

bool ground_materials_update(GroundMaterials *materials, const Frame *frame, weald_error *error) {
    int layers = 0;
    uint32_t owners = 0; /* a bit for each slot that has a layer of its own */
    materials->far_pixel = FINEST_FAR_PIXEL;
    materials->crag_slot = 0;
    materials->craggy_slots = 0;
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        const GroundLook look = ground_look(frame->world, slot);
        materials->looks[slot] = look;
        materials->digests[slot] = digest_of(&look);
        materials->layer_of_slot[slot] = 0;
        if (look.can_show) {
            const int first = first_alike(materials, slot);
            owners |= (uint32_t)(first == slot) << slot;
            materials->layer_of_slot[slot] =
                first == slot ? layers++ : materials->layer_of_slot[first];
            materials->far_pixel = MAX(materials->far_pixel, look.size / FAR_TILE_PIXELS);
            materials->craggy_slots |= (uint32_t)(look.material.crags > 0.0) << slot;
            const double most = materials->looks[materials->crag_slot].material.crags;
            materials->crag_slot = look.material.crags > 0.0 && look.material.crags >= most
                                       ? slot
                                       : materials->crag_slot;
        }
    }
    if (layers > materials->capacity) {
        make_room(materials, layers, frame->quality);
    }
    const uint32_t changed = slots_to_paint(materials, owners, frame);
    materials->overlays = ground_overlays(frame->world);
    return paint_layers(materials, frame, changed, error) &&
           ground_paths_update(&materials->paths, frame->world, error) &&
           ground_masks_update(&materials->masks, frame->world, &materials->overlays, error);
}

/* A whole number of repeats must fit into the period of the places that shaders see. */
static float repeats_per_metre(double size) {
    return (float)(MAX(floor(NOISE_PERIOD / size + 0.5), 1.0) / NOISE_PERIOD);
}

/* Three vec4s, as in ground_slots.glsl. */
typedef struct SlotUniforms {
    Vec3 color;
    float mottle;
    Vec3 over_mean;
    float crags;
    float scale, layer, roughness, shuffle;
} SlotUniforms;

static SlotUniforms uniforms_of(const GroundMaterials *materials, const World *world, int slot) {
    const float darkest = 1e-4f; /* a black picture has no pattern to divide out */
    const GroundLook *look = &materials->looks[slot];
    const int layer = materials->layer_of_slot[slot];
    const Vec3 mean = materials->layers[layer].mean;
    return (SlotUniforms){
        .color = ground_look_color(world, slot, mean),
        .mottle = (float)look->material.mottle,
        .over_mean = {1.0f / MAX(mean.x, darkest), 1.0f / MAX(mean.y, darkest),
                      1.0f / MAX(mean.z, darkest)},
        .crags = (float)look->material.crags,
        .scale = repeats_per_metre(look->size),
        .layer = (float)layer,
        .roughness = (float)look->material.roughness,
        .shuffle = look->image ? 0.0f : 1.0f,
    };
}

void ground_materials_bind(const GroundMaterials *materials, const Frame *frame,
                           const Program *program) {
    SlotUniforms slots[GROUND_SLOT_COUNT];
    for (int slot = 0; slot < GROUND_SLOT_COUNT; slot++) {
        slots[slot] = uniforms_of(materials, frame->world, slot);
    }
    glUniform4fv(program->uniforms[UNIFORM_GROUND_SLOTS], sizeof slots / VEC4_BYTES,
                 &slots[0].color.x);
    glUniform4iv(program->uniforms[UNIFORM_OVERLAY_SLOTS], 1, materials->overlays.slots);
    glUniform1i(program->uniforms[UNIFORM_CRAG_SLOT], materials->crag_slot);
    program_set_float(program, UNIFORM_CRAG_SCALE,
                      repeats_per_metre(CRAG_SIZE * materials->looks[materials->crag_slot].size));
    program_set_float(program, UNIFORM_CRAG_TURF,
                      (float)materials->looks[materials->crag_slot].grass);
    program_set_float(program, UNIFORM_FAR_PIXEL, (float)materials->far_pixel);
    program_set_float(program, UNIFORM_ANISOTROPY, frame->quality->ground_anisotropy);
    texture_bind_array(UNIT_GROUND_ALBEDOS, materials->albedos);
    texture_bind_array(UNIT_GROUND_NORMALS, materials->normals);
    texture_bind(UNIT_GROUND_MASKS, materials->masks.texture);
    ground_paths_bind(&materials->paths, frame, program);
}

void ground_materials_release(GroundMaterials *materials) {
    ground_paths_release(&materials->paths);
    glDeleteTextures(1, &materials->albedos);
    glDeleteTextures(1, &materials->normals);
    glDeleteTextures(1, &materials->masks.texture);
}
