/* A survey's findings as a result: its message, its facts and its evidence. */
#include "checks/math/summary.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/math/program.h"
#include "checks/math/reproducer.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *value_text(struct pool *pool, const struct float_format *format,
                              const struct scalar_type *type, double value) {
    if (type->class != SCALAR_FLOAT)
        return pool_printf(pool, "%.0f", value);
    return isnan(value) ? "nan" : pool_printf(pool, "%.*g", format->digits * 3 / 10 + 2, value);
}

/* In hex floats, which a case or a kernel takes as they are. */
static const char *input_text(struct pool *pool, const struct math_rule *rule,
                              const struct math_answer *answer) {
    struct operands at = builtin_operands(&rule->function, rule->format, answer->operand_bits);
    const double values[MAX_OPERANDS] = {at.x, at.y, at.z};
    struct text text = {.pool = pool};
    for (size_t i = 0; i < MAX_OPERANDS && rule->function.operands[i]; i++)
        text_add_item(&text, ", ", rule->function.operands[i] == 'i' ? "%.0f" : "%a", values[i]);
    return text_string(&text);
}

static const char *error_text(struct pool *pool, const struct math_rule *rule,
                              const struct ruling *ruling) {
    const char *error = pool_printf(pool, "%.4g%s", ruling->error, ruling->absolute ? "" : " ULP");
    if (isinf(rule->bound.ulp))
        return pool_printf(pool, "%s (no bound)", error);
    if (rule->bound.ulp == 0)
        return pool_printf(pool, "%s (it must be correctly rounded)", error);
    return pool_printf(pool, "%s (%.4g allowed)", error, ruling->allowed);
}

static const char *describe(struct pool *pool, const struct math_rule *rule,
                            const struct math_example *example) {
    const struct math_answer *answer = &example->answer;
    const struct scalar_type *type =
        builtin_output_type(&rule->function, rule->format, answer->output);
    struct ruling ruling = rule_judge_precisely(rule, answer);
    struct text text = {.pool = pool};
    text_add(&text, "%s%s(%s) as %s gave %s, expected %s",
             answer->output ? "the second output of " : "", rule->function.name,
             input_text(pool, rule, answer),
             program_type_name(pool, rule->format->type->name, example->width),
             value_text(pool, rule->format, type, answer->value),
             value_text(pool, rule->format, type, rule_expected(rule, answer)));
    if (ruling.error > 0)
        text_add(&text, ", off by %s", error_text(pool, rule, &ruling));
    return text_string(&text);
}

struct math_worst {
    const struct math_example *example;
    struct ruling ruling;
};

/* Its error comes from MPFR; the filter only picked the candidates. */
static struct math_worst find_worst(const struct math_rule *rule,
                                    const struct math_findings *findings) {
    struct math_worst worst = {.ruling.allowed = 1};
    const struct math_example *candidates[] = {&findings->worst, &findings->worst_in_doubt};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i]->score == 0)
            continue;
        struct ruling ruling = rule_judge_precisely(rule, &candidates[i]->answer);
        if (ruling.error / ruling.allowed > worst.ruling.error / worst.ruling.allowed)
            worst = (struct math_worst){candidates[i], ruling};
    }
    return worst;
}

static double short_number(struct pool *pool, double value) {
    return strtod(pool_printf(pool, "%.4g", value), NULL);
}

/* The highest score in each band. */
static number_list plot_of(struct pool *pool, const struct math_rule *rule,
                           const struct math_findings *findings, const struct math_worst *worst) {
    number_list plot = {0};
    size_t worst_band =
        worst->example
            ? plot_band(format_value(rule->format, worst->example->answer.operand_bits[0]))
            : PLOT_BANDS;
    for (size_t band = 0; band < PLOT_BANDS; band++) {
        double score =
            band == worst_band ? worst->ruling.error / worst->ruling.allowed : findings->plot[band];
        score = findings->unmeasured_bands >> band & 1 ? INFINITY : score;
        LIST_PUSH(pool, plot, score > 0 ? short_number(pool, fmin(score, 1e300)) : 0);
    }
    return plot;
}

