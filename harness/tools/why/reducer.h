/* Runs C-Vise on a text, and answers its questions from this process. */
#pragma once

#include "base/pool.h"

#define REDUCER_HOW_TO_GET "install it with `apt install cvise`"

struct reduction {
    const char *text;
    /* Whether a smaller text still shows what is wanted. */
    bool (*keeps)(void *context, const char *candidate);
    void *context;
    double seconds;
};

struct reduced {
    /* The last one kept, or the text as it was. */
    const char *text;
    size_t candidates;
    bool out_of_time;
    /* What C-Vise said if it failed, or NULL. */
    const char *trouble;
};

bool reducer_is_present(struct pool *pool);
struct reduced reducer_run(struct pool *pool, const struct reduction *reduction);
