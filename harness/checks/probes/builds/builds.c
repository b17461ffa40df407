/* Many small programs, each with its own options, of which as many as can share one build. */
#include "checks/probes/builds/spelling.h"
#include "checks/probes/probe.h"

#include "opencl/trace.h"

struct piece {
    const char *name, *source, *options;
    /* NULL unless it has options of its own for the linker. */
    const char *link_options;
    /* It is built by itself, and exactly as written. */
    bool alone;
    /* What its kernel `@k` writes. */
    struct maybe_count writes;
};

struct builds_plan {
    LIST(struct piece) pieces;
    text_table files;
    /* It is compiled and then linked; and a driver need not take it. */
    bool in_stages, optional;
};

struct piece_trial {
    const struct piece *piece;
    struct spelling spelling;
    /* From a shared build: the program if that was taken, or else the errors that name the piece.
     */
    cl_program program;
    const char *errors;
};

typedef LIST(struct piece_trial *) piece_trials;

struct build_attempt {
    cl_program program;
    cl_int error;
    const char *call, *options, *log;
};

static struct piece read_piece(struct reader *reader, const char *name, const struct node *node) {
    if (!node_is(node, NODE_MAP))
        return (struct piece){name, spelling_read(reader, node, ""), .options = ""};
    read_map(reader, node, "a program", NAMES("source", "options", "link", "alone", "writes"));
    const struct node *writes = node_get(node, "writes"), *link = node_get(node, "link");
    return (struct piece){name,
                          spelling_read(reader, node_get(node, "source"), ""),
                          spelling_read(reader, node_get(node, "options"), ""),
                          read_text(reader, link, NULL),
                          read_bool(reader, node_get(node, "alone"), false),
                          {read_uint(reader, writes, 0, UINT32_MAX, 0), writes != NULL}};
}

static const void *read_builds(struct reader *reader, const struct node *with) {
    struct builds_plan *plan = POOL_NEW(reader->pool, struct builds_plan);
    plan->files = spelling_read_files(reader, node_get(with, "files"));
    plan->in_stages = read_choice(reader, node_get(with, "by"), NAMES("build", "compile"), 0);
    plan->optional = read_bool(reader, node_get(with, "optional"), false);
    const struct node *programs = read_required(reader, with, "programs");
    if (!read_map(reader, programs, "programs by their names", NULL))
        return plan;
    if (!programs->count)
        read_error(reader, programs, "there must be at least one program");
    for (size_t i = 0; i < programs->count; i++) {
        struct piece piece =
            read_piece(reader, node_key(programs, i)->text, node_value(programs, i));
        if (piece.link_options && !plan->in_stages)
            read_error(reader, node_value(programs, i), "'link' needs 'by: compile'");
        if (!plan->files.count && strstr(piece.options, "@(folder)"))
            read_error(reader, node_value(programs, i), "@(folder) needs 'files'");
        LIST_PUSH(reader->pool, plan->pieces, piece);
    }
    return plan;
}

static const char *file_name_of(struct pool *pool, const struct piece_trial *trial) {
    return pool_printf(pool, "%spiece.cl", trial->spelling.prefix);
}

static struct text joined_source(struct job *job, const piece_trials *trials) {
    struct text source = {.pool = job->pool};
    text_add(&source, "%s", text_or(job->source, ""));
    LIST_EACH (trial, *trials) {
        if (!(*trial)->piece->alone)
            text_add(&source, "\n#line 1 \"%s\"\n", file_name_of(job->pool, *trial));
        spelling_add(&source, (*trial)->piece->source, (*trial)->spelling);
    }
    /* Some drivers take no program without one. */
    if (!trials->items[0]->piece->alone)
        text_add(&source, "\n#line 1 \"last.cl\"\nkernel void last(global int *x) { *x = 1; }\n");
    return source;
}

static struct build_attempt build_together(struct job *job, const struct builds_plan *plan,
                                           const piece_trials *trials) {
    struct text source = joined_source(job, trials), options = {.pool = job->pool};
    struct text link_options = {.pool = job->pool};
    text_add(&options, "%s", job->options);
    LIST_EACH (trial, *trials) {
        const struct piece *piece = (*trial)->piece;
        if (*piece->options)
            text_add_item(&options, " ", "%s",
                          spelling_of(job->pool, piece->options, (*trial)->spelling));
        if (piece->link_options)
            text_add_item(&link_options, " ", "%s", piece->link_options);
    }
    struct build_attempt made = {.options = text_string(&options)};
    const cl_device_id *device = &job->device->id;
    made.program = job_own_program(
        job,
        OCL(clCreateProgramWithSource)(job->context, 1, &(const char *){text_string(&source)},
                                       &source.length, &made.error),
        &made.error);
    if (!made.program)
        return made;
    made.error = plan->in_stages
                     ? OCL(clCompileProgram)(made.program, 1, device, made.options, 0, NULL, NULL,
                                             NULL, NULL)
                     : OCL(clBuildProgram)(made.program, 1, device, made.options, NULL, NULL);
    if (plan->in_stages && !made.error) {
        made.options = text_string(&link_options);
        made.program = OCL(clLinkProgram)(job->context, 1, device, made.options, 1, &made.program,
                                          NULL, NULL, &made.error);
        if (made.program || !made.error)
            job_own_program(job, made.program, &(cl_int){CL_SUCCESS});
    }
    made.call = ocl_last_call();
    trace_expect_code(!made.error, CL_SUCCESS);
    made.log = made.error && made.program ? job_build_log(job, made.program) : "";
    return made;
}

