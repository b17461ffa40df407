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

struct repro_files {
    const struct repro_subject *subject;
    const struct c_program *program;
    /* As for program_report. */
    const struct blame *blame;
    const char *folder;
};

/* Returns the paths written; none, with an error in `diag`, if one could not be. */
string_list repro_save(struct pool *pool, struct diag *diag, const struct repro_files *files);
