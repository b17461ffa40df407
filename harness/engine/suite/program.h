/* From the files that a case names to the programs that it builds. */
#pragma once

#include "engine/suite/expand.h"
#include "engine/suite/suite.h"

/* Replaces each body that has `build: GLOB` with one for each file that matches. */
node_list program_expand_globs(struct reader *reader, node_list bodies);
/* Adds the headers that are left to the driver to the case's hash, and tells the driver where they
 * are. `written` is the body that program_load was given, or a piglit file's. */
void program_add_reach(struct reader *reader, struct test_case *test, const struct node *written,
                       const struct file_search *search);
/* As expand_files, for each of the case's programs, and with a source's headers inside it. */
const struct node *program_load(struct reader *reader, const struct node *written,
                                const struct file_search *search);
