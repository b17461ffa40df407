/* Works out what a file's matrices would expand to, so that too much is refused before it is made.
 */
#pragma once

#include "base/yaml/read.h"

/* Call it before expanding any case of a file. Reports a limit that the file would pass. */
bool expand_is_within_limits(struct reader *reader, const node_list *documents);
/* The combinations of a matrix; 0 on an error. */
size_t expand_count(struct reader *reader, const struct node *matrix);
/* Of the name of an axis or a field at `text`. */
size_t expand_name_length(const char *text);
