#include "checks/probes/guest/script.h"

const char *const habit_names[] = {"plain", "configured", "trapping", "ignoring-children", NULL};
const char *const ending_names[] = {"released",      "unreleased",    "busy", "released-at-exit",
                                    "loader-closed", "driver-closed", NULL};
const char *const step_words[] = {
    "starting",  "opening the loader", "listing platforms", "making a context", "building",
    "launching", "releasing",          "unloading",         "exiting",          "ending",
    NULL};
const char *const aspect_names[] = {"signal-handlers",
                                    "signal-masks",
                                    "floating-point",
                                    "locale",
                                    "environment",
                                    "folder",
                                    "limits",
                                    "scheduling",
                                    "random-numbers",
                                    "descriptors",
                                    "threads",
                                    "output",
                                    NULL};

static const struct layout_field script_fields[] = {
    FIELD_OF(application_script, habit, CHOICE_OF(habit_names)),
    FIELD_OF(application_script, until, CHOICE_OF(step_words)),
    FIELD_OF(application_script, ending, CHOICE_OF(ending_names)),
    FIELD(application_script, watches),
    FIELD(application_script, device),
    FIELD(application_script, source),
    FIELD(application_script, options),
};
const struct layout application_script_layout = STRUCT_LAYOUT(application_script, script_fields);

static const struct layout_field event_fields[] = {
    FIELD_OF(application_event, step, CHOICE_OF(step_words)),
    FIELD(application_event, lapse),
    FIELD_OF(application_event, aspect, CHOICE_OF(aspect_names)),
    FIELD(application_event, weight),
    FIELD(application_event, output),
    FIELD(application_event, failure),
    FIELD(application_event, build_log),
    FIELD(application_event, symptoms),
    FIELD(application_event, stage),
};
const struct layout application_event_layout = STRUCT_LAYOUT(application_event, event_fields);
