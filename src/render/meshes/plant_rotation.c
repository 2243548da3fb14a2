#include "render/meshes/plant_rotation.h"

void plant_rotation(const Plant *plant, float turn[4]) {
    const Vec3 half = vec3_scale(vec3(plant->pitch, plant->yaw, plant->roll), 0.5f);
    const Vec3 s = vec3(sinf(half.x), sinf(half.y), sinf(half.z));
    const Vec3 c = vec3(cosf(half.x), cosf(half.y), cosf(half.z));
    turn[0] = s.x * c.y * c.z + c.x * s.y * s.z;
    turn[1] = c.x * s.y * c.z - s.x * c.y * s.z;
    turn[2] = c.x * c.y * s.z - s.x * s.y * c.z;
    turn[3] = c.x * c.y * c.z + s.x * s.y * s.z;
}
