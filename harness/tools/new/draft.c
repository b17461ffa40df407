#include "tools/new/draft.h"

#include "engine/suite/case.h"
#include "engine/suite/program.h"
#include "opencl/source/c_text.h"
#include "os/files.h"
#include "tools/new/arguments.h"

struct case_file_draft {
    struct drafting drafting;
    const char *path;
    /* Those that are done, an empty line apart. */
    struct text cases;
    size_t written;
    /* Of all kernels that were seen, and what was left out, with the reasons. */
    string_list kernel_names, left_out;
};

/* NULL, with errors in `found`, where it cannot be read. */
static const struct node *read_kernel_file(const struct case_file_draft *draft, const char *path,
                                           struct diag *found) {
    struct bench *bench = draft->drafting.bench;
    struct pool *pool = bench->pool;
    const char *folder = path_folder(pool, draft->path);
    const struct node *body = node_with_text(pool, NULL, "file", path_absolute(pool, path));
    body = node_with_text(pool, body, "options", bench->options->build_options);
    body = program_load(&(struct reader){pool, found, path}, body,
                        &(struct file_search){.folders = {folder, folder, folder},
                                              .sources = POOL_NEW(pool, struct map)});
    if (node_get(body, "spirv"))
        diag_error(
            found, path, 0, 0,
            "inputs are guessed only from OpenCL C; write a case with 'spirv', and record it");
    return found->errors ? NULL : body;
}

static const char *path_from(struct pool *pool, const char *folder, const char *path) {
    struct text up = {.pool = pool};
    path = path_join(pool, path_absolute(pool, path_folder(pool, path)), path_name(path));
    for (folder = path_absolute(pool, folder); !path_below(folder, path);
         folder = path_folder(pool, folder))
        text_add(&up, "../");
    return pool_printf(pool, "%s%s", text_string(&up), path_below(folder, path));
}

/* All of the code where a macro makes the kernel, or it leaves its indices to a function. */
static const char *kernel_body(struct pool *pool, const char *code, const char *name) {
    for (const char *at = code; (at = c_find_word(code, at, name)); at++) {
        const char *next = c_skip_blanks(at + strlen(name));
        if (*next != '(' || !*c_closing(next))
            continue;
        next = c_skip_blanks(c_closing(next) + 1);
        const char *body =
            pool_strndup(pool, next, *next == '{' ? (size_t)(c_closing(next) - next) : 0);
        if (strstr(body, "get_"))
            return body;
    }
    return code;
}

static size_t dimensions_used(const char *code) {
    size_t dimensions = 1;
    for (const char *const *call = NAMES("get_global_id", "get_local_id", "get_group_id"); *call;
         call++) {
        for (const char *at = code; (at = c_find_word(code, at, *call)); at++) {
            char axis = at[strlen(*call) + strspn(at + strlen(*call), "( \t")];
            if (axis >= '0' + (int)dimensions && axis <= '2')
                dimensions = (size_t)(axis - '0') + 1;
        }
    }
    return dimensions;
}

/* Whether what it computes can depend on the size of a work-group. */
static bool uses_groups(const char *code, const parameter_list *arguments) {
    for (size_t i = 0; i < arguments->count; i++)
        if (text_equal(arguments->items[i].space, "local"))
            return true;
    return strstr(code, "get_local_") || strstr(code, "get_group_id") ||
           strstr(code, "get_num_groups");
}

static void choose_sizes(struct drafting *drafting, const struct kernel_signature *signature) {
    static const size_t usual_global[] = {4096, 64, 16}, usual_local[] = {64, 8, 4};
    const struct new_options *options = drafting->bench->options;
    const count_list *required = &signature->required_local;
    size_t dimensions = dimensions_used(drafting->code), fixed[3];
    for (size_t axis = 0; axis < 3; axis++) {
        fixed[axis] = axis < required->count ? required->items[axis] : 0;
        dimensions = fixed[axis] > 1 && axis >= dimensions ? axis + 1 : dimensions;
    }
    dimensions = options->local.dimensions ? options->local.dimensions : dimensions;
    dimensions = options->global.dimensions ? options->global.dimensions : dimensions;
    struct new_extents global = options->global, local = options->local;
    bool grouped = fixed[0] || uses_groups(drafting->code, &signature->arguments);
    size_t room = signature->work_group_size;
    for (size_t axis = 0; axis < dimensions; axis++) {
        size_t size = fixed[axis] ? fixed[axis] : usual_local[dimensions - 1];
        while (!fixed[axis] && size > 1 && (size > room || options->global.sizes[axis] % size))
            size /= 2;
        size = options->local.sizes[axis] ? options->local.sizes[axis] : size;
        room /= size;
        local.sizes[axis] = size;
        if (!options->global.dimensions)
            global.sizes[axis] = (usual_global[dimensions - 1] + size - 1) / size * size;
    }
    global.dimensions = dimensions;
    local.dimensions = local.dimensions ? local.dimensions : grouped ? dimensions : 0;
    drafting->global = global;
    drafting->local = local;
}

