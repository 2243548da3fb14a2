#include "api/species_names.h"

#include <ctype.h>
#include <string.h>

#include "api/kinds.h"
#include "api/presets.h"

/* In lower case, with one hyphen between words, as built-ins are named. */
typedef struct Words {
    char text[2 * NAME_SIZE];
} Words;

/* The bytes in the typographic space, dash, quote or hybrid's cross at `text`, or 0. Names that are
 * pasted from a web page or a document have them. */
static size_t punctuation_size(const char *text) {
    static const char *const marks[] = {"\u00a0", "\u202f", "\u2010", "\u2011", "\u2013", "\u2014",
                                        "\u2018", "\u2019", "\u201c", "\u201d", "\u00d7"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

static Words words_of(const char *text, size_t size) {
    Words words = {0};
    size_t length = 0;
    for (size_t i = 0; i < size && length + 1 < sizeof words.text;) {
        const unsigned char letter = (unsigned char)text[i];
        const bool is_ascii = letter < 0x80;
        const size_t gap = is_ascii ? (size_t)!isalnum(letter) : punctuation_size(text + i);
        if (gap == 0) {
            words.text[length++] = (char)(is_ascii ? tolower(letter) : letter);
        } else if (length > 0 && words.text[length - 1] != '-') {
            words.text[length++] = '-';
        }
        i += gap > 0 ? gap : 1;
    }
    return words;
}

/* The length of what comes before a comma, a bracket or a cultivar's quote. */
static size_t head_length(const char *species) {
    const size_t length = strcspn(species, ",('");
    const char *quote = strstr(species, "\u2018");
    return quote && quote < species + length ? (size_t)(quote - species) : length;
}

static const char *next_word(const char *word) {
    word += strcspn(word, "-");
    return word + (*word != '\0');
}

/* The length of `name` if the words start with it, or with its plural, and otherwise 0. */
static size_t match(const char *words, const char *name) {
    const size_t length = strlen(name);
    if (strncmp(words, name, length) != 0) {
        return 0;
    }
    const char *ending = words + length;
    const size_t extra = strcspn(ending, "-");
    const bool is_plural =
        (extra == 1 && ending[0] == 's') || (extra == 2 && strncmp(ending, "es", extra) == 0);
    return extra == 0 || is_plural ? length : 0;
}

/* The first that matches, as a genus comes first: Quercus ilex is no holly. */
static const char *by_other_name(const SpeciesNames *names, const Words *words) {
    const char *found = NULL;
    size_t longest = 0;
    for (const char *word = words->text; !found && *word; word = next_word(word)) {
        for (const Json *tree = names->others.values->first; tree; tree = tree->next) {
            for (const Json *name = tree->first; name; name = name->next) {
                if (match(word, name->text) > longest) {
                    longest = strlen(name->text);
                    found = tree->key;
                }
            }
        }
    }
    return found;
}

/* The one that ends last, as the noun does: a willow oak is an oak. */
static const char *by_own_name(const SpeciesNames *names, const Words *words) {
    const char *found = NULL;
    const char *end = words->text;
    for (const char *word = words->text; *word; word = next_word(word)) {
        for (size_t i = 0; i < names->trees.count; i++) {
            const char *name = names->trees.items[i];
            const size_t length = match(word, name);
            if (length > 0 && word + length > end) {
                end = word + length;
                found = name;
            }
        }
    }
    return found;
}

bool species_names_load(SpeciesNames *names, weald_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && preset_name_at(&tree_table, i); i++) {
        ok = ARRAY_PUSH(&names->trees, preset_name_at(&tree_table, i), error);
    }
    const char *text = builtin_species_names() ? builtin_species_names() : "{}";
    return ok && json_parse(&names->others, "species", text, strlen(text), error);
}

void species_names_release(SpeciesNames *names) {
    free(names->trees.items);
    json_release(&names->others);
}

const char *species_names_find(const SpeciesNames *names, const char *species) {
    const Words whole = words_of(species, strlen(species));
    const char *tree = by_other_name(names, &whole);
    if (tree) {
        const Words own = words_of(tree, strlen(tree));
        return by_own_name(names, &own);
    }
    const Words head = words_of(species, head_length(species));
    tree = by_own_name(names, &head);
    return tree ? tree : by_own_name(names, &whole);
}

const char *species_names_stand_in(const SpeciesNames *names) {
    for (const Json *tree = names->others.values->first; tree; tree = tree->next) {
        for (const Json *name = tree->first; name; name = name->next) {
            if (strcmp(name->text, "*") == 0) {
                return tree->key;
            }
        }
    }
    return preset_name_at(&tree_table, 0); /* a page, which carries no such list */
}
