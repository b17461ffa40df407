/* Lines of a journal, for tests that make up runs. */
#pragma once

#include "model/record.h"

static inline json_t *bare_record(enum record_type type, enum side_id side, const char *device) {
    return record_to_json(&(struct record){type, side, .device = device});
}

static inline json_t *result_record(enum side_id side, const char *device,
                                    const struct result *result) {
    return record_to_json(&(struct record){RECORD_RESULT, side, device, .result = result});
}
