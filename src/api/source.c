#include "api/source.h"

#include "api/inventory.h"
#include "api/loader.h"
#include "api/notes.h"
#include "base/limits.h"
#include "base/text.h"
#include "settings/assignment.h"
#include "settings/write.h"
#include "world/defs/scene_fit.h"

static bool set_name(weald_source *source, const char *name, weald_error *error) {
    source->name = allocate_text(name, error);
    return source->name != NULL;
}

static const ParamTable *subject_table(const weald_source *source) {
    return source_kinds[source->subject.kind].table;
}

static bool load(weald_source *source, const char *name, weald_error *error) {
    Settings settings;
    if (!set_name(source, name, error) ||
        !load_settings(name, &source->host, &settings, &source->given, error)) {
        return false;
    }
    source->kind = settings.kind;
    if (settings.kind != WEALD_KIND_SCENE) {
        source->subject = settings;
        if (!load_settings(source_kinds[source->kind].stage_name, &source->host, &settings, NULL,
                           error)) {
            return false;
        }
    }
    source->scene = settings.def.scene;
    return true;
}

weald_source *weald_source_open(const char *name, const weald_host *host, weald_error *error) {
    weald_source *source = allocate(1, sizeof *source, error);
    if (!source) {
        return NULL;
    }
    if (host) {
        source->host = *host;
    }
    if (!load(source, name, error)) {
        weald_source_destroy(source);
        return NULL;
    }
    return source;
}

weald_source *weald_source_copy(const weald_source *source, weald_error *error) {
    weald_source *copy = allocate(1, sizeof *copy, error);
    if (!copy) {
        return NULL;
    }
    copy->kind = source->kind;
    copy->subject.kind = source->subject.kind;
    copy->stage_changed = source->stage_changed;
    copy->host = source->host;
    const Bytes *given = &source->given.paths;
    if (!set_name(copy, source->name, error) ||
        !bytes_append(&copy->given.paths, given->items, given->count, error) ||
        !params_copy(subject_table(source), &copy->subject.def, &source->subject.def, error) ||
        !params_copy(&scene_table, &copy->scene, &source->scene, error)) {
        weald_source_destroy(copy);
        return NULL;
    }
    return copy;
}

static int distance_to_table(const char *key, const ParamTable *table) {
    Nearest nearest = {.word = key};
    for (size_t i = 0; i < table->count; i++) {
        nearest_offer(&nearest, table->params[i].key);
    }
    return nearest.distance;
}

/* Whether a key is for the subject's stage. A mistyped one goes where its nearest key is. */
static bool is_for_stage(const weald_source *source, const char *key) {
    return distance_to_table(key, &scene_table) < distance_to_table(key, subject_table(source));
}

bool weald_source_set(weald_source *source, const char *assignment, weald_error *error) {
    Assignment parsed;
    bool done = assignment_parse(&parsed, assignment, error);
    const Json *change = &parsed.chain[0];
    if (done && source->kind != WEALD_KIND_SCENE && !is_for_stage(source, change->first->key)) {
        done = load_change(subject_table(source), change, &source->host, &source->subject.def,
                           &source->given, error);
    } else if (done) {
        done =
            load_change(&scene_table, change, &source->host, &source->scene, &source->given, error);
        source->stage_changed |= done && source->kind != WEALD_KIND_SCENE;
    }
    assignment_release(&parsed);
    return done;
}

weald_kind weald_source_kind(const weald_source *source) {
    return source->kind;
}

const char *weald_source_title(const weald_source *source) {
    return source->scene.title;
}

weald_page_info weald_source_page_info(const weald_source *source) {
    const SceneDef *scene = &source->scene;
    weald_page_info info = {.description = scene->description, .poster_url = scene->poster_url};
    if (scene->poster && !scene->poster->built_in) {
        info.poster_type = bitmap_media_type(scene->poster);
        info.poster = scene->poster->file.items;
        info.poster_size = scene->poster->file.count;
    }
    return info;
}

