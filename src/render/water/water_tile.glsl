// The water over one vertex of a tile of ground; see WaterRecord in water_tile.h.
#include "ground_tile.glsl"

const int FIRST_WATER_RECORD = 3 * TILE_RECORDS + (TILE_RECORDS + 1) / 2; // see TileRecords
const float MOST_PACE = 5.0;

uvec4 water_record() {
    return ground_record_at(FIRST_WATER_RECORD);
}

// A position's y.
float recorded_level(uvec4 record) {
    vec2 levels = uintBitsToFloat(record.xy);
    return mix(levels.x, levels.y, ground_coarseness()) - eye_y;
}

// The flow along x and z in m/s, the share that is white, and the share that is open water.
vec4 recorded_current(uvec4 record) {
    vec4 bytes = bytes_of(record.z);
    return vec4((bytes.xy / 127.0 - 1.0) * MOST_PACE * water_speed, bytes.zw / 255.0);
}
