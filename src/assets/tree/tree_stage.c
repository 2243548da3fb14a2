#include "assets/tree/tree_stage.h"

#include "assets/tree/growth/tree_age.h"
#include "assets/tree/mesh/card_mesh.h"
#include "assets/tree/tree_measure.h"
#include "assets/tree/tree_part.h"
#include "base/hash.h"

#define SPROUTING 0.6f /* the cards that are still growing, against those of full size */

/* Each is a share of what it is at the last stage. */
typedef struct Stage {
    Vec3 scale;
    float card_size, card_count;
} Stage;

TreeDef tree_at_last_stage(const TreeDef *def) {
    TreeDef last = *def;
    last.age = tree_is_at_earlier_stage(def) ? def->final_age : def->age;
    return last;
}

/* Narrowing the crown also makes the trunk slender. Its fewer, larger cards cover it as well. */
static Stage stage_of(const TreeDef *def) {
    TreeDef unit = *def;
    unit.branch.length[0] = unit.leaves.size = 1.0;
    const TreeDef now = tree_at_age(&unit);
    unit.age = def->final_age;
    const TreeDef last = tree_at_age(&unit);
    const bool narrows = def->growth == GROWTH_NATURAL && def->state != TREE_FALLEN;
    const float width = narrows ? (float)(now.crown.width / last.crown.width) : 1.0f;
    const float size = (float)(now.branch.length[0] / last.branch.length[0]);
    const float card = (float)(now.leaves.size / last.leaves.size) / size;
    return (Stage){vec3(size * width, size, size * width), size * card, width / (card * card)};
}

static void scale_part(TreePart *part, Vec3 scale) {
    const Vec3 inverse = vec3(1.0f / scale.x, 1.0f / scale.y, 1.0f / scale.z);
    for (size_t i = 0; i < part->vertices.count; i++) {
        TreeVertex *vertex = &part->vertices.items[i];
        vertex_place(vertex, vec3_mul(vertex_position(vertex), scale),
                     vec3_normalize(vec3_mul(vertex_normal(vertex), inverse)));
    }
}

/* A card keeps its shape, and grows from its stalk in its turn. */
static Vec3 place_on_card(const TreeVertex *vertex, const TreeVertex card[CARD_CORNERS],
                          const Stage *stage) {
    const Vec3 stalk = vec3_lerp(vertex_position(&card[0]), vertex_position(&card[1]), 0.5f);
    const float turn = (float)hash_unit(hash_u32(card->variety)) / stage->card_count;
    const float grown = clampf((1.0f + SPROUTING - turn) / SPROUTING, 0.0f, 1.0f);
    return vec3_step(vec3_mul(stalk, stage->scale), vec3_sub(vertex_position(vertex), stalk),
                     grown * stage->card_size);
}

/* Each triangle starts at a corner of its card. */
static bool scale_cards(TreePart *cards, const Stage *stage, weald_error *error) {
    TreeVertex *vertices = cards->vertices.items;
    Vec3 *places = allocate(cards->vertices.count, sizeof *places, error);
    if (!places) {
        return false;
    }
    for (size_t i = 0; i < cards->indices.count; i++) {
        const uint32_t corner = cards->indices.items[i - i % 3];
        const uint32_t index = cards->indices.items[i];
        places[index] =
            place_on_card(&vertices[index], &vertices[corner - corner % CARD_CORNERS], stage);
    }
    for (size_t i = 0; i < cards->vertices.count; i++) {
        vertex_place(&vertices[i], places[i], vertex_normal(&vertices[i]));
    }
    free(places);
    return true;
}

bool tree_mesh_to_stage(TreeMesh *mesh, const TreeDef *def, weald_error *error) {
    if (!tree_is_at_earlier_stage(def)) {
        return true;
    }
    const Stage stage = stage_of(def);
    scale_part(&mesh->parts[WEALD_PART_BARK], stage.scale);
    scale_part(&mesh->parts[WEALD_PART_BARE_WOOD], stage.scale);
    if (def->growth == GROWTH_NATURAL) {
        return scale_cards(&mesh->parts[WEALD_PART_LEAVES], &stage, error);
    }
    scale_part(&mesh->parts[WEALD_PART_LEAVES], stage.scale);
    return true;
}

bool tree_to_stage(Tree *tree, const TreeDef *def, weald_error *error) {
    if (!tree_is_at_earlier_stage(def)) {
        return true;
    }
    Box box = {0};
    for (int level = 0; level < TREE_LEVEL_COUNT; level++) {
        if (!tree_mesh_to_stage(&tree->levels[level], def, error)) {
            return false;
        }
        box = tree_mesh_bounds(&tree->levels[level], box);
    }
    tree->low = box.low;
    tree->high = box.high;
    const Vec3 scale = stage_of(def).scale;
    for (size_t i = 0; i < tree->pivots.count; i++) {
        tree->pivots.items[i] = vec3_mul(tree->pivots.items[i], scale);
    }
    tree->crown_radius *= scale.x;
    tree->foot_radius *= scale.x;
    tree->half_length *= scale.x;
    tree->collider =
        (Capsule){vec3_mul(tree->collider.bottom, scale), vec3_mul(tree->collider.top, scale),
                  tree->collider.radius * scale.x};
    return true;
}
