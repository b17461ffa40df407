/* The C program that reproduces a result: how it comes about, and how it is written. */
#pragma once

#include "opencl/c/program.h"
#include "tools/repro/subject.h"
#include "tools/why/blame.h"

/* Whether the case is written as a script, which needs no driver to record. */
bool program_is_script(const struct repro_subject *subject);
struct c_program program_from_script(struct pool *pool, const struct repro_subject *subject);
const char *program_text(struct pool *pool, const struct repro_subject *subject,
                         const struct c_program *program);

struct recording_params {
    /* The driver that the user named, or NULL. */
    const char *driver;
    string_list environment;
    double timeout;
};

/* record.c: runs the case in a worker, and keeps its calls. Bad input goes to `diag`. */
struct c_program program_from_recording(struct pool *pool, struct diag *diag,
                                        const struct repro_subject *subject,
                                        const struct recording_params *params);

/* vendor_report.c: Markdown. `blame` is NULL where the driver's fault is not in question. */
const char *program_report(struct pool *pool, const struct repro_subject *subject,
                           const struct c_program *program, const struct blame *blame);
