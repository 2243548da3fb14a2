#include "gpu/gl.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "gpu/software_drivers.h"

static int mip_count(int width, int height) {
    int count = 1;
    for (int size = MAX(width, height); size > 1; size /= 2) {
        count++;
    }
    return count;
}

GLuint texture_create(TextureUnit unit, const TextureDef *def) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind(unit, texture);
    const int levels = def->mips ? mip_count(def->width, def->height) : 1;
    glTexStorage2D(GL_TEXTURE_2D, levels, def->format, def->width, def->height);

    const GLint filter = def->unfiltered ? GL_NEAREST : GL_LINEAR;
    const GLint edges = def->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    def->mips ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edges);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edges);
    return texture;
}

void texture_bind(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void texture_bind_array(TextureUnit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
}

/* WebGL takes a length of 0 to mean all the rest of the module's memory. */
static void fill_bound_buffer(GLenum target, const void *data, size_t size, GLenum usage) {
    glBufferData(target, (GLsizeiptr)size, size > 0 ? data : NULL, usage);
}

void buffer_stream(GLenum target, GLuint buffer, const void *data, size_t size) {
    glBindBuffer(target, buffer);
    fill_bound_buffer(target, data, size, GL_STREAM_DRAW);
}

GLuint buffer_create(GLenum target, const void *data, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    fill_bound_buffer(target, data, size, GL_STATIC_DRAW);
    return buffer;
}

static void read_attribute(GLuint location, Attribute attribute, size_t stride) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.count, attribute.type, attribute.type != GL_FLOAT,
                          (GLsizei)stride, buffer_offset(attribute.offset));
}

Geometry geometry_create(const VertexLayout *layout, const void *vertices, size_t vertex_count,
                         const uint32_t *indices, size_t index_count) {
    Geometry geometry = {0};
    glGenVertexArrays(1, &geometry.array);
    glBindVertexArray(geometry.array);
    geometry.vertices = buffer_create(GL_ARRAY_BUFFER, vertices, vertex_count * layout->stride);
    geometry.indices =
        buffer_create(GL_ELEMENT_ARRAY_BUFFER, indices, index_count * sizeof *indices);
    for (GLuint i = 0; i < MAX_ATTRIBUTES && layout->attributes[i].count > 0; i++) {
        read_attribute(i, layout->attributes[i], layout->stride);
    }
    return geometry;
}

void geometry_read_instances(size_t size, size_t offset) {
    for (GLuint i = 0; i < size / VEC4_BYTES; i++) {
        read_attribute(LAST_INSTANCE_LOCATION - i,
                       (Attribute){4, GL_FLOAT, offset + i * VEC4_BYTES}, size);
        glVertexAttribDivisor(LAST_INSTANCE_LOCATION - i, 1);
    }
}

void geometry_release(Geometry *geometry) {
    glDeleteVertexArrays(1, &geometry->array);
    glDeleteBuffers(1, &geometry->vertices);
    glDeleteBuffers(1, &geometry->indices);
    *geometry = (Geometry){0};
}

void gl_set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

void gl_clear(GLbitfield buffers) {
    glDepthMask(GL_TRUE);
    glClear(buffers);
}

void gl_reset_state(void) {
    const GLenum unwanted[] = {GL_BLEND,
                               GL_CULL_FACE,
                               GL_SCISSOR_TEST,
                               GL_STENCIL_TEST,
                               GL_DITHER,
                               GL_RASTERIZER_DISCARD,
                               GL_POLYGON_OFFSET_FILL,
                               GL_SAMPLE_COVERAGE,
                               GL_SAMPLE_ALPHA_TO_COVERAGE};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        glDisable(unwanted[i]);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glFrontFace(GL_CCW);
    glCullFace(GL_BACK);
    glBlendEquation(GL_FUNC_ADD);
    glClearDepthf(1.0f);
    glDepthRangef(0.0f, 1.0f);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 2); /* the smallest texel that is uploaded */
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 0);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 0);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
    for (GLuint unit = 0; unit < UNIT_COUNT; unit++) {
        glBindSampler(unit, 0);
    }
}

bool gl_check(const char *doing, weald_error *error) {
    const GLenum complaint = glGetError();
    if (complaint == GL_OUT_OF_MEMORY) {
        return FAIL(error, "the graphics driver ran out of memory while %s", doing);
    }
    if (complaint != GL_NO_ERROR) {
        return FAIL(error, "the graphics driver reported error 0x%04x while %s", complaint, doing);
    }
    return true;
}
