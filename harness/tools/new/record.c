#include "tools/new/record.h"

#include "base/text.h"
#include "engine/suite/case.h"
#include "engine/suite/expand.h"
#include "engine/suite/suite.h"
#include "os/files.h"
#include "tools/new/edit.h"
#include "tools/why/simulator.h"

#include <errno.h>

enum { MAX_FILE_BYTES = 256 << 20 };

struct output_file {
    const char *from, *to;
};

struct refused_case {
    const struct test_case *test;
    const char *reason;
};

struct output_recorder {
    struct bench *bench;
    struct reader reader;
    /* NULL where there is no Oclgrind. */
    const struct simulator *simulator;
    /* Where recorded values go, from the case file's folder. Only files in it are replaced. */
    const char *folder;
    struct editor editor;
    LIST(struct output_file) files;
    /* Places in the file whose arguments are taken, and a line for each case that was recorded. */
    struct map places;
    string_list summary;
    LIST(struct refused_case) refusals;
};

static const struct node *key_node(const struct node *map, const char *key) {
    for (size_t i = 0; node_is(map, NODE_MAP) && i < map->count; i++)
        if (text_equal(node_key(map, i)->text, key))
            return node_key(map, i);
    return NULL;
}

static const char *beside_cases(const struct output_recorder *recorder, const char *name) {
    struct pool *pool = recorder->reader.pool;
    return path_join(pool, path_folder(pool, recorder->reader.file), name);
}

/* The file of an earlier recording that the argument expects, or NULL. */
static const char *earlier_file(const struct output_recorder *recorder,
                                const struct node *argument) {
    struct pool *pool = recorder->reader.pool;
    const struct node *path = expand_data_path(node_get(argument, "expect"));
    if (!path || !text_equal(path_absolute(pool, path_folder(pool, path->text)),
                             path_absolute(pool, beside_cases(recorder, recorder->folder))))
        return NULL;
    return path->text;
}

static const struct node *with_arguments(struct pool *pool, const struct node *body,
                                         const node_list *arguments) {
    return node_with(pool, body, "args",
                     node_new_collection(pool, node_get(body, "args"), NODE_LIST, arguments));
}

/* The case as it was before it was recorded, whose files may no longer fit it. */
static const struct node *unrecorded(struct output_recorder *recorder, const struct node *body) {
    struct pool *pool = recorder->reader.pool;
    node_list written = read_list(&recorder->reader, node_get(body, "args")), arguments = {0};
    LIST_EACH (argument, written) {
        const struct node *bare = *argument;
        for (const char *const *key = NAMES("expect", "ulp", "abs", "rel"); *key; key++)
            bare = earlier_file(recorder, *argument) ? node_with(pool, bare, *key, NULL) : bare;
        LIST_PUSH(pool, arguments, bare);
    }
    return node_with(pool, with_arguments(pool, body, &arguments), "recorded", NULL);
}

/* Near zero a share of the value allows nothing, so `abs` is that share of a typical value. */
static const struct node *tolerance_for(const struct output_recorder *recorder,
                                        const struct kernel_output *output) {
    struct pool *pool = recorder->reader.pool;
    const struct new_options *options = recorder->bench->options;
    double share = output->share;
    if (share == 0)
        return NULL;
    const char *absolute = options->absolute, *relative = options->relative;
    if (!options->ulp && !absolute && !relative) {
        relative = pool_printf(pool, "%.1e", share);
        absolute = pool_printf(pool, "%.1e", share * output->typical);
    }
    const struct node *tolerance = node_with_text(pool, NULL, "ulp", options->ulp);
    return node_with_text(pool, node_with_text(pool, tolerance, "rel", relative), "abs", absolute);
}

/* A struct's bytes may happen to look like text. */
static bool is_raw(const char *file) {
    return text_ends_with(file, ".bin");
}

