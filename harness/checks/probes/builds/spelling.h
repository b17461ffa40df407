/* The texts of a build, with what YAML cannot say in short, and the headers that they name. */
#pragma once

#include "base/text.h"
#include "base/yaml/read.h"
#include "checks/job/job.h"

/* What `@` and `@(folder)` stand for. `@(xE9)` is a byte, and `@(N*TEXT)` is the text N times, with
 * each `#` counting them from 0. */
struct spelling {
    const char *prefix, *folder;
};

/* Also checks its `@(...)`. */
const char *spelling_read(struct reader *reader, const struct node *node, const char *fallback);
void spelling_add(struct text *text, const char *written, struct spelling spelling);
const char *spelling_of(struct pool *pool, const char *written, struct spelling spelling);

/* Contents by their paths within the folder. */
text_table spelling_read_files(struct reader *reader, const struct node *node);
/* A new one, or NULL with the job's result settled. */
const char *spelling_folder(struct job *job);
/* Every file gets the same time, so that only its content tells that it has changed. */
bool spelling_write_files(struct job *job, const char *folder, const text_table *files);
