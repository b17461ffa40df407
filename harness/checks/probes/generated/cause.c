#include "checks/probes/generated/cause.h"

#include "base/text.h"
#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/operators.h"

static const char *variable_construct(const struct gen_symbol *symbol) {
    static const char *const spaces[] = {NULL, "local memory", "global memory", "constant memory"};
    static const char *const classes[] = {NULL, "pointer", "private array", "struct", "union"};
    return symbol->space == SPACE_PRIVATE ? classes[symbol->type->class] : spaces[symbol->space];
}

/* Plain arithmetic only carries a wrong value to the output, in nearly every kernel. */
static const char *builtin_construct(const struct gen_node *node) {
    const char *name = node->builtin->name;
    if (text_has_word("convert cast", name) &&
        gen_is_float(node->type) != gen_is_float(node->children[0]->type))
        return gen_is_float(node->type) ? "conversion to float" : "conversion from float";
    return text_has_word("add subtract multiply and or xor convert cast as", name) ? NULL : name;
}

static const char *construct_of(struct pool *pool, const struct gen_node *node) {
    static const char *const of_kinds[] = {
        [GEN_SPAN] = "vload or vstore", [GEN_CALL] = "helper",    [GEN_IF] = "branch",
        [GEN_SWITCH] = "switch",        [GEN_BREAK] = "break",    [GEN_CONTINUE] = "continue",
        [GEN_RETURN] = "return",        [GEN_BARRIER] = "barrier"};
    switch (node->kind) {
    case GEN_DECLARE:
        return variable_construct(node->symbol);
    case GEN_BUILTIN:
        return builtin_construct(node);
    case GEN_OPERATION: {
        const struct gen_spelling *spelling = &gen_spellings[node->value];
        return spelling->call ? pool_strndup(pool, spelling->format, strcspn(spelling->format, "("))
                              : NULL;
    }
    case GEN_ATOMIC:
        return gen_atomics[node->value].name;
    case GEN_COLLECTIVE:
        return gen_collectives[node->value].name;
    case GEN_LOOP_UP:
    case GEN_LOOP_DOWN:
        return node->value ? "loop hint" : "loop";
    default:
        return of_kinds[node->kind];
    }
}

string_list gen_constructs(struct pool *pool, const struct gen_kernel *kernel) {
    string_list constructs = {0};
    gen_node_list nodes = gen_flatten(pool, kernel->body);
    LIST_EACH (node, nodes) {
        const char *construct = construct_of(pool, *node);
        if (construct && !text_list_has(&constructs, construct))
            LIST_PUSH(pool, constructs, construct);
    }
    if (!constructs.count)
        LIST_PUSH(pool, constructs, "arithmetic");
    text_sort(&constructs);
    return constructs;
}

static bool holds_all(const string_list *list, const string_list *wanted) {
    LIST_EACH (construct, *wanted)
        if (!text_list_has(list, *construct))
            return false;
    return true;
}

/* Kernels with unrelated faults have these too. */
static bool is_commonplace(const string_list *constructs) {
    static const char *const common[] = {"branch",        "helper",          "loop",
                                         "private array", "vload or vstore", NULL};
    LIST_EACH (construct, *constructs)
        if (text_index(common, *construct) < 0)
            return false;
    return true;
}

bool gen_constructs_agree(const string_list *one, const string_list *other) {
    const string_list *fewer = one->count < other->count ? one : other;
    return holds_all(fewer == one ? other : one, fewer) &&
           (one->count == other->count || !is_commonplace(fewer));
}
