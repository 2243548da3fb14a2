#include "assets/tree/growth/pipes.h"

#define STEEPEST_TAPER 0.1f /* radius lost per unit of length */

static Node *node_before(const Shoots *shoots, const Shoot *shoot, float distance) {
    const uint32_t step = (uint32_t)(distance / shoot->length * (float)shoot->steps);
    return &shoot_nodes(shoots, shoot)[MIN(step, shoot->steps - 1)];
}

/* On entry its nodes hold the pipes of the children that leave just past them. */
static void gather_pipes(const Shoots *shoots, Shoot *shoot) {
    Node *nodes = shoot_nodes(shoots, shoot);
    while (!shoot->leafy && shoot->steps > 1 && nodes[shoot->steps - 1].pipes == 0.0f) {
        shoot->length -= shoot->length / (float)shoot->steps;
        shoot->steps--;
    }
    nodes[shoot->steps].pipes = 1.0f;
    for (uint32_t i = shoot->steps; i-- > 0;) {
        nodes[i].pipes += nodes[i + 1].pipes;
    }
    if (shoot->parent != NO_BRANCH) {
        node_before(shoots, &shoots->list.items[shoot->parent], shoot->joint)->pipes +=
            nodes->pipes;
    }
}

static void thicken(const Shoots *shoots, const Shoot *shoot) {
    const BranchDef *branch = &shoots->def->branch;
    Node *nodes = shoot_nodes(shoots, shoot);
    Node source = {.pipes = nodes->pipes, .radius = (float)branch->radius[0]};
    if (shoot->parent != NO_BRANCH) {
        source = *node_before(shoots, &shoots->list.items[shoot->parent], shoot->joint);
        source.radius *= shoot->level > 0 ? (float)branch->radius[shoot->level] : 1.0f;
    }
    for (uint32_t i = 0; i <= shoot->steps; i++) {
        const float lost = (float)branch->taper[shoot->level] * (float)i / (float)shoot->steps;
        nodes[i].radius = source.radius * sqrtf(nodes[i].pipes / source.pipes) * (1.0f - lost);
    }
}

/* Wood stays swollen for a while past a fork, which fills the crotch. */
static void ease_forks(const Shoots *shoots, const Shoot *shoot) {
    Node *nodes = shoot_nodes(shoots, shoot);
    const float most_lost = STEEPEST_TAPER * shoot->length / (float)shoot->steps;
    for (uint32_t i = 1; i <= shoot->steps; i++) {
        nodes[i].radius = MAX(nodes[i].radius, nodes[i - 1].radius - most_lost);
    }
}

void pipes_thicken(Shoots *shoots) {
    for (size_t i = 0; i < shoots->nodes.count; i++) {
        shoots->nodes.items[i].pipes = 0.0f;
    }
    for (size_t i = shoots->list.count; i-- > 0;) {
        if (shoots->list.items[i].alive) {
            gather_pipes(shoots, &shoots->list.items[i]);
        }
    }
    for (size_t i = 0; i < shoots->list.count; i++) {
        if (shoots->list.items[i].alive) {
            thicken(shoots, &shoots->list.items[i]);
        }
    }
    for (size_t i = 0; i < shoots->list.count; i++) {
        ease_forks(shoots, &shoots->list.items[i]);
    }
}
