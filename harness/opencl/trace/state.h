/* What the parts of the trace share. */
#pragma once

#include "opencl/record/recorder.h"
#include "opencl/trace.h"

extern struct trace_state {
    /* NULL unless a trace is being recorded. */
    struct ocl_recorder *recorder;
    struct trace_params params;
    bool standing_in;
} trace_state;

/* The locked recorder, if what happens now belongs in the trace; trace_leave must then follow. */
struct ocl_recorder *trace_enter(void);
/* The same, if a finding made now is that of the recorded result. */
struct ocl_recorder *trace_enter_to_expect(void);
void trace_leave(void);
