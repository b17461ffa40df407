/* Answers about which devices have an extension, a feature or an ability. */
#include "output/history/answers_features.h"

#include "base/text.h"
#include "model/selection.h"
#include "output/history/answers.h"
#include "output/history/intake.h"

string_list offers_of(struct pool *pool, const struct device_info *device, enum offer_list list) {
    string_list lists[OFFER_LISTS] = {device->extensions, device->features, device->abilities};
    if (list == OFFER_IMAGES && device->images.value)
        LIST_PUSH(pool, lists[list], "images");
    if (list == OFFER_IMAGES && device->images.given)
        LIST_MARK_GIVEN(pool, lists[list]);
    return lists[list];
}

static void answer_device(const struct inquiry *inquiry, struct track *track, void *context) {
    struct answers *answers = context;
    if (!answers_track_counts(inquiry, track) || text_equal(track->device->key, INTAKE_NO_DEVICE))
        return;
    struct answer_feature feature = {
        .latest = answers_moment(answers, track, track->reports.count - 1),
        .device = codec_copy(answers->pool, &device_layout, &track_latest(track)->setup->device)};
    LIST_PUSH(answers->pool, answers->list,
              (struct history_answer){.place = answers_place(answers, track), .feature = feature});
}

/* Sorted. */
static string_list all_names(struct pool *pool, const answer_list *devices, enum offer_list list) {
    string_list names = {0};
    LIST_EACH (answer, *devices) {
        string_list offered = offers_of(pool, answer->feature.device, list);
        LIST_EACH (name, offered)
            if (!text_list_has(&names, *name))
                LIST_PUSH(pool, names, *name);
    }
    text_sort(&names);
    return names;
}

/* A glob, an extension's whole name, or words that the name holds, such as "3D image writes". */
static bool asks_for(struct pool *pool, const char *pattern, const char *name) {
    if (strpbrk(pattern, "*?["))
        return name_matches(pattern, name);
    if (strncasecmp(pattern, "cl_", strlen("cl_")) == 0)
        return strcasecmp(pattern, name) == 0;
    string_list words = text_split(pool, pattern, " ");
    LIST_EACH (word, words)
        if (!strcasestr(name, *word))
            return false;
    return true;
}

static void answer_name(struct answers *answers, const answer_list *devices, const char *name,
                        enum offer_list list) {
    LIST_EACH (device, *devices) {
        struct history_answer answer = *device;
        string_list offered = offers_of(answers->pool, device->feature.device, list);
        answer.name = answers_keep(answers, name);
        answer.feature.has =
            (struct maybe_flag){text_list_has(&offered, name), LIST_IS_GIVEN(offered)};
        LIST_PUSH(answers->pool, answers->list, answer);
    }
}

/* A pattern that nothing matches is itself what every device lacks. */
static void answer_each_name(const struct inquiry *inquiry, struct answers *answers) {
    struct pool *pool = answers->pool;
    const string_list *patterns = &inquiry->question.patterns;
    answer_list devices = answers->list;
    answers->list = (answer_list){0};
    bool *matched = POOL_ARRAY(pool, bool, patterns->count);
    for (enum offer_list list = OFFER_EXTENSIONS; list < OFFER_LISTS; list++) {
        string_list names = all_names(pool, &devices, list);
        LIST_EACH (name, names) {
            bool wanted = !patterns->count;
            for (size_t i = 0; i < patterns->count; i++)
                if (asks_for(pool, patterns->items[i], *name))
                    wanted = matched[i] = true;
            if (wanted)
                answer_name(answers, &devices, *name, list);
        }
    }
    for (size_t i = 0; i < patterns->count; i++)
        if (!matched[i])
            answer_name(answers, &devices, patterns->items[i], OFFER_EXTENSIONS);
}

static const struct layout_field feature_fields[] = {
    FIELDS_OF(history_answer, place, &answer_place_layout),
    FIELD(history_answer, name),
    ANSWER_FIELD(feature, has),
    ANSWER_MOMENT(feature, latest),
};

const struct topic topic_features = {"features", answer_device,
                                     STRUCT_LAYOUT(history_answer, feature_fields),
                                     .finish = answer_each_name};
