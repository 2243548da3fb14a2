#include "export/gltf/writer/gltf_material.h"

#include "export/gltf/writer/gltf_texture.h"

/* Leaves and turf meet the eye at a glancing angle, where any gloss turns them white against the
 * sun. */
#define MATT_SPECULAR 0.15

static void write_extensions(Gltf *gltf, const Material *material) {
    if (!material->is_matt && material->translucency == 0.0) {
        return;
    }
    gltf_object(gltf, "extensions");
    if (material->is_matt) {
        gltf_extension_member(gltf, GLTF_SPECULAR);
        gltf_number(gltf, "specularFactor", MATT_SPECULAR);
        gltf_end(gltf);
    }
    if (material->translucency > 0.0) {
        gltf_extension_member(gltf, GLTF_DIFFUSE_TRANSMISSION);
        gltf_number(gltf, "diffuseTransmissionFactor", material->translucency);
        gltf_vec3(gltf, "diffuseTransmissionColorFactor", material->color);
        if (material->color_texture != GLTF_NONE) {
            gltf_texture_member(gltf, "diffuseTransmissionColorTexture", material->color_texture);
        }
        gltf_end(gltf);
    }
    gltf_end(gltf);
}

int gltf_begin_material(Gltf *gltf, const Material *material) {
    const Vec3 color = material->color;
    const int index = gltf_begin(gltf, GLTF_MATERIALS);
    gltf_text(gltf, "name", material->name);
    gltf_object(gltf, "pbrMetallicRoughness");
    gltf_floats(gltf, "baseColorFactor",
                (const float[]){color.x, color.y, color.z, material->opacity}, 4);
    if (material->color_texture != GLTF_NONE) {
        gltf_texture_member(gltf, "baseColorTexture", material->color_texture);
    }
    gltf_number(gltf, "metallicFactor", 0.0);
    gltf_number(gltf, "roughnessFactor", material->roughness);
    gltf_end(gltf);
    if (material->normal_texture != GLTF_NONE) {
        gltf_object(gltf, "normalTexture");
        gltf_number(gltf, "index", material->normal_texture);
        if (material->normal_uv_set > 0) {
            gltf_number(gltf, "texCoord", material->normal_uv_set);
        }
        gltf_end(gltf);
    }
    if (material->is_cutout) {
        gltf_text(gltf, "alphaMode", "MASK");
        gltf_number(gltf, "alphaCutoff", material->alpha_cutoff);
    } else if (material->opacity < 1.0f) {
        gltf_text(gltf, "alphaMode", "BLEND");
    }
    if (material->is_double_sided) {
        gltf_true(gltf, "doubleSided");
    }
    write_extensions(gltf, material);
    return index;
}

int gltf_add_material(Gltf *gltf, const Material *material) {
    const int index = gltf_begin_material(gltf, material);
    gltf_end(gltf);
    return index;
}

Material plain_material(const char *name, Vec3 color, double roughness) {
    return (Material){name,
                      color,
                      roughness,
                      .opacity = 1.0f,
                      .color_texture = GLTF_NONE,
                      .normal_texture = GLTF_NONE};
}
