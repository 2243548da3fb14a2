/* Brings an OBJ's lines to the one form that all its readers agree on. A reader skips a line that
 * it does not recognise, and after a skipped vertex every face has the wrong corners. */
#pragma once

#include "base/memory.h"

/* Removes a byte order mark and indents, joins lines that end in a backslash, and ends each line
 * with a line feed alone. It works in place, and the file never grows. */
void obj_normalize_lines(Bytes *file);