/* Returns the argument with its new tolerance. */
static const struct node *add_expectation(struct output_recorder *recorder,
                                          const struct node *argument,
                                          const struct kernel_output *output, const char *file) {
    struct pool *pool = recorder->reader.pool;
    const struct node *tolerance = tolerance_for(recorder, output), *changed = argument;
    string_list entries = {0};
    LIST_PUSH(pool, entries,
              pool_printf(pool, "expect: {file: %s%s}", yaml_value(pool, file),
                          is_raw(file) ? ", format: raw" : ""));
    for (size_t i = 0; tolerance && i < tolerance->count; i++) {
        const char *key = node_key(tolerance, i)->text;
        changed = node_with(pool, changed, key, node_value(tolerance, i));
        LIST_PUSH(pool, entries, pool_printf(pool, "%s: %s", key, node_value(tolerance, i)->text));
    }
    const struct node *kind = key_node(argument, node_get(argument, "image") ? "image" : "buffer");
    edit_append(&recorder->editor, argument, kind, &entries);
    return changed;
}

static bool file_is_taken(const struct output_recorder *recorder, const char *path) {
    LIST_EACH (file, recorder->files)
        if (text_equal(file->to, path))
            return true;
    return false;
}

/* Returns the argument as it checks the output, which is not yet in its place. */
static const struct node *take_output(struct output_recorder *recorder, const char *case_name,
                                      const struct node *argument,
                                      const struct kernel_output *output) {
    struct pool *pool = recorder->reader.pool;
    const struct new_options *options = recorder->bench->options;
    const char *from = output->path, *to = earlier_file(recorder, argument);
    const char *place = pool_printf(pool, "%u:%u", argument->line, argument->column);
    if (map_get(&recorder->places, place))
        read_error(&recorder->reader, argument,
                   "cases that share an output, by a matrix or an alias, cannot be recorded");
    map_put(pool, &recorder->places, place, recorder);
    if (to && (options->ulp || options->absolute || options->relative))
        read_error(&recorder->reader, argument, "this output has its tolerance; edit it here");
    if (to && file_is_taken(recorder, to))
        read_error(&recorder->reader, argument,
                   "another output has this file; remove its 'expect'");
    if (!to) {
        const char *label = pool_printf(pool, "%s.%s", case_name, output->name);
        const char *file = NULL;
        for (unsigned n = 1; !to || path_is_file(to) || file_is_taken(recorder, to); n++) {
            file = pool_printf(pool, "%s/%s%s%s", recorder->folder, text_slug(pool, label),
                               n > 1 ? pool_printf(pool, "-%u", n) : "", strrchr(from, '.'));
            to = beside_cases(recorder, file);
        }
        argument = add_expectation(recorder, argument, output, file);
    }
    LIST_PUSH(pool, recorder->files, (struct output_file){from, to});
    return node_with(pool, argument, "expect",
                     node_with_text(pool, node_with_text(pool, NULL, "file", from), "format",
                                    is_raw(from) ? "raw" : NULL));
}

static void mark_recorded(struct output_recorder *recorder, const struct node *body) {
    struct pool *pool = recorder->reader.pool;
    const char *driver = yaml_value(pool, bench_describe(recorder->bench));
    if (node_get(body, "recorded"))
        edit_replace(&recorder->editor, node_get(body, "recorded"), driver);
    else
        edit_insert(&recorder->editor, body, key_node(body, "args"),
                    pool_printf(pool, "recorded: %s", driver));
}

static const struct kernel_output *output_at(const struct facts *facts, size_t position) {
    LIST_EACH (output, facts->outputs)
        if (output->position == position)
            return output;
    return NULL;
}

