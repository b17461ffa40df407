/* A finding in full, as plain text. */
#pragma once

#include "judge/judge.h"

struct fact {
    /* `text` may have several lines. */
    const char *label, *text;
};
typedef LIST(struct fact) fact_list;

/* What there is to say beyond the message: evidence, each piece cut to `lines` lines, what the
 * case checks, and the baseline's reason. */
fact_list explain_facts(struct pool *pool, const struct run *run, const struct finding *finding,
                        size_t lines);
/* The command that runs this one case again; NULL when the case is gone. */
const char *explain_rerun(struct pool *pool, const struct run *run, const struct finding *finding);
/* The message, the facts and the command. */
const char *explain_in_full(struct pool *pool, const struct run *run, const struct finding *finding,
                            size_t lines);

struct metric_words {
    /* "slower", "over budget", "undecided" or "faster"; NULL for a metric that is no news. */
    const char *outcome;
    /* Empty where they do not apply. */
    const char *old, *now, *cost, *limit, *budget;
};
#define EXPLAIN_RULE                                                                               \
    "A metric blocks when its cost is past its limit, and its whole interval is above x1."
struct metric_words explain_metric(struct pool *pool, const struct finding *finding,
                                   const struct metric_verdict *metric);
