#include "render/lighting/shadow_map.h"

void shadow_map_create(ShadowMap *map, int size, int cascade_count) {
    map->size = size;
    glGenTextures(1, &map->texture);
    texture_bind_array(UNIT_SHADOW, map->texture);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_DEPTH_COMPONENT32F, map->size, map->size,
                   cascade_count);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    glGenFramebuffers(cascade_count, map->framebuffers);
    for (int cascade = 0; cascade < cascade_count; cascade++) {
        glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffers[cascade]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map->texture, 0, cascade);
    }
}

void shadow_map_begin(const ShadowMap *map, int cascade) {
    const float slope_bias = 1.5f; /* texels' worth of a caster's own slope */
    texture_bind_array(UNIT_SHADOW, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffers[cascade]);
    glViewport(0, 0, map->size, map->size);
    gl_clear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(slope_bias, 1.0f);
}

void shadow_map_end(const ShadowMap *map) {
    glDisable(GL_POLYGON_OFFSET_FILL);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    texture_bind_array(UNIT_SHADOW, map->texture);
}

void shadow_map_release(ShadowMap *map) {
    glDeleteFramebuffers(MAX_CASCADES, map->framebuffers);
    glDeleteTextures(1, &map->texture);
    *map = (ShadowMap){0};
}
