#include "assets/tree/mesh/picture_fit.h"

#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/tree_part.h"

static void fit_card(TreeVertex card[CARD_CORNERS], float width_share, float length_share) {
    static const float whole[CARD_CORNERS][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    const bool is_mirrored = card[0].uv[0] > card[1].uv[0];
    const Vec3 stalk = vec3_lerp(vertex_position(&card[0]), vertex_position(&card[1]), 0.5f);
    const Vec3 across = vec3_sub(vertex_position(&card[1]), vertex_position(&card[0]));
    const Vec3 along = vec3_sub(vertex_position(&card[3]), vertex_position(&card[0]));
    for (int i = 0; i < CARD_CORNERS; i++) {
        const float u = whole[i][0];
        const float v = whole[i][1];
        const Vec3 beside = vec3_step(stalk, across, (u - 0.5f) * width_share);
        vertex_place(&card[i], vec3_step(beside, along, (1.0f - v) * length_share),
                     vertex_normal(&card[i]));
        card[i].uv[0] = is_mirrored ? 1.0f - u : u;
        card[i].uv[1] = v;
    }
}

void picture_fit_cards(TreePart *cards, float aspect) {
    for (size_t first = 0; first < cards->vertices.count; first += CARD_CORNERS) {
        fit_card(&cards->vertices.items[first], MIN(aspect, 1.0f), MIN(1.0f / aspect, 1.0f));
    }
}

void picture_fit_bark(TreePart *bark, float aspect) {
    for (size_t i = 0; i < bark->vertices.count; i++) {
        bark->vertices.items[i].uv[1] *= aspect;
    }
}
