/* Reading YAML that is written in a test, and asking what was wrong with it. */
#pragma once

#include "base/text.h"
#include "base/yaml/read.h"

#include "tests/unit/unit.h"

static inline struct reader *new_reader(void) {
    struct diag *diag = pool_copy(test_pool, &(struct diag){.pool = test_pool}, sizeof *diag);
    return pool_copy(test_pool, &(struct reader){test_pool, diag, "t.yaml"}, sizeof(struct reader));
}

/* The first document, or NULL. */
static inline const struct node *parse(struct reader *reader, const char *text) {
    node_list documents = node_parse_text(reader->pool, reader->diag, reader->file, text);
    return documents.count ? documents.items[0] : NULL;
}

/* Whether an error holds `part`. If none does, prints those there are. */
static inline bool reported(const struct reader *reader, const char *part) {
    const char *all = text_join(test_pool, &reader->diag->messages, "\n");
    if (!strstr(all, part))
        printf("\nwanted: %s\nerrors: %s\n", part, all);
    return strstr(all, part);
}
