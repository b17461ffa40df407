/* The device that `new` asks, through a worker, and the case file that it writes. */
#pragma once

#include "engine/plan.h"
#include "engine/supervise/discover.h"
#include "engine/supervise/worker.h"
#include "output/conclusion.h"
#include "tools/new/options.h"

struct bench {
    struct pool *pool;
    struct diag *diag;
    const struct new_options *options;
    /* For the driver, the device and the timeout. */
    const struct run_plan *plan;
    struct found_device device;
    /* The command's exit code, should it end with an error. */
    enum exit_code failure;
    /* Holds a folder for each of the runs so far. */
    const char *scratch;
    size_t runs;
};

bool bench_open(struct bench *bench);
/* The device and its driver, in one line. */
const char *bench_describe(const struct bench *bench);
/* Runs a case in a fresh worker. `question` is as in checks/kinds/kernel/ask.h, or NULL. */
const struct outcome *bench_run(struct bench *bench, const struct node *body, const char *question);
/* Empty ones where it has none. */
const struct facts *outcome_facts(const struct outcome *outcome);
/* NULL if it passed; or else why not, with a compiler's first error. Sets the exit code. */
const char *bench_objection(struct bench *bench, const struct outcome *outcome);
/* Whether a signal has come, which is then reported as an error. */
bool bench_is_interrupted(struct bench *bench);
/* Tells of the `index`th of `count` steps, from 0, as it starts. */
void bench_progress(size_t index, size_t count, const char *doing, const char *subject);
void bench_leave_out(const char *subject, const char *reason);
/* A message of a diag without its place. */
const char *message_cause(const char *message);
/* Replaces the file, unless the text is no valid case file. */
bool bench_write_cases(struct bench *bench, const char *path, const char *text);

/* Text as a YAML value, in quotes where it needs them. */
const char *yaml_value(struct pool *pool, const char *text);
/* The file's name without its extension. */
const char *path_stem(struct pool *pool, const char *path);
