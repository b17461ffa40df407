/* What can be done with a history file. Each function tells its errors to `diag`. */
#pragma once

#include "output/conclusion.h"
#include "output/history/add.h"
#include "output/history/answers.h"

struct history_call {
    struct pool *pool;
    struct diag *diag;
    const char *file;
};

struct import_counts {
    /* False when it stopped before looking at any run. */
    bool begun;
    size_t runs[ADDITION_COUNT];
};

/* Each source is a run, a folder of runs, or the URL of a store. */
enum exit_code history_import(const struct history_call *call, const string_list *sources,
                              const struct upload_access *access, struct import_counts *counts);
/* All of the runs, or none. */
enum exit_code history_forget(const struct history_call *call, const string_list *run_ids);

struct history_reply {
    /* Newest first, where the topic has an order. */
    answer_list answers;
    /* Some run of the history is marked as simulated. */
    bool simulated;
};

/* The file is let go before it returns, so that a pager keeps no writer waiting. */
enum exit_code history_ask(const struct history_call *call, const struct topic *topic,
                           const struct question *question, struct history_reply *reply);
/* `run_url` may be NULL, or holds {id} and perhaps {machine}. */
enum exit_code history_make_dashboard(const struct history_call *call,
                                      const struct question *question, const char *folder,
                                      const char *run_url);
