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

    glGenSamplers(1, &map->depth_sampler);
    glSamplerParameteri(map->depth_sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(map->depth_sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(map->depth_sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(map->depth_sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    glGenFramebuffers(cascade_count, map->framebuffers);
    for (int cascade = 0; cascade < cascade_count; cascade++) {
        glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffers[cascade]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map->texture, 0, cascade);
    }
}

void shadow_map_begin(const ShadowMap *map, int cascade) {
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffers[cascade]);
    glViewport(0, 0, map->size, map->size);
    gl_clear(GL_DEPTH_BUFFER_BIT);
}

void shadow_map_end(const ShadowMap *map) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    texture_bind_array(UNIT_SHADOW, map->texture);
    texture_bind_array(UNIT_SHADOW_DEPTHS, map->texture);
    glBindSampler(UNIT_SHADOW_DEPTHS, map->depth_sampler);
}

void shadow_map_end_for_sky(const ShadowMap *map) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    texture_bind_array(UNIT_SKY_SHADOW, map->texture);
}

void shadow_map_release(ShadowMap *map) {
    glDeleteFramebuffers(MAX_CASCADES, map->framebuffers);
    glDeleteTextures(1, &map->texture);
    glDeleteSamplers(1, &map->depth_sampler);
    *map = (ShadowMap){0};
}
