/* Turns piglit's .cl and .program_test files into cases. */
#pragma once

#include "base/yaml/read.h"
#include "engine/suite/origin.h"

/* By its extension. */
bool piglit_is_file(const char *path);
/* In a folder, a .cl file is a test only if it has piglit's header comment. */
bool piglit_is_test(const char *path);
/* `root` is the file or folder that the user named. */
const char *piglit_case_name(struct pool *pool, const char *path, const char *root,
                             const struct origin *origin);
/* The self-contained case for the reader's file; NULL when that is malformed. */
const struct node *piglit_load(struct reader *reader, const char *name);
