#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <string.h>

#include "base/scalar.h"
#include "base/trig.h"
#include "platform/assimp/draft.h"

#define USUAL_CUTOFF 0.5f

static const char *after_folders(const char *path) {
    for (const char *slash; (slash = strpbrk(path, "/\\"));) {
        path = slash + 1;
    }
    return path;
}

/* Assimp calls an image that is inside a glTF "*N", and one inside an FBX by its file's name. */
static unsigned long find_inner(const Draft *draft, const char *name) {
    for (unsigned i = 0; draft->format == WEALD_MODEL_FBX && i < draft->scene->mNumTextures; i++) {
        const char *own = draft->scene->mTextures[i]->mFilename.data;
        if (strcmp(after_folders(own), after_folders(name)) == 0) {
            return i;
        }
    }
    return name[0] == '*' ? strtoul(name + 1, NULL, 10) : UINT32_MAX;
}

static bool find_file(Draft *draft, const char *name, weald_file *file, weald_error *error) {
    const unsigned long inner = find_inner(draft, name);
    if (inner < draft->scene->mNumTextures) {
        const struct aiTexture *texture = draft->scene->mTextures[inner];
        *file = (weald_file){texture->pcData, texture->mWidth, "an image inside it"};
        return true;
    }
    return import_files_read(draft->files, name, file, error);
}

static bool read_image(Draft *draft, const struct aiMaterial *material, enum aiTextureType type,
                       int32_t *image, weald_error *error) {
    struct aiString name;
    weald_file file;
    *image = WEALD_NO_IMAGE;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(type, 0), &name) != aiReturn_SUCCESS) {
        return true;
    }
    if (!find_file(draft, name.data, &file, error)) {
        return false;
    }
    for (*image = 0; (size_t)*image < draft->images.count; ++*image) {
        if (draft->images.items[*image].bytes == file.bytes) {
            return true;
        }
    }
    return ARRAY_PUSH(&draft->images, file, error);
}

/* KHR_texture_transform. Assimp has turned its offset to suit a rotation about the image's middle
 * and a v that runs up, which is undone here. */
static UvMap read_uv_map(const struct aiMaterial *material) {
    int channel = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC_DIFFUSE(0), &channel, NULL);
    struct aiUVTransform given = {.mScaling = {1, 1}};
    unsigned count = sizeof given / sizeof(float);
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), (float *)&given, &count);
    const SinCos turn = exact_sincos(clamp(-given.mRotation, -1e6, 1e6));
    const float sine = (float)turn.sin;
    const float cosine = (float)turn.cos;
    const struct aiVector2D scale = given.mScaling;
    const float u = given.mTranslation.x - 0.5f * scale.x * (sine - cosine + 1);
    const float v = 0.5f * scale.y * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y;
    return (UvMap){(unsigned)channel,
                   {{cosine * scale.x, sine * scale.y, u}, {-sine * scale.x, cosine * scale.y, v}}};
}

/* Nothing is drawn see-through, so a blended image is cut out, and plain glass is solid. */
static void read_gltf_alpha(const struct aiMaterial *material, float alpha,
                            weald_model_part *part) {
    struct aiString mode = {0};
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (strcmp(mode.data, "MASK") == 0) {
        float cutoff = USUAL_CUTOFF;
        aiGetMaterialFloatArray(material, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
        part->alpha_cutoff = clampf(cutoff, 0, 1);
        part->color[3] = clampf(alpha, 0, 1);
    } else if (strcmp(mode.data, "BLEND") == 0 && part->image != WEALD_NO_IMAGE) {
        part->alpha_cutoff = USUAL_CUTOFF;
    }
    int double_sided = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &double_sided, NULL);
    part->double_sided = double_sided != 0;
}

/* An OBJ or an FBX says nothing of sides or cutting out, and means an image to
 * replace the colour. */
static void assume_sides_and_alpha(weald_model_part *part) {
    part->double_sided = 1;
    if (part->opacity_image == part->image) {
        part->opacity_image = WEALD_NO_IMAGE;
    }
    if (part->image != WEALD_NO_IMAGE) {
        part->alpha_cutoff = USUAL_CUTOFF;
        part->color[0] = part->color[1] = part->color[2] = 1;
    } else if (part->opacity_image != WEALD_NO_IMAGE) {
        part->alpha_cutoff = USUAL_CUTOFF;
    }
}

bool draft_read_material(Draft *draft, const struct aiMaterial *material, weald_model_part *part,
                         UvMap *map, weald_error *error) {
    struct aiColor4D color = {1, 1, 1, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    int wrap = aiTextureMapMode_Wrap;
    aiGetMaterialIntegerArray(material, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0), &wrap, NULL);
    *part = (weald_model_part){
        .color = {clampf(color.r, 0, 1), clampf(color.g, 0, 1), clampf(color.b, 0, 1), 1},
        .clamped = wrap == aiTextureMapMode_Clamp,
    };
    *map = read_uv_map(material);
    if (!read_image(draft, material, aiTextureType_DIFFUSE, &part->image, error) ||
        !read_image(draft, material, aiTextureType_OPACITY, &part->opacity_image, error)) {
        return false;
    }
    if (!is_gltf(draft->format)) {
        assume_sides_and_alpha(part);
    } else {
        read_gltf_alpha(material, color.a, part);
    }
    return true;
}
