/* The module of an exported page. Its source is a scene written out in full, which names no
 * built-in, so this empty list keeps the core's content from being linked. */
#include "base/embedded.h"

const EmbeddedFile content_files[] = {{0}};
