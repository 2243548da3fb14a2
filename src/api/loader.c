#include "api/loader.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "api/model_file.h"
#include "api/presets.h"
#include "assets/ez_tree/ez_file.h"
#include "base/text.h"
#include "formats/json/number.h"
#include "settings/pixel_total.h"

static const char *const header_keys[] = {"weald", "kind", "extends", NULL};

/* The context of each Reader here. */
typedef struct Place {
    const weald_host *host;
    ReadBudget *budget;
    const SourceFile *file; /* NULL outside any file */
    int wanted;             /* the weald_kind that must be found here, or ANY_KIND */
    Given *given;           /* gains what the user's files set; may be NULL */
    const char *parent;     /* with `given`: the path of the setting that the file fills */
} Place;

static bool load_named(Reader *reader, const Json *name, Settings *settings);
static bool read_defaults(Reader *reader, Settings *settings);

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

static bool read_kind(Reader *reader, const Json *named, weald_kind *kind) {
    const int index = named->type == JSON_STRING ? kind_by_name(named->text) : ANY_KIND;
    if (index != ANY_KIND) {
        *kind = (weald_kind)index;
        return true;
    }
    char list[TEXT_LIST_SIZE] = "";
    for (int each = 0; each < kind_count; each++) {
        text_list_add(list, sizeof list, source_kinds[each].name);
    }
    reader_enter(reader, named->key);
    return reader_expected_one_of(reader, named, list);
}

static int count_known_keys(const Json *object, weald_kind kind) {
    int count = 0;
    for (const Json *member = object->first; member; member = member->next) {
        count += params_find(source_kinds[kind].table, member->key) != NULL;
    }
    return count;
}

/* The kind that an object names, or that is wanted here, or that has the most of its keys. */
static bool find_kind(Reader *reader, const Json *object, weald_kind *kind) {
    const Json *named = json_find(object, "kind");
    if (named) {
        return read_kind(reader, named, kind);
    }
    const Place *place = reader->context;
    *kind = place->wanted == ANY_KIND ? WEALD_KIND_SCENE : (weald_kind)place->wanted;
    for (int each = 0; place->wanted == ANY_KIND && each < kind_count; each++) {
        if (count_known_keys(object, (weald_kind)each) > count_known_keys(object, *kind)) {
            *kind = (weald_kind)each;
        }
    }
    return true;
}

/* Fills `settings` with what an object starts from: what it extends, or else the defaults. With
 * "extends": null, those leave out the defaults that come from content. */
static bool load_base(Reader *reader, const Json *object, Settings *settings) {
    weald_kind kind = WEALD_KIND_SCENE;
    if (!check_version(reader, json_find(object, "weald")) || !find_kind(reader, object, &kind)) {
        return false;
    }
    const Json *base = json_find(object, "extends");
    if (!base || base->type == JSON_NULL) {
        settings->kind = kind;
        params_reset(source_kinds[kind].table, &settings->def);
        return base || read_defaults(reader, settings);
    }
    const size_t mark = reader_enter(reader, base->key);
    if (base->type != JSON_STRING) {
        return reader_expected(reader, base, "a built-in's name or a file's path");
    }
    Place place = *(const Place *)reader->context;
    Reader inner = *reader;
    inner.context = &place;
    place.wanted = json_find(object, "kind") ? (int)kind : place.wanted;
    if (!load_named(&inner, base, settings)) {
        return false;
    }
    if (json_find(object, "kind") && settings->kind != kind) {
        return READER_FAIL(reader, base, "%s names a %s, but kind is %s", reader->path,
                           source_kinds[settings->kind].name, source_kinds[kind].name);
    }
    reader_leave(reader, mark);
    return true;
}

/* Here and below, `settings` starts as all zeros, and the first caller releases it on failure. */
static bool load_object(Reader *reader, const Json *object, Settings *settings) {
    return load_base(reader, object, settings) &&
           params_read(reader, source_kinds[settings->kind].table, header_keys, object,
                       &settings->def);
}

/* A source within another, such as a layer's tree. An object with no header of its own changes the
 * one that is already there. */
