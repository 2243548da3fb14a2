#include "render/vegetation/impostors/impostor_atlas.h"

#define CORNERS_IN_ROW (IMPOSTOR_AZIMUTHS * (OCTAGON_CORNERS + BOX_CORNERS))
#define USUAL_COUNT 17 /* trees; more get smaller pictures, so that memory stays bounded */
#define BATCH_SIZE 16  /* rows that are in memory at once */

/* A row starts half way from the one below. These shares of that step are for rounding, and for
 * the camera also for the band in which impostor.frag mixes the two. */
#define SUN_EARLINESS 0.01
#define CAMERA_EARLINESS 0.045

static GLuint create_array(const ImpostorAtlas *atlas, TextureUnit unit, int layers) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind_array(unit, texture);
    /* The level views get half of its height, and the other two rows share the rest. */
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, IMPOSTOR_MIP_COUNT, GL_RGBA8,
                   IMPOSTOR_AZIMUTHS * impostor_view_width(atlas->view_height),
                   2 * atlas->view_height, layers);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

/* Cards that are not shown also read their outlines, from rows that may never be baked. */
static bool create_outlines(ImpostorAtlas *atlas, int layers, weald_error *error) {
    const TextureDef def = {GL_RG32F, IMPOSTOR_ROWS * CORNERS_IN_ROW, layers, .unfiltered = true};
    float *zeros = allocate((size_t)def.width * (size_t)def.height, 2 * sizeof *zeros, error);
    if (!zeros) {
        return false;
    }
    atlas->outlines = texture_create(UNIT_IMPOSTOR_OUTLINES, &def);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, def.width, def.height, GL_RG, GL_FLOAT, zeros);
    free(zeros);
    return true;
}

bool impostor_atlas_create(ImpostorAtlas *atlas, const Quality *quality, int tree_count,
                           weald_error *error) {
    const int layers = MAX(tree_count, 1);
    const double crowding = sqrt(MIN((double)USUAL_COUNT / layers, 1.0));
    const int steps = (int)(quality->impostor_size * crowding) / IMPOSTOR_HEIGHT_STEP;
    atlas->view_height = MAX(steps, 1) * IMPOSTOR_HEIGHT_STEP;
    atlas->tree_count = tree_count;
    atlas->color = create_array(atlas, UNIT_IMPOSTOR_COLOR, layers);
    atlas->shape = create_array(atlas, UNIT_IMPOSTOR_SHAPE, layers);
    if (!create_outlines(atlas, layers, error)) {
        return false;
    }
    atlas->layers = allocate((size_t)layers, sizeof *atlas->layers, error);
    return atlas->layers != NULL;
}

static float row_start(int row, double earliness) {
    return (float)sin(IMPOSTOR_ROW_ELEVATION * (row - 0.5 - earliness));
}

float impostor_row_start(int row) {
    return row_start(row, CAMERA_EARLINESS);
}

static int rows_for(float sine, double earliness) {
    int rows = 1;
    while (rows < IMPOSTOR_ROWS && sine > row_start(rows, earliness)) {
        rows++;
    }
    return rows;
}

int impostor_rows_for_camera(float sine) {
    return rows_for(sine, CAMERA_EARLINESS);
}

int impostor_rows_for_sun(float sine) {
    return rows_for(sine, SUN_EARLINESS);
}

/* The same row of several trees, which are baked side by side. */
typedef struct RowBatch {
    int view_height, row;
    size_t count;
    const ImpostorSubject *subjects[BATCH_SIZE];
    ImpostorRow baked[BATCH_SIZE];
} RowBatch;

static bool bake_one(void *context, size_t index, weald_error *error) {
    RowBatch *batch = context;
    return impostor_row_bake(&batch->baked[index], batch->subjects[index], batch->view_height,
                             batch->row, error);
}

static void upload_mips(const Image mips[IMPOSTOR_MIP_COUNT], int first_line, int layer) {
    for (int mip = 0; mip < IMPOSTOR_MIP_COUNT; mip++) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, mip, 0, first_line >> mip, layer, mips[mip].width,
                        mips[mip].height, 1, GL_RGBA, GL_UNSIGNED_BYTE, mips[mip].pixels);
    }
}

