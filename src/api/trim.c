/* Drops the images and models that no picture could show. */
#include <string.h>

#include "api/source.h"

static void drop_image(Bitmap **image) {
    bitmap_release(*image);
    *image = NULL;
}

static void drop_model(Model **model) {
    model_release(*model);
    *model = NULL;
}

static void trim_tree(TreeDef *tree, bool is_planted) {
    if (!is_planted || !tree->bark.textured) {
        drop_image(&tree->bark.image);
        drop_image(&tree->bark.normal_image);
    }
    if (!is_planted || tree->leaves.size == 0) {
        drop_image(&tree->leaves.image);
        drop_image(&tree->leaves.opacity_image);
    }
}

/* A layer of a model cannot be without it, so an empty one goes. An empty layer of trees stays,
 * since other settings may name it. */
static void trim_layers(ParamMap *map) {
    LayerDef *layers = map->items;
    size_t kept = 0;
    for (size_t i = 0; i < map->count; i++) {
        LayerDef *layer = &layers[i];
        const bool is_planted = layer->density > 0 || layer->at.count > 0;
        if (layer->density == 0) {
            drop_image(&layer->rules.mask.image);
        }
        if (layer->tree) {
            trim_tree(layer->tree, is_planted);
        }
        if (layer->model && !is_planted) {
            params_release(&layer_table, layer);
        } else {
            memmove(&layers[kept++], layer, sizeof *layer);
        }
    }
    map->count = kept;
}

static void trim_ground(ParamMap *map) {
    GroundEntryDef *entries = map->items;
    size_t kept = 0;
    for (size_t i = 0; i < map->count; i++) {
        if (entries[i].amount == 0) {
            params_release(&ground_entry_table, &entries[i]);
        } else {
            memmove(&entries[kept++], &entries[i], sizeof *entries);
        }
    }
    map->count = kept;
}

/* The grass's mask always shows, as it also lays the soil bare. */
void weald_source_trim(weald_source *source) {
    SceneDef *scene = &source->scene;
    drop_image(&scene->poster);
    if (source->kind == WEALD_KIND_TREE) {
        trim_tree(&source->subject.def.tree, true);
    }
    /* A tour may bring in what does not show yet. */
    if (!tour_defs_change(&scene->tours, "layers.")) {
        trim_layers(&scene->layers);
    }
    if (!tour_defs_change(&scene->tours, "ground.")) {
        trim_ground(&scene->ground);
    }
    if (scene->terrain.kind != TERRAIN_HEIGHTMAP) {
        drop_image(&scene->terrain.heightmap);
    }
    if (scene->terrain.kind != TERRAIN_MESH) {
        drop_model(&scene->terrain.mesh);
    }
    if (scene->player.kind == PLAYER_NONE) {
        drop_model(&scene->player.model);
    }
}
