#include "render/rehearsal.h"

#include "render/film.h"
#include "render/frame_block.h"
#include "render/shadow_map.h"

#define CORNERS 3

/* Enough for a triangle of any layout, an instance, or a uniform block. */
static const uint8_t zeros[1024];
_Static_assert(sizeof zeros >= sizeof(FrameBlock), "WebGL refuses a block that is too small");

/* Targets of one pixel, in the formats of a frame's. Starts as all zeros. */
typedef struct StandIns {
    Film film;
    ShadowMap shadow_map;
    Sheet sheet;
} StandIns;

static void draw_nothing(const VertexLayout *layout, GLuint blank) {
    Geometry geometry = geometry_create(layout, zeros, CORNERS, NULL, 0);
    glBindBuffer(GL_ARRAY_BUFFER, blank);
    geometry_read_instances((size_t)layout->instance_vectors * VEC4_BYTES, 0);
    glViewport(0, 0, 0, 0);
    glDrawArraysInstanced(GL_TRIANGLES, 0, CORNERS, 1);
    geometry_release(&geometry);
}

/* The atlas is drawn into as soon as there are trees, and the picture's format is not known. */
static void rehearse(const StandIns *targets, const Programs *programs, ProgramId id,
                     GLuint blank) {
    const Recipe *recipe = recipe_of(id);
    if (recipe->target == INTO_FILM) {
        film_begin(&targets->film);
    } else if (recipe->target == INTO_SHADOW_MAP) {
        shadow_map_begin(&targets->shadow_map, 0);
    } else if (recipe->target == INTO_SHEET) {
        sheet_begin(&targets->sheet);
    } else {
        return;
    }
    programs_use(programs, id);
    draw_nothing(recipe->layout, blank);
    shadow_map_end(&targets->shadow_map);
    glFlush();
}

bool rehearse_programs(Programs *programs, const Quality *quality, weald_error *error) {
    StandIns targets = {0};
    shadow_map_create(&targets.shadow_map, 1, 1);
    sheet_fit(&targets.sheet, 1, 1, false);
    const GLuint blank = buffer_create(GL_UNIFORM_BUFFER, zeros, sizeof zeros);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, blank);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_LENS, blank);

    bool done = film_fit(&targets.film, 1, 1, quality->samples, error);
    for (ProgramId id = 0; done && id < PROGRAM_COUNT; id++) {
        if (programs->all[id].name) {
            done = program_finish(&programs->all[id], &recipe_of(id)->def, error);
            if (done) {
                rehearse(&targets, programs, id, blank);
            }
        }
    }
    glDeleteBuffers(1, &blank);
    sheet_release(&targets.sheet);
    shadow_map_release(&targets.shadow_map);
    film_release(&targets.film);
    return done;
}
