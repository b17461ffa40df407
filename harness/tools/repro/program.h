/* The C program that reproduces a result: how it comes about, and how it is written. */
#pragma once

#include "base/text.h"
#include "tools/repro/subject.h"

struct definition_text {
    const char *name, *text;
};

struct program {
    /* Data and functions, each after those that it uses. What nothing mentions is left out. */
    LIST(struct definition_text) definitions;
    /* The statements of test(), a line each, not indented. */
    string_list statements;
    /* It needs the default queue; it times the opening of the device, which it does itself. */
    bool has_queue, opens_device;
    /* What it times must not come from a compile cache. */
    bool cold;
    /* For the reader: how it was made, and how far that shows it to fail as the run did. */
    const char *origin;
    /* Why there is no program; NULL when there is one. */
    const char *obstacle;
};

/* script.c: whether the case is written as a script, which needs no driver to translate. */
bool program_is_script(const struct subject *subject);
struct program program_from_script(struct pool *pool, const struct subject *subject);

struct recording_params {
    /* The driver that the user named, or NULL. */
    const char *driver;
    string_list environment;
    double timeout;
};

/* record.c: runs the case in a worker, and keeps its calls. Bad input goes to `diag`. */
struct program program_from_recording(struct pool *pool, struct diag *diag,
                                      const struct subject *subject,
                                      const struct recording_params *params);

struct trace_reading {
    /* How the recorded case ended, and why if it failed. */
    enum status status;
    const char *message, *last_call;
    /* Rounds that the case's second round stands for. */
    size_t further_rounds;
};

/* replay.c: `lines` are those of a trace; see opencl/trace/recorder.h. */
struct program program_from_trace(struct pool *pool, const struct subject *subject,
                                  const json_t *lines, const struct trace_reading *reading);
/* The statement that holds `figure`, an expression, against the subject's limit. */
const char *program_timing_check(struct pool *pool, const struct subject *subject,
                                 const char *figure);

/* c_file.c */
const char *program_function(struct pool *pool, const char *head, const string_list *statements);
const char *program_text(struct pool *pool, const struct subject *subject,
                         const struct program *program);

/* vendor_report.c: Markdown. */
const char *program_report(struct pool *pool, const struct subject *subject,
                           const struct program *program);
