#pragma once

#include "cli/options.h"
#include "yaml/read.h"

struct option_type {
    void (*read)(struct reader *reader, const struct node *node, void *field);
    /* It may be given several times on the command line. */
    bool repeats;
};

struct option {
    /* `argument` is NULL for a flag. `setting` is its key in clgate.yaml, or NULL. */
    const char *name, *argument, *setting;
    const struct option_type *type;
    size_t offset;
    unsigned commands;
    const char *help;
};

/* Ends with an entry that has no type. An entry with no name exists only as a setting. */
extern const struct option option_table[];
