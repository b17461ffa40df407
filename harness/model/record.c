#include "model/record.h"

#include "base/text.h"

enum { JOURNAL_SCHEMA = 1 };

static const char *const type_names[] = {
    "run",    "case",  "note",  "problem", "resume",  "end",     "waiver", "side",
    "device", "rules", "proof", "begin",   "abandon", "attempt", "result", NULL};

static const struct layout_field fields[] = {
    FIELD(record, device),
    FIELD_AS(record, case_name, "case", false),
    FIELD_OF(record, info, POINTER_TO(device_layout)),
    FIELD_OF(record, waiver, POINTER_TO(waiver_layout)),
    FIELD(record, more),
    FIELD(record, message),
    FIELD(record, failure),
    FIELD(record, taints),
    FIELD(record, finished),
    FIELD(record, duration_s),
};
static const struct layout own_fields = STRUCT_LAYOUT(record, fields);

json_t *record_to_json(const struct record *record) {
    json_t *json = json_pack("{ss}", "type", type_names[record->type]);
    if (record->type == RECORD_RUN)
        json_set_count(json, "schema", JOURNAL_SCHEMA);
    if (record->type >= RECORD_SIDE)
        json_set_text(json, "side", side_names[record->side]);
    json_t *parts[] = {codec_encode(&own_fields, record),
                       codec_encode(&run_info_layout, record->run),
                       codec_encode(&planned_case_layout, record->planned),
                       codec_encode(&side_info_layout, record->side_info),
                       codec_encode(&device_rules_layout, record->rules),
                       record->result ? result_to_json(record->result) : NULL};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        json_object_update(json, parts[i]);
        json_decref(parts[i]);
    }
    return json;
}

const char *record_from_json(struct decoder decoder, const json_t *json, struct record *record,
                             struct result *room) {
    int type = text_index(type_names, json_text(json, "type")),
        side = text_index(side_names, json_text(json, "side"));
    if (type < 0)
        return "unknown type of record";
    if (type >= RECORD_SIDE && side < 0)
        return "a record names no side";
    *record = (struct record){.type = (enum record_type)type,
                              .side = side < 0 ? SIDE_OLD : (enum side_id)side};
    codec_decode(decoder, &own_fields, json, record);
    if (type >= RECORD_BEGIN && !record->case_name)
        return "a record names no case";
    switch (record->type) {
    case RECORD_RUN:
        if (json_count(json, "schema") != JOURNAL_SCHEMA)
            return "the journal needs a newer clgate: this one reads schema 1";
        record->run = codec_decode_new(decoder, &run_info_layout, json);
        return record->run->id ? NULL : "the run has no id";
    case RECORD_CASE:
        record->planned = codec_decode_new(decoder, &planned_case_layout, json);
        return record->planned->name ? NULL : "a case has no name";
    case RECORD_WAIVER:
        return record->waiver ? NULL : "a record lacks its waiver";
    case RECORD_SIDE:
        record->side_info = codec_decode_new(decoder, &side_info_layout, json);
        return NULL;
    case RECORD_DEVICE:
        return record->info && record->info->key ? NULL : "a device has no key";
    case RECORD_RULES:
        record->rules = codec_decode_new(decoder, &device_rules_layout, json);
        return NULL;
    case RECORD_ATTEMPT:
    case RECORD_RESULT:
        record->result = room;
        return result_from_json(decoder, json, room) ? NULL : "a result has no valid status";
    default:
        return NULL;
    }
}
