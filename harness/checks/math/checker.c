#include "checks/math/checker.h"

#include "base/rng.h"

/* One width's answers for one output. */
struct checker_row {
    const struct math_tile *tile;
    size_t output, width;
};

static bool is_rounded(const struct checker *checker, size_t output) {
    return checker->rule->bound.ulp == 0 ||
           checker->rule->function.outputs[output]->flags & GIVES_INT;
}

/* For a correctly rounded result, only the arithmetic among the bulk references is fit. */
static vector_reference *bulk_reference(const struct checker *checker, size_t output) {
    const struct math_model *model = checker->rule->function.outputs[output];
    bool fit = is_rounded(checker, output) ? model->rounded != NULL
                                           : checker->rule->format != &format_double;
    return fit ? checker->unit->reference(model->name) : NULL;
}

struct checker *checker_new(struct pool *pool, const struct math_rule *rule,
                            const struct math_widths *widths, const struct vector_unit *unit) {
    struct checker *checker = pool_alloc_aligned(pool, sizeof *checker, _Alignof(struct checker));
    checker->rule = rule;
    checker->widths = widths;
    checker->unit = unit;
    for (size_t output = 0; output < builtin_output_count(&rule->function); output++)
        checker->references[output] = bulk_reference(checker, output);
    for (size_t operand = 0; operand < MAX_OPERANDS; operand++)
        for (size_t i = 0; i < TILE; i++)
            checker->values.operands[operand][i] = 1;
    return checker;
}

static struct operands operands_at(const struct checker *checker, size_t i) {
    const struct tile_values *values = &checker->values;
    return (struct operands){checker->rule->format, values->operands[0][i], values->operands[1][i],
                             values->operands[2][i]};
}

static void find_references(struct checker *checker, const struct math_tile *tile, size_t output) {
    const struct math_rule *rule = checker->rule;
    const struct math_model *model = rule->function.outputs[output];
    struct tile_values *values = &checker->values;
    for (size_t operand = 0; operand < MAX_OPERANDS && tile->operands[operand]; operand++)
        checker->unit->widen(builtin_operand_type(&rule->function, rule->format, operand),
                             tile->operands[operand], tile->offset, values->operands[operand]);
    if (checker->references[output]) {
        checker->references[output](values->operands[0], values->operands[1], values->high);
    } else if (model->extended && !(model->rounded && is_rounded(checker, output))) {
        for (size_t i = 0; i < TILE; i++) {
            long double value = checker->extended[i] =
                model->extended(values->operands[0][i], values->operands[1][i]);
            double high = values->high[i] = (double)value;
            /* The x87 takes hundreds of cycles over an infinity, a NaN or a subnormal. */
            values->low[i] = fabs(high) > 0x1p-900 && isfinite(high) ? (double)(value - high) : 0;
        }
    } else {
        for (size_t i = 0; i < TILE; i++) {
            struct operands at = operands_at(checker, i);
            values->high[i] = model->rounded(&at);
        }
    }
}

static double uncertainty_of(const struct checker *checker, size_t output) {
    if (checker->references[output])
        return VECTOR_UNCERTAINTY;
    return checker->rule->function.outputs[output]->extended ? (double)EXTENDED_UNCERTAINTY
                                                             : 0x1p-53;
}

static struct tile_scores filter(struct checker *checker, size_t output) {
    const struct math_rule *rule = checker->rule;
    const struct math_model *model = rule->function.outputs[output];
    if (!is_rounded(checker, output))
        return checker->unit->filter_bounded(rule, uncertainty_of(checker, output),
                                             &checker->values);
    if (model->flags & GIVES_INT)
        return checker->unit->filter_rounded(&format_double, &checker->values);
    if (model->rounded && !rule->toward_zero)
        return checker->unit->filter_rounded(rule->format, &checker->values);
    for (size_t i = 0; i < TILE; i++)
        checker->values.scores[i] = SCORE_SUSPECT;
    return (struct tile_scores){.highest = SCORE_SUSPECT};
}

static struct math_answer answer_at(const struct checker *checker, const struct checker_row *row,
                                    size_t i) {
    const struct math_rule *rule = checker->rule;
    const struct math_tile *tile = row->tile;
    struct math_answer answer = {.output = row->output, .value = checker->values.answers[i]};
    for (size_t operand = 0; operand < MAX_OPERANDS && tile->operands[operand]; operand++)
        answer.operand_bits[operand] =
            scalar_load(builtin_operand_type(&rule->function, rule->format, operand),
                        tile->operands[operand], i);
    answer.operand_bits[0] += tile->offset;
    return answer;
}