static bool write_settings(const weald_source *source, const weald_sink *sink, weald_error *error) {
    JsonWriter writer = {.sink = sink, .error = error};
    json_begin_object(&writer);
    json_write_number_member(&writer, "weald", FILE_VERSION);
    json_write_string_member(&writer, "kind", source_kinds[source->kind].name);
    if (source->kind != WEALD_KIND_SCENE) {
        params_write(&writer, subject_table(source), &source->subject.def);
    } else {
        json_write_key(&writer, "extends"); /* so that no default that was removed comes back */
        json_write_raw(&writer, "null");
        params_write(&writer, &scene_table, &source->scene);
    }
    json_end_object(&writer);
    return !writer.failed;
}

static bool measure(void *total, const void *bytes, size_t size, weald_error *error) {
    (void)bytes;
    *(size_t *)total += size;
    return *(size_t *)total <= WEALD_MAX_FILE_BYTES ||
           FAIL(error,
                "with its images and models inside, the file would be larger than the limit of "
                "%d MB that Weald reads; use smaller ones, or the same one in fewer layers",
                WEALD_MAX_FILE_BYTES / MEGABYTE);
}

bool weald_source_write(const weald_source *source, const weald_sink *sink, weald_error *error) {
    notes_on_settings(source);
    notes_on_export_size(source);
    if (source->stage_changed) {
        const Kind *kind = &source_kinds[source->kind];
        host_note(&source->host,
                  "a %s's file holds only the %s, so the changes to the scene around it are left "
                  "out; to keep them, write a scene that extends %s",
                  kind->name, kind->name, kind->stage_name);
    }
    weald_source fitted = *source;
    if (!params_copy(&scene_table, &fitted.scene, &source->scene, error)) {
        return false;
    }
    size_t total = 0;
    const bool fits =
        tour_defs_check(&fitted.scene.tours, error) &&
        scene_fit(&fitted.scene, &source->host, error) &&
        inventory_make_portable(&fitted.scene, &source->host, error) &&
        write_settings(&fitted, &(weald_sink){.write = measure, .user = &total}, error);
    const bool written = fits ? write_settings(&fitted, sink, error) : source_blame(source, error);
    params_release(&scene_table, &fitted.scene);
    return written;
}

bool source_blame(const weald_source *source, weald_error *error) {
    error_prefix(error, "%s", source->name);
    return false;
}

/* Everything that uses a layer's model then finds Y up. */
static bool stand_models_up(SceneDef *scene, weald_error *error) {
    LayerDef *layers = scene->layers.items;
    for (size_t i = 0; i < scene->layers.count; i++) {
        if (layers[i].model && layers[i].up == UP_Z) {
            Model *upright = model_stood_up(layers[i].model, error);
            if (!upright) {
                return false;
            }
            model_release(layers[i].model);
            layers[i].model = upright;
            layers[i].up = UP_Y;
        }
    }
    return true;
}

bool source_scene(const weald_source *source, SceneDef *copy, weald_error *error) {
    if (!params_copy(&scene_table, copy, &source->scene, error)) {
        return false;
    }
    const Kind *kind = &source_kinds[source->kind];
    if ((kind->stage && !kind->stage(copy, &source->subject.def, error)) ||
        !tour_defs_check(&copy->tours, error) || !stand_models_up(copy, error) ||
        !scene_fit(copy, &source->host, error) || !inventory_plant(copy, &source->host, error)) {
        params_release(&scene_table, copy);
        return source_blame(source, error);
    }
    return true;
}

bool weald_source_make_scene(weald_source *source, weald_error *error) {
    SceneDef scene;
    if (!source_scene(source, &scene, error)) {
        return false;
    }
    if (source->scene.inventory.file) {
        given_remove(&source->given, "inventory"); /* it has become layers */
    }
    settings_release(&source->subject);
    params_release(&scene_table, &source->scene);
    scene.given = (SceneGiven){0}; /* it has been fitted */
    source->scene = scene;
    source->kind = WEALD_KIND_SCENE;
    source->stage_changed = false;
    return true;
}

void weald_source_destroy(weald_source *source) {
    if (source) {
        settings_release(&source->subject);
        params_release(&scene_table, &source->scene);
        free(source->given.paths.items);
        free(source->name);
        free(source);
    }
}
