// Reads a vertex's weights, which world/ground/ground_weights.c worked out, into the varyings.
#include "ground_slots.glsl"
#include "ground_tile.glsl"
#include "ground_varyings.glsl"

const float ROUNDING = 0.02; // how far the bytes' sum may fall short of 1

void read_weights() {
    float coarse = ground_coarseness();
    uvec4 own = ground_record_at(TILE_RECORDS);
    uvec4 next_level = ground_record_at(2 * TILE_RECORDS);
    mat4 all_slots; // slot 4 * i + j is [i][j]
    overlays = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        vec4 four = mix(bytes_of(own[i]), bytes_of(next_level[i]), coarse) / 255.0;
        for (int j = 0; j < 4; j++) {
            vec4 is_overlay = vec4(equal(overlay_slots, ivec4(4 * i + j)));
            overlays += is_overlay * four[j];
            four[j] *= 1.0 - dot(is_overlay, vec4(1.0));
            total += four[j];
        }
        all_slots[i] = four;
    }
    all_slots[SLOT_PATH / 4][SLOT_PATH % 4] = ramp(1.0 - ROUNDING, 0.0, total);
    cover.x = all_slots[SLOT_TURF / 4][SLOT_TURF % 4];
#ifdef FAR
    bare_color = vec4(0.0);
    bare_sums = vec2(0.0);
    for (int slot = 0; slot < SLOT_TURF; slot++) {
        float weight = all_slots[slot / 4][slot % 4];
        bare_color += weight * slot_color(slot);
        bare_sums += weight * vec2(1.0, slot_pattern(slot).a);
    }
#else
    weights = all_slots;
#endif
}
