#include "assets/textures/model_picture.h"

#include "assets/textures/user_image.h"

bool model_picture(Image *image, const Model *model, const weald_model_part *part, int longest,
                   weald_error *error) {
    uint8_t white = UINT8_MAX;
    const Bitmap blank = {.width = 1, .height = 1, .channels = 1, .samples = &white};
    const Bitmap *color = part->image != WEALD_NO_IMAGE ? model->images[part->image] : &blank;
    const Bitmap *opacity =
        part->opacity_image != WEALD_NO_IMAGE ? model->images[part->opacity_image] : NULL;
    return part->alpha_cutoff > 0 ? user_image_cutout(image, color, opacity, longest, error)
                                  : user_image_tile(image, color, longest, error);
}

bool model_pictures_match(const weald_model_part *a, const weald_model_part *b) {
    return a->image == b->image && a->opacity_image == b->opacity_image &&
           a->alpha_cutoff == b->alpha_cutoff && a->color[3] == b->color[3] &&
           a->clamped == b->clamped;
}
