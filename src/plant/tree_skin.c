#include "plant/tree_skin.h"

#include <string.h>

#include "base/color.h"
#include "paint/bark.h"
#include "paint/sprigs.h"

static bool one_pixel(Image *image, const uint8_t rgba[4], weald_error *error) {
    if (!image_create(image, 1, 1, error)) {
        return false;
    }
    memcpy(image->pixels, rgba, 4);
    return true;
}

static bool paint_wood(TreeSkin *skin, const BarkDef *bark, int size, weald_error *error) {
    static const uint8_t white[] = {255, 255, 255, 255};
    static const uint8_t flat[] = {128, 128, 255, 255};
    if (bark->textured) {
        return paint_bark((Species)bark->type, size, &skin->bark, &skin->bark_normal, error);
    }
    return one_pixel(&skin->bark, white, error) && one_pixel(&skin->bark_normal, flat, error);
}

bool tree_skin_paint(TreeSkin *skin, const TreeDef *def, int size, weald_error *error) {
    *skin = (TreeSkin){
        .bark_tint = color_from_hex(def->bark.tint),
        .leaf_tint = color_from_hex(def->leaves.tint),
        .trellis_color = color_from_hex(def->trellis.color),
        .alpha_cutoff = (float)def->leaves.alpha_test,
    };
    if (!paint_wood(skin, &def->bark, size, error) ||
        !paint_sprigs((Species)def->leaves.type, size, &skin->leaves, error)) {
        tree_skin_release(skin);
        return false;
    }
    return true;
}

void tree_skin_release(TreeSkin *skin) {
    image_release(&skin->bark);
    image_release(&skin->bark_normal);
    image_release(&skin->leaves);
}
