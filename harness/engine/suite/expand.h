/* Turns a case as written into the self-contained cases that it stands for. */
#pragma once

#include "base/yaml/read.h"
#include "model/terms.h"

/* One body for each combination of the `matrix`, or the body itself when it has none. */
node_list expand_matrix(struct reader *reader, const struct node *body);
/* Replaces each {smoke: A, nightly: B} with the value for `tier`. */
const struct node *expand_tiers(struct reader *reader, const struct node *body, enum tier tier);

struct file_search {
    /* Tried in order. */
    const char *folders[3];
    /* Kernel sources by path, so that cases share them. */
    struct map *sources;
    /* The top of the case's project; NULL for the working folder. */
    const char *project;
};

/* Replaces `file` with `source`, and makes the paths of data files absolute. */
const struct node *expand_files(struct reader *reader, const struct node *body,
                                const struct file_search *search);
/* The path in a {file: PATH} value, or NULL. */
const struct node *expand_data_path(const struct node *node);
