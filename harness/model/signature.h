/* How a result failed, try by try. docs/verdicts.md says how two of these are compared. */
#pragma once

#include "base/codec.h"
#include "model/terms.h"

/* The process was ended from outside or starved of CPU time, so the try says little of the driver.
 */
#define SYMPTOM_KILLED "killed"
/* After it, a fresh process could not use the device. */
#define SYMPTOM_DEVICE_DOWN "device-down"

/* The failing tries that went alike. */
struct failure {
    enum status status;
    enum failure_stage stage;
    string_list symptoms;
    /* How many values were wrong, and how far off the worst was; 0 where that is not known. */
    size_t wrong;
    double error;
    size_t times;
};

struct signature {
    /* Passing and failing. 0 for a result that was stored without a signature. */
    size_t tries;
    LIST(struct failure) failures;
};

/* Counts its `times`, and copies what it keeps. Returns whether no earlier try went this way. */
bool signature_add(struct pool *pool, struct signature *signature, const struct failure *failure);
size_t signature_failing_tries(const struct signature *signature);
/* Whether its tries did not all go one way. */
bool signature_varies(const struct signature *signature);
bool signature_has_symptom(const struct signature *signature, const char *symptom);
/* Of all its failures, each once. */
string_list signature_symptoms(struct pool *pool, const struct signature *signature);
bool failure_is_alike(const struct failure *a, const struct failure *b);
/* Whether a valid call gave a code that NVIDIA's driver, once a kernel has faulted, gives to every
 * later call of the process. */
bool failure_may_spoil_process(enum failure_stage stage, const string_list *symptoms);

/* A new object; NULL where there is nothing to keep: no tries, or one that passed. */
json_t *signature_to_json(const struct signature *signature);
/* `json` may be NULL. */
struct signature signature_from_json(struct pool *pool, const json_t *json);