static void add_lanes(const struct math_rule *rule, const struct math_tile *tile, size_t i,
                      struct math_example *example) {
    example->lane = (tile->is_ramp ? tile->strand : tile->place + i) % example->width;
    for (size_t operand = 0; operand < MAX_OPERANDS && tile->operands[operand]; operand++) {
        const struct scalar_type *type =
            builtin_operand_type(&rule->function, rule->format, operand);
        for (size_t lane = 0; lane < example->width; lane++) {
            if (tile->is_ramp) {
                example->lanes[operand][lane] = inputs_ramp_start(
                    (tile->strand - example->lane + lane) % STRANDS, tile->column + i);
            } else {
                const char *batch =
                    (const char *)tile->operands[operand] - tile->place * type->size;
                example->lanes[operand][lane] =
                    scalar_load(type, batch, tile->place + i - example->lane + lane);
            }
        }
    }
}

static struct math_example example_at(const struct checker *checker, const struct checker_row *row,
                                      size_t i) {
    struct math_example example = {
        .answer = answer_at(checker, row, i),
        .width = checker->widths->items[row->width],
        .order =
            ((row->tile->order * MAX_OUTPUTS + row->output) * MAX_WIDTHS + row->width) * TILE + i,
        .score = fabs(checker->values.scores[i])};
    add_lanes(checker->rule, row->tile, i, &example);
    return example;
}

static struct ruling judge_quickly(const struct checker *checker, const struct math_answer *answer,
                                   size_t i) {
    const struct math_model *model = checker->rule->function.outputs[answer->output];
    if (is_rounded(checker, answer->output) || !model->extended)
        return rule_judge_quickly(checker->rule, answer, NULL);
    struct operands at = operands_at(checker, i);
    long double value =
        checker->references[answer->output] ? checker->values.high[i] : checker->extended[i];
    struct truth estimate =
        model_truth_from(model, &at, value, uncertainty_of(checker, answer->output));
    return rule_judge_quickly(checker->rule, answer, &estimate);
}

/* MPFR confirms each example, so that no failure rests on the quick rule alone; it would take hours
 * to confirm a billion wrong zeros. */
static struct ruling judge_suspect(struct checker *checker, const struct checker_row *row,
                                   size_t i) {
    struct math_answer answer = answer_at(checker, row, i);
    struct wrong_answers *by_symptom = checker->findings.wrong[row->width];
    struct ruling ruling = judge_quickly(checker, &answer, i);
    if (ruling.decision == DECISION_UNSURE ||
        (ruling.decision == DECISION_WRONG &&
         by_symptom[ruling.symptom].example_count < EXAMPLES_KEPT)) {
        ruling = rule_judge_precisely(checker->rule, &answer);
        checker->findings.asked_mpfr++;
    }
    struct wrong_answers *wrong = &by_symptom[ruling.symptom];
    wrong->count += ruling.decision == DECISION_WRONG;
    if (ruling.decision == DECISION_WRONG && !(ruling.error > 0))
        checker->findings.unmeasured_bands |= UINT64_C(1)
                                              << plot_band(checker->values.operands[0][i]);
    if (ruling.decision == DECISION_WRONG && wrong->example_count < EXAMPLES_KEPT)
        wrong->examples[wrong->example_count++] = example_at(checker, row, i);
    return ruling;
}

/* Neighbours in a ramp that have the same exact reference and the same answer are judged alike. */
static bool repeats_suspect(const struct checker *checker, const struct checker_row *row, size_t i,
                            size_t earlier) {
    const struct tile_values *values = &checker->values;
    bool exact = is_rounded(checker, row->output) || values->high[i] == 0;
    return row->tile->is_ramp && exact && double_same(values->high[i], values->high[earlier]) &&
           double_same(values->answers[i], values->answers[earlier]);
}

static struct tile_scores judge_suspects(struct checker *checker, const struct checker_row *row,
                                         struct tile_scores scores) {
    double *each = checker->values.scores;
    scores.highest = 0;
    /* The last wrong answer that was only counted: its symptom already has its examples. */
    size_t counted = 0;
    struct wrong_answers *tally = NULL;
    for (size_t i = 0; i < TILE; i++) {
        if (each[i] == SCORE_SUSPECT && tally && repeats_suspect(checker, row, i, counted)) {
            tally->count++;
            each[i] = each[counted];
        } else if (each[i] == SCORE_SUSPECT) {
            struct ruling ruling = judge_suspect(checker, row, i);
            struct wrong_answers *wrong = &checker->findings.wrong[row->width][ruling.symptom];
            each[i] = ruling.error / ruling.allowed;
            if (ruling.decision == DECISION_WRONG && wrong->example_count == EXAMPLES_KEPT) {
                tally = wrong;
                counted = i;
            }
        }
        scores.highest = each[i] > scores.highest ? each[i] : scores.highest;
    }
    return scores;
}

static void keep_if_worse(const struct checker *checker, const struct checker_row *row,
                          double score, struct math_example *kept) {
    if (!(fabs(score) > kept->score))
        return;
    size_t i = 0;
    while (i < TILE - 1 && checker->values.scores[i] != score)
        i++;
    *kept = example_at(checker, row, i);
}

