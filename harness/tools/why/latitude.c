#include "tools/why/latitude.h"

#include "base/yaml/read.h"
#include "tools/why/branches.h"
#include "tools/why/expectations.h"
#include "tools/why/variants.h"

/* NULL where the kernel has no use for it. */
typedef const struct node *latitude_variant(struct pool *pool, const struct node *body);

/* A driver's headers may have made a macro of a built-in function. */
static void redefine(struct text *prelude, const char *name, const char *definition) {
    text_add(prelude, "#undef %s\n#define %s%s\n", name, name, definition);
}

static const struct node *with_macros(const struct node *body, const struct text *prelude) {
    return prelude->length ? variant_with_prelude(prelude->pool, body, prelude->data) : NULL;
}

static const struct node *without_contraction(struct pool *pool, const struct node *body) {
    struct kernel_traits traits = variant_traits(pool, body);
    struct text prelude = {.pool = pool};
    text_add(&prelude, "#pragma OPENCL FP_CONTRACT OFF\n");
    redefine(&prelude, "mad", "(a, b, c) ((a) * (b) + (c))");
    return traits.floats || traits.doubles ? with_macros(body, &prelude) : NULL;
}

static const struct node *drop_relaxing(void *context, const struct node *node) {
    if (node->kind != NODE_SCALAR)
        return NULL;
    struct pool *pool = context;
    const char *options = node->text;
    for (const char *const *flag =
             NAMES("-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations", "-cl-finite-math-only",
                   "-cl-no-signed-zeros", "-cl-mad-enable", "-cl-denorms-are-zero",
                   "-cl-single-precision-constant");
         *flag; flag++)
        for (const char *at; (at = strstr(options, *flag));)
            options = pool_printf(pool, "%.*s%s", (int)(at - options), options, at + strlen(*flag));
    return options == node->text ? NULL : node_new_scalar(pool, node, options);
}

static const struct node *without_relaxed_math(struct pool *pool, const struct node *body) {
    const struct node *strict = body;
    for (const char *const *key = NAMES("options", "vendor_options"); *key; key++) {
        const struct node *given = node_get(body, *key);
        const struct node *left = given ? node_rewrite(pool, given, drop_relaxing, pool) : NULL;
        strict = left == given ? strict : node_with(pool, strict, *key, left);
    }
    return strict == body ? NULL : strict;
}

static const struct node *without_fast_functions(struct pool *pool, const struct node *body) {
    struct text prelude = {.pool = pool};
    string_list words = variant_words(pool, body);
    LIST_EACH (word, words) {
        if (!text_starts_with(*word, "native_") && !text_starts_with(*word, "half_") &&
            !text_starts_with(*word, "fast_"))
            continue;
        const char *function = strchr(*word, '_') + 1;
        if (text_equal(function, "divide"))
            redefine(&prelude, *word, "(x, y) ((x) / (y))");
        else if (text_equal(function, "recip"))
            redefine(&prelude, *word, "(x) (1.0f / (x))");
        else if (text_has_word("cos exp exp2 exp10 log log2 log10 powr rsqrt sin sqrt tan distance "
                               "length normalize",
                               function))
            redefine(&prelude, *word, pool_printf(pool, " %s", function));
    }
    return with_macros(body, &prelude);
}

static const struct node *with_exact_division(struct pool *pool, const struct node *body) {
    return variant_traits(pool, body).floats && (strchr(variant_text(body, "source"), '/') ||
                                                 variant_mentions(pool, body, NAMES("*sqrt")))
               ? variant_with_options(pool, body, "-cl-fp32-correctly-rounded-divide-sqrt")
               : NULL;
}

static const struct node *with_whole_products(struct pool *pool, const struct node *body) {
    struct text prelude = {.pool = pool};
    redefine(&prelude, "mul24", "(a, b) ((a) * (b))");
    redefine(&prelude, "mad24", "(a, b, c) ((a) * (b) + (c))");
    return variant_mentions(pool, body, NAMES("mul24", "mad24")) ? with_macros(body, &prelude)
                                                                 : NULL;
}

static const struct node *with_saturation(struct pool *pool, const struct node *body) {
    struct text prelude = {.pool = pool};
    struct kernel_traits traits = variant_traits(pool, body);
    string_list words = variant_words(pool, body);
    LIST_EACH (word, words) {
        if (!text_matches("convert_[ucsil]*", *word) || strstr(*word, "_sat"))
            continue;
        const char *rounding = text_or(strstr(*word, "_rt"), "");
        redefine(
            &prelude, *word,
            pool_printf(pool, " %s_sat%s", text_without_ending(pool, *word, rounding), rounding));
    }
    return traits.floats || traits.doubles ? with_macros(body, &prelude) : NULL;
}

static const struct node *with_any_line_order(struct pool *pool, const struct node *body) {
    return node_get(body, "expect_stdout") ? node_with_text(pool, body, "stdout_order", "any")
                                           : NULL;
}

static const struct node *with_known_group_size(struct pool *pool, const struct node *body) {
    return variant_with_group_size(pool, body, 16);
}

static const struct {
    latitude_variant *settle;
    const char *clause;
    bool is_of_rounding;
} latitudes[] = {
    {without_relaxed_math, "its build options allow inexact or finite-only math", true},
    {without_fast_functions,
     "each driver chooses the accuracy of native_, half_ and fast_ functions", true},
    {without_contraction, "a driver may fuse a multiplication with an addition, or not", true},
    {with_exact_division, "division and sqrt need not be correctly rounded", true},
    {with_any_line_order, "work-items may print in any order", false},
    {with_known_group_size, "without `local`, the driver chooses the work-group's size", false},
    {with_whole_products, "mul24 and mad24 give any value past 24 bits", false},
    {with_saturation, "a conversion without _sat gives any value out of range", false},
};

