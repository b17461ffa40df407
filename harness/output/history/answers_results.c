/* Answers about runs and results. */
#include "output/history/answers.h"

#include "output/history/setup.h"
#include "output/history/spans.h"

void answer_runs(const struct inquiry *inquiry, struct track *track, void *list) {
    const struct report *reports = track->reports.items;
    for (size_t i = track->reports.count; i-- && reports[i].night >= inquiry->question.since;) {
        json_t *entry = inquiry_add_entry(list, track), *causes = json_array();
        inquiry_set_moment(entry, NULL, track, i);
        json_set_text(entry, "mode", reports[i].mode);
        json_set_text(entry, "verdict", reports[i].verdict);
        json_set_text(entry, "summary", reports[i].summary);
        json_set_count(entry, "blocking", reports[i].blocking);
        if (reports[i].shards) {
            json_set_count(entry, "shard", reports[i].shard);
            json_set_count(entry, "shards", reports[i].shards);
        }
        if (i)
            setup_list_changes(causes, reports[i - 1].setup, reports[i].setup);
        json_object_set_new(entry, "causes", causes);
    }
}

/* One result on one device. */
struct subject {
    const struct inquiry *inquiry;
    struct pool *pool;
    struct track *track;
    const struct known_name *name;
    span_list spans;
    json_t *list;
};

static void each_subject(const struct inquiry *inquiry, struct track *track, json_t *list,
                         void (*answer)(const struct subject *)) {
    LIST_EACH (name, inquiry->history->names) {
        if (!inquiry->names[(*name)->id])
            continue;
        span_list spans = spans_of(track->pool, track, (*name)->id);
        if (spans_are_results(&spans))
            answer(&(struct subject){inquiry, track->pool, track, *name, spans, list});
    }
}

static json_t *add_entry(const struct subject *subject) {
    json_t *entry = inquiry_add_entry(subject->list, subject->track);
    json_set_text(entry, "name", subject->name->name);
    json_set_text(entry, "case",
                  subject->track->history->names.items[subject->name->case_id]->name);
    return entry;
}

static void set_outcome(json_t *entry, struct track *track, uint64_t id) {
    json_set_text(entry, "status", outcome_label(id));
    json_object_set_new(entry, "blocks", json_boolean(id & OUTCOME_BLOCKS));
    if (outcome_is_good(id))
        return;
    const struct outcome *outcome = track_outcome(track, id);
    json_set_text(entry, "message", outcome->message);
    json_set_text(entry, "reason", *outcome->reason ? outcome->reason : NULL);
}

static json_t *causes_between(const struct subject *subject, const struct span *before,
                              const struct span *after) {
    return before ? track_causes(subject->track, before->last, after->first, subject->name->id)
                  : json_array();
}

static void tell_case(const struct subject *subject) {
    struct track *track = subject->track;
    size_t from = inquiry_first_report(track, subject->inquiry->question.since);
    if (subject->spans.items[subject->spans.count - 1].last < from)
        return;
    json_t *entry = add_entry(subject), *spans = json_array();
    json_object_set_new(entry, "spans", spans);
    LIST_EACH (span, subject->spans) {
        if (outcome_is_bad(span->first_outcome) && !json_object_get(entry, "first_failure"))
            inquiry_set_moment(entry, "first_failure", track, span->first);
        if (span->last < from)
            continue;
        json_t *json = json_object();
        set_outcome(json, track, span->last_outcome);
        json_set_count(json, "runs", span->runs);
        inquiry_set_moment(json, "first", track, span->first);
        inquiry_set_moment(json, "last", track, span->last);
        json_object_set_new(
            json, "causes",
            causes_between(subject, span > subject->spans.items ? span - 1 : NULL, span));
        json_array_append_new(spans, json);
    }
}

void answer_case(const struct inquiry *inquiry, struct track *track, void *list) {
    each_subject(inquiry, track, list, tell_case);
}

static void tell_failure(const struct subject *subject) {
    const struct question *question = &subject->inquiry->question;
    struct track *track = subject->track;
    const struct span *now =
        spans_current(subject->pool, track, subject->name->id, &subject->spans);
    if (!now || !outcome_is_bad(now->last_outcome))
        return;
    struct spell spell = spans_spell(&subject->spans, now);
    bool passed = spell.before && outcome_is_good(spell.before->last_outcome);
    bool regression = passed || now->last_outcome & OUTCOME_BLOCKS;
    if (!(regression || question->all || question->patterns.count) ||
        track->reports.items[spell.first->first].night < question->since)
        return;
    json_t *entry = add_entry(subject);
    set_outcome(entry, track, now->last_outcome);
    json_object_set_new(entry, "regression", json_boolean(regression));
    json_set_count(entry, "runs", spell.runs);
    inquiry_set_moment(entry, "since", track, spell.first->first);
    if (passed)
        inquiry_set_moment(entry, "last_good", track, spell.before->last);
    inquiry_set_moment(entry, "latest", track, now->last);
    json_object_set_new(entry, "causes", causes_between(subject, spell.before, spell.first));
}

void answer_failures(const struct inquiry *inquiry, struct track *track, void *list) {
    bool retired = track_latest(track)->night + RECENT_NIGHTS < inquiry->latest_night;
    if (!retired || inquiry->question.all || inquiry->question.patterns.count)
        each_subject(inquiry, track, list, tell_failure);
}

static void tell_flaky(const struct subject *subject) {
    const struct inquiry *inquiry = subject->inquiry;
    if (subject->spans.count == 1 &&
        outcome_state(subject->spans.items[0].last_outcome) != STATE_FLAKY)
        return;
    int64_t since = inquiry->question.since ? inquiry->question.since
                                            : inquiry->latest_night - RECENT_NIGHTS + 1;
    struct flakiness counts = spans_flakiness(subject->track, subject->name->id, &subject->spans,
                                              inquiry_first_report(subject->track, since));
    /* One flip is a regression or a fix, though its cause is unknown. */
    if (!counts.flaky_runs && counts.flips < 2)
        return;
    json_t *entry = add_entry(subject);
    json_set_count(entry, "runs", counts.runs);
    json_set_count(entry, "failed_runs", counts.failed_runs);
    json_set_count(entry, "flaky_runs", counts.flaky_runs);
    json_set_count(entry, "flips", counts.flips);
    json_set_text(entry, "message",
                  track_outcome(subject->track, counts.last_failure->last_outcome)->message);
    inquiry_set_moment(entry, "last_failure", subject->track, counts.last_failure->last);
}

void answer_flaky(const struct inquiry *inquiry, struct track *track, void *list) {
    each_subject(inquiry, track, list, tell_flaky);
}
