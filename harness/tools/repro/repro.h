/* Writes one C file and a short report that show a failure to the driver's maker. */
#pragma once

#include "output/conclusion.h"
#include "tools/repro/program.h"

struct repro_params {
    struct subject_params subject;
    struct recording_params recording;
    /* NULL for a folder within the run's. */
    const char *out;
};

enum exit_code repro_write(struct pool *pool, struct diag *diag, const struct repro_params *params);
