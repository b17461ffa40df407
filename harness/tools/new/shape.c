/* A kernel added to the program writes sizes, offsets and types into a buffer. */
#include "tools/new/shape.h"

#include "base/text.h"
#include "model/data/file.h"
#include "opencl/source/c_text.h"
#include "tools/new/members.h"

enum { TYPE_CODE, SIZE, LENGTH, OFFSET, ANSWERS };
enum { MAX_NESTING = 8, MAX_SHAPES = 4096 };
static const char *const widths[] = {"", "2", "3", "4", "8", "16"};

struct shape_inquiry {
    struct pool *pool;
    const char *code;
    struct text statements;
    LIST(struct shape *) shapes;
};

static const char *type_of_code(struct pool *pool, size_t code) {
    if (!code || code > TYPE_COUNT * COUNT_OF(widths))
        return NULL;
    return pool_printf(pool, "%s%s", scalar_types[(code - 1) / COUNT_OF(widths)].name,
                       widths[(code - 1) % COUNT_OF(widths)]);
}

/* Defines CLGATE_CODE(x), which type_of_code reads. */
static void define_codes(struct text *source) {
    for (size_t id = 0; id < TYPE_COUNT; id++) {
        const char *name = scalar_types[id].name;
        const char *extension = id == TYPE_HALF     ? "cl_khr_fp16"
                                : id == TYPE_DOUBLE ? "cl_khr_fp64"
                                                    : NULL;
        if (extension)
            text_add(source, "#ifdef %s\n#pragma OPENCL EXTENSION %s : enable\n", extension,
                     extension);
        text_add(source, "#define CLGATE_IS_%s(x)", name);
        for (size_t w = 0; w < COUNT_OF(widths); w++)
            text_add(source, " + %zu * __builtin_types_compatible_p(__typeof__(x), %s%s)",
                     1 + id * COUNT_OF(widths) + w, name, widths[w]);
        if (extension)
            text_add(source, "\n#else\n#define CLGATE_IS_%s(x)\n#endif", name);
        text_add(source, "\n");
    }
    text_add(source, "#define CLGATE_CODE(x) 0");
    for (size_t id = 0; id < TYPE_COUNT; id++)
        text_add(source, " CLGATE_IS_%s(x)", scalar_types[id].name);
}

/* `whole` is an expression for the member, and `parent` one for its struct. */
static struct shape *add_shape(struct shape_inquiry *inquiry, const struct struct_member *member,
                               const char *whole, const char *parent, size_t nesting) {
    struct pool *pool = inquiry->pool;
    struct shape *shape = POOL_NEW(pool, struct shape);
    const char *element = whole;
    for (size_t i = 0; i < member->dimensions; i++)
        element = pool_printf(pool, "%s[0]", element);
    shape->name = member->name;
    text_add(&inquiry->statements,
             "clgate_next = clgate_out + %zu;\n"
             "*clgate_next++ = CLGATE_CODE(%s); *clgate_next++ = sizeof(%s);\n"
             "*clgate_next++ = sizeof(%s) / sizeof(%s);\n"
             "*clgate_next = (global char *)&%s - (global char *)&%s;\n",
             inquiry->shapes.count * ANSWERS, element, element, whole, element, element, parent);
    LIST_PUSH(pool, inquiry->shapes, shape);
    member_list members = {0};
    if (nesting && inquiry->shapes.count < MAX_SHAPES)
        members = members_find(pool, inquiry->code, member->type);
    LIST_EACH (inner, members) {
        text_add(&inquiry->statements, "%s", inner->conditions);
        if (!*inner->type)
            continue;
        const char *path = pool_printf(pool, "%s.%s", element, inner->name);
        struct shape *part = add_shape(inquiry, inner, path, element, nesting - 1);
        LIST_PUSH(pool, shape->members, part);
    }
    return shape;
}

static const struct node *survey_case(const struct shape_inquiry *inquiry,
                                      const struct node *program, const char *type) {
    struct pool *pool = inquiry->pool;
    struct text source = {.pool = pool};
    text_add(&source, "%s\n\n", node_get(program, "source")->text);
    define_codes(&source);
    text_add(&source,
             "\nkernel void clgate_survey(global uint *clgate_out) {\nglobal uint *clgate_next;\n"
             "global %s *clgate_at = (global %s *)clgate_out;\n%s}\n",
             type, type, text_string(&inquiry->statements));
    const char *launch = pool_printf(
        pool,
        "{kernel: clgate_survey, global: 1, args: {buffer: uint, count: %zu, data: {fill: 0}}}",
        inquiry->shapes.count * ANSWERS);
    const struct node *body =
        node_parse_text(pool, &(struct diag){.pool = pool}, "inquiry", launch).items[0];
    body = node_with(pool, body, "options", node_get(program, "options"));
    return node_with_text(pool, body, "source", text_string(&source));
}

static bool take_answers(const struct shape_inquiry *inquiry, const struct facts *facts) {
    struct data_file file = {.path = facts->outputs.count ? facts->outputs.items[0].path : ""};
    struct vector_type type = {SCALAR(UINT), ANSWERS, ANSWERS};
    uint32_t *answers = POOL_ARRAY(inquiry->pool, uint32_t, inquiry->shapes.count * ANSWERS);
    if (data_file_open(inquiry->pool, &file, type, false) ||
        !data_file_load(&file, type, inquiry->shapes.count, answers))
        return false;
    LIST_EACH (shape, inquiry->shapes) {
        (*shape)->type = type_of_code(inquiry->pool, answers[TYPE_CODE]);
        (*shape)->size = answers[SIZE];
        (*shape)->length = answers[LENGTH];
        (*shape)->offset = answers[OFFSET];
        answers += ANSWERS;
    }
    return true;
}

const struct shape *shape_of_type(struct bench *bench, const struct node *program, const char *type,
                                  const char **fault) {
    struct pool *pool = bench->pool;
    struct vector_type known;
    if (vector_type_parse(type, &known))
        return pool_copy(pool,
                         &(struct shape){.type = type, .size = known.stride * known.scalar->size},
                         sizeof(struct shape));
    const char *code = c_without_comments(pool, node_get(program, "source")->text);
    const struct outcome *outcome = NULL;
    /* Members that the source seems to have may not be there: then only the size is asked. */
    static const size_t nestings[] = {MAX_NESTING, 0};
    for (size_t i = 0; i < COUNT_OF(nestings); i++) {
        struct shape_inquiry inquiry = {.pool = pool, .code = code, .statements.pool = pool};
        const struct shape *shape = add_shape(&inquiry, &(struct struct_member){.type = type},
                                              "clgate_at[0]", "clgate_at[0]", nestings[i]);
        outcome = bench_run(bench, survey_case(&inquiry, program, type), "outputs");
        if (outcome->status == STATUS_PASS && take_answers(&inquiry, outcome_facts(outcome)))
            return shape;
    }
    *fault = pool_printf(pool, "cannot learn what the type '%s' is: %s", type,
                         text_or(bench_objection(bench, outcome), "the driver wrote no answer"));
    return NULL;
}
