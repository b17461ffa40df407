/* One result for each piece of SPIR-V and type, held against the model of what it must compute. */
#include "checks/probes/spirv/dialect.h"

#include "base/text.h"
#include "checks/probes/spirv/models.h"

struct instruction_row {
    const char *name, *like;
    /* NULL for the one instruction that `name` is. */
    const char *code;
    /* Empty for all of the case's. */
    type_list types;
    /* Among those of the function. */
    size_t overload;
};

struct instructions_plan {
    struct sweep sweep;
    unsigned version;
    LIST(struct instruction_row) rows;
};

/* NULL where the row is not for the type. */
static const struct language_function *
model_of(struct pool *pool, const struct instruction_row *row, const struct scalar_type *type) {
    bool listed = !row->types.count;
    LIST_EACH (own, row->types)
        listed = listed || *own == type;
    return listed ? spirv_model_find(pool, row->like, type) : NULL;
}

static struct instruction_row read_row(struct reader *reader, const char *name,
                                       const struct node *node) {
    struct instruction_row row = {.name = name, .like = name};
    if (!node_is(node, NODE_MAP)) {
        row.like = node_is_null(node) ? name : read_text(reader, node, name);
        return row;
    }
    read_map(reader, node, "an instruction", NAMES("like", "code", "types", "overload"));
    row.like = read_text(reader, node_get(node, "like"), name);
    row.code = read_text(reader, node_get(node, "code"), NULL);
    row.overload = read_uint(reader, node_get(node, "overload"), 0, 3, 0);
    if (node_get(node, "types"))
        row.types = sweep_read_types(reader, node, "types");
    return row;
}

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct instructions_plan *plan = POOL_NEW(reader->pool, struct instructions_plan);
    plan->sweep = sweep_read(reader, with);
    plan->version = spirv_read_version(reader, node_get(with, "version"));
    const struct node *rows = read_required(reader, with, "instructions");
    if (!read_map(reader, rows, "instructions", NULL))
        return plan;
    if (!rows->count)
        read_error(reader, rows, "'instructions' is empty, so the case would check nothing");
    for (size_t i = 0; i < rows->count; i++) {
        struct instruction_row row = read_row(reader, node_key(rows, i)->text, node_value(rows, i));
        bool applies = !plan->sweep.types.count;
        LIST_EACH (type, plan->sweep.types)
            applies = applies || model_of(reader->pool, &row, *type);
        if (!applies)
            read_error(reader, node_key(rows, i), "'%s' is no function of any of the case's types",
                       row.like);
        LIST_PUSH(reader->pool, plan->rows, row);
    }
    return plan;
}

static const char *plain_code(struct pool *pool, const char *name,
                              const struct language_function *function, size_t arity) {
    const char *operands = pool_strndup(pool, " %a %b %c %d", arity * strlen(" %a"));
    if (!text_starts_with(name, "Op"))
        return pool_printf(pool, "%%r = OpExtInst %%R %%std %s%s", name, operands);
    bool compares = *function->signatures == 'B';
    return pool_printf(pool, compares ? "%%is = %s %%B%s" : "%%r = %s %%R%s", name, operands);
}

/* Replaces the words that stand for the row's name, and for the types and sizes of the form. */
static const char *fill_in(struct pool *pool, const char *code, const char *name,
                           const struct form *form) {
    const struct form_slot *first = &form->operands[0];
    struct form_slot lane = slot_of(first->scalar, 1);
    const char *width = width_suffix(pool, first->width);
    size_t bits = 8 * first->scalar->size;
    const char *const *words = NAMES("this", "T", "R", "S", "B", "lanes", "bits", "mask");
    const char *meanings[] = {name,
                              spirv_type_name(pool, first),
                              spirv_type_name(pool, &form->result),
                              spirv_type_name(pool, &lane),
                              pool_printf(pool, "bool%s", width),
                              pool_printf(pool, "%zu", first->width),
                              pool_printf(pool, "%zu", bits),
                              pool_printf(pool, "%zu", bits - 1)};
    struct text filled = {.pool = pool};
    while (*code) {
        size_t length = strcspn(code, "%_ \n");
        const char *word = pool_strndup(pool, code, length ? length : 1);
        int found = text_index(words, word);
        text_add(&filled, "%s", found < 0 ? word : meanings[found]);
        code += strlen(word);
    }
    return text_string(&filled);
}

static void add_form(struct pool *pool, const struct instruction_row *row,
                     const struct language_function *function, const struct scalar_type *type,
                     size_t width, struct form_check *check) {
    struct form_check overloads = {0};
    function_add_forms(pool, function, type, width, &overloads);
    if (row->overload >= overloads.forms.count)
        return;
    struct form form = overloads.forms.items[row->overload];
    /* SPIR-V has no integer promotion. */
    if (*function->signatures == 'P')
        form.result = slot_of(type, width);
    form_set_expression(pool, &form, row->name, "");
    const char *code = row->code ? row->code : plain_code(pool, row->name, function, form.arity);
    form.code = fill_in(pool, code, row->name, &form);
    LIST_PUSH(pool, check->forms, form);
}

static void run(struct job *job, const void *data) {
    const struct instructions_plan *plan = data;
    form_check_list checks = {0};
    LIST_EACH (type, plan->sweep.types) {
        LIST_EACH (row, plan->rows) {
            const struct language_function *function = model_of(job->pool, row, *type);
            if (!function)
                continue;
            struct form_check check = sweep_check(job->pool, &plan->sweep, row->name, *type);
            check.full_profile = function->full_profile;
            LIST_EACH (width, plan->sweep.widths)
                add_form(job->pool, row, function, *type, *width, &check);
            LIST_PUSH(job->pool, checks, check);
        }
    }
    spirv_sweep_run(job, &plan->sweep, &checks, plan->version);
}

const struct probe probe_spirv_instructions = {.name = "spirv-instructions",
                                               .keys = NAMES(SWEEP_KEYS, "version", "instructions"),
                                               .read = read_parameters,
                                               .run = run};
