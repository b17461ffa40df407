/* Answers to questions. `--json` prints them by their topic's layout; docs/history.md lists the
 * fields. */
#pragma once

#include "output/history/inquiry.h"

/* A device's part in one run. */
struct moment {
    const char *run, *night, *started, *driver, *link;
};

struct answer_place {
    const char *machine, *device, *vendor;
    bool candidate;
};

struct answer_run {
    const struct moment *moment;
    const char *mode, *verdict, *summary;
    size_t blocking, shard, shards;
};

/* `message` and `reason` may be NULL. */
struct answer_outcome {
    const char *status, *message, *reason;
    bool blocks;
};

struct answer_span {
    struct answer_outcome outcome;
    size_t runs;
    const struct moment *first, *last;
    cause_list causes;
};

struct answer_result {
    LIST(struct answer_span) spans;
    /* May be NULL. */
    const struct moment *first_failure;
};

struct answer_failure {
    struct answer_outcome outcome;
    bool regression;
    size_t runs;
    /* `last_good` may be NULL. */
    const struct moment *since, *last_good, *latest;
};

struct answer_flake {
    size_t runs, failed_runs, flaky_runs, flips;
    const char *message;
    const struct moment *last_failure;
};

struct answer_metric {
    const char *unit;
    bool higher_is_better, gated;
};

enum shift_kind { SHIFT_STEP, SHIFT_CREEP };

struct answer_change {
    enum shift_kind kind;
    struct maybe_number before, after, ratio;
    bool worse;
    const struct moment *since, *until;
    const char *earliest, *latest;
    cause_list nearby;
};

struct answer_point {
    const char *run, *night, *driver;
    double median;
    cause_list causes;
};

typedef LIST(struct history_answer) answer_list;

struct answer_series {
    answer_list changes;
    LIST(struct answer_point) points;
};

struct answer_feature {
    /* Not given where the run does not say. */
    struct maybe_flag has;
    const struct moment *latest;
    /* Private: what the device offers, until there is an answer for each name. */
    const struct device_info *device;
};

/* Its place has no device, since a standing is of a whole run. */
struct answer_ticket {
    struct standing standing;
    /* The run that it is from, and the first of those in a row that agree. */
    const struct moment *latest, *since;
};

struct history_answer {
    struct answer_place place;
    /* Of the result or the metric that it is about. */
    const char *name, *case_name;
    struct answer_metric metric;
    cause_list causes;
    /* What it is sorted by: a night or NULL, and then the order in which it was found. */
    const char *night;
    size_t order;
    union {
        struct answer_run run;
        struct answer_result result;
        struct answer_failure failure;
        struct answer_flake flake;
        struct answer_change change;
        struct answer_series series;
        struct answer_feature feature;
        struct answer_ticket ticket;
    };
};

/* They outlast the tracks that they were read from. */
struct answers {
    struct pool *pool;
    answer_list list;
    /* Each text is kept once. */
    struct map texts;
};

/* A sort of question. */
struct topic {
    /* The key of its list in JSON. */
    const char *key;
    /* Its context is a struct answers. */
    track_visitor *answer;
    struct layout layout;
    bool about_metrics;
    /* Where answers are large, the most that it may give; else 0. */
    size_t most;
    /* May be NULL. It makes the answers out of those for each device, and so matches the question's
     * patterns itself. */
    void (*finish)(const struct inquiry *inquiry, struct answers *answers);
};

extern const struct topic topic_runs, topic_results, topic_failures, topic_flaky, topic_series,
    topic_changes, topic_features, topic_tickets;

/* How far back `flaky` looks unless told, and how long a device may be silent and still count. */
enum { RECENT_NIGHTS = 30 };

/* Whether it has run in the time asked for, or else of late. */
bool answers_track_counts(const struct inquiry *inquiry, const struct track *track);
/* A new array. */
json_t *answers_to_json(const struct topic *topic, const answer_list *list);
/* Those of one night keep their order. */
void answers_sort_newest_first(answer_list *list);

/* The parts that topics share. Each copies what it needs, made printable. */

extern const struct layout answer_place_layout, moment_layout;

/* Accepts NULL. */
const char *answers_keep(struct answers *answers, const char *text);
struct answer_place answers_place(struct answers *answers, const struct track *track);
const struct moment *answers_moment(struct answers *answers, const struct track *track,
                                    size_t report);
cause_list answers_causes(struct answers *answers, cause_list causes);

/* A field of one topic's part of an answer. */
#define ANSWER_FIELD(part, member) FIELD_AS(history_answer, part.member, #member, false)
#define ANSWER_ALWAYS(part, member) FIELD_AS(history_answer, part.member, #member, true)
#define ANSWER_OF(part, member, layout)                                                            \
    { #member, offsetof(struct history_answer, part.member), layout, true }
#define ANSWER_MOMENT(part, member) ANSWER_OF(part, member, POINTER_TO(moment_layout))