/* Returns NULL, or why the case cannot be recorded; some of its edits may then be made. */
static const char *take_outputs(struct output_recorder *recorder, const struct test_case *test,
                                const struct facts *facts, const char *remark) {
    struct bench *bench = recorder->bench;
    struct reader *reader = &recorder->reader;
    struct pool *pool = reader->pool;
    node_list written = read_list(reader, node_get(test->body, "args")), arguments = {0};
    string_list names = {0};
    for (size_t i = 0; i < written.count; i++) {
        const struct node *argument = written.items[i];
        const struct kernel_output *output = output_at(facts, i);
        if (output && (!node_get(argument, "expect") || earlier_file(recorder, argument))) {
            argument = take_output(recorder, test->name, argument, output);
            LIST_PUSH(pool, names, output->name);
        } else if (earlier_file(recorder, argument)) {
            return pool_printf(pool,
                               "the kernel no longer writes the argument of line %u; remove its "
                               "'expect'",
                               argument->line);
        }
        LIST_PUSH(pool, arguments, argument);
    }
    if (reader->diag->errors || !names.count)
        return NULL;
    const char *fault = bench_objection(
        bench, bench_run(bench, with_arguments(pool, test->body, &arguments), NULL));
    if (fault)
        return pool_printf(pool,
                           "it does not give the same outputs twice (a race, or a buffer without "
                           "'data' that it does not fill?): %s",
                           fault);
    mark_recorded(recorder, test->body);
    LIST_PUSH(pool, recorder->summary,
              pool_printf(pool, "%s: %s%s%s", test->name, text_join(pool, &names, ", "),
                          remark ? "; " : "", text_or(remark, "")));
    return NULL;
}

/* Outputs of a kernel that is at fault would hold every later driver to an accident. Returns NULL,
 * or the fault; `remark` is set where Oclgrind neither finds one nor clears the kernel. */
static const char *find_own_fault(const struct output_recorder *recorder, const struct node *body,
                                  const char **remark) {
    struct pool *pool = recorder->reader.pool;
    if (!recorder->simulator)
        return NULL;
    struct simulation simulation = simulator_check(recorder->simulator, pool, body, 0);
    const char *found = text_trim(pool, text_or(simulation.text, ""));
    if (simulation.verdict == SIMULATION_UNSPECIFIED)
        *remark = pool_printf(pool, "drivers may fairly differ, as Oclgrind finds: %s", found);
    if (simulation.verdict == SIMULATION_UNKNOWN)
        *remark = pool_printf(pool, "not checked on Oclgrind: %s", found);
    if (simulation.verdict != SIMULATION_FAULTY)
        return NULL;
    recorder->bench->failure = EXIT_BAD_INPUT;
    return pool_printf(pool, "the kernel is at fault with these inputs, as Oclgrind finds:\n  %s",
                       found);
}

/* Returns NULL, or why the case is left as it was. */
static const char *record_case(struct output_recorder *recorder, const struct test_case *test) {
    struct bench *bench = recorder->bench;
    const struct node *body = unrecorded(recorder, test->body);
    const char *remark = NULL, *fault = find_own_fault(recorder, body, &remark);
    if (fault)
        return fault;
    const struct outcome *outcome = bench_run(bench, body, "outputs");
    fault = bench_objection(bench, outcome);
    if (fault)
        return fault;
    if (!outcome_facts(outcome)->outputs.count)
        return "with these inputs it writes nothing";
    size_t edits = recorder->editor.edits.count, files = recorder->files.count;
    fault = take_outputs(recorder, test, outcome_facts(outcome), remark);
    if (fault) {
        recorder->editor.edits.count = edits;
        recorder->files.count = files;
    }
    return fault;
}

static void record_each(struct output_recorder *recorder, const case_list *cases) {
    struct bench *bench = recorder->bench;
    for (size_t i = 0; i < cases->count && !bench->diag->errors; i++) {
        const struct test_case *test = cases->items[i];
        bench_progress(i, cases->count, "recording", test->name);
        const char *reason = record_case(recorder, test);
        if (!bench_is_interrupted(bench) && reason)
            LIST_PUSH(bench->pool, recorder->refusals, (struct refused_case){test, reason});
    }
}

static bool has_unread_source(struct reader *reader, const struct node *program) {
    const struct node *source = node_get(program, "source");
    bool unread = source && !source->count;
    node_list more = read_list(reader, node_get(program, "programs"));
    LIST_EACH (other, more)
        unread = unread || has_unread_source(reader, *other);
    return unread;
}

