#include "output/report/gaps.h"

#include "base/text.h"
#include "output/report/wording.h"

#include <stdint.h>
#include <stdlib.h>

enum { MOST_NAMES = 3, MOST_REASONS = 4, LONGEST_REASON = 220 };

/* The results that went unjudged for one reason. */
struct gap_reason {
    const char *text;
    string_list names;
    size_t order;
};

struct gap_reasons {
    LIST(struct gap_reason *) list;
    struct map by_text;
};

static const char *first_few(struct pool *pool, const string_list *names) {
    string_list few = *names;
    few.count = names->count > MOST_NAMES ? MOST_NAMES : names->count;
    const char *listed = wording_line(pool, text_join(pool, &few, ", "), SIZE_MAX);
    return few.count < names->count
               ? pool_printf(pool, "%s and %zu more", listed, names->count - few.count)
               : listed;
}

static void add_selection(struct pool *pool, string_list *gaps, const struct selection *selection) {
    struct text chosen = {.pool = pool};
    if (selection->tier != TIER_EXHAUSTIVE)
        text_add(&chosen, "none above the %s tier", tier_names[selection->tier]);
    if (selection->filters.count)
        text_add_item(&chosen, "; ", "only %s", first_few(pool, &selection->filters));
    string_list narrowings = selection_narrowings(pool, selection);
    LIST_EACH (phrase, narrowings)
        text_add_item(&chosen, "; ", "%s", *phrase);
    if (selection->shards > 1)
        text_add_item(&chosen, "; ", "only shard %zu of %zu", selection->shard, selection->shards);
    if (chosen.length)
        LIST_PUSH(pool, *gaps, pool_printf(pool, "Other cases: the run chose %s.", chosen.data));
    if (selection->devices.count)
        LIST_PUSH(
            pool, *gaps,
            pool_printf(pool, "Devices other than %s.", first_few(pool, &selection->devices)));
}

static void add_to_reason(struct pool *pool, struct gap_reasons *reasons, const char *text,
                          const char *name) {
    struct gap_reason *reason = map_get(&reasons->by_text, text);
    if (!reason) {
        reason = POOL_NEW(pool, struct gap_reason);
        *reason = (struct gap_reason){text, .order = reasons->list.count};
        map_put(pool, &reasons->by_text, text, reason);
        LIST_PUSH(pool, reasons->list, reason);
    }
    LIST_PUSH(pool, reason->names, name);
}

static int compare_reasons(const void *left, const void *right) {
    const struct gap_reason *a = *(struct gap_reason *const *)left,
                            *b = *(struct gap_reason *const *)right;
    if (a->names.count != b->names.count)
        return a->names.count > b->names.count ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* The commonest first. */
static void add_reasons(struct pool *pool, string_list *gaps, const char *lead,
                        struct gap_reasons *reasons) {
    size_t count = reasons->list.count, others = 0;
    if (count)
        qsort(reasons->list.items, count, sizeof(struct gap_reason *), compare_reasons);
    for (size_t i = 0; i < count; i++) {
        const struct gap_reason *reason = reasons->list.items[i];
        if (i >= MOST_REASONS)
            others += reason->names.count;
        else
            LIST_PUSH(pool, *gaps,
                      pool_printf(pool, "%s %s: %s", lead, first_few(pool, &reason->names),
                                  wording_line(pool, reason->text, LONGEST_REASON)));
    }
    if (others)
        LIST_PUSH(pool, *gaps, pool_printf(pool, "%s %zu more, for other reasons.", lead, others));
}

/* NULL when its timings were compared. */
static const char *why_not_compared(const struct finding *finding) {
    const char *cause = text_or(finding->timing->disturbed, finding->timing->not_compared);
    bool has_old = finding->before && finding->before->metrics.count;
    return cause || has_old ? cause : "there are no old timings, so only budgets apply";
}

static void add_timings(struct pool *pool, string_list *gaps, const struct judgement *judgement) {
    struct gap_reasons reasons = {0};
    string_list slower = {0};
    size_t timed = 0;
    LIST_EACH (finding, judgement->findings) {
        if (!finding->timing)
            continue;
        timed++;
        const char *cause = why_not_compared(finding);
        if (cause && finding_group(finding) != GROUP_UNCLEAR)
            add_to_reason(pool, &reasons, cause, finding->name);
        if (cause)
            continue;
        LIST_EACH (metric, finding->timing->metrics)
            if (!metric->gated && metric->slowdown.speed == SPEED_SLOWER)
                LIST_PUSH(pool, slower,
                          pool_printf(pool, "%s:%s (x%.2f)", finding->name, metric->now->name,
                                      metric->slowdown.ratio));
    }
    if (!timed)
        LIST_PUSH(pool, *gaps, "Speed: nothing was timed.");
    add_reasons(pool, gaps, "The speed of", &reasons);
    if (slower.count)
        LIST_PUSH(pool, *gaps,
                  pool_printf(pool, "Metrics that got slower, but are not gated: %s.",
                              first_few(pool, &slower)));
}

string_list gaps_of(struct pool *pool, const struct judgement *judgement) {
    string_list gaps = {0}, without_old = {0};
    struct gap_reasons skips = {0};
    LIST_EACH (finding, judgement->findings) {
        if (finding->status == STATUS_SKIP && finding_group(finding) == GROUP_QUIET)
            add_to_reason(pool, &skips, text_or(finding->message, ""), finding->name);
        else if (finding->now && !finding->before && judgement->run->info.mode != MODE_RUN)
            LIST_PUSH(pool, without_old, finding->name);
    }
    add_timings(pool, &gaps, judgement);
    add_reasons(pool, &gaps, "Skipped", &skips);
    if (without_old.count)
        LIST_PUSH(pool, gaps,
                  pool_printf(pool, "Any change in %s: the old side has no such result.",
                              first_few(pool, &without_old)));
    add_selection(pool, &gaps, &judgement->run->info.selection);
    return gaps;
}
