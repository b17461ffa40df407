#include "checks/probes/generated/idioms.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/typed.h"

#include <stdlib.h>

/* In postfix, on one unsigned type. Besides the operands x, y and z and numbers, there are:
 *   s, S   a count of bits, and the rest of the width     T   the number of the top bit
 *   m      a mask of the low s bits                       c   a small divisor
 *   A B P Q ?   A < B ? P : Q
 * Baselines name kernels by their seeds, so a change here means recording them again. */
static const char *const idioms[] = {
    /* Funnel shifts and rotations. */
    "x s << y S >> |",
    "x s >> y S << |",
    "x s << x S >> |",
    "x s << y S >> +",
    "x y T & << x 0 y - T & >> |",
    "x z T & << y 1 >> T z T & - >> |",
    "x s >> x S << | x 3 >> ^",
    /* Bytes and bits that change places. */
    "x 24 << x 8 << 0xff0000 & | x 8 >> 0xff00 & | x 24 >> |",
    "x 0x00ff00ff00ff00ff & 8 << x 8 >> 0x00ff00ff00ff00ff & |",
    "x 0x5555555555555555 & 1 << x 1 >> 0x5555555555555555 & |",
    "x 255 & y 255 & 8 << | z 255 & 16 << |",
    /* Fields and masks. */
    "x S >> m &",
    "x 3 >> m &",
    "x m 2 << -1 ^ & y m & 2 << |",
    "x S << S sar",
    "x 1 y T & << 1 - &",
    "x m + m -1 ^ &",
    "x 0 x - &",
    "x x 1 - &",
    /* Logic of three operands, as in hashes. */
    "x y & x -1 ^ z & |",
    "z x y z ^ & ^",
    "x y & x z & ^ y z & ^",
    "y x z -1 ^ | ^",
    /* Carries, saturation and extremes. */
    "z x y + x < +",
    "z x y < -",
    "x y + x -1 x y + ?",
    "x y 0 x y - ?",
    "x y y x - x y - ?",
    "x c c x m m x ? ?",
    "x x T sar ^ x T sar -",
    "x y & x y ^ 1 >> +",
    "x y | x y ^ 1 >> -",
    /* Division by a constant, and bytes in parallel. */
    "x x c / c * -",
    "x c + 1 - c /",
    "x c / x c % +",
    "x c * y + s >>",
    "x 0x0101010101010101 - x -1 ^ & 0x8080808080808080 &",
    "x x 1 >> 0x5555555555555555 & -",
};

struct idiom_draft {
    struct generator *generator;
    const struct gen_type *type;
    /* For x, y and z; and for s, S, T, m and c. */
    const struct gen_node *operands[3];
    uint64_t numbers[5];
    /* Has room for all of the idiom's words. */
    const struct gen_node **stack;
    size_t depth;
};

static const struct gen_node *take_operand(struct idiom_draft *draft) {
    return draft->stack[--draft->depth];
}

static const struct gen_node *choose_by_order(struct idiom_draft *draft) {
    struct generator *generator = draft->generator;
    const struct gen_node *const *given = draft->stack + (draft->depth -= 4);
    const struct gen_node *less = gen_call_named(generator, "less", given);
    if (draft->type->lanes > 1)
        return gen_call_named(generator, "ternary",
                              (const struct gen_node *[]){given[3], given[2], less});
    /* C promotes a narrow scalar here. */
    const struct gen_type *wide = gen_bits(draft->type) < 32 ? GEN_UINT : draft->type;
    const struct gen_node *first = gen_wrap(generator, given[2], wide);
    const struct gen_node *second = gen_wrap(generator, given[3], wide);
    return gen_wrap(generator,
                    GEN_NODE(generator->pool, GEN_OPERATION, wide, OP_CHOOSE, less, first, second),
                    draft->type);
}

static const struct gen_node *shift_with_sign(struct idiom_draft *draft) {
    struct generator *generator = draft->generator;
    /* Its signed twin comes before it. */
    const struct gen_type *twin = gen_number(draft->type->scalar - 1, draft->type->lanes);
    const struct gen_node *count = gen_typed_constant(generator, twin, take_operand(draft)->value);
    const struct gen_node *value = gen_reinterpret(generator, take_operand(draft), twin);
    return gen_reinterpret(generator, gen_combine(generator, "shift-right", value, count),
                           draft->type);
}

static const struct gen_node *node_for_word(struct idiom_draft *draft, const char *word) {
    static const char *const names[] = {"add",        "subtract",    "multiply", "divide",
                                        "remainder",  "and",         "or",       "xor",
                                        "shift-left", "shift-right", "less"};
    int binary = text_index(NAMES("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "<"), word);
    int operand = text_index(NAMES("x", "y", "z"), word);
    int number = text_index(NAMES("s", "S", "T", "m", "c"), word);
    if (binary >= 0) {
        const struct gen_node *right = take_operand(draft), *left = take_operand(draft);
        return gen_combine(draft->generator, names[binary], left, right);
    }
    if (operand >= 0)
        return draft->operands[operand];
    if (text_equal(word, "?"))
        return choose_by_order(draft);
    if (text_equal(word, "sar"))
        return shift_with_sign(draft);
    return gen_typed_constant(draft->generator, draft->type,
                              number >= 0 ? draft->numbers[number] : strtoull(word, NULL, 0));
}

/* With `first` NULL, it draws that operand too. */
static const struct gen_node *draw_idiom(struct generator *generator, const struct gen_type *type,
                                         const struct gen_node *first) {
    unsigned bits = gen_bits(type), count = 1 + gen_below(generator, bits - 1);
    struct idiom_draft draft = {generator,
                                type,
                                {first},
                                .numbers = {count, bits - count, bits - 1,
                                            (UINT64_C(1) << count) - 1,
                                            3 + gen_below(generator, 250)}};
    for (size_t i = first != NULL; i < COUNT_OF(draft.operands); i++)
        draft.operands[i] = gen_typed_expression(generator, type, 0);
    string_list words = text_split(generator->pool, GEN_ONE_OF(generator, idioms), " ");
    draft.stack = POOL_ARRAY(generator->pool, const struct gen_node *, words.count);
    LIST_EACH (word, words) {
        const struct gen_node *node = node_for_word(&draft, *word);
        draft.stack[draft.depth++] = node;
    }
    return take_operand(&draft);
}

/* A variable is changed in place, where the driver may give the result an operand's register. */
void gen_add_idiom(struct generator *generator, struct gen_place place, gen_node_list *list) {
    (void)place;
    const struct gen_node *target =
        gen_find_spot(generator, (struct gen_wish){.without = QUALIFIER_CONST}).node;
    const struct gen_type *type = gen_unsigned(target->type);
    if (target->type == type && gen_one_in(generator, 2)) {
        gen_add_assignment(generator, target, draw_idiom(generator, type, target), list);
        /* Some idioms leave few bits for those that follow. */
        if (!generator->scope.helpers)
            gen_add_output(generator, target, list);
        const struct gen_node *fresh = gen_typed_expression(generator, type, 0);
        gen_add_assignment(generator, target, gen_combine(generator, "add", target, fresh), list);
    } else if (generator->scope.helpers) {
        const struct gen_node *value = draw_idiom(generator, type, NULL);
        gen_add_assignment(generator, target, gen_convert(generator, value, target->type), list);
    } else {
        gen_add_output(generator, draw_idiom(generator, type, NULL), list);
    }
}
