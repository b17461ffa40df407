/* Answers about waivers and known failures: how each stands on each machine. */
#include "output/history/answers.h"

#include "base/text.h"
#include "model/selection.h"
#include "output/history/spans.h"

/* A waiver that is renewed, or gets a ticket, is still about the same failure. */
static const struct standing *standing_in(const struct track *track, size_t report,
                                          const struct standing *wanted) {
    LIST_EACH (standing, track->reports.items[report].setup->standings)
        if (standing->kind == wanted->kind && text_equal(standing->subject, wanted->subject) &&
            text_equal(standing->reason, wanted->reason))
            return standing;
    return NULL;
}

static bool is_decided(const struct standing *standing) {
    return standing && (standing->state == STANDING_FIXED || standing->state == STANDING_FAILING);
}

/* The latest recent report that tells the most of it: another shard or tier may have run it. */
static size_t telling_report(const struct track *track, const struct standing *wanted) {
    size_t latest = track->reports.count - 1, best = latest;
    int64_t from = track_latest(track)->night - NIGHTS_CURRENT;
    for (size_t i = latest + 1; i-- && track->reports.items[i].night >= from;) {
        const struct standing *standing = standing_in(track, i, wanted);
        if (is_decided(standing))
            return i;
        if (standing && standing->state > standing_in(track, best, wanted)->state)
            best = i;
    }
    return best;
}

static size_t first_that_agrees(const struct track *track, size_t report,
                                const struct standing *wanted) {
    enum standing_state state = standing_in(track, report, wanted)->state;
    size_t first = report;
    for (size_t i = report; i--;) {
        const struct standing *standing = standing_in(track, i, wanted);
        if (standing && standing->state == state)
            first = i;
        else if (is_decided(standing))
            break;
    }
    return first;
}

static void answer_tickets(const struct inquiry *inquiry, struct track *track, void *context) {
    struct answers *answers = context;
    if (!answers_track_counts(inquiry, track))
        return;
    LIST_EACH (current, track_latest(track)->setup->standings) {
        size_t report = telling_report(track, current);
        size_t first = first_that_agrees(track, report, current);
        const struct standing *told = standing_in(track, report, current);
        struct standing standing = *current;
        standing.state = told->state;
        standing.failing = told->failing;
        standing.passing = told->passing;
        standing.failing_on = told->failing_on;
        /* The fix came with the first driver that passed, not with tonight's. */
        standing.fixed_in = told->state == STANDING_FIXED
                                ? standing_in(track, first, current)->fixed_in
                                : told->fixed_in;
        struct history_answer answer = {
            .place = {answers_keep(answers, track->device->machine),
                      .candidate = track->device->candidate},
            .ticket = {*(struct standing *)codec_copy(answers->pool, &standing_layout, &standing),
                       answers_moment(answers, track, report),
                       answers_moment(answers, track, first)}};
        LIST_PUSH(answers->pool, answers->list, answer);
    }
}

/* Each device of a run has told the same. */
static void keep_wanted_once(const struct inquiry *inquiry, struct answers *answers) {
    struct pool *pool = answers->pool;
    const string_list *patterns = &inquiry->question.patterns;
    answer_list all = answers->list;
    answers->list = (answer_list){0};
    struct map seen = {0};
    LIST_EACH (answer, all) {
        const struct standing *standing = &answer->ticket.standing;
        const char *key = pool_printf(
            pool, "%s\n%s", answer->ticket.latest->run,
            json_line(pool, json_owned(pool, codec_encode(&standing_layout, standing))));
        bool wanted = selection_matches_name(patterns, text_or(standing->ticket, "")) ||
                      selection_matches_name(patterns, text_or(standing->owner, ""));
        if (wanted && !map_get(&seen, key))
            LIST_PUSH(pool, answers->list, *answer);
        map_put(pool, &seen, key, answer);
    }
}

static const struct layout_field ticket_fields[] = {
    FIELDS_OF(history_answer, place, &answer_place_layout),
    FIELDS_OF(history_answer, ticket.standing, &standing_layout),
    ANSWER_MOMENT(ticket, since),
    ANSWER_MOMENT(ticket, latest),
};

const struct topic topic_tickets = {"tickets", answer_tickets,
                                    STRUCT_LAYOUT(history_answer, ticket_fields),
                                    .finish = keep_wanted_once};