/* NULL when the log has none. */
static const char *errors_of(struct pool *pool, const string_list *log,
                             const struct piece_trial *trial) {
    struct text errors = {.pool = pool};
    const char *file = file_name_of(pool, trial);
    LIST_EACH (line, *log)
        if (strstr(*line, file) && strstr(*line, "error:"))
            text_add_item(&errors, "\n", "%s", *line);
    return errors.data;
}

/* A refused build is tried again without the pieces that its log blames, or else in halves. */
static void share_builds(struct job *job, const struct builds_plan *plan, piece_trials trials) {
    if (trials.count < 2 || !job_passing(job))
        return;
    job_progress(job);
    struct build_attempt made = build_together(job, plan, &trials);
    string_list log = text_split(job->pool, text_or(made.log, ""), "\n");
    piece_trials unblamed = {0};
    LIST_EACH (trial, trials) {
        (*trial)->program = made.error ? NULL : made.program;
        (*trial)->errors = errors_of(job->pool, &log, *trial);
        if (made.error && !(*trial)->errors)
            LIST_PUSH(job->pool, unblamed, *trial);
    }
    size_t half = unblamed.count == trials.count ? trials.count / 2 : 0;
    share_builds(job, plan, (piece_trials){.items = unblamed.items, .count = half});
    if (unblamed.count)
        share_builds(
            job, plan,
            (piece_trials){.items = unblamed.items + half, .count = unblamed.count - half});
}

static void report_refusal(struct job *job, const char *log) {
    const char *first = strstr(log, "error");
    job_lapse(job, "the program is refused", 1);
    job_note(job, "refused%s%.*s", first ? ": " : "", first ? (int)strcspn(first, "\n") : 0,
             text_or(first, ""));
    job_evidence(job, EVIDENCE_BUILD_LOG, log);
}

static cl_program build_alone(struct job *job, const struct builds_plan *plan,
                              struct piece_trial *trial) {
    struct build_attempt made =
        build_together(job, plan, &(piece_trials){.items = &trial, .count = 1});
    if (!made.error || !job_passing(job))
        return made.program;
    if (plan->optional) {
        report_refusal(job, made.log);
        return NULL;
    }
    job_wrong_code(job, made.call, made.error, true);
    job_evidence(job, EVIDENCE_BUILD_LOG, made.log);
    job_fail(job, "%s returned %s for the options '%.200s'", made.call,
             ocl_error_name(job->pool, made.error), made.options);
    return NULL;
}

static void check_output(struct job *job, const struct piece_trial *trial) {
    const cl_uint expected = (cl_uint)trial->piece->writes.value;
    cl_mem out = job_buffer(job, sizeof expected, &(cl_uint){~expected});
    cl_kernel kernel =
        job_kernel(job, trial->program, spelling_of(job->pool, "@k", trial->spelling));
    if (job_set_buffers(job, kernel, &out, 1) && job_launch(job, kernel, 1, 0))
        job_expect_words(job, "out", &expected, job_read(job, out, sizeof expected), 1);
}

static void check_piece(struct job *job, const struct builds_plan *plan,
                        struct piece_trial *trial) {
    const struct piece *piece = trial->piece;
    if (strstr(piece->options, "@(folder)"))
        trace_refuse("it needs headers in a folder");
    /* One piece's options can spoil another's, so then the log proves nothing. */
    if (trial->errors && plan->optional && !*piece->options)
        report_refusal(job, trial->errors);
    else if (!trial->program)
        trial->program = build_alone(job, plan, trial);
    if (trial->program && piece->writes.given && job_passing(job))
        check_output(job, trial);
}

static void run(struct job *job, const void *parameters) {
    const struct builds_plan *plan = parameters;
    const char *folder = plan->files.count ? spelling_folder(job) : "";
    if (!folder || !spelling_write_files(job, folder, &plan->files))
        return;
    struct piece_trial *trials = POOL_ARRAY(job->pool, struct piece_trial, plan->pieces.count);
    piece_trials sharing = {0};
    for (size_t i = 0; i < plan->pieces.count; i++) {
        const struct piece *piece = &plan->pieces.items[i];
        trials[i] =
            (struct piece_trial){piece, .spelling = {pool_printf(job->pool, "p%zu_", i), folder}};
        if (!piece->alone && !job->split && !trace_is_recording() && job_wants(job, piece->name))
            LIST_PUSH(job->pool, sharing, &trials[i]);
    }
    share_builds(job, plan, sharing);
    if (!job_passing(job))
        return;
    for (size_t i = 0; i < plan->pieces.count; i++)
        if (job_check(job, "%s", trials[i].piece->name))
            check_piece(job, plan, &trials[i]);
}

const struct probe probe_builds = {
    .name = "builds",
    .keys = NAMES("programs", "files", "by", "optional"),
    .read = read_builds,
    .run = run,
};
