/* Kinds of case. The supervisor reads a case to validate it; the worker reads it again to run it.
 */
#pragma once

#include "base/yaml/read.h"
#include "checks/job/job.h"
#include "model/case_plan.h"

struct case_kind {
    /* The key that marks a case as this kind; NULL for the default kind. */
    const char *key;
    /* The keys that it adds to those of every case; NULL-terminated. */
    const char *const *keys;
    /* Reports errors through the reader. Makes no OpenCL call. */
    struct case_plan (*read)(struct reader *reader, const struct node *body);
    void (*run)(struct job *job, const void *data);
};

const struct case_kind *kind_of(const struct node *body);