static void add_to_plot(struct checker *checker, const struct math_tile *tile, double highest) {
    const struct tile_values *values = &checker->values;
    double *plot = checker->findings.plot;
    /* A tile of a ramp lies within one binade. */
    size_t count = tile->is_ramp ? 1 : TILE;
    for (size_t i = 0; i < count && highest > 0; i++) {
        double score = tile->is_ramp ? highest : values->scores[i];
        size_t band = score > 0 ? plot_band(values->operands[0][i]) : 0;
        plot[band] = score > plot[band] ? score : plot[band];
    }
}

static void check_row(struct checker *checker, const struct checker_row *row,
                      const struct scalar_type *type) {
    struct math_findings *findings = &checker->findings;
    checker->unit->widen(type, row->tile->answers[row->output][row->width], 0,
                         checker->values.answers);
    struct tile_scores scores = filter(checker, row->output);
    if (scores.highest == SCORE_SUSPECT)
        scores = judge_suspects(checker, row, scores);
    if (row->output == 0 && row->width == 0)
        findings->not_judged += scores.not_judged;
    keep_if_worse(checker, row, scores.highest, &findings->worst);
    keep_if_worse(checker, row, scores.lowest, &findings->worst_in_doubt);
    add_to_plot(checker, row->tile, scores.highest);
}

/* Over much of a ramp the answer does not change, or is the operand itself. Where the truth moves
 * one way only, the worst error of such a tile is at one of its ends. */
static bool is_worst_at_ends(const struct checker *checker, const struct checker_row *row) {
    static const double TINY = 0x1p-10;
    const struct math_tile *tile = row->tile;
    const uint32_t *answers = tile->answers[row->output][row->width];
    if (!tile->is_ramp)
        return false;
    uint32_t step = answers[1] - answers[0];
    bool tiny = fabs(format_value(checker->rule->format, tile->offset)) < TINY,
         monotonic = checker->rule->function.outputs[row->output]->flags & MONOTONIC;
    return (step ? tiny && step == 1 : tiny || monotonic) && checker->unit->rises_by(answers, step);
}

/* False unless both are well within the bound, since the size of an ULP may halve between them. */
static bool pass_by_ends(struct checker *checker, const struct checker_row *row,
                         const struct scalar_type *type) {
    struct tile_values *values = &checker->values;
    for (size_t i = 0; i < TILE; i += TILE - 1) {
        uint64_t bits = scalar_load(type, row->tile->answers[row->output][row->width], i);
        values->answers[i] =
            type->class == SCALAR_FLOAT ? format_value(checker->rule->format, bits) : (int32_t)bits;
        struct math_answer answer = answer_at(checker, row, i);
        struct ruling ruling = rule_judge_quickly(checker->rule, &answer, NULL);
        values->scores[i] = ruling.error / ruling.allowed;
        if (ruling.decision != DECISION_RIGHT || values->scores[i] > 0.5)
            return false;
    }
    size_t worst = values->scores[TILE - 1] > values->scores[0] ? TILE - 1 : 0;
    if (values->scores[worst] > checker->findings.worst.score)
        checker->findings.worst = example_at(checker, row, worst);
    double *plotted =
        &checker->findings.plot[plot_band(format_value(checker->rule->format, row->tile->offset))];
    *plotted = fmax(*plotted, values->scores[worst]);
    return true;
}

static void check_output(struct checker *checker, const struct math_tile *tile, size_t output) {
    const struct scalar_type *type =
        builtin_output_type(&checker->rule->function, checker->rule->format, output);
    const void *const *answers = tile->answers[output];
    struct math_findings *findings = &checker->findings;
    size_t bytes = TILE * type->size;
    uint64_t first_digest = 0, wrong_before[SYMPTOM_COUNT];
    for (size_t symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
        wrong_before[symptom] = findings->wrong[0][symptom].count;
    bool has_references = false;
    for (size_t width = 0; width < checker->widths->count; width++) {
        bool repeats = width && (!answers[width] || memcmp(answers[width], answers[0], bytes) == 0);
        uint64_t digest = repeats ? first_digest : checker->unit->digest(answers[width], bytes);
        first_digest = width ? first_digest : digest;
        uint64_t place = (tile->column + tile->strand) * MAX_OUTPUTS + output;
        findings->digest += rng_stream(digest, place * MAX_WIDTHS + width).state;
        const struct checker_row row = {tile, output, width};
        if (!repeats && !(is_worst_at_ends(checker, &row) && pass_by_ends(checker, &row, type))) {
            if (!has_references)
                find_references(checker, tile, output);
            has_references = true;
            check_row(checker, &row, type);
        }
        for (size_t symptom = 0; symptom < SYMPTOM_COUNT && repeats; symptom++)
            findings->wrong[width][symptom].count +=
                findings->wrong[0][symptom].count - wrong_before[symptom];
    }
}

void checker_check(struct checker *checker, const struct math_tile *tile) {
    for (size_t output = 0; output < builtin_output_count(&checker->rule->function); output++)
        check_output(checker, tile, output);
}
