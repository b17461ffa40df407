/* Takes out of a run whatever could quote the user's kernels, before its reports are made. */
#pragma once

#include "engine/journal.h"
#include "judge/judge.h"

#define REDACTED_NOTE                                                                              \
    "the uploaded copy leaves out build logs and other output that could quote your kernels; "     \
    "the run folder has them, and --upload-all sends them"

/* Of one result, in a journal or in results.json. Returns whether anything was left out. */
bool redact_result(json_t *result);

/* The text of the journal in `folder`, which `run` was read from, without such text. Sets `changed`
 * if it had any. NULL, with the cause in errno, when it cannot be read. */
const char *redact_journal(struct pool *pool, const struct run *run, const char *folder,
                           bool *changed);
/* What the judge decides of `whole`, in words that it finds for `redacted`. */
struct judgement *redact_judgement(struct pool *pool, const struct run *whole,
                                   const struct run *redacted);

/* For reports that have no journal beside them. If they could quote a kernel, sets `changed` and
 * writes to the folder `to` a results.json that does not, and a brief stand-in for each other
 * report. Returns NULL, or why it failed. */
const char *redact_reports(struct pool *pool, const char *from, const char *to, bool *changed);
