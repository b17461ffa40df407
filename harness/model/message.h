/* What the supervisor and a worker say to each other; model/protocol.h has the channel. */
#pragma once

#include "model/device.h"
#include "model/result.h"

enum request_op {
    /* Lists them. */
    REQUEST_DEVICES,
    /* Loads the drivers, and takes no device. */
    REQUEST_LOAD,
    /* Takes a device. */
    REQUEST_OPEN,
    /* Builds a kernel, and lists the libraries that loaded. */
    REQUEST_IDENTIFY,
    /* Lists what the device offers. */
    REQUEST_ABILITIES,
    /* Builds a kernel and runs it. */
    REQUEST_PROOF,
    REQUEST_CASE,
    /* Takes no driver, but pretends to be a device, so that a case's calls can be recorded. */
    REQUEST_STAND_IN,
};

/* See struct trace_params. */
struct trace_request {
    const char *path, *check, *source, *metric;
};

struct request {
    enum request_op op;
    /* To list devices: the driver's. */
    const char *library;
    /* To open one: its index in its driver, and what it is called. */
    size_t index;
    const char *name, *platform;
    /* Of a proof: goes into its source, so that no compile cache can answer. */
    size_t number;

    /* Of a case. `outputs` is an enum outputs_step; `settled` are the checks to leave out. */
    const char *text, *scratch;
    enum tier tier;
    size_t seed, stage, outputs;
    double explore;
    string_list settled;
    /* Those of them that crashed or hung. */
    string_list fatal;
    /* Checks that crashed or hung, and are tried again. */
    string_list suspects;
    /* Patterns for the checks that the baselines know to fail. */
    string_list known;
    /* Each check gets a build of its own; and the GPU's settings are wanted. */
    bool split, settings;
    /* NULL unless its calls are to be recorded. */
    const struct trace_request *trace;

    /* Of a stand-in: what it pretends to be, and the order and type of each image format in turn.
     */
    const struct device_info *device;
    count_list formats;
};

enum message_type { MESSAGE_PROGRESS, MESSAGE_BEGIN, MESSAGE_SAMPLE, MESSAGE_CHECK, MESSAGE_END };

struct sample {
    const char *metric;
    enum unit unit;
    struct maybe_number value;
    bool higher_is_better, not_gated;
};

/* What the end of a request adds to its outcome. */
struct answer {
    string_list platforms;
    LIST(struct device_info) devices;
    /* Why the library does not load; and the file that it is. */
    const char *load_error, *library_file;
    string_list libraries;
    string_list abilities;
    count_table more_limits;
    text_table image_formats;
    bool host_memory;
    text_table settings;
};

/* A check begins, and ends with its outcome. The end closes every request, with its own. */
struct message {
    enum message_type type;
    /* On clock_now's clock. */
    struct maybe_number at;
    const char *check;
    enum status status;
    const char *message;
    enum failure_stage stage;
    string_list symptoms;
    size_t wrong;
    double error;
    /* With progress, it is for a crash or hang that may follow. */
    text_table evidence;
    const struct facts *facts;
};

extern const struct layout request_layout, message_layout, sample_layout, answer_layout;
