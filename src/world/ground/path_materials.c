#include "world/ground/path_materials.h"

#include <stdio.h>

#include "settings/compare.h"

static bool is_same(const MaterialDef *a, const MaterialDef *b) {
    const ParamEffect any_change[] = {{"", 1}};
    return a && b ? params_compare(&material_table, a, b, any_change) == 0 : a == b;
}

bool path_materials_find(PathMaterials *materials, const SceneDef *def, weald_error *error) {
    const PathDef *paths = def->paths.items;
    materials->count = 0;
    for (size_t i = 0; i < def->paths.count; i++) {
        const MaterialDef *material = paths[i].material ? paths[i].material : def->grass.path;
        size_t index = 0;
        while (index < materials->count && !is_same(materials->items[index].def, material)) {
            index++;
        }
        if (def->ground.count + index == MAX_GROUND_ENTRIES) {
            return FAIL(error,
                        "paths.%s.material is one material too many; expected at most %d in "
                        "`ground` and `paths` together",
                        paths[i].line.name, MAX_GROUND_ENTRIES);
        }
        if (index == materials->count) {
            PathMaterial *added = &materials->items[materials->count++];
            added->def = material;
            snprintf(added->name, sizeof added->name, PATH_SLOT_PREFIX "%s", paths[i].line.name);
        }
        materials->slot_of_path[i] = (int)(def->ground.count + index);
    }
    return true;
}
