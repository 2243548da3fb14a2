#include "api/loader.h"

#include <assert.h>
#include <string.h>

#include "api/model_file.h"
#include "assets/ez_tree/ez_file.h"
#include "base/text.h"
#include "formats/json/number.h"
#include "settings/pixel_total.h"

const char *const kind_names[] = {[WEALD_KIND_TREE] = "tree", [WEALD_KIND_SCENE] = "scene", NULL};

static const char *const header_keys[] = {"weald", "kind", "extends", NULL};

/* The context of each Reader here. */
typedef struct Place {
    const weald_host *host;
    ReadBudget *budget;
    const SourceFile *file; /* NULL outside any file */
    bool wants_tree;        /* a scene will not do here */
} Place;

const ParamTable *kind_table(weald_kind kind) {
    return kind == WEALD_KIND_TREE ? &tree_table : &scene_table;
}

static void release_settings(Settings *settings) {
    params_release(kind_table(settings->kind), &settings->def);
}

static bool load_named(Reader *reader, const Json *name, Settings *settings);

static bool check_version(Reader *reader, const Json *version) {
    if (!version || (version->type == JSON_NUMBER && version->number == FILE_VERSION)) {
        return true;
    }
    if (version->type == JSON_NUMBER && version->number > FILE_VERSION) {
        return READER_FAIL(reader, version,
                           "the file is of version %s, but Weald %s reads only version %d",
                           number_text(version->number).text, WEALD_VERSION, FILE_VERSION);
    }
    reader_enter(reader, version->key);
    return reader_expected(reader, version, "the version of the file's format, which is 1");
}

/* The kind that an object names, or that it seems to be of. */
static bool find_kind(Reader *reader, const Json *object, weald_kind *kind) {
    const Json *named = json_find(object, "kind");
    if (named) {
        const int index = named->type == JSON_STRING ? text_find(kind_names, named->text) : -1;
        if (index < 0) {
            reader_enter(reader, named->key);
            return reader_expected(reader, named, "tree or scene");
        }
        *kind = (weald_kind)index;
        return true;
    }
    int lead = 0; /* of a tree's keys over a scene's */
    for (const Json *member = object->first; member; member = member->next) {
        lead += params_find(&tree_table, member->key) != NULL;
        lead -= params_find(&scene_table, member->key) != NULL;
    }
    const Place *place = reader->context;
    *kind = place->wants_tree || lead > 0 ? WEALD_KIND_TREE : WEALD_KIND_SCENE;
    return true;
}

/* Fills `settings` with what an object starts from: what it extends, or else the defaults. */
static bool load_base(Reader *reader, const Json *object, Settings *settings) {
    weald_kind kind = WEALD_KIND_SCENE;
    if (!check_version(reader, json_find(object, "weald")) || !find_kind(reader, object, &kind)) {
        return false;
    }
    const Json *base = json_find(object, "extends");
    if (!base) {
        settings->kind = kind;
        params_reset(kind_table(kind), &settings->def);
        return true;
    }
    const size_t mark = reader_enter(reader, base->key);
    if (base->type != JSON_STRING) {
        return reader_expected(reader, base, "a built-in's name or a file's path");
    }
    if (!load_named(reader, base, settings)) {
        return false;
    }
    if (json_find(object, "kind") && settings->kind != kind) {
        return READER_FAIL(reader, base, "%s names a %s, but kind is %s", reader->path,
                           kind_names[settings->kind], kind_names[kind]);
    }
    reader_leave(reader, mark);
    return true;
}

/* Here and below, `settings` starts as all zeros, and the first caller releases it on failure. */
static bool load_object(Reader *reader, const Json *object, Settings *settings) {
    return load_base(reader, object, settings) &&
           params_read(reader, kind_table(settings->kind), header_keys, object, &settings->def);
}

