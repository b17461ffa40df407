/* Where each waiver, and each known failure with a ticket, stands after a run. */
#pragma once

#include "judge/finding.h"

/* Over several devices or machines, the last of these that any has holds. */
enum standing_state {
    STANDING_NOT_RUN,
    STANDING_FIXED,
    /* It did not show, but too little ran to call it fixed: part of its cases, a sample of the
     * inputs, no timings to compare, or one night of a flake. */
    STANDING_UNPROVEN,
    STANDING_FAILING,
};
extern const char *const standing_state_names[];

enum standing_kind { STANDING_OF_WAIVER, STANDING_OF_KNOWN_FAILURE, STANDING_OF_KNOWN_FLAKE };
extern const char *const standing_kind_names[];

struct standing {
    enum standing_kind kind;
    /* What it names, such as "case images/fill, device pocl". */
    const char *subject;
    /* Each may be NULL. Only a waiver expires. */
    const char *ticket, *owner, *reason, *expires;
    bool expired;
    enum standing_state state;
    /* Results. */
    size_t failing, passing;
    /* Drivers, such as "pocl 7.1". It may be fixed in one while another still fails. */
    string_list failing_on, fixed_in;
};

typedef LIST(struct standing) standing_list;

extern const struct layout standing_layout;

/* Those of `judgement->waivers` come first, in their order. */
standing_list standings_of(struct pool *pool, const struct judgement *judgement);
/* Adds another machine's, and copies what it keeps. */
void standings_merge(struct pool *pool, standing_list *all, const standing_list *more);
/* Such as "still failing on pocl 6.0", "fixed in pocl 7.1" or "not run". */
const char *standing_words(struct pool *pool, const struct standing *standing);
