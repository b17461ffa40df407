/* What a run keeps of its failing kernels. A case goes through a new worker after each crash and
 * for each retry, so that is in files. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/generated/case_file.h"

struct gen_findings {
    struct job *job;
    /* Holds a file for each check that was shrunk; an empty one if that came to nothing. */
    const char *shrunk_folder;
    /* Shared by all of a device's cases. It holds a file for each group of failures. */
    const char *causes_folder;
    unsigned shrunk_kernels, shrink_steps;
};

struct gen_finding {
    /* For the run folder, and a word on how far it was shrunk. */
    const char *file, *note;
    /* NULL unless it was shrunk. */
    const char *cause;
};

/* Shrinks a kernel once in a run, and only the folder's first few. */
struct gen_finding gen_find(const struct gen_findings *findings, const char *check,
                            const struct gen_kernel *kernel, const struct gen_caption *caption);
