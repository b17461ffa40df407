#include "model/message.h"

static const char *const op_names[] = {"devices", "load", "open",     "identify", "abilities",
                                       "proof",   "case", "stand-in", NULL};
static const char *const type_names[] = {"progress", "begin", "sample", "check", "end", NULL};

static const struct layout_field trace_fields[] = {
    FIELD(trace_request, path),
    FIELD(trace_request, check),
    FIELD(trace_request, source),
    FIELD(trace_request, metric),
};
static const struct layout trace = STRUCT_LAYOUT(trace_request, trace_fields);

static const struct layout_field request_fields[] = {
    FIELD_OF(request, trace, POINTER_TO(trace)),
    FIELD_OF(request, device, POINTER_TO(device_layout)),
    FIELD(request, formats),
    FIELD_OF(request, op, CHOICE_OF(op_names)),
    FIELD_AS(request, text, "case", false),
    FIELD(request, library),
    FIELD(request, index),
    FIELD(request, name),
    FIELD(request, platform),
    FIELD(request, number),
    FIELD(request, scratch),
    FIELD_OF(request, tier, CHOICE_OF(tier_names)),
    FIELD(request, seed),
    FIELD(request, stage),
    FIELD(request, outputs),
    FIELD(request, explore),
    FIELD(request, settled),
    FIELD(request, fatal),
    FIELD(request, suspects),
    FIELD(request, known),
    FIELD(request, split),
    FIELD(request, settings),
};
const struct layout request_layout = STRUCT_LAYOUT(request, request_fields);

static const struct layout_field sample_fields[] = {
    FIELD_OF(sample, unit, CHOICE_OF(unit_names)),
    FIELD(sample, metric),
    FIELD(sample, value),
    FIELD(sample, higher_is_better),
    FIELD(sample, not_gated),
};
const struct layout sample_layout = STRUCT_LAYOUT(sample, sample_fields);

static const struct layout_field answer_fields[] = {
    FIELD_OF(answer, devices, LIST_OF(device_layout)),
    FIELD(answer, platforms),
    FIELD(answer, load_error),
    FIELD(answer, library_file),
    FIELD(answer, libraries),
    FIELD(answer, abilities),
    FIELD(answer, more_limits),
    FIELD(answer, image_formats),
    FIELD(answer, host_memory),
    FIELD(answer, settings),
};
const struct layout answer_layout = STRUCT_LAYOUT(answer, answer_fields);

static const struct layout_field message_fields[] = {
    FIELD_OF(message, type, CHOICE_OF(type_names)),
    FIELD_OF(message, status, CHOICE_OF(status_names)),
    FIELD_OF(message, stage, CHOICE_OF(failure_stage_names)),
    FIELD_OF(message, facts, POINTER_TO(facts_layout)),
    FIELD(message, at),
    FIELD(message, check),
    FIELD(message, message),
    FIELD(message, symptoms),
    FIELD(message, wrong),
    FIELD(message, error),
    FIELD(message, evidence),
};
const struct layout message_layout = STRUCT_LAYOUT(message, message_fields);
