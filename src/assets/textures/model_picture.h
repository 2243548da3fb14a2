/* The picture that covers one part of a user's model. */
#pragma once

#include "assets/textures/image.h"
#include "formats/model/model.h"

/* It is one white texel where the part has no image, and opaque unless the part is cut out.
 * No side is over `longest` pixels. */
bool model_picture(Image *image, const Model *model, const weald_model_part *part, int longest,
                   weald_error *error);

/* Whether two parts have the same picture. */
bool model_pictures_match(const weald_model_part *a, const weald_model_part *b);