/* A first reading's errors are set aside, since recorded files may be absent or out of date. */
static case_list load_cases(struct output_recorder *recorder) {
    struct reader *reader = &recorder->reader;
    struct pool *pool = reader->pool;
    const char *kernel = recorder->bench->options->kernel;
    struct suite_params params = {.paths = {.items = &reader->file, .count = 1}};
    case_list all = suite_load(pool, &(struct diag){.pool = pool}, &params), chosen = {0};
    const struct node *any_check = node_with_text(pool, NULL, "max", "1s");
    bool readable = all.count;
    LIST_EACH (test, all) {
        const struct node *body = (*test)->body;
        const struct node *named = node_get(body, "kernel");
        if (!node_get(body, "args") ||
            (kernel && !(node_is(named, NODE_SCALAR) && text_equal(named->text, kernel))))
            continue;
        readable = readable && !has_unread_source(reader, body);
        case_read(reader, node_with(pool, unrecorded(recorder, body), "budgets",
                                    node_with(pool, NULL, "kernel_time", any_check)));
        LIST_PUSH(pool, chosen, *test);
    }
    if (!readable)
        suite_load(pool, reader->diag, &params);
    return chosen;
}

static bool save_recordings(struct output_recorder *recorder) {
    struct bench *bench = recorder->bench;
    LIST_EACH (file, recorder->files)
        if (!file_copy(file->from, file->to))
            diag_error(bench->diag, file->to, 0, 0, "cannot write it: %s", strerror(errno));
    if (bench->diag->errors ||
        !bench_write_cases(bench, recorder->reader.file, edit_result(&recorder->editor)))
        return false;
    size_t count = recorder->summary.count, tried = count + recorder->refusals.count;
    printf("recorded %zu of %zu case%s from %s, into %s/\n", count, tried, text_plural(tried),
           bench_describe(bench), beside_cases(recorder, recorder->folder));
    LIST_EACH (line, recorder->summary)
        printf("  %s\n", *line);
    if (!recorder->simulator)
        printf("The kernels were not checked for faults of their own, which takes Oclgrind:\n"
               "  " SIMULATOR_HOW_TO_GET "\n");
    fflush(stdout);
    return true;
}

/* Enough for Oclgrind's first finding; the case file has them all. */
static const char *first_lines(struct pool *pool, const char *text) {
    enum { MOST_LINES = 3 };
    string_list lines = text_split(pool, text, "\n");
    lines.count = lines.count < MOST_LINES ? lines.count : MOST_LINES;
    return text_join(pool, &lines, "\n");
}

static bool save_without_refused(struct output_recorder *recorder) {
    LIST_EACH (refusal, recorder->refusals)
        edit_comment_out(&recorder->editor, refusal->test->body,
                         pool_printf(recorder->reader.pool, "Left out: %s", refusal->reason));
    if (!save_recordings(recorder))
        return false;
    LIST_EACH (refusal, recorder->refusals)
        bench_leave_out(refusal->test->name, first_lines(recorder->reader.pool, refusal->reason));
    if (recorder->refusals.count)
        printf("Those cases are comments in %s. The guessed sizes or inputs may not suit them:\n"
               "edit them, remove the '#' before each line, and record again.\n",
               recorder->reader.file);
    return true;
}

bool record_cases(struct bench *bench, const char *case_file, bool just_drafted) {
    struct pool *pool = bench->pool;
    struct diag *diag = bench->diag;
    struct output_recorder recorder = {
        .bench = bench,
        .reader = {pool, diag, case_file},
        .folder = pool_printf(pool, "%s.recorded", path_stem(pool, case_file)),
        .editor = {.pool = pool, .text = file_read_text(pool, case_file, MAX_FILE_BYTES, NULL)},
    };
    case_list cases = load_cases(&recorder);
    if (diag->errors || !recorder.editor.text || (!bench->device.info && !bench_open(bench)))
        return false;
    recorder.simulator = simulator_open(pool, bench->plan->timeout);
    record_each(&recorder, &cases);
    if (diag->errors)
        return false;
    if (recorder.files.count && just_drafted)
        return save_without_refused(&recorder);
    if (recorder.files.count)
        save_recordings(&recorder);
    else if (!recorder.refusals.count)
        diag_error(diag, case_file, 0, 0, "no case has an output without an 'expect' of its own");
    LIST_EACH (refusal, recorder.refusals)
        read_error(&recorder.reader, refusal->test->body, "cannot record %s: %s",
                   refusal->test->name, refusal->reason);
    return !diag->errors;
}
