/* Starts a trace, and takes down what a case says beside its calls. */
#include "opencl/trace.h"

#include "base/text.h"
#include "opencl/record/call.h"
#include "opencl/record/memory.h"
#include "opencl/trace/data.h"
#include "opencl/trace/state.h"

/* Does something with the locked `recorder`, if it belongs in the trace. */
#define TRACED(...)                                                                                \
    for (struct ocl_recorder *recorder = trace_enter(); recorder; recorder = NULL, trace_leave())  \
    __VA_ARGS__

static ocl_layer below;

static uint64_t traced_call(struct ocl_invocation given) {
    struct ocl_recorder *recorder = trace_enter();
    if (!recorder)
        return below(given);
    trace_leave();
    return recorder_call(recorder, below, given);
}

bool trace_start(const struct trace_params *params) {
    FILE *file = fopen(params->path, "wbe");
    if (!file)
        return false;
    struct ocl_recorder *recorder = recorder_new(pool_new(), file);
    recorder->describe = trace_described_data;
    recorder_lock(recorder);
    recorder_give(recorder, params->device->platform, "platform");
    recorder_give(recorder, params->device->id, "device");
    recorder_give(recorder, params->context, "context");
    recorder_give(recorder, params->queue, "queue");
    if (params->source)
        RECORD(recorder, BINARY_SOURCE, operand_text(params->source),
               operand_text(params->options));
    recorder_unlock(recorder);
    trace_state.recorder = recorder;
    trace_state.params = *params;
    below = ocl_add_layer(traced_call);
    return true;
}

void trace_refuse(const char *why) {
    TRACED(RECORD(recorder, REFUSE, operand_text(why)));
}

void trace_share(const void *memory, size_t bytes) {
    TRACED(RECORD(
        recorder, REQUIRE,
        operand_function("has_svm", OPERANDS(recorder->scratch,
                                             operand_name("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM")))));
    TRACED(host_output(recorder, memory, bytes, true));
}

void trace_copied(const void *to, const void *from, size_t bytes) {
    TRACED(host_copied(recorder, to, from, bytes));
}

void trace_round_begins(void) {
    TRACED(recorder_add(recorder, (struct ocl_record){.kind = OCL_RECORD_ROUND}));
}

void trace_lap(double from, double to) {
    TRACED(RECORD(recorder, LAP, operand_real(from), operand_real(to)));
}

void trace_sample(const char *metric, enum unit unit, double value) {
    if (text_equal(metric, trace_state.params.metric))
        TRACED(RECORD(recorder, SAMPLE, operand_real(value), operand_number(unit)));
}
