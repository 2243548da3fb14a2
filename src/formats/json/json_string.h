/* The escapes in JSON's strings. */
#pragma once

#include "base/error.h"

/* Turns what stood between a string's quotes into UTF-8, in place. Each backslash must begin a
 * whole escape, as jsmn ensures. \u0000, or half a surrogate pair, becomes U+FFFD. */
bool json_unescape(char *text, weald_error *error);
