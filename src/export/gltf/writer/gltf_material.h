/* A material in a glTF file. None is a metal. */
#pragma once

#include "base/vec.h"
#include "export/gltf/writer/gltf.h"

typedef struct Material {
    const char *name;
    Vec3 color; /* linear */
    double roughness;
    float opacity;                     /* below 1 it is blended, unless it is a cutout */
    int color_texture, normal_texture; /* or GLTF_NONE */
    int normal_uv_set;
    bool is_cutout, is_double_sided;
    bool is_matt; /* it has next to no gloss, even against the sun */
    float alpha_cutoff;
    double translucency; /* the share of diffuse light that passes through, in its own colour */
} Material;

/* Opaque, one-sided and with no picture. */
Material plain_material(const char *name, Vec3 color, double roughness);

/* Each returns its index. The first leaves it open for more members. */
int gltf_begin_material(Gltf *gltf, const Material *material);
int gltf_add_material(Gltf *gltf, const Material *material);
