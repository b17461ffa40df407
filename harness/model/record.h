/* One line of a journal. docs/formats.md lists them. */
#pragma once

#include "model/run.h"

enum record_type {
    RECORD_RUN,
    RECORD_CASE,
    RECORD_NOTE,
    RECORD_PROBLEM,
    RECORD_RESUME,
    RECORD_END,
    RECORD_WAIVER,
    /* From here on they belong to a side, */
    RECORD_SIDE,
    RECORD_DEVICE,
    /* and to one of its devices, */
    RECORD_RULES,
    RECORD_PROOF,
    /* and to a case. */
    RECORD_BEGIN,
    RECORD_ABANDON,
    RECORD_ATTEMPT,
    RECORD_RESULT,
};

/* Each type uses only the fields that name it. */
struct record {
    enum record_type type;
    enum side_id side;
    const char *device, *case_name;
    const struct run_info *run;
    const struct planned_case *planned;
    const struct waiver *waiver;
    const struct side_info *side_info;
    struct device_info *info;
    const struct device_rules *rules;
    /* Of a result or an attempt. `more` is set on all but a case's last result. */
    const struct result *result;
    bool more;
    /* Of a note or a problem; and of a proof. */
    const char *message, *failure;
    bool taints;
    /* Of the end. */
    struct maybe_flag finished;
    struct maybe_number duration_s;
};

/* A new object. */
json_t *record_to_json(const struct record *record);
/* Returns NULL, or why it is no record. A result is put in `room`, and all else in the pool. */
const char *record_from_json(struct decoder decoder, const json_t *json, struct record *record,
                             struct result *room);

/* Applies a line of a journal. Returns NULL, or why it makes no sense here. */
const char *run_apply(struct run *run, const json_t *json);
