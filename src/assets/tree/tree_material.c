#include "assets/tree/tree_material.h"

#include <string.h>

#include "assets/textures/bark/bare_wood.h"
#include "assets/textures/bark/bark.h"
#include "assets/textures/leaf/conifer/needles.h"
#include "assets/textures/leaf/frond_picture.h"
#include "assets/textures/leaf/recolor.h"
#include "assets/textures/leaf/spine_picture.h"
#include "assets/textures/leaf/sprigs.h"
#include "assets/textures/user_image.h"
#include "assets/tree/tree_season.h"
#include "base/color.h"

#define OWN_SIZE 2048 /* the largest texture that every GLES 3.0 device takes */

/* In pixels. */
typedef struct Sizes {
    int painted;
    int own; /* at most */
} Sizes;

static bool one_pixel(Image *image, const uint8_t rgba[4], weald_error *error) {
    if (!image_create(image, 1, 1, error)) {
        return false;
    }
    memcpy(image->pixels, rgba, 4);
    return true;
}

static bool replace_tile(Image *image, const Bitmap *own, Sizes sizes, weald_error *error) {
    if (!own) {
        return true;
    }
    image_release(image);
    return user_image_tile(image, own, sizes.own, error);
}

/* Painted furrows would not match a user's colours, so those go without. */
static bool paint_wood(TreeMaterial *skin, const BarkDef *bark, Sizes sizes, weald_error *error) {
    static const uint8_t white[] = {255, 255, 255, 255};
    static const uint8_t flat[] = {128, 128, 255, 255};
    const bool is_painted = bark->textured && !bark->image;
    skin->has_bark = bark->textured;
    skin->has_bark_normal = is_painted || (bark->textured && bark->normal_image);
    const bool made =
        is_painted
            ? paint_bark(&bark->pattern, sizes.painted, &skin->bark, &skin->bark_normal, error)
            : one_pixel(&skin->bark, white, error) && one_pixel(&skin->bark_normal, flat, error);
    if (!made || !bark->textured) {
        return made;
    }
    return replace_tile(&skin->bark, bark->image, sizes, error) &&
           replace_tile(&skin->bark_normal, bark->normal_image, sizes, error);
}

static FrondLook frond_look(const TreeDef *def) {
    const LeafColors *colors = &def->leaves.shape.colors;
    return (FrondLook){
        .seed = (uint32_t)def->leaves.shape.seed,
        .cool = colors->cool,
        .warm = colors->warm,
        .pale = colors->pale,
        .stalk = colors->stalk != NO_COLOR ? colors->stalk : colors->pale,
        .dead = def->fronds.dead_color,
        .fruit = def->fronds.fruit.color,
        .leaflet_width = (float)def->fronds.leaflets.width,
    };
}

static bool paint_leaves(Image *image, const TreeDef *def, Sizes sizes, weald_error *error) {
    const LeavesDef *leaves = &def->leaves;
    if (leaves->image) {
        return user_image_cutout(image, leaves->image, leaves->opacity_image, sizes.own, error);
    }
    if (leaves->opacity_image) {
        return FAIL(error, "leaves.opacityImage is set, but not leaves.image, which it cuts out");
    }
    if (def->growth == GROWTH_PALM) {
        const FrondLook look = frond_look(def);
        return paint_fronds(&look, sizes.painted, image, error);
    }
    if (def->growth == GROWTH_CACTUS) {
        return paint_spines(def->cactus.spine_color, (uint32_t)leaves->shape.seed, sizes.painted,
                            image, error);
    }
    SprigTraits shape = leaves->shape;
    shape.strips = tree_def_strips(def);
    return paint_sprigs(&shape, sizes.painted, image, error);
}

void tree_material_tint(TreeMaterial *skin, const TreeDef *def) {
    skin->bark_tint = color_from_hex(def->bark.tint);
    skin->leaf_tint = color_from_hex(def->leaves.tint);
    skin->trellis_color = color_from_hex(def->trellis.color);
    skin->alpha_cutoff = (float)tree_def_alpha_test(def);
}

bool tree_material_check_size(int size, weald_error *error) {
    return size == TREE_TEXTURE_SIZE_AUTO ||
           (size >= WEALD_MIN_TEXTURE_SIZE && size <= WEALD_MAX_TEXTURE_SIZE) ||
           FAIL(error, "the texture size is %d; expected %d to %d pixels", size,
                WEALD_MIN_TEXTURE_SIZE, WEALD_MAX_TEXTURE_SIZE);
}

static Sizes sizes_for(int size) {
    return size == TREE_TEXTURE_SIZE_AUTO ? (Sizes){TREE_PAINTED_SIZE, OWN_SIZE}
                                          : (Sizes){size, size};
}

bool tree_material_paint_bark(TreeMaterial *skin, const TreeDef *def, int size,
                              weald_error *error) {
    return paint_wood(skin, &def->bark, sizes_for(size), error) &&
           paint_bare_wood(&skin->bare_wood, &skin->bare_wood_normal, error);
}

int tree_material_leaves_size(const TreeDef *def) {
    return needles_are_fine(&def->leaves.shape) ? 2 * TREE_PAINTED_SIZE : TREE_PAINTED_SIZE;
}

bool tree_material_paint_leaves(TreeMaterial *skin, const TreeDef *def, int size,
                                weald_error *error) {
    Sizes sizes = sizes_for(size);
    sizes.painted = size == TREE_TEXTURE_SIZE_AUTO ? tree_material_leaves_size(def) : size;
    const bool is_changed = tree_is_changed_in(def, SUMMER);
    skin->bareness = tree_bareness(def, SUMMER);
    if (is_changed && !def->leaves.image && !def->leaves.opacity_image) {
        return tree_paint_sprigs_in(&skin->leaves, def, SUMMER, sizes.painted, error);
    }
    if (!paint_leaves(&skin->leaves, def, sizes, error)) {
        return false;
    }
    for (Image *mip = &skin->leaves; mip && def->leaves.color != NO_COLOR; mip = mip->half) {
        recolor_foliage(mip, def->leaves.color);
    }
    if (is_changed) {
        tree_picture_to_season(&skin->leaves, def, SUMMER);
    }
    return true;
}

bool tree_material_paint(TreeMaterial *skin, const TreeDef *def, int size, weald_error *error) {
    *skin = (TreeMaterial){0};
    tree_material_tint(skin, def);
    if (!tree_material_paint_bark(skin, def, size, error) ||
        !tree_material_paint_leaves(skin, def, size, error)) {
        tree_material_release(skin);
        return false;
    }
    return true;
}

void tree_material_release(TreeMaterial *skin) {
    image_release(&skin->bark);
    image_release(&skin->bark_normal);
    image_release(&skin->bare_wood);
    image_release(&skin->bare_wood_normal);
    image_release(&skin->leaves);
}
