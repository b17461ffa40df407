#include "model/signature.h"

#include "base/text.h"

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

json_t *signature_to_json(const struct signature *signature) {
    if (signature->tries <= !signature->failures.count)
        return NULL;
    json_t *failures = json_array();
    LIST_EACH (failure, signature->failures) {
        json_t *json = json_pack("{ssssso}", "status", status_names[failure->status], "stage",
                                 failure_stage_names[failure->stage], "symptoms",
                                 json_from_list(&failure->symptoms));
        if (failure->wrong)
            json_set_count(json, "wrong", failure->wrong);
        if (failure->error > 0)
            json_set_number(json, "error", failure->error);
        json_set_count(json, "times", failure->times);
        json_array_append_new(failures, json);
    }
    return json_pack("{sIso}", "tries", (json_int_t)signature->tries, "failures", failures);
}

struct failure failure_from_json(struct pool *pool, const json_t *json) {
    int status = text_index(status_names, json_text(json, "status"));
    int stage = text_index(failure_stage_names, json_text(json, "stage"));
    return (struct failure){.status = status < 0 ? STATUS_FAIL : (enum status)status,
                            .stage = stage < 0 ? STAGE_UNKNOWN : (enum failure_stage)stage,
                            .symptoms = json_list(pool, json, "symptoms"),
                            .wrong = json_count(json, "wrong"),
                            .error = json_number_or(json, "error", 0),
                            .times = 1};
}

static size_t bounded_count(const json_t *json, const char *key) {
    enum { MOST_TRIES = 1000000 };
    return json_count(json, key) < MOST_TRIES ? json_count(json, key) : MOST_TRIES;
}

struct signature signature_from_json(struct pool *pool, const json_t *json) {
    struct signature signature = {0};
    const json_t *failures = json_object_get(json, "failures");
    for (size_t i = 0; i < json_array_size(failures); i++) {
        struct failure failure = failure_from_json(pool, json_array_get(failures, i));
        failure.times = bounded_count(json_array_get(failures, i), "times");
        signature.tries += failure.times;
        if (failure.times)
            LIST_PUSH(pool, signature.failures, failure);
    }
    if (bounded_count(json, "tries") > signature.tries)
        signature.tries = bounded_count(json, "tries");
    return signature;
}