static bool passes_on(const struct latitude_trial *trial, const struct found_device *device,
                      const struct node *body) {
    return attempt_on(trial->pool, device, attempt_of(trial->pool, trial->attempt, body))->status ==
           STATUS_PASS;
}

static bool passes_simulated(const struct latitude_trial *trial, const struct node *body) {
    return simulator_run(trial->simulator, trial->pool,
                         attempt_of(trial->pool, trial->attempt, body))
               ->status == STATUS_PASS;
}

/* Each keeps those before it, since a kernel may need several. */
static const char *settle_in_turn(const struct latitude_trial *trial, const struct node *body,
                                  bool only_rounding) {
    for (size_t i = 0; i < COUNT_OF(latitudes); i++) {
        const struct node *settled = latitudes[i].settle(trial->pool, body);
        if (!settled || (only_rounding && !latitudes[i].is_of_rounding))
            continue;
        const struct outcome *outcome = attempt_on(
            trial->pool, trial->suspect, attempt_of(trial->pool, trial->attempt, settled));
        if (outcome->status == STATUS_PASS)
            return latitudes[i].clause;
        /* Not every driver has correctly rounded division. */
        if (outcome->status == STATUS_FAIL && outcome->failure.stage == STAGE_BUILD)
            continue;
        if (!only_rounding && !passes_simulated(trial, settled))
            return latitudes[i].clause;
        body = settled;
    }
    return NULL;
}

const char *latitude_of_rounding(const struct latitude_trial *trial) {
    return settle_in_turn(trial, trial->attempt->body, true);
}

/* Each inexact function errs by about 2 ULP more, which is within every function's bound. */
static const struct node *with_errors(struct pool *pool, const struct node *body, char sign) {
    static const char *const functions[][2] = {
        {"x", "acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt cos cosh cospi erf erfc "
              "exp exp2 exp10 expm1 lgamma log log2 log10 log1p rsqrt sin sinh sinpi sqrt tan tanh "
              "tanpi tgamma length normalize degrees radians"},
        {"x, y", "atan2 atan2pi hypot pow pown powr rootn dot distance cross"},
        {"x, y, z", "mix smoothstep"}};
    const char *share = variant_mentions(pool, body, NAMES("float*")) ? "0x1p-22f" : "0x1p-51f";
    struct text prelude = {.pool = pool};
    string_list words = variant_words(pool, body);
    LIST_EACH (word, words) {
        for (size_t i = 0; i < COUNT_OF(functions); i++) {
            const char *call = pool_printf(pool, "%s(%s)", *word, functions[i][0]);
            if (text_has_word(functions[i][1], *word))
                text_add(&prelude, "#define %s (%s %c %s * %s)\n", call, call, sign, call, share);
        }
    }
    return with_macros(body, &prelude);
}

static const char *sensitivity_of(const struct latitude_trial *trial, const struct node *body) {
    struct pool *pool = trial->pool;
    for (const char *sign = "+-"; *sign; sign++) {
        const struct node *erring = with_errors(pool, body, *sign);
        if (erring && !passes_simulated(trial, erring))
            return "the kernel magnifies the error that its math functions are allowed";
    }
    if (variant_mentions(pool, body, NAMES("clamp")) &&
        !passes_simulated(
            trial,
            variant_with_prelude(pool, body, "#define clamp(x, low, high) max(min(x, high), low)")))
        return "clamp gives any value when its bounds are in the wrong order";
    if (trial->witness && variant_traits(pool, body).floats &&
        !passes_on(trial, trial->witness, variant_with_options(pool, body, "-cl-denorms-are-zero")))
        return "a driver may flush denormal floats to zero";
    return NULL;
}

static bool has_sampler_mode(const struct node *body, const char *key, const char *mode) {
    const struct node *arguments = node_get(body, "args");
    for (size_t i = 0; node_is(arguments, NODE_LIST) && i < arguments->count; i++)
        if (text_equal(variant_text(node_get(arguments->items[i], "sampler"), key), mode))
            return true;
    return false;
}

/* Those for which there is no other way to try. */
static const char *untried_latitude(const struct latitude_trial *trial) {
    struct pool *pool = trial->pool;
    const struct node *body = trial->attempt->body;
    if (variant_traits(pool, body).ordered)
        return "the kernel uses what an atomic returns, and work-items may run in any order";
    if (trial->failure->status == STATUS_TIMEOUT &&
        variant_mentions(pool, body, NAMES("volatile", "atom*")))
        return "a work-item may wait for another, which need not run meanwhile";
    if (variant_mentions(pool, body, NAMES("CLK_ADDRESS_NONE")) ||
        has_sampler_mode(body, "addressing", "none") ||
        (variant_mentions(pool, body, NAMES("read_image*")) &&
         !variant_mentions(pool, body, NAMES("sampler_t", "CLK_ADDRESS_*"))))
        return "a read outside an image is undefined without an addressing mode";
    if (variant_mentions(pool, body, NAMES("CLK_FILTER_LINEAR")) ||
        has_sampler_mode(body, "filter", "linear"))
        return "each driver chooses the precision of linear filtering";
    return NULL;
}

const char *latitude_of_failure(const struct latitude_trial *trial) {
    const char *clause = untried_latitude(trial);
    if (clause)
        return clause;
    if (!branches_agree(trial->simulator, trial->pool, trial->suspect, trial->attempt))
        return "an #if gives this driver other code than Oclgrind checked";
    if (!outcome_has_wrong_values(trial->failure))
        return NULL;
    const struct node *body = expectations_loosened(trial->pool, trial->attempt->body);
    clause = sensitivity_of(trial, body);
    return clause ? clause : settle_in_turn(trial, body, false);
}
