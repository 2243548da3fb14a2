/* What a GPU's driver minds and a software one does not. The linker sends some GL calls here. */
#include "camera_rig.h"

#include "gpu/gl.h"

#define FRAME (1.0 / 60)

/* It has near and far trees, water, and the sun behind the camera, so that there are no shafts. */
#define VALLEY                                                                                     \
    "\"terrain\": {\"size\": 300}, \"grass\": {\"density\": 0}, \"season\": 2.4,"                  \
    "\"stream\": {\"enabled\": true, \"x\": 4}, \"sun\": {\"elevation\": 10, \"azimuth\": 0},"     \
    "\"layers\": {\"a\": {\"tree\": " TWIG ", \"density\": 0.003, \"variants\": 1}},"              \
    "\"camera\": {\"eye\": [0, 4, 12], \"target\": [0, 3, 0]}"

static bool has_dirty_memory;
static int error_queries, compiler_releases, textures_made, uploads;

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-function-size): the linker's and GL's */
GLenum __real_glGetError(void);
GLenum __wrap_glGetError(void);
void __real_glReleaseShaderCompiler(void);
void __wrap_glReleaseShaderCompiler(void);
typedef void TexStorage(GLenum target, GLsizei levels, GLenum format, GLsizei width,
                        GLsizei height);
TexStorage __real_glTexStorage2D, __wrap_glTexStorage2D;
typedef void TexSubImage(GLenum target, GLint level, GLint x, GLint y, GLsizei width,
                         GLsizei height, GLenum channels, GLenum type, const void *texels);
TexSubImage __real_glTexSubImage2D, __wrap_glTexSubImage2D;

GLenum __wrap_glGetError(void) {
    error_queries++;
    return __real_glGetError();
}

void __wrap_glReleaseShaderCompiler(void) {
    compiler_releases++;
    __real_glReleaseShaderCompiler();
}

void __wrap_glTexSubImage2D(GLenum target, GLint level, GLint x, GLint y, GLsizei width,
                            GLsizei height, GLenum channels, GLenum type, const void *texels) {
    uploads++;
    __real_glTexSubImage2D(target, level, x, y, width, height, channels, type, texels);
}

/* Outside WebGL, a new texture holds whatever was in its memory. All ones is white, or NaN. */
void __wrap_glTexStorage2D(GLenum target, GLsizei levels, GLenum format, GLsizei width,
                           GLsizei height) {
    textures_made++;
    __real_glTexStorage2D(target, levels, format, width, height);
    if (!has_dirty_memory || (format != GL_RGBA8 && format != GL_RGBA16F && format != GL_RG32F)) {
        return;
    }
    const size_t size = (size_t)width * (size_t)height * VEC4_BYTES;
    void *ones = test_malloc(size);
    memset(ones, UINT8_MAX, size);
    __real_glTexSubImage2D(target, 0, 0, 0, width, height, format == GL_RG32F ? GL_RG : GL_RGBA,
                           format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_FLOAT, ones);
    test_free(ones);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-function-size) */

static void reset_counts(void) {
    error_queries = compiler_releases = textures_made = uploads = 0;
}

TEST(a_picture_does_not_depend_on_what_new_textures_hold) {
    const Photo clean = photo_of(VALLEY, 1.0);
    has_dirty_memory = true;
    const Photo dirty = photo_of(VALLEY, 1.0);
    has_dirty_memory = false;
    assert_between(photo_change(&clean, &dirty, 0.0), 0.0, 0.0);
}

TEST(a_steady_frame_uploads_no_texels_and_asks_for_no_errors) {
    CameraRig rig = rig_open(VALLEY);
    rig_shoot(&rig, 1.0);
    weald_error error;
    const weald_target target = headless_target(rig.headless);
    assert_done(weald_view_seek(rig.view, 1.0, &error), error); /* or it would prefetch tiles */
    reset_counts();
    assert_done(weald_view_frame(rig.view, FRAME, &target, &error), error);
    assert_int_equal(uploads, 0);
    assert_int_equal(textures_made, 0);
    assert_int_equal(error_queries, 0);
    rig_close(&rig);
}

/* A tour does this before each frame. */
TEST(a_change_of_light_makes_no_textures_and_asks_for_no_errors) {
    MemoryFiles disk = {
        .files = {{"scene.json", "{\"weald\": 1, \"kind\": \"scene\", " VALLEY "}"}}};
    weald_source *source = open_source(&disk);
    const weald_view_def def = weald_view_default_def();
    CameraRig rig = {.headless = open_headless()};
    rig.view = weald_view_grow(source, 1, &def, &rig.world, &disk.error);
    assert_done(rig.view, disk.error);
    rig_shoot(&rig, 1.0);

    must_set(source, "sun.azimuth=1");
    const weald_target target = headless_target(rig.headless);
    reset_counts();
    assert_done(weald_view_update(rig.view, rig.world, source, &disk.error), disk.error);
    assert_done(weald_view_frame(rig.view, FRAME, &target, &disk.error), disk.error);
    assert_int_equal(textures_made, 0);
    assert_int_equal(error_queries, 0);
    assert_int_equal(compiler_releases, 0);
    rig_close(&rig);
    weald_source_destroy(source);
}

TEST(an_error_that_the_caller_has_left_does_not_fail_the_first_frame) {
    CameraRig rig = rig_open("\"seed\": 1");
    glEnable(GL_NONE);
    rig_shoot(&rig, 0.0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_does_not_depend_on_what_new_textures_hold),
        cmocka_unit_test(a_steady_frame_uploads_no_texels_and_asks_for_no_errors),
        cmocka_unit_test(a_change_of_light_makes_no_textures_and_asks_for_no_errors),
        cmocka_unit_test(an_error_that_the_caller_has_left_does_not_fail_the_first_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
