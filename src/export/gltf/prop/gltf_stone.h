/* Rocks and logs in a glTF file, with their grain and moss baked into a picture. */
#pragma once

#include "assets/stone/stone_atlas.h"
#include "export/gltf/writer/gltf_mesh.h"

/* The same for every stone, so painted when the first needs them. Starts as all zeros. */
typedef struct StoneImages {
    Image noise, bumps;
} StoneImages;

/* What the stones of a layer share. Starts as all zeros. */
typedef struct StonePictures {
    float shade, snow_depth; /* see StoneGrain */
    StoneImages images;
    bool has_bumps;
    int bumps; /* a texture */
} StonePictures;

/* What the levels of one stone share. */
typedef struct StoneSkin {
    StoneAtlas atlas;
    int material;
    bool has_normal_map;
} StoneSkin;

/* No picture has a side over `texture_size`; 0 chooses. */
StoneSkin gltf_add_stone_skin(Gltf *gltf, const char *name, const Prop *prop, int texture_size,
                              StonePictures *shared);

GltfPrimitive gltf_add_stone(Gltf *gltf, const Shape *shape, const StoneSkin *skin);

void stone_images_release(StoneImages *images);
