#include "checks/math/builtin.h"

#include "base/text.h"

/* Functions that are called by their name, and have a model of that name. */
static const struct {
    const char *operands, *names;
} plain[] = {
    {"f", "acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf erfc "
          "exp exp2 exp10 expm1 fabs floor ilogb lgamma log log2 log10 log1p logb rint round rsqrt "
          "sin sinh sinpi sqrt tan tanh tanpi tgamma trunc"},
    {"ff",
     "atan2 atan2pi copysign fdim fmax fmin fmod hypot maxmag minmag nextafter pow powr remainder"},
    {"fi", "ldexp pown rootn"},
    {"fff", "fma"},
    {"u", "nan"},
};

static const struct {
    const char *name, *operands, *expression, *first, *second, *alternative;
} others[] = {
    {"add", "ff", "x + y", "add", NULL, NULL},
    {"subtract", "ff", "x - y", "subtract", NULL, NULL},
    {"multiply", "ff", "x * y", "multiply", NULL, NULL},
    {"divide", "ff", "x / y", "divide", NULL, NULL},
    {"reciprocal", "f", "($T)(1) / x", "reciprocal", NULL, NULL},
    {"negate", "f", "-x", "negate", NULL, NULL},
    {"multiply-add", "fff", "x * y + z", "fma", NULL, "unfused"},
    {"mad", "fff", "mad(x, y, z)", "fma", NULL, "unfused"},
    {"fract", "f", "fract(x, &second)", "fract", "floor", NULL},
    {"modf", "f", "modf(x, &second)", "modf", "trunc", NULL},
    {"sincos", "f", "sincos(x, &second)", "sin", "cos", NULL},
    {"frexp", "f", "frexp(x, &second)", "frexp", "frexp_exponent", NULL},
    {"lgamma_r", "f", "lgamma_r(x, &second)", "lgamma", "gamma_sign", NULL},
    {"remquo", "ff", "remquo(x, y, &second)", "remainder", "remquo_quotient", NULL},
};

/* These exist again with the prefixes half_ and native_. */
static const char reduced[] =
    "cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan";

static bool find_unprefixed(const char *name, struct builtin *function) {
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        if (text_has_word(plain[i].names, name)) {
            *function =
                (struct builtin){.operands = plain[i].operands, .outputs = {model_find(name)}};
            return function->outputs[0];
        }
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (!text_equal(others[i].name, name))
            continue;
        *function = (struct builtin){
            .operands = others[i].operands,
            .expression = others[i].expression,
            .outputs = {model_find(others[i].first),
                        others[i].second ? model_find(others[i].second) : NULL},
            .alternative = others[i].alternative ? model_find(others[i].alternative) : NULL};
        return true;
    }
    return false;
}

static bool is_prefixed(const char *name) {
    return text_starts_with(name, "half_") || text_starts_with(name, "native_");
}

bool builtin_takes(const struct builtin *function, const struct float_format *format) {
    return format == &format_float || !is_prefixed(function->name);
}

bool builtin_find(struct pool *pool, const char *name, struct builtin *function) {
    bool prefixed = is_prefixed(name);
    const char *base = prefixed ? strchr(name, '_') + 1 : name;
    if (prefixed && !text_has_word(reduced, base))
        return false;
    if (!find_unprefixed(prefixed && text_equal(base, "recip") ? "reciprocal" : base, function))
        return false;
    function->name = name;
    if (prefixed || !function->expression)
        function->expression =
            pool_printf(pool, "%s(%.*s)", name, (int)strlen(function->operands) * 3 - 2, "x, y, z");
    return true;
}

static void add_names(struct pool *pool, string_list *names, const char *prefix,
                      const char *words) {
    string_list split = text_split(pool, words, " ");
    LIST_EACH (word, split)
        LIST_PUSH(pool, *names, pool_printf(pool, "%s%s", prefix, *word));
}

const char *const *builtin_names(struct pool *pool) {
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        add_names(pool, &names, "", plain[i].names);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        LIST_PUSH(pool, names, others[i].name);
    add_names(pool, &names, "half_", reduced);
    add_names(pool, &names, "native_", reduced);
    LIST_PUSH(pool, names, NULL);
    return names.items;
}

size_t builtin_output_count(const struct builtin *function) {
    return function->outputs[1] ? 2 : 1;
}

const struct scalar_type *builtin_operand_type(const struct builtin *function,
                                               const struct float_format *format, size_t operand) {
    return function->operands[operand] == 'i' ? SCALAR(INT) : format->type;
}

const struct scalar_type *builtin_output_type(const struct builtin *function,
                                              const struct float_format *format, size_t output) {
    return function->outputs[output]->flags & GIVES_INT ? SCALAR(INT) : format->type;
}

struct operands builtin_operands(const struct builtin *function, const struct float_format *format,
                                 const uint64_t *bits) {
    double values[MAX_OPERANDS] = {1, 1, 1};
    for (size_t i = 0; i < MAX_OPERANDS && function->operands[i]; i++)
        values[i] =
            function->operands[i] == 'i' ? (double)(int32_t)bits[i] : format_value(format, bits[i]);
    return (struct operands){format, values[0], values[1], values[2]};
}

const char *builtin_call(struct pool *pool, const struct builtin *function, const char *type) {
    const char *text = function->expression, *mark = strstr(text, "$T");
    return mark ? pool_printf(pool, "%.*s%s%s", (int)(mark - text), text, type, mark + 2) : text;
}