/* A layer's tree. An object with no header of its own changes the tree that is already there. */
static bool read_tree(Reader *reader, const Param *param, const Json *value, void *def) {
    assert(param->table == &tree_table);
    const bool stands_alone = json_find(value, "weald") || json_find(value, "extends");
    if (value->type == JSON_OBJECT && !stands_alone && !json_find(value, "kind")) {
        return params_read(reader, param->table, header_keys, value, def);
    }
    Place place = *(const Place *)reader->context;
    place.wants_tree = true;
    Reader inner = *reader;
    inner.context = &place;
    Settings settings = {0};
    bool loaded = value->type == JSON_STRING ? load_named(&inner, value, &settings)
                                             : load_object(&inner, value, &settings);
    if (loaded && settings.kind != WEALD_KIND_TREE) {
        loaded = READER_FAIL(reader, value, "%s is a scene; expected a tree", reader->path);
    }
    if (!loaded) {
        release_settings(&settings);
        return false;
    }
    params_release(param->table, def);
    *(TreeDef *)def = settings.def.tree;
    return true;
}

static Bitmap *read_image(Reader *reader, const char *name) {
    const Place *place = reader->context;
    return source_file_image(place->file, name, place->host, place->budget, reader->error);
}

static Model *read_model(Reader *reader, const char *name) {
    const Place *place = reader->context;
    return model_file_load(place->file, name, place->host, place->budget, reader->error);
}

static Reader make_reader(Place *place, weald_error *error) {
    const char *file = place->file ? place->file->path : NULL;
    return (Reader){
        .file = file,
        .read_source = read_tree,
        .read_image = read_image,
        .read_model = read_model,
        .context = place,
        .error = error,
    };
}

static bool load_file(Place *place, Settings *settings, weald_error *error) {
    Reader reader = make_reader(place, error);
    Json *root = &place->file->json.values[0];
    if (json_find(root, "weald")) {
        return load_object(&reader, root, settings);
    }
    if (!ez_tree_recognise(root)) {
        return FAIL(error,
                    "%s is neither a Weald file, which has \"weald\": %d, nor an EZ-Tree file, "
                    "which has \"branch\" or \"leaves\"",
                    reader.file, FILE_VERSION);
    }
    settings->kind = WEALD_KIND_TREE;
    return ez_tree_read(&reader, root, place->host, &settings->def.tree);
}

/* A file that cannot be had is the fault of the line that names it; a bad one speaks for itself. */
static bool load_named(Reader *reader, const Json *name, Settings *settings) {
    Place place = *(const Place *)reader->context;
    SourceFile file;
    bool loaded =
        source_file_open(&file, place.file, name->text, place.host, place.budget, reader->error);
    if (loaded) {
        place.file = &file;
        loaded = source_file_parse(&file, place.budget, reader->error) &&
                 load_file(&place, settings, reader->error);
    } else if (*reader->path) {
        reader_blame(reader, name);
    }
    source_file_release(&file);
    return loaded;
}

bool load_settings(const char *name, const weald_host *host, Settings *settings,
                   weald_error *error) {
    ReadBudget budget = read_budget();
    Place place = {.host = host, .budget = &budget};
    Reader reader = make_reader(&place, error);
    memset(settings, 0, sizeof *settings);
    if (!load_named(&reader, &(Json){.type = JSON_STRING, .text = name}, settings)) {
        release_settings(settings);
        return false;
    }
    return true;
}

bool load_change(const ParamTable *table, const Json *change, const weald_host *host, void *def,
                 weald_error *error) {
    ReadBudget budget = read_budget();
    Place place = {.host = host, .budget = &budget};
    Reader reader = make_reader(&place, error);
    Settings draft;
    if (!params_copy(table, &draft.def, def, error)) {
        return false;
    }
    /* The total is taken afterwards, since a new image may replace an old one. */
    if (!params_read(&reader, table, NULL, change, &draft.def) ||
        !params_check_pixel_total(table, &draft.def, error)) {
        params_release(table, &draft.def);
        return false;
    }
    params_release(table, def);
    memcpy(def, &draft.def, table->size);
    return true;
}
