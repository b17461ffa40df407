#include "model/signature.h"

#include "base/text.h"

bool failure_may_spoil_process(enum failure_stage stage, const string_list *symptoms) {
    LIST_EACH (symptom, *symptoms)
        if (text_ends_with(*symptom, "/CL_OUT_OF_RESOURCES") ||
            text_ends_with(*symptom, "/CL_INVALID_COMMAND_QUEUE"))
            return stage != STAGE_VALUES;
    return false;
}

bool failure_is_alike(const struct failure *a, const struct failure *b) {
    bool alike = a->status == b->status && a->stage == b->stage && a->wrong == b->wrong &&
                 a->error == b->error && a->symptoms.count == b->symptoms.count;
    LIST_EACH (symptom, a->symptoms)
        alike = alike && text_list_has(&b->symptoms, *symptom);
    return alike;
}

static void add_symptoms(struct pool *pool, string_list *to, const string_list *symptoms) {
    LIST_EACH (symptom, *symptoms)
        if (!text_list_has(to, *symptom))
            LIST_PUSH(pool, *to, pool_strdup(pool, *symptom));
}

bool signature_add(struct pool *pool, struct signature *signature, const struct failure *failure) {
    struct failure kept = *failure;
    kept.symptoms = (string_list){0};
    add_symptoms(pool, &kept.symptoms, &failure->symptoms);
    signature->tries += kept.times;
    LIST_EACH (known, signature->failures) {
        if (failure_is_alike(known, &kept)) {
            known->times += kept.times;
            return false;
        }
    }
    LIST_PUSH(pool, signature->failures, kept);
    return true;
}

size_t signature_failing_tries(const struct signature *signature) {
    size_t count = 0;
    LIST_EACH (failure, signature->failures)
        count += failure->times;
    return count;
}

bool signature_varies(const struct signature *signature) {
    return signature->failures.count && signature->failures.items[0].times < signature->tries;
}

bool signature_has_symptom(const struct signature *signature, const char *symptom) {
    LIST_EACH (failure, signature->failures)
        if (text_list_has(&failure->symptoms, symptom))
            return true;
    return false;
}

string_list signature_symptoms(struct pool *pool, const struct signature *signature) {
    string_list symptoms = {0};
    LIST_EACH (failure, signature->failures)
        add_symptoms(pool, &symptoms, &failure->symptoms);
    return symptoms;
}

static const struct layout_field failure_fields[] = {
    FIELD_OF(failure, status, CHOICE_OF(status_names)),
    FIELD_OF(failure, stage, CHOICE_OF(failure_stage_names)),
    FIELD_ALWAYS(failure, symptoms),
    FIELD(failure, wrong),
    FIELD(failure, error),
    FIELD_ALWAYS(failure, times),
};
static const struct layout failure_layout = STRUCT_LAYOUT(failure, failure_fields);

static const struct layout_field fields[] = {
    FIELD_ALWAYS(signature, tries),
    FIELD_ALWAYS_OF(signature, failures, LIST_OF(failure_layout)),
};
static const struct layout layout = STRUCT_LAYOUT(signature, fields);

json_t *signature_to_json(const struct signature *signature) {
    if (signature->tries <= !signature->failures.count)
        return NULL;
    return codec_encode(&layout, signature);
}

static size_t bounded(size_t tries) {
    enum { MOST_TRIES = 1000000 };
    return tries < MOST_TRIES ? tries : MOST_TRIES;
}

struct signature signature_from_json(struct pool *pool, const json_t *json) {
    struct signature stored = {0}, signature = {0};
    codec_decode((struct decoder){.pool = pool}, &layout, json, &stored);
    LIST_EACH (failure, stored.failures) {
        failure->status = failure->status == STATUS_PASS ? STATUS_FAIL : failure->status;
        failure->times = bounded(failure->times);
        signature.tries += failure->times;
        if (failure->times)
            LIST_PUSH(pool, signature.failures, *failure);
    }
    if (bounded(stored.tries) > signature.tries)
        signature.tries = bounded(stored.tries);
    return signature;
}
