/* Finds the runs to add to a history. Each is a transaction, and is parsed outside of it. */
#pragma once

#include "output/history/add.h"
#include "output/upload/store.h"

struct import_source {
    const char *name;
    /* NULL for a file or a folder. */
    struct store *store;
};
typedef LIST(struct import_source) import_source_list;

struct import {
    struct history *history;
    struct diag *diag;
    /* By enum addition. */
    size_t *counts;
    bool store_failed;
};

/* False, with errors, unless each is a path that exists or a URL that can work. */
bool import_open_sources(struct pool *pool, struct diag *diag, const string_list *given,
                         const struct upload_access *access, import_source_list *sources);
void import_from(struct import *import, const struct import_source *source);
