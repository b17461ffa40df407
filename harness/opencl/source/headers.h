/* Puts a program's headers into its source, so that they are hashed, sent and saved with it. */
#pragma once

#include "base/pool.h"

struct program_text {
    const char *source, *options;
    /* What the build log is to call the source. */
    const char *name;
    /* Where the source and its case are; the first may be NULL. */
    const char *folder, *case_folder;
    /* The top of its project; NULL for the working folder. */
    const char *project;
    /* The text of a header that exists. */
    const char *(*load)(void *context, const char *path);
    void *context;
};

struct header_folder {
    const char *path;
    /* A driver that is given the options looks there too. */
    bool known;
    /* It is reached only from a working folder that is not the project's top. */
    bool last_resort;
};
typedef LIST(struct header_folder) header_folders;

/* Where the -I of `options` lead, in order; with `usual`, then those that need no option. */
header_folders headers_folders(struct pool *pool, const struct program_text *program,
                               const char *options, bool usual);
/* What follows each `flag`, in its word or as the next. */
string_list headers_option_values(struct pool *pool, const char *options, const char *flag);

enum { MAX_PROGRAM_MIB = 64 };

/* The source itself when it includes nothing that can be found, or names a header by a macro.
 * NULL past MAX_PROGRAM_MIB. */
const char *headers_inline(struct pool *pool, const struct program_text *program);
