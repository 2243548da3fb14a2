// Marches one ray through the clouds. The result is their thickness, the sunlight and the sky light
// on what is seen of them, and their clearness through the haze.
#include "clouds.glsl"

uniform vec2 dome_origin; // the eye's place in the cloud field

in vec2 uv;
out vec4 color;

const int STEP_COUNT = 20;
const float EXTINCTION = 0.011;    // per m, deep in a cloud
const float LONGEST_PATH = 5000.0; // m
const float SUNWARD = 230.0;       // m at which the cloud between a point and the sun is judged
const float HAZE_HALVING = 11000.0; // m

// 0 outside a cloud, rising to 1 well inside. `rise` is the share of CLOUD_DEPTH above the base.
float inside_cloud(vec2 place, float rise) {
    float top = cloud_top(place);
    // The rim lifts a little from the base, so a cloud has a rounded belly.
    return saturate(min(3.0 * (top - rise), 5.0 * (rise + top - 0.22)));
}

void main() {
    vec3 view = view_from_dome(uv * 2.0 - 1.0);
    color = vec4(0.0, 0.5, 0.5, 0.0);
    if (view.y < 0.015 || cloud_cover == 0.0) {
        return;
    }
    float entry = CLOUD_BASE / (view.y + 0.03); // the Earth's curve brings far clouds down
    float stride = min(CLOUD_DEPTH / view.y, LONGEST_PATH) / float(STEP_COUNT);
    float jitter = 0.3 + 0.4 * pixel_noise(gl_FragCoord.xy);
    float depth = 0.0;
    vec3 seen = vec3(0.0); // sunlight, sky light, and the sum of their weights
    for (int i = 0; i < STEP_COUNT; i++) {
        float rise = (float(i) + jitter) / float(STEP_COUNT);
        vec2 place = dome_origin + view.xz * (entry + (float(i) + jitter) * stride);
        float inside = inside_cloud(place, rise);
        if (inside > 0.0) {
            vec3 sunward = sun_direction * SUNWARD;
            float buried = cloud_top(place + sunward.xz) - rise - sunward.y / CLOUD_DEPTH;
            float over_base = 0.3 + 0.7 * ramp(0.0, 0.25, rise); // a cloud's belly is dark
            float sun = exp2(-7.0 * max(buried + 0.12, 0.0) - inside) * over_base;
            float added = inside * stride * EXTINCTION;
            float weight = exp2(-depth) - exp2(-depth - added);
            seen += weight * vec3(sun, saturate(2.2 * rise + 0.15 - 0.25 * inside), 1.0);
            depth += added;
        }
    }
    // A faint mean light keeps the edges, where little is seen, from dividing by nothing.
    vec2 light = (seen.xy + 0.002 * vec2(0.45, 0.6)) / (seen.z + 0.002);
    color = vec4(depth / (depth + 2.0), light, exp2(-entry / HAZE_HALVING));
}
