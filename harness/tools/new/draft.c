#include "tools/new/draft.h"

#include "engine/suite/program.h"
#include "opencl/source/c_text.h"
#include "os/files.h"
#include "tools/new/arguments.h"

/* Needs no device. */
static const struct node *load_program(struct bench *bench, const char *kernel_file,
                                       const char *case_file) {
    struct pool *pool = bench->pool;
    const char *folder = path_folder(pool, case_file);
    const struct node *body = node_with_text(pool, NULL, "file", path_absolute(pool, kernel_file));
    body = node_with_text(pool, body, "options", bench->options->build_options);
    body = program_load(&(struct reader){pool, bench->diag, kernel_file}, body,
                        &(struct file_search){.folders = {folder, folder, folder},
                                              .sources = POOL_NEW(pool, struct map)});
    return bench->diag->errors ? NULL : body;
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
                       const char *file) {
    struct pool *pool = drafting->bench->pool;
    const struct new_options *options = drafting->bench->options;
    struct text *text = &drafting->text;
    const char *kernel = signature->name, *stem = path_stem(pool, file);
    const char *name = text_equal(stem, kernel) ? kernel : pool_printf(pool, "%s/%s", stem, kernel);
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

/* In the order of their names, since drivers list them in orders of their own. */
static string_list choose_kernels(struct bench *bench, const struct facts *facts,
                                  const char *kernel_file, struct map *by_name) {
    struct pool *pool = bench->pool;
    const char *wanted = bench->options->kernel;
    string_list all = {0}, chosen = {0};
    LIST_EACH (signature, facts->signatures) {
        const char *name = signature->name;
        const char *obstacle = arguments_unsupported(&signature->arguments);
        map_put(pool, by_name, name, signature);
        LIST_PUSH(pool, all, name);
        if (wanted && !text_equal(wanted, name))
            continue;
        if (obstacle)
            printf("left out %s: a case cannot pass its %s\n", name, obstacle);
        else
            LIST_PUSH(pool, chosen, name);
    }
    LIST_PUSH(pool, all, NULL);
    if (wanted && all.count > 1 && !map_get(by_name, wanted))
        diag_error(bench->diag, kernel_file, 0, 0, "it has no kernel '%s'%s", wanted,
                   text_suggestion(pool, all.items, wanted));
    else if (!chosen.count)
        diag_error(bench->diag, kernel_file, 0, 0, "it has no kernel to write a case for");
    text_sort(&chosen);
    return chosen;
}

static const char *draft_cases(struct bench *bench, const struct node *program,
                               const char *kernel_file, const char *case_file) {
    struct pool *pool = bench->pool;
    const struct outcome *outcome =
        bench_run(bench, node_with_text(pool, program, "build", "true"), "signatures");
    if (!bench_passed(bench, outcome, kernel_file, "cannot read its kernels"))
        return NULL;
    struct map signatures = {0};
    string_list kernels = choose_kernels(bench, outcome_facts(outcome), kernel_file, &signatures);
    struct drafting drafting = {.bench = bench, .program = program, .text.pool = pool};
    const char *code = c_without_comments(pool, node_get(program, "source")->text);
    const char *file = path_from(pool, path_folder(pool, case_file), kernel_file);
    write_introduction(&drafting.text, case_file);
    LIST_EACH (kernel, kernels) {
        text_add(&drafting.text, "%s", kernel == kernels.items ? "" : "\n");
        drafting.code = kernel_body(pool, code, *kernel);
        if (!write_case(&drafting, map_get(&signatures, *kernel), file))
            return NULL;
    }
    LIST_EACH (given, bench->options->values)
        if (kernels.count && !map_get(&drafting.values_used, *given))
            diag_error(bench->diag, "--set", 0, 0, "no kernel has a scalar argument '%.*s'",
                       (int)strcspn(*given, "="), *given);
    return bench->diag->errors ? NULL : text_string(&drafting.text);
}

bool draft_write_cases(struct bench *bench, const char *kernel_file, const char *case_file) {
    const struct node *program = load_program(bench, kernel_file, case_file);
    if (!program || !bench_open(bench))
        return false;
    /* The way from it to the kernel is found through links, so it has to exist. */
    folder_make(path_folder(bench->pool, case_file));
    const char *text = draft_cases(bench, program, kernel_file, case_file);
    if (!text || !bench_write_cases(bench, case_file, text))
        return false;
    printf("wrote %s\n", case_file);
    fflush(stdout);
    return true;
}