static void write_extents(struct text *text, const char *key, const struct new_extents *extents,
                          const char *comment) {
    for (size_t axis = 0; axis < extents->dimensions; axis++)
        text_add(text, "%s%s%zu", axis ? "," : key, axis ? " " : ": [", extents->sizes[axis]);
    if (extents->dimensions)
        text_add(text, "]  # %s\n", comment);
}

static bool write_case(struct drafting *drafting, const struct kernel_signature *signature,
                       const char *name, const char *file) {
    struct pool *pool = drafting->bench->pool;
    const struct new_options *options = drafting->bench->options;
    struct text *text = &drafting->text;
    const char *kernel = signature->name;
    *text = (struct text){.pool = pool};
    choose_sizes(drafting, signature);
    drafting->seed = 0;
    drafting->doubles = false;
    text_add(text, "  - name: %s\n    file: %s\n    kernel: %s\n", yaml_value(pool, name),
             yaml_value(pool, file), yaml_value(pool, kernel));
    if (options->build_options)
        text_add(text, "    options: %s\n", yaml_value(pool, options->build_options));
    write_extents(text, "    global", &drafting->global, "work-items");
    write_extents(text, "    local", &drafting->local, "work-items in a group");
    if (!arguments_write(drafting, &signature->arguments))
        return false;
    if (drafting->doubles)
        text_add(text, "    requires: {extensions: [cl_khr_fp64]}\n");
    text_add(text,
             "    budgets:\n"
             "      kernel_time: {max: %s}  # a slowdown against the old driver blocks too\n",
             options->budget ? options->budget : "1s");
    return true;
}

static void write_introduction(struct text *text, const char *case_file) {
    text_add(text,
             "# Written by `clgate new`. Sizes and inputs are guesses from each argument's name\n"
             "# and type: edit them to match real use. `data` and `expect` take a list of values,\n"
             "# {fill: 0}, {range: {}}, {random: {}} or {file: x.npy}.\n"
             "#\n"
             "# Only a buffer with `expect` has its values checked. To take them from a driver\n"
             "# that you trust, and again after each change of the kernel or its inputs:\n"
             "#   clgate new %s --record --driver DRIVER\n"
             "cases:\n",
             text_shell_quote(text->pool, path_name(case_file)));
}

static void leave_out(struct case_file_draft *draft, const char *subject, const char *reason) {
    struct pool *pool = draft->drafting.bench->pool;
    bench_leave_out(subject, reason);
    LIST_PUSH(pool, draft->left_out, pool_printf(pool, "%s: %s", subject, reason));
}

/* Why the case that was just written would be refused, or NULL. */
static const char *fault_of_case(const struct drafting *drafting) {
    struct pool *pool = pool_new();
    struct diag found = {.pool = drafting->bench->pool};
    node_list documents = node_parse_text(pool, &found, "case", text_string(&drafting->text));
    LIST_EACH (document, documents) {
        const struct node *body = node_with(pool, (*document)->items[0], "file", NULL);
        case_read(&(struct reader){pool, &found, "case"},
                  node_with_text(pool, body, "source", "its file"));
    }
    pool_free(pool);
    return found.errors ? message_cause(found.messages.items[0]) : NULL;
}

static void draft_kernel(struct case_file_draft *draft, const struct kernel_file *file,
                         const struct kernel_signature *signature) {
    struct drafting *drafting = &draft->drafting;
    struct pool *pool = drafting->bench->pool;
    const char *name = text_equal(file->label, signature->name)
                           ? file->label
                           : pool_printf(pool, "%s/%s", file->label, signature->name);
    const char *path = path_from(pool, path_folder(pool, draft->path), file->path);
    const char *fault = arguments_unsupported(&signature->arguments);
    if (fault)
        fault = pool_printf(pool, "a case cannot pass its %s", fault);
    else
        fault =
            write_case(drafting, signature, name, path) ? fault_of_case(drafting) : drafting->fault;
    if (fault) {
        leave_out(draft, pool_printf(pool, "%s of %s", signature->name, file->path), fault);
        return;
    }
    text_add_item(&draft->cases, "\n", "%s", text_string(&drafting->text));
    draft->written++;
}

