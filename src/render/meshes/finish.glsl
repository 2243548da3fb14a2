// The material of a mesh that is coloured at its vertices.
#include "surface.glsl"

// `finish` is thin, gloss, sky and mineral, as in ShapeVertex.
Surface finished_surface(vec3 albedo, vec3 normal, vec4 finish) {
    const float MATTE = 0.75;
    const float GLOSSY = 0.35;
    Surface surface = matte_surface(albedo, normal);
    surface.translucency = finish.x;
    surface.roughness = mix(MATTE, GLOSSY, finish.y);
    surface.reflectance = ramp(0.0, 0.5, finish.y);
    surface.openness = finish.z;
    return surface;
}
