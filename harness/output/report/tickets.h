/* Waivers and known failures by their ticket, and the words for them. */
#pragma once

#include "judge/standing.h"

struct ticket {
    const char *name;
    string_list owners;
    /* It is fixed only when all of its entries are. */
    enum standing_state state;
    /* Such as "still failing on pocl 6.0", "fixed in pocl 7.1" or "not run". */
    const char *summary;
    standing_list entries;
};

typedef LIST(struct ticket) ticket_list;

extern const struct layout ticket_layout;

/* Of those that have a ticket. What still fails comes first, then by name. */
ticket_list tickets_of(struct pool *pool, const standing_list *standings);

/* Each of these is one line. */

/* "GPU-12 (ana): fixed in pocl 7.1". */
const char *tickets_heading(struct pool *pool, const struct ticket *ticket);
/* For below that: what sort of entry it is, how it stands, what it names, until when, and why. */
const char *tickets_line(struct pool *pool, const struct standing *standing);
/* For where it stands alone: without its sort, but with its ticket and owner. */
const char *tickets_entry(struct pool *pool, const struct standing *standing);
