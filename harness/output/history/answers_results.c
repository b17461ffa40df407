/* Answers about runs and results. */
#include "output/history/answers.h"

#include "output/history/spans.h"

static void answer_runs(const struct inquiry *inquiry, struct track *track, void *context) {
    struct answers *answers = context;
    const struct track_report *reports = track->reports.items;
    for (size_t i = track->reports.count; i-- && reports[i].night >= inquiry->question.since;) {
        struct history_answer answer = {
            .place = answers_place(answers, track),
            .run = {.moment = answers_moment(answers, track, i),
                    .mode = answers_keep(answers, reports[i].mode),
                    .verdict = verdict_names[reports[i].verdict],
                    .summary = answers_keep(answers, reports[i].summary),
                    .blocking = reports[i].blocking,
                    .shard = reports[i].shard,
                    .shards = reports[i].shards}};
        answer.night = answer.run.moment->night;
        if (i)
            answer.causes = answers_causes(
                answers, setup_causes(track->pool, reports[i - 1].setup, reports[i].setup));
        LIST_PUSH(answers->pool, answers->list, answer);
    }
}

/* One result on one device. */
struct result_story {
    const struct inquiry *inquiry;
    struct answers *answers;
    struct track *track;
    const struct known_name *name;
    span_list spans;
};

static void each_story(const struct inquiry *inquiry, struct track *track, struct answers *answers,
                       void (*tell)(const struct result_story *)) {
    LIST_EACH (name, inquiry->history->names) {
        if (!inquiry->names[(*name)->id])
            continue;
        span_list spans = spans_of(track->pool, track, (*name)->id);
        if (spans_are_results(&spans))
            tell(&(struct result_story){inquiry, answers, track, *name, spans});
    }
}

static void add_answer(const struct result_story *story, struct history_answer answer) {
    struct answers *answers = story->answers;
    answer.place = answers_place(answers, story->track);
    answer.name = answers_keep(answers, story->name->name);
    answer.case_name =
        answers_keep(answers, story->track->history->names.items[story->name->case_id]->name);
    LIST_PUSH(answers->pool, answers->list, answer);
}

static const struct moment *moment_at(const struct result_story *story, size_t report) {
    return answers_moment(story->answers, story->track, report);
}

static struct answer_outcome outcome_of(const struct result_story *story, uint64_t id) {
    struct answer_outcome told = {.status = outcome_label(id), .blocks = id & OUTCOME_BLOCKS};
    if (outcome_is_good(id))
        return told;
    const struct stored_outcome *outcome = track_outcome(story->track, id);
    told.message = answers_keep(story->answers, outcome->message);
    told.reason = *outcome->reason ? answers_keep(story->answers, outcome->reason) : NULL;
    return told;
}

static cause_list causes_between(const struct result_story *story,
                                 const struct outcome_span *before,
                                 const struct outcome_span *after) {
    struct track *track = story->track;
    return before ? answers_causes(story->answers, track_causes(track->pool, track, before->last,
                                                                after->first, story->name->id))
                  : (cause_list){0};
}

static void tell_result(const struct result_story *story) {
    size_t from = inquiry_first_report(story->track, story->inquiry->question.since);
    if (story->spans.items[story->spans.count - 1].last < from)
        return;
    struct answer_result result = {0};
    LIST_EACH (span, story->spans) {
        if (outcome_is_bad(span->first_outcome) && !result.first_failure)
            result.first_failure = moment_at(story, span->first);
        const struct outcome_span *before = span > story->spans.items ? span - 1 : NULL;
        if (span->last >= from)
            LIST_PUSH(story->answers->pool, result.spans,
                      (struct answer_span){outcome_of(story, span->last_outcome), span->runs,
                                           moment_at(story, span->first),
                                           moment_at(story, span->last),
                                           causes_between(story, before, span)});
    }
    add_answer(story, (struct history_answer){.result = result});
}

static void answer_results(const struct inquiry *inquiry, struct track *track, void *answers) {
    each_story(inquiry, track, answers, tell_result);
}

static void tell_failure(const struct result_story *story) {
    const struct question *question = &story->inquiry->question;
    struct track *track = story->track;
    const struct outcome_span *now =
        spans_current(track->pool, track, story->name->id, &story->spans);
    if (!now || !outcome_is_bad(now->last_outcome))
        return;
    struct spell spell = spans_spell(&story->spans, now);
    bool passed = spell.before && outcome_is_good(spell.before->last_outcome);
    bool regression = passed || now->last_outcome & OUTCOME_BLOCKS;
    if (!(regression || question->all || question->patterns.count) ||
        track->reports.items[spell.first->first].night < question->since)
        return;
    struct answer_failure failure = {.outcome = outcome_of(story, now->last_outcome),
                                     .regression = regression,
                                     .runs = spell.runs,
                                     .since = moment_at(story, spell.first->first),
                                     .last_good =
                                         passed ? moment_at(story, spell.before->last) : NULL,
                                     .latest = moment_at(story, now->last)};
    add_answer(story,
               (struct history_answer){.causes = causes_between(story, spell.before, spell.first),
                                       .night = failure.since->night,
                                       .failure = failure});
}