/* In the order of their names, since drivers list them in orders of their own. */
static void draft_kernels(struct case_file_draft *draft, const struct kernel_file *file,
                          const struct facts *facts) {
    struct drafting *drafting = &draft->drafting;
    struct pool *pool = drafting->bench->pool;
    const char *wanted = drafting->bench->options->kernel;
    const char *code = c_without_comments(pool, node_get(drafting->program, "source")->text);
    struct map signatures = {0};
    string_list names = {0};
    LIST_EACH (signature, facts->signatures) {
        map_put(pool, &signatures, signature->name, signature);
        LIST_PUSH(pool, names, signature->name);
    }
    text_sort(&names);
    LIST_EXTEND(pool, draft->kernel_names, names);
    LIST_EACH (name, names) {
        if ((wanted && !text_equal(wanted, *name)) || bench_is_interrupted(drafting->bench))
            continue;
        drafting->code = kernel_body(pool, code, *name);
        draft_kernel(draft, file, map_get(&signatures, *name));
    }
}

/* Where it is the only file, all of a failed build's log is shown. */
static void draft_file(struct case_file_draft *draft, const struct kernel_file *file, bool only) {
    struct drafting *drafting = &draft->drafting;
    struct bench *bench = drafting->bench;
    struct diag found = {.pool = bench->pool};
    drafting->program = read_kernel_file(draft, file->path, &found);
    drafting->shapes = (struct map){0};
    if (!drafting->program) {
        leave_out(draft, file->path, message_cause(found.messages.items[0]));
        return;
    }
    const struct outcome *outcome = bench_run(
        bench, node_with_text(bench->pool, drafting->program, "build", "true"), "signatures");
    if (bench_is_interrupted(bench))
        return;
    const char *fault = bench_objection(bench, outcome);
    const char *log = text_table_get(&outcome->evidence, EVIDENCE_BUILD_LOG);
    if (fault && log && only)
        fprintf(stderr, "%s\n", log);
    if (fault || !outcome_facts(outcome)->signatures.count)
        leave_out(draft, file->path, text_or(fault, "it has no kernel"));
    else
        draft_kernels(draft, file, outcome_facts(outcome));
}

static void check_wishes_met(const struct case_file_draft *draft) {
    struct bench *bench = draft->drafting.bench;
    struct pool *pool = bench->pool;
    const char *wanted = bench->options->kernel;
    const string_list *names = &draft->kernel_names;
    if (wanted && names->count && !text_list_has(names, wanted))
        diag_error(bench->diag, "--kernel", 0, 0, "there is no kernel '%s'%s", wanted,
                   text_suggestion(pool, text_list_terminated(pool, names), wanted));
    else if (!draft->written)
        diag_error(bench->diag, NULL, 0, 0, "no kernel is left to write a case for%s",
                   draft->left_out.count == 1 ? pool_printf(pool, "; %s", draft->left_out.items[0])
                                              : "");
    LIST_EACH (given, bench->options->values) {
        if (!draft->written || map_get(&draft->drafting.values_used, *given))
            continue;
        bench->failure = EXIT_BAD_INPUT;
        diag_error(bench->diag, "--set", 0, 0, "no kernel has a scalar argument '%.*s'",
                   (int)strcspn(*given, "="), *given);
    }
}

bool draft_write_cases(struct bench *bench, const kernel_file_list *files, const char *case_file) {
    struct pool *pool = bench->pool;
    struct case_file_draft draft = {{.bench = bench}, case_file, .cases.pool = pool};
    if (!bench_open(bench))
        return false;
    /* The way from it to the kernels is found through links, so it has to exist. */
    folder_make(path_folder(pool, case_file));
    for (size_t i = 0; i < files->count && !bench->diag->errors; i++) {
        bench_progress(i, files->count, "reading", files->items[i].path);
        draft_file(&draft, &files->items[i], files->count == 1);
    }
    if (!bench->diag->errors)
        check_wishes_met(&draft);
    struct text text = {.pool = pool};
    write_introduction(&text, case_file);
    text_add(&text, "%s", text_string(&draft.cases));
    if (bench->diag->errors || !bench_write_cases(bench, case_file, text_string(&text)))
        return false;
    printf("wrote %s, with %zu case%s%s\n", case_file, draft.written, text_plural(draft.written),
           draft.left_out.count ? pool_printf(pool, "; %zu left out", draft.left_out.count) : "");
    fflush(stdout);
    return true;
}