static struct facts facts_of(struct pool *pool, const struct math_survey *survey,
                             const struct math_findings *findings, const struct math_worst *worst) {
    const struct math_rule *rule = &survey->rule;
    struct facts facts = {
        .inputs_checked = {survey->inputs.count - findings->not_judged, true},
        .digest = hash_hex(pool, findings->digest),
        .worst_error = number_if_finite(short_number(pool, fmin(worst->ruling.error, 1e300))),
        .error_unit = worst->ruling.absolute ? "absolute" : "ULP"};
    for (size_t i = 0; i < survey->widths.count; i++)
        LIST_PUSH(pool, facts.widths, survey->widths.items[i]);
    LIST_MARK_GIVEN(pool, facts.widths);
    if (isfinite(rule->bound.ulp))
        facts.bound = number_if_finite(short_number(
            pool, rule->bound.ulp > 0 && worst->example ? worst->ruling.allowed : rule->bound.ulp));
    if (worst->example) {
        facts.worst_input = input_text(pool, rule, &worst->example->answer);
        facts.worst_width = worst->example->width;
    }
    if (worst->example || findings->unmeasured_bands)
        facts.plot = plot_of(pool, rule, findings, worst);
    return facts;
}

struct math_failures {
    uint64_t count;
    string_list symptoms;
    struct text lines;
    /* The first of each symptom. */
    const struct math_example *shown[SYMPTOM_COUNT];
    size_t shown_count;
};

static void gather_symptom(struct math_failures *failures, const struct math_survey *survey,
                           const struct math_findings *findings, enum math_symptom symptom) {
    struct pool *pool = failures->lines.pool;
    bool shown = false;
    for (size_t place = 0; place < survey->widths.count; place++) {
        const struct wrong_answers *wrong = &findings->wrong[place][symptom];
        if (!wrong->count)
            continue;
        const char *name =
            pool_printf(pool, "%s/%zu", symptom_names[symptom], survey->widths.items[place]);
        failures->count += wrong->count;
        LIST_PUSH(pool, failures->symptoms, name);
        text_add_item(&failures->lines, "\n", "%s: %" PRIu64 " wrong", name, wrong->count);
        for (size_t i = 0; i < wrong->example_count && (i == 0 || !shown); i++)
            text_add(&failures->lines, "\n  %s",
                     describe(pool, &survey->rule, &wrong->examples[i]));
        if (!shown && wrong->example_count)
            failures->shown[failures->shown_count++] = &wrong->examples[0];
        shown = shown || wrong->example_count;
    }
}

static const char *failing_widths(struct pool *pool, const struct math_survey *survey,
                                  const struct math_findings *findings) {
    struct text widths = {.pool = pool};
    size_t count = 0;
    for (size_t place = 0; place < survey->widths.count; place++) {
        bool fails = false;
        for (size_t symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
            fails = fails || findings->wrong[place][symptom].count;
        if (fails)
            text_add_item(&widths, ", ", "%zu", survey->widths.items[place]);
        count += fails;
    }
    if (count > 1 && count == survey->widths.count)
        return "every width";
    return pool_printf(pool, "width%s %s", text_plural(count), text_string(&widths));
}

void survey_report(struct job *job, const struct math_survey *survey,
                   const struct math_findings *findings) {
    struct pool *pool = job->pool;
    const struct math_rule *rule = &survey->rule;
    struct math_worst worst = find_worst(rule, findings);
    struct math_failures failures = {.lines.pool = pool};
    for (enum math_symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        gather_symptom(&failures, survey, findings, symptom);
    if (findings->not_judged == survey->inputs.count) {
        job_error(job, "none of the inputs lies where the bound applies");
        return;
    }
    struct facts facts = facts_of(pool, survey, findings, &worst);
    job_set_facts(job, &facts);
    if (!failures.shown_count) {
        if (worst.example)
            job_note(job, "worst error %s", error_text(pool, rule, &worst.ruling));
        return;
    }
    if (worst.ruling.decision == DECISION_WRONG &&
        worst.example->answer.output == failures.shown[0]->answer.output &&
        failures.symptoms.count &&
        text_starts_with(failures.symptoms.items[0], symptom_names[worst.ruling.symptom]))
        failures.shown[0] = worst.example;
    job_count_wrong(job, failures.count, worst.ruling.error);
    LIST_EACH (symptom, failures.symptoms)
        job_symptom(job, STAGE_VALUES, "%s", *symptom);
    facts.symptoms = failures.symptoms;
    LIST_MARK_GIVEN(pool, facts.symptoms);
    job_set_facts(job, &facts);
    job_evidence(job, EVIDENCE_MISMATCHES, text_string(&failures.lines));
    job_evidence(job, EVIDENCE_CASE_FILE,
                 reproducer_case_file(pool, survey, failures.shown, failures.shown_count));
    job_fail(job, "%" PRIu64 " wrong answer%s at %s; %s", failures.count,
             text_plural(failures.count), failing_widths(pool, survey, findings),
             describe(pool, rule, failures.shown[0]));
}
