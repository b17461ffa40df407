#include "output/report/explain.h"

#include "base/text.h"
#include "judge/speed.h"
#include "output/report/wording.h"

#include <inttypes.h>

enum { LONGEST_LINE = 400 };

/* Leaves out a first line that the message has already. */
static const char *excerpt(struct pool *pool, const char *text, const char *message, size_t most) {
    string_list lines = text_split(pool, text, "\n");
    size_t first = lines.count && text_ends_with(message, lines.items[0]);
    struct text kept = {.pool = pool};
    for (size_t i = first; i < lines.count && i < first + most; i++)
        text_add_item(&kept, "\n", "%s", wording_line(pool, lines.items[i], LONGEST_LINE));
    if (lines.count > first + most)
        text_add(&kept, "\n[%zu more in report.html]", lines.count - first - most);
    return kept.data;
}

static void add_fact(struct pool *pool, fact_list *facts, const char *label, const char *text) {
    if (text && *text)
        LIST_PUSH(pool, *facts, (struct fact){label, text});
}

fact_list explain_facts(struct pool *pool, const struct run *run, const struct finding *finding,
                        size_t lines) {
    /* The message has the first four; the others need the run folder, or the page. */
    static const char *const left_out[] = {
        EVIDENCE_SIGNAL,   EVIDENCE_LAST_CALL, EVIDENCE_OPENCL_ERROR, EVIDENCE_RAN_BEFORE,
        EVIDENCE_SAVED_AS, EVIDENCE_TIMELINE,  EVIDENCE_PICTURES,     NULL};
    const text_table evidence = finding->now ? finding->now->evidence : (text_table){0};
    fact_list facts = {0};
    LIST_EACH (entry, evidence) {
        bool said = text_index(left_out, entry->name) >= 0 ||
                    (text_equal(entry->name, EVIDENCE_TRIES) && finding->status == STATUS_FLAKY);
        if (!said)
            add_fact(pool, &facts, entry->name,
                     excerpt(pool, entry->text, finding->message, lines));
    }
    if (finding->now && finding->now->signature.tries) {
        string_list symptoms = signature_symptoms(pool, &finding->now->signature);
        const char *listed = text_join(pool, &symptoms, ", ");
        add_fact(pool, &facts, "symptoms", text_equal(listed, "values") ? NULL : listed);
    }
    if (finding->timing && finding->timing->undecided && !finding->timing->disturbed &&
        finding_group(finding) == GROUP_UNCLEAR)
        add_fact(pool, &facts, "remedy", "raise --time-limit, or use a quieter machine");
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    add_fact(pool, &facts, "checks", planned ? planned->description : NULL);
    add_fact(pool, &facts, "spec", planned ? planned->spec : NULL);
    add_fact(pool, &facts, "baseline", finding->reason);
    add_fact(pool, &facts, "does not block", finding->exempt);
    add_fact(pool, &facts, "changed", finding->status == STATUS_PASS ? NULL : finding->drift);
    /* A case that the run made itself exists nowhere else. */
    const char *saved = text_or(text_table_get(&evidence, EVIDENCE_SAVED_AS), "");
    add_fact(pool, &facts, "saved in the run folder",
             text_starts_with(saved, "found/") ? saved : "");
    return facts;
}

/* `prefix` is what a gate puts before --env for this side. */
static void add_side(struct text *command, const struct side_info *side, const char *option,
                     const char *prefix) {
    struct pool *pool = command->pool;
    if (side->driver)
        text_add(command, " --%s %s", option, text_shell_quote(pool, side->driver));
    LIST_EACH (entry, side->environment)
        text_add(command, " --%senv %s", prefix, text_shell_quote(pool, *entry));
}

const char *explain_rerun(struct pool *pool, const struct run *run, const struct finding *finding) {
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    if (!planned)
        return NULL;
    /* A slowdown, or a change of outputs, shows only beside the old driver. */
    bool of_outputs = finding->now && text_equal(finding->now->check, CHECK_OF_OUTPUTS);
    bool gate = (finding->timing || of_outputs) && run->info.mode == MODE_GATE;
    struct text command = {.pool = pool};
    text_add(&command, "%s %s", text_shell_quote(pool, text_or(run->info.program, "clgate")),
             gate ? "gate" : "run");
    if (!text_starts_with(planned->origin, "@suite"))
        text_add(
            &command, " %s",
            text_shell_quote(pool, selection_path_of(pool, &run->info.selection, planned->origin)));
    text_add(&command, " --filter %s", text_shell_quote(pool, finding->case_name));
    if (run->info.selection.tier != (gate ? TIER_NIGHTLY : TIER_SMOKE))
        text_add(&command, " --tier %s", tier_names[run->info.selection.tier]);
    if (run->info.selection.seed)
        text_add(&command, " --seed %" PRIu64, run->info.selection.seed);
    if (gate)
        add_side(&command, &run->sides[SIDE_OLD].info, "old", "old-");
    add_side(&command, &run->sides[SIDE_NEW].info, gate ? "new" : "driver", gate ? "new-" : "");
    text_add(&command, " --device %s", text_shell_quote(pool, finding->device->key));
    if (finding->status == STATUS_FLAKY)
        text_add(&command, " --repeat 50");
    return text_string(&command);
}

const char *explain_in_full(struct pool *pool, const struct run *run, const struct finding *finding,
                            size_t lines) {
    struct text all = {.pool = pool};
    text_add(&all, "%s", wording_message(pool, finding));
    fact_list facts = explain_facts(pool, run, finding, lines);
    add_fact(pool, &facts, "again", explain_rerun(pool, run, finding));
    LIST_EACH (fact, facts) {
        string_list parts = text_split(pool, fact->text, "\n");
        text_add(&all, "\n%s:", fact->label);
        LIST_EACH (part, parts)
            text_add(&all, parts.count == 1 ? " %s" : "\n  %s", *part);
    }
    return text_string(&all);
}

static const char *metric_outcome(const struct metric_verdict *metric) {
    enum speed speed = metric->gated ? metric->slowdown.speed : SPEED_NOT_COMPARED;
    if (metric->over_budget)
        return speed == SPEED_SLOWER ? "slower, over budget" : "over budget";
    return speed == SPEED_NOT_COMPARED || speed == SPEED_SAME ? NULL : speed_names[speed];
}

struct metric_words explain_metric(struct pool *pool, const struct finding *finding,
                                   const struct metric_verdict *metric) {
    const struct slowdown *slowdown = &metric->slowdown;
    enum unit unit = metric->now->unit;
    const char *median = quantity_format(pool, metric->median, unit);
    struct metric_words words = {
        .outcome = finding->timing->disturbed ? NULL : metric_outcome(metric),
        .old = metric->before ? quantity_format(pool, metric->old_median, unit) : "",
        .now = median,
        .cost = "",
        .limit = metric->gated ? "" : "not gated",
        .budget = text_or(metric->budget, ""),
    };
    if (slowdown->speed == SPEED_NOT_COMPARED)
        return words;
    words.old = quantity_format(pool, slowdown->old_level, unit);
    words.now = quantity_format(pool, slowdown->new_level, unit);
    words.cost = speed_cost_words(pool, slowdown);
    if (metric->gated && slowdown->block_ratio > 0)
        words.limit = pool_printf(pool, "x%.2f", slowdown->block_ratio);
    /* A budget is held against the median. */
    if (metric->budget && !text_equal(median, words.now))
        words.budget = pool_printf(pool, "%s; median %s", metric->budget, median);
    return words;
}
