/* The probe `accuracy`: a math function against the bound that its case states. */
#include "base/text.h"
#include "checks/math/summary.h"
#include "checks/math/survey_run.h"
#include "checks/probes/probe.h"

enum math_profile { PROFILE_OF_DEVICE, PROFILE_FULL, PROFILE_EMBEDDED };
enum math_comparer { COMPARE_AS_SUITS, COMPARE_ON_HOST, COMPARE_ON_DEVICE };

struct accuracy_plan {
    struct math_rule rule;
    double embedded_ulp;
    struct math_widths widths;
    uint64_t inputs;
    enum math_profile profile;
    enum math_comparer comparer;
};

static double read_magnitude(struct reader *reader, const struct node *node, double fallback) {
    const char *text = read_text(reader, node, NULL);
    uint64_t bits = 0;
    if (!text)
        return fallback;
    if (!scalar_parse(SCALAR(DOUBLE), text, &bits) && double_from_bits(bits) >= 0)
        return double_from_bits(bits);
    read_error(reader, node, "expected a number that is not negative, found '%s'", text);
    return fallback;
}

static struct math_range read_range(struct reader *reader, const struct node *node,
                                    struct math_range fallback) {
    if (!node)
        return fallback;
    node_list ends = read_list(reader, node);
    struct math_range range = {1, 0};
    if (ends.count == 2)
        range = (struct math_range){read_magnitude(reader, ends.items[0], 0),
                                    read_magnitude(reader, ends.items[1], INFINITY)};
    if (range.low > range.high)
        read_error(reader, node, "expected [LOW, HIGH], as magnitudes");
    return range;
}

static double read_ulp(struct reader *reader, const struct node *node, double fallback) {
    const char *text = read_text(reader, node, NULL);
    if (!text)
        return fallback;
    if (text_equal(text, "correctly-rounded") || text_equal(text, "none"))
        return *text == 'c' ? 0 : (double)INFINITY;
    uint64_t bits = 0;
    double ulp = scalar_parse(SCALAR(DOUBLE), text, &bits) ? -1 : double_from_bits(bits);
    if (!(ulp == 0 || (ulp >= 0.5 && ulp <= 0x1p40)))
        read_error(
            reader, node,
            "expected 'correctly-rounded', 'none' or a number of ULP from 0.5 up, found '%s'",
            text);
    return ulp;
}

static void read_bound(struct reader *reader, const struct node *node,
                       struct accuracy_plan *parameters) {
    struct math_bound *bound = &parameters->rule.bound;
    *bound = BOUND_EXACT;
    bool detailed = node_is(node, NODE_MAP);
    bound->ulp = parameters->embedded_ulp =
        read_ulp(reader, detailed ? read_required(reader, node, "ulp") : node, 0);
    if (!detailed || !read_map(reader, node, "a bound",
                               NAMES("ulp", "embedded", "ulp_per_unit", "absolute",
                                     "absolute_within", "x", "y", "only_positive")))
        return;
    parameters->embedded_ulp = read_ulp(reader, node_get(node, "embedded"), bound->ulp);
    bound->ulp_per_unit = read_magnitude(reader, node_get(node, "ulp_per_unit"), 0);
    bound->absolute = read_magnitude(reader, node_get(node, "absolute"), 0);
    bound->x = read_range(reader, node_get(node, "x"), bound->x);
    bound->y = read_range(reader, node_get(node, "y"), bound->y);
    bound->only_positive = read_bool(reader, node_get(node, "only_positive"), false);
    if (bound->absolute > 0)
        bound->absolute_range = read_range(reader, node_get(node, "absolute_within"), bound->x);
    if (bound->ulp == 0 && (bound->absolute > 0 || bound->ulp_per_unit > 0))
        read_error(reader, node, "a correctly rounded result has no further allowance");
}

static struct math_widths read_widths(struct reader *reader, const struct node *node) {
    const struct math_widths all = {{1, 2, 3, 4, 8, 16}, MAX_WIDTHS};
    bool wanted[MAX_WIDTHS] = {0};
    node_list given = read_list(reader, node);
    LIST_EACH (item, given)
        wanted[read_choice(reader, *item, NAMES("1", "2", "3", "4", "8", "16"), 0)] = true;
    struct math_widths widths = {0};
    for (size_t i = 0; i < MAX_WIDTHS; i++)
        if (wanted[i] || !given.count)
            widths.items[widths.count++] = all.items[i];
    return widths;
}