static void answer_failures(const struct inquiry *inquiry, struct track *track, void *answers) {
    bool retired = track_latest(track)->night + RECENT_NIGHTS < inquiry->latest_night;
    if (!retired || inquiry->question.all || inquiry->question.patterns.count)
        each_story(inquiry, track, answers, tell_failure);
}

static void tell_flake(const struct result_story *story) {
    const struct inquiry *inquiry = story->inquiry;
    if (story->spans.count == 1 && outcome_state(story->spans.items[0].last_outcome) != STATE_FLAKY)
        return;
    int64_t since = inquiry->question.since ? inquiry->question.since
                                            : inquiry->latest_night - RECENT_NIGHTS + 1;
    struct flakiness counts = spans_flakiness(story->track, story->name->id, &story->spans,
                                              inquiry_first_report(story->track, since));
    /* One flip is a regression or a fix, though its cause is unknown. */
    if (!counts.flaky_runs && counts.flips < 2)
        return;
    struct answer_flake flake = {.runs = counts.runs,
                                 .failed_runs = counts.failed_runs,
                                 .flaky_runs = counts.flaky_runs,
                                 .flips = counts.flips,
                                 .message =
                                     outcome_of(story, counts.last_failure->last_outcome).message,
                                 .last_failure = moment_at(story, counts.last_failure->last)};
    add_answer(story, (struct history_answer){.night = flake.last_failure->night, .flake = flake});
}

static void answer_flaky(const struct inquiry *inquiry, struct track *track, void *answers) {
    each_story(inquiry, track, answers, tell_flake);
}

static const struct layout_field run_fields[] = {
    FIELDS_OF(history_answer, place, &answer_place_layout),
    FIELDS_OF(history_answer, run.moment, POINTER_TO(moment_layout)),
    ANSWER_FIELD(run, mode),
    ANSWER_FIELD(run, verdict),
    ANSWER_FIELD(run, summary),
    ANSWER_ALWAYS(run, blocking),
    ANSWER_FIELD(run, shard),
    ANSWER_FIELD(run, shards),
    FIELD_ALWAYS_OF(history_answer, causes, &causes_layout),
};

static const struct layout_field outcome_fields[] = {
    FIELD(answer_outcome, status),
    FIELD_ALWAYS(answer_outcome, blocks),
    FIELD(answer_outcome, message),
    FIELD(answer_outcome, reason),
};
static const struct layout outcome_layout = STRUCT_LAYOUT(answer_outcome, outcome_fields);

static const struct layout_field span_fields[] = {
    FIELDS_OF(answer_span, outcome, &outcome_layout),
    FIELD_ALWAYS(answer_span, runs),
    FIELD_OF(answer_span, first, POINTER_TO(moment_layout)),
    FIELD_OF(answer_span, last, POINTER_TO(moment_layout)),
    FIELD_ALWAYS_OF(answer_span, causes, &causes_layout),
};
static const struct layout span_layout = STRUCT_LAYOUT(answer_span, span_fields);

#define WHICH_RESULT                                                                               \
    FIELDS_OF(history_answer, place, &answer_place_layout), FIELD(history_answer, name),           \
        FIELD_AS(history_answer, case_name, "case", false)

static const struct layout_field result_fields[] = {
    WHICH_RESULT,
    ANSWER_OF(result, spans, LIST_OF(span_layout)),
    ANSWER_MOMENT(result, first_failure),
};

static const struct layout_field failure_fields[] = {
    WHICH_RESULT,
    FIELDS_OF(history_answer, failure.outcome, &outcome_layout),
    ANSWER_ALWAYS(failure, regression),
    ANSWER_ALWAYS(failure, runs),
    ANSWER_MOMENT(failure, since),
    ANSWER_MOMENT(failure, last_good),
    ANSWER_MOMENT(failure, latest),
    FIELD_ALWAYS_OF(history_answer, causes, &causes_layout),
};

static const struct layout_field flake_fields[] = {
    WHICH_RESULT,
    ANSWER_ALWAYS(flake, runs),
    ANSWER_ALWAYS(flake, failed_runs),
    ANSWER_ALWAYS(flake, flaky_runs),
    ANSWER_ALWAYS(flake, flips),
    ANSWER_FIELD(flake, message),
    ANSWER_MOMENT(flake, last_failure),
};

const struct topic topic_runs = {"runs", answer_runs,
                                 .layout = STRUCT_LAYOUT(history_answer, run_fields)};
const struct topic topic_results = {"results", answer_results,
                                    STRUCT_LAYOUT(history_answer, result_fields), .most = 100000};
const struct topic topic_failures = {"failures", answer_failures,
                                     .layout = STRUCT_LAYOUT(history_answer, failure_fields)};
const struct topic topic_flaky = {"flaky", answer_flaky,
                                  .layout = STRUCT_LAYOUT(history_answer, flake_fields)};
