#include "world/asset.h"

#include "base/hash.h"
#include "settings/digest.h"

enum {
    MESH = 1 << ASSET_TREE,
    BARK = 1 << ASSET_BARK,
    LEAVES = 1 << ASSET_LEAVES,
    PROP = 1 << ASSET_PROP,
};

/* The assets that each setting goes into. One that is not named here goes into them all. */
static const ParamEffect tree_effects[] = {
    {"name", 0},
    {"litter", 0},
    {"season", 0}, /* assets are of summer */
    {"seed", MESH},
    {"growth", MESH | LEAVES},
    {"height", MESH},
    {"age", MESH},
    {"finalAge", MESH},
    {"crowding", MESH},
    {"oneSided", MESH},
    {"variety", MESH},
    {"detail", MESH},
    {"state", MESH},
    {"decay", MESH},
    {"type", MESH},
    {"trunk", MESH},
    {"crown", MESH},
    {"branch", MESH},
    {"trellis", MESH},
    {"pruned", MESH},
    {"stems", MESH},
    {"canes", MESH},
    {"fronds", MESH | LEAVES},
    {"cactus", MESH | LEAVES},
    {"bark.type", 0}, /* the pattern holds all that it stands for */
    {"bark.pattern", BARK},
    {"bark.tint", 0},
    {"bark.moss", MESH},
    {"bark.flatShading", MESH},
    {"bark.textureScale", MESH},
    {"bark", MESH | BARK},
    {"leaves.type", 0},
    {"leaves.shape.cones", MESH | LEAVES},
    {"leaves.shape", LEAVES},
    {"leaves.calendar", LEAVES},
    {"leaves.color", LEAVES},
    {"leaves.tint", 0},
    {"leaves.billboard", MESH},
    {"leaves.angle", MESH},
    {"leaves.count", MESH},
    {"leaves.start", MESH},
    {"leaves.size", MESH},
    {"leaves.sizeVariance", MESH},
    {"leaves.alphaTest", MESH},
    {"leaves.roundedNormals", MESH},
    {"leaves.droop", MESH},
    {"leaves.flatness", MESH},
    {"leaves.cup", MESH},
    {"leaves.ranked", MESH},
    {"leaves.hanging", MESH},
    {"leaves", MESH | LEAVES},
    {"", MESH | BARK | LEAVES},
};

static const ParamEffect prop_effects[] = {
    {"name", 0}, {"season", 0}, {"calendar", 0}, {"seed", 0}, /* AssetDef.prop_seed stands for it */
    {"", PROP},
};

AssetKey asset_key(const AssetDef *def) {
    const uint32_t start[] = {def->kind, def->prop_seed};
    uint64_t digest = digest_bytes(DIGEST_START, start, sizeof start);
    if (def->kind == ASSET_TREE && tree_def_is_stripped(&def->tree)) {
        const double usual[] = {def->tree.leaves.usual.count, def->tree.leaves.usual.size};
        digest = digest_bytes(digest, usual, sizeof usual);
    }
    return def->kind == ASSET_PROP
               ? params_digest(digest, &prop_table, &def->prop, prop_effects, PROP)
               : params_digest(digest, &tree_table, &def->tree, tree_effects, 1u << def->kind);
}

Asset *asset_create(AssetKind kind, AssetKey key, weald_error *error) {
    Asset *asset = allocate(1, sizeof *asset, error);
    if (asset) {
        asset->key = key;
        asset->kind = kind;
        asset->references = 1;
    }
    return asset;
}

bool asset_make(Asset *asset, const AssetDef *def, weald_error *error) {
    switch (def->kind) {
    case ASSET_TREE:
        return tree_build(&asset->tree, &def->tree, error);
    case ASSET_BARK:
        return pictures_paint(&asset->pictures, tree_material_paint_bark, &def->tree, error);
    case ASSET_LEAVES:
        return pictures_paint(&asset->pictures, tree_material_paint_leaves, &def->tree, error);
    case ASSET_PROP:
        break;
    }
    return prop_build(&asset->prop, &def->prop, def->prop_seed, error);
}

Asset *asset_share(Asset *asset) {
    asset->references++;
    return asset;
}

void asset_release(Asset *asset) {
    if (!asset || --asset->references > 0) {
        return;
    }
    if (asset->kind == ASSET_TREE) {
        tree_release(&asset->tree);
    } else if (asset->kind == ASSET_PROP) {
        prop_release(&asset->prop);
    } else {
        pictures_release(&asset->pictures);
    }
    free(asset);
}