static const void *read_parameters(struct reader *reader, const struct node *with) {
    static const struct float_format *const formats[] = {&format_half, &format_float,
                                                         &format_double};
    const uint64_t most = 1ULL << 32;
    struct accuracy_plan *parameters = POOL_NEW(reader->pool, struct accuracy_plan);
    struct math_rule *rule = &parameters->rule;
    const struct node *function = read_required(reader, with, "function");
    const char *name = read_text(reader, function, NULL);
    rule->format = formats[read_choice(reader, read_required(reader, with, "type"),
                                       NAMES("half", "float", "double"), 1)];
    if (name && !builtin_find(reader->pool, name, &rule->function))
        read_error(reader, function, "unknown function '%s'%s", name,
                   text_suggestion(reader->pool, builtin_names(reader->pool), name));
    else if (name && !builtin_takes(&rule->function, rule->format))
        read_error(reader, function, "%s exists for float only", name);
    read_bound(reader, read_required(reader, with, "bound"), parameters);
    parameters->widths = read_widths(reader, node_get(with, "widths"));
    const struct node *inputs = node_get(with, "inputs");
    bool all = node_is(inputs, NODE_SCALAR) && text_equal(inputs->text, "all");
    parameters->inputs = all ? most : read_uint(reader, inputs, 1, most, FEWEST_INPUTS);
    if (all && rule->function.name && inputs_bit_count(rule) > 32)
        read_error(reader, inputs,
                   "%s has 2^%zu inputs, and 'all' is for 2^32 at most; give a number", name,
                   inputs_bit_count(rule));
    parameters->profile = (enum math_profile)read_choice(
        reader, node_get(with, "profile"), NAMES("device", "full", "embedded"), PROFILE_OF_DEVICE);
    parameters->comparer =
        (enum math_comparer)read_choice(reader, node_get(with, "compare_widths"),
                                        NAMES("auto", "host", "device"), COMPARE_AS_SUITS);
    return parameters;
}

static cl_device_fp_config abilities_of(const struct job *job, const struct float_format *format) {
    enum { HALF_FP_CONFIG = 0x1033 };
    return ocl_device_number(job->device->id, format == &format_half ? HALF_FP_CONFIG
                                              : format == &format_float
                                                  ? CL_DEVICE_SINGLE_FP_CONFIG
                                                  : CL_DEVICE_DOUBLE_FP_CONFIG);
}

/* The device's claims and the build options each loosen the rule in their own way. */
static void fit_rule(const struct job *job, const struct accuracy_plan *parameters,
                     struct math_rule *rule) {
    const char *options = job->options, *name = rule->function.name;
    cl_device_fp_config abilities = abilities_of(job, rule->format);
    bool fast = text_has_word(options, "-cl-fast-relaxed-math"),
         native = text_starts_with(name, "native_");
    bool embedded = parameters->profile == PROFILE_OF_DEVICE
                        ? !job->device->full_profile
                        : parameters->profile == PROFILE_EMBEDDED;
    /* Only these may lack infinities or rounding to nearest, whatever another device claims. */
    bool may_lack = rule->format == &format_half ||
                    (rule->format == &format_float && !job->device->full_profile);
    if (embedded)
        rule->bound.ulp = parameters->embedded_ulp;
    rule->relaxed = fast || native || text_has_word(options, "-cl-unsafe-math-optimizations");
    rule->only_finite = rule->relaxed || text_has_word(options, "-cl-finite-math-only") ||
                        (may_lack && !(abilities & CL_FP_INF_NAN));
    rule->flushes = rule->relaxed || text_starts_with(name, "half_") ||
                    text_has_word(options, "-cl-denorms-are-zero") ||
                    (rule->format != &format_double && !(abilities & CL_FP_DENORM));
    rule->toward_zero =
        may_lack && !(abilities & CL_FP_ROUND_TO_NEAREST) && abilities & CL_FP_ROUND_TO_ZERO;
}

static void run(struct job *job, const void *data) {
    const struct accuracy_plan *parameters = data;
    const struct float_format *format = parameters->rule.format;
    const char *extension = pool_printf(job->pool, "cl_khr_fp%zu", 8 * format->type->size);
    if (format != &format_float && !ocl_has_extension(job->device, extension)) {
        job_skip(job, "requires extension %s", extension);
        return;
    }
    if (text_has_word(job->options, "-cl-fp32-correctly-rounded-divide-sqrt") &&
        !(abilities_of(job, &format_float) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)) {
        job_skip(job, "requires CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT");
        return;
    }
    struct math_survey *survey = POOL_NEW(job->pool, struct math_survey);
    *survey = (struct math_survey){
        .rule = parameters->rule, .widths = parameters->widths, .options = job->options};
    fit_rule(job, parameters, &survey->rule);
    survey->inputs = inputs_choose(job->pool, &survey->rule, parameters->inputs, job->seed);
    survey->compare_on_device = parameters->comparer == COMPARE_AS_SUITS
                                    ? !(job->device->type & CL_DEVICE_TYPE_CPU)
                                    : parameters->comparer == COMPARE_ON_DEVICE;
    struct math_findings *findings = POOL_NEW(job->pool, struct math_findings);
    if (survey_run(job, survey, findings))
        survey_report(job, survey, findings);
}

const struct probe probe_accuracy = {
    .name = "accuracy",
    .keys = NAMES("function", "type", "bound", "inputs", "widths", "profile", "compare_widths"),
    .read = read_parameters,
    .run = run};