static bool read_source(Reader *reader, const Param *param, const Json *value, void **def) {
    const bool stands_alone =
        json_find(value, "weald") || json_find(value, "extends") || json_find(value, "kind");
    if (*def && value->type == JSON_OBJECT && !stands_alone) {
        return params_read(reader, param->table, header_keys, value, *def);
    }
    Place place = *(const Place *)reader->context;
    place.wanted = kind_by_table(param->table);
    assert(place.wanted != ANY_KIND);
    if (value->type == JSON_STRING && names_no_source(place.wanted, value->text)) {
        param_release(param, (void *)def);
        return true;
    }
    Reader inner = *reader;
    inner.context = &place;
    Settings settings = {0};
    bool loaded = value->type == JSON_STRING ? load_named(&inner, value, &settings)
                                             : load_object(&inner, value, &settings);
    if (loaded && (int)settings.kind != place.wanted) {
        loaded = READER_FAIL(reader, value, "%s is a %s; expected a %s", reader->path,
                             source_kinds[settings.kind].name, source_kinds[place.wanted].name);
    }
    void *fresh = loaded ? allocate(1, param->table->size, reader->error) : NULL;
    if (!fresh) {
        settings_release(&settings);
        return false;
    }
    param_release(param, (void *)def);
    *def = memcpy(fresh, &settings.def, param->table->size);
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

static Table *read_table(Reader *reader, const char *name) {
    const Place *place = reader->context;
    return source_file_table(place->file, name, place->host, place->budget, reader->error);
}

static Reader make_reader(Place *place, weald_error *error) {
    const char *file = place->file ? place->file->path : NULL;
    return (Reader){
        .file = file,
        .read_source = read_source,
        .read_image = read_image,
        .read_model = read_model,
        .read_table = read_table,
        .is_built_in = place->file && place->file->built_in,
        .read_preset = preset_read,
        .context = place,
        .error = error,
    };
}

/* Defaults that name a built-in are content themselves, and not in the tables. */
static bool read_defaults(Reader *reader, Settings *settings) {
    const char *text = builtin_defaults(settings->kind);
    JsonDocument json = {0};
    Reader inner = make_reader(reader->context, reader->error);
    inner.is_built_in = true;
    const bool read = !text || (json_parse(&json, "defaults", text, strlen(text), reader->error) &&
                                params_read(&inner, source_kinds[settings->kind].table, header_keys,
                                            json.values, &settings->def));
    json_release(&json);
    return read;
}

/* What has a `name`, and is given none, is called after its file or built-in. */
static void name_after_file(const SourceFile *file, Settings *settings) {
    const Param *param = params_find(source_kinds[settings->kind].table, "name");
    if (param && !json_find(file->json.values, "name")) {
        source_file_stem(file, param_field(param, &settings->def));
    }
}

static bool is_species(const char *name) {
    return preset_find(&tree_table, name) != NULL;
}

/* Whether a file with no "weald" key was meant to have one, and which key shows it. */
static bool find_weald_key(const Json *root, char *key, size_t size) {
    static const char *const telling[] = {"extends", "terrain", "layers", "grass"};
    for (size_t i = 0; i < COUNT_OF(telling); i++) {
        if (json_find(root, telling[i])) {
            snprintf(key, size, "%s", telling[i]);
            return true;
        }
    }
    const Json *kind = json_find(root, "kind");
    if (kind && kind->type == JSON_STRING && kind_by_name(kind->text) != ANY_KIND) {
        snprintf(key, size, "%s", kind->key);
        return true;
    }
    return ez_tree_recognise(root) && ez_tree_find_weald_key(root, key, size);
}

static bool is_users(const Place *place) {
    return place->given && !place->file->built_in;
}

static bool load_file(Place *place, Settings *settings, weald_error *error) {
    Reader reader = make_reader(place, error);
    Json *root = &place->file->json.values[0];
    if (json_find(root, "weald")) {
        reader.host = place->host;
        return load_object(&reader, root, settings) &&
               (!is_users(place) ||
                given_add_object(place->given, place->parent, source_kinds[settings->kind].table,
                                 root, error));
    }
    char key[sizeof reader.path];
    if (find_weald_key(root, key, sizeof key)) {
        return FAIL(error, "%s has Weald's key %s, but lacks \"weald\": %d; add that at its top",
                    reader.file, key, FILE_VERSION);
    }
    if (!ez_tree_recognise(root)) {
        return FAIL(error,
                    "%s is neither a Weald file, which has \"weald\": %d, nor an EZ-Tree file, "
                    "which has \"branch\" or \"leaves\"",
                    reader.file, FILE_VERSION);
    }
    settings->kind = WEALD_KIND_TREE;
    tree_def_reset_for_ez_tree(&settings->def.tree);
    return read_defaults(&reader, settings) &&
           ez_tree_read(&reader, root, place->host, is_species, &settings->def.tree) &&
           (!is_users(place) ||
            given_add(place->given, given_path(place->parent, "growth").text, error));
}

/* The path of the setting that a file fills, if it is named where the reader is. */
static GivenPath path_filled(const Reader *reader, const Json *name) {
    const Place *place = reader->context;
    GivenPath path = given_path(place->parent ? place->parent : "", reader->path);
    if (name->key && strcmp(name->key, "extends") == 0) {
        char *dot = strrchr(path.text, '.');
        *(dot ? dot : path.text) = '\0';
    }
    return path;
}

/* A file that cannot be had is the fault of the line that names it; a bad one speaks for itself. */
static bool load_named(Reader *reader, const Json *name, Settings *settings) {
    Place place = *(const Place *)reader->context;
    const GivenPath parent = path_filled(reader, name);
    place.parent = parent.text;
    SourceFile file;
    bool loaded = source_file_open(&file, place.file, name->text, place.wanted, place.host,
                                   place.budget, reader->error);
    if (loaded) {
        place.file = &file;
        loaded = source_file_parse(&file, place.budget, reader->error) &&
                 load_file(&place, settings, reader->error);
        if (loaded) {
            name_after_file(&file, settings);
        }
    } else if (*reader->path) {
        reader_blame(reader, name);
    }
    source_file_release(&file);
    return loaded;
}

bool load_settings(const char *name, const weald_host *host, Settings *settings, Given *given,
                   weald_error *error) {
    ReadBudget budget = read_budget();
    Place place = {.host = host, .budget = &budget, .wanted = ANY_KIND, .given = given};
    Reader reader = make_reader(&place, error);
    memset(settings, 0, sizeof *settings);
    if (!load_named(&reader, &(Json){.type = JSON_STRING, .text = name}, settings)) {
        settings_release(settings);
        return false;
    }
    return true;
}

bool load_defaults(weald_kind kind, Settings *settings, weald_error *error) {
    ReadBudget budget = read_budget();
    Place place = {.host = &(weald_host){0}, .budget = &budget, .wanted = ANY_KIND};
    Reader reader = make_reader(&place, error);
    settings->kind = kind;
    params_reset(source_kinds[kind].table, &settings->def);
    if (!read_defaults(&reader, settings)) {
        settings_release(settings);
        return false;
    }
    return true;
}

bool load_change(const ParamTable *table, const Json *change, const weald_host *host, void *def,
                 Given *given, weald_error *error) {
    ReadBudget budget = read_budget();
    Place place = {.host = host, .budget = &budget, .wanted = ANY_KIND, .given = given};
    const size_t given_before = given->paths.count;
    Reader reader = make_reader(&place, error);
    Settings draft;
    if (!params_copy(table, &draft.def, def, error)) {
        return false;
    }
    /* The total is taken afterwards, since a new image may replace an old one. */
    if (!params_read(&reader, table, NULL, change, &draft.def) ||
        !params_check_pixel_total(table, &draft.def, error) ||
        !given_add_object(given, "", table, change, error)) {
        given->paths.count = given_before;
        params_release(table, &draft.def);
        return false;
    }
    params_release(table, def);
    memcpy(def, &draft.def, table->size);
    return true;
}
