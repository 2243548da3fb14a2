#include "assets/tree/growth/shoots.h"

Vec3 node_aim(const Node *node, double tilt, double around) {
    const SinCos turn = exact_sincos(around);
    const SinCos lean = exact_sincos(tilt);
    const Vec3 out = vec3_step(vec3_scale(node->side, (float)turn.cos),
                               vec3_cross(node->side, node->along), (float)turn.sin);
    return vec3_step(vec3_scale(node->along, (float)lean.cos), out, (float)lean.sin);
}

Node shoot_at(const Shoots *shoots, const Shoot *shoot, float distance) {
    const float place = clampf(distance / shoot->length, 0.0f, 1.0f) * (float)shoot->steps;
    const uint32_t step = MIN((uint32_t)place, shoot->steps - 1);
    const float share = place - (float)step;
    const Node *from = &shoot_nodes(shoots, shoot)[step];
    const Node *to = from + 1;
    const Vec3 along = vec3_normalize(vec3_lerp(from->along, to->along, share));
    return (Node){
        .position = vec3_lerp(from->position, to->position, share),
        .along = along,
        .side = square_to(along, vec3_lerp(from->side, to->side, share)),
        .pipes = from->pipes,
        .radius = lerpf(from->radius, to->radius, share),
    };
}

float shoot_leafy_length(const Shoots *shoots, const Shoot *shoot) {
    const TreeDef *def = shoots->def;
    const float twig = MIN(shoot->length, (float)def->branch.length[def->branch.levels]);
    return twig * (float)(1.0 - def->leaves.start);
}

void shoots_release(Shoots *shoots) {
    free(shoots->list.items);
    free(shoots->nodes.items);
    *shoots = (Shoots){0};
}
