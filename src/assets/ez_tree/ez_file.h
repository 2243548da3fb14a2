/* EZ-Tree's preset files. */
#pragma once

#include "assets/tree/tree_def.h"
#include "settings/reader.h"

/* Whether a name is that of a built-in tree. */
typedef bool SpeciesTest(const char *name);

/* Whether an object that has no "weald" key is an EZ-Tree preset. */
bool ez_tree_recognise(const Json *root);

/* Finds a setting that only a Weald tree has, in a partial file with no key that Weald lacks, and
 * writes its path. Such a file is a Weald file that lacks its header. */
bool ez_tree_find_weald_key(const Json *root, char *path, size_t size);

/* Reads a preset into `tree`, which holds EZ-Tree's defaults, and tells the host what it passed
 * over. `root` is rewritten on the way. */
bool ez_tree_read(Reader *reader, Json *root, const weald_host *host, SpeciesTest *is_species,
                  TreeDef *tree);