/* As the layer's next row. */
static void upload_row(ImpostorAtlas *atlas, int layer, const ImpostorRow *baked) {
    const int row = atlas->layers[layer].rows++;
    texture_bind_array(UNIT_IMPOSTOR_COLOR, atlas->color);
    upload_mips(baked->color, baked->first_line, layer);
    texture_bind_array(UNIT_IMPOSTOR_SHAPE, atlas->shape);
    upload_mips(baked->shape, baked->first_line, layer);
    texture_bind(UNIT_IMPOSTOR_OUTLINES, atlas->outlines);
    glTexSubImage2D(GL_TEXTURE_2D, 0, row * CORNERS_IN_ROW, layer, CORNERS_IN_ROW, 1, GL_RG,
                    GL_FLOAT, baked->outlines);
}

static bool batch_has(const RowBatch *batch, AssetKey key) {
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->subjects[i]->key == key) {
            return true;
        }
    }
    return false;
}

/* Bakes one row for at most `most` of the trees that are due for it. Sets *count to how many. */
static bool bake_batch(ImpostorAtlas *atlas, const ImpostorOrder *order, int row, size_t most,
                       Jobs *jobs, size_t *count, weald_error *error) {
    RowBatch batch = {.view_height = atlas->view_height, .row = row};
    for (int layer = 0; layer < atlas->tree_count && batch.count < most; layer++) {
        const ImpostorSubject *subject = &order->subjects[layer];
        if (subject->tree && atlas->layers[layer].rows == row && !batch_has(&batch, subject->key)) {
            batch.subjects[batch.count++] = subject;
        }
    }
    const bool baked = batch.count == 0 || jobs_run(jobs, batch.count, bake_one, &batch, error);
    for (size_t i = 0; i < batch.count; i++) {
        for (int layer = 0; baked && layer < atlas->tree_count; layer++) {
            const AtlasLayer *held = &atlas->layers[layer];
            if (held->key == batch.subjects[i]->key && held->rows == row) {
                upload_row(atlas, layer, &batch.baked[i]);
            }
        }
        impostor_row_release(&batch.baked[i]);
    }
    *count = batch.count;
    return baked;
}

bool impostor_atlas_bake(ImpostorAtlas *atlas, const ImpostorOrder *order, Jobs *jobs,
                         weald_error *error) {
    int complete = IMPOSTOR_ROWS; /* rows that every tree has */
    for (int layer = 0; layer < atlas->tree_count; layer++) {
        const ImpostorSubject *subject = &order->subjects[layer];
        const bool will_do = order->keeps_old && atlas->layers[layer].rows >= order->rows;
        if (subject->tree && atlas->layers[layer].key != subject->key && !will_do) {
            atlas->layers[layer] = (AtlasLayer){.key = subject->key};
        }
        complete = subject->tree ? MIN(complete, atlas->layers[layer].rows) : complete;
    }
    size_t count = 0;
    while (complete < order->rows) {
        if (!bake_batch(atlas, order, complete, BATCH_SIZE, jobs, &count, error)) {
            return false;
        }
        complete += count < BATCH_SIZE;
    }
    return !order->begins_next || order->keeps_old || order->rows == IMPOSTOR_ROWS ||
           bake_batch(atlas, order, order->rows, 1, jobs, &count, error);
}

void impostor_atlas_bind(const ImpostorAtlas *atlas) {
    texture_bind_array(UNIT_IMPOSTOR_COLOR, atlas->color);
    texture_bind_array(UNIT_IMPOSTOR_SHAPE, atlas->shape);
    texture_bind(UNIT_IMPOSTOR_OUTLINES, atlas->outlines);
}

void impostor_atlas_release(ImpostorAtlas *atlas) {
    glDeleteTextures(1, &atlas->color);
    glDeleteTextures(1, &atlas->shape);
    glDeleteTextures(1, &atlas->outlines);
    free(atlas->layers);
    *atlas = (ImpostorAtlas){0};
}
