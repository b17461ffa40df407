#include "output/history/answers.h"

#include "base/text.h"
#include "output/history/nights.h"

#include <stdlib.h>

static const struct layout_field place_fields[] = {
    FIELD(answer_place, machine),
    FIELD(answer_place, device),
    FIELD(answer_place, vendor),
    FIELD(answer_place, candidate),
};
const struct layout answer_place_layout = STRUCT_LAYOUT(answer_place, place_fields);

static const struct layout_field moment_fields[] = {
    FIELD(moment, run),    FIELD(moment, night), FIELD(moment, started),
    FIELD(moment, driver), FIELD(moment, link),
};
const struct layout moment_layout = STRUCT_LAYOUT(moment, moment_fields);

bool answers_track_counts(const struct inquiry *inquiry, const struct track *track) {
    int64_t since = inquiry->question.since;
    return track_latest(track)->night >= (since ? since : inquiry->latest_night - RECENT_NIGHTS);
}

json_t *answers_to_json(const struct topic *topic, const answer_list *list) {
    return codec_encode(LIST_OF(topic->layout), list);
}

static int compare_newest_first(const void *a, const void *b) {
    const struct history_answer *left = a, *right = b;
    int order = strcmp(text_or(right->night, ""), text_or(left->night, ""));
    return order ? order : (left->order > right->order) - (left->order < right->order);
}

void answers_sort_newest_first(answer_list *list) {
    for (size_t i = 0; i < list->count; i++)
        list->items[i].order = i;
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_newest_first);
}

const char *answers_keep(struct answers *answers, const char *text) {
    const char *kept = text ? map_get(&answers->texts, text) : NULL;
    if (text && !kept) {
        kept = text_printable(answers->pool, text, strlen(text));
        map_put(answers->pool, &answers->texts, pool_strdup(answers->pool, text), (void *)kept);
    }
    return kept;
}

struct answer_place answers_place(struct answers *answers, const struct track *track) {
    return (struct answer_place){
        answers_keep(answers, track->device->machine), answers_keep(answers, track->device->key),
        answers_keep(answers, track_latest(track)->setup->device.vendor), track->device->candidate};
}

const struct moment *answers_moment(struct answers *answers, const struct track *track,
                                    size_t report) {
    const struct track_report *at = &track->reports.items[report];
    struct moment moment = {answers_keep(answers, at->run_id), night_name(answers->pool, at->night),
                            night_timestamp(answers->pool, at->started),
                            answers_keep(answers, setup_driver(at->setup)),
                            answers_keep(answers, at->link)};
    return pool_copy(answers->pool, &moment, sizeof moment);
}

cause_list answers_causes(struct answers *answers, cause_list causes) {
    cause_list kept = {0};
    LIST_EACH (cause, causes)
        LIST_PUSH(answers->pool, kept,
                  (struct cause){answers_keep(answers, cause->what),
                                 answers_keep(answers, cause->from),
                                 answers_keep(answers, cause->to)});
    return kept;
}
