/* Reads a ZIP file's directory and members (PKWARE's APPNOTE, section 4.3). Any bytes are safe. */
#pragma once

#include "base/memory.h"

typedef struct ZipMember {
    char name[256];
    size_t size, packed_size;
    size_t offset; /* of its local header */
    bool is_deflated;
} ZipMember;

/* The first member whose name has that ending, in any case. False if the file is no ZIP. */
bool unzip_find(const weald_file *zip, const char *ending, ZipMember *member);

/* Fails if several members have that ending, since only one would be read. */
bool unzip_check_single(const weald_file *zip, const char *ending, weald_error *error);

/* Fails if the members together pass the limit of one file. */
bool unzip_check_size(const weald_file *zip, weald_error *error);

/* The member's `size` bytes; release them with free(). */
void *unzip_extract(const weald_file *zip, const ZipMember *member, weald_error *error);
