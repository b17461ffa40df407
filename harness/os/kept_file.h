/* Changes a text file that a person keeps. */
#pragma once

#include <stdbool.h>

/* Writes what file_read_text would give back, whole or not at all. A file that is there keeps its
 * encoding, its permissions and any link to it. A failure leaves its cause in errno. */
bool kept_file_replace(const char *path, const char *text);
