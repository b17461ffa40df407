/* Records a case's OpenCL calls and expectations, for `clgate repro`.
 * Calls are seen by themselves. A case tells the trace the rest, through the functions below, all
 * of which do nothing unless a trace is being recorded. */
#pragma once

#include "base/units.h"
#include "model/data/compare.h"
#include "model/device.h"
#include "opencl/device.h"

struct trace_params {
    /* Gets each record as it happens; see record/encoding.h. */
    const char *path;
    /* The one check to record, or NULL; and where the name of the running check is kept. */
    const char *check;
    const char *const *running_check;
    /* The metric to time, or NULL. */
    const char *metric;
    /* From which a binary is made again on another driver. */
    const char *source, *options;
    const struct ocl_device *device;
    cl_context context;
    cl_command_queue queue;
};

/* Lasts until the process ends. False, with errno set, when the file cannot be made. */
bool trace_start(const struct trace_params *params);
bool trace_is_recording(void);
/* When the case is over. */
void trace_flush(void);

/* Replaces the driver with one that computes nothing and is taken to be right. It has the limits
 * of `info`, and offers `formats`: the codes of an order and a type, in turn. */
const struct ocl_device *trace_stand_in(struct pool *pool, const struct device_info *info,
                                        const count_list *formats);

/* Names and types the first `bytes` at `data`, for the next call that is given them. */
void trace_describe(const void *data, size_t bytes, const char *label,
                    const struct scalar_type *type);
/* Memory from malloc that the device is to use in place. */
void trace_share(const void *memory, size_t bytes);
/* The host has copied from or to memory that the device shares. A mapped image is copied whole,
 * without its padding. */
void trace_copied(const void *to, const void *from, size_t bytes);
/* What follows cannot be said in a trace. */
void trace_refuse(const char *why);

/* Comes before the comparison itself, since the stand-in then supplies the right values. */
void trace_expect(const char *label, const struct comparison *comparison);

/* One value, which may lie from `low` to `high`, or also be zero. Equal bounds tell -0 from +0,
 * and NaN bounds ask for a NaN. */
struct trace_range {
    const void *element;
    const struct scalar_type *type;
    long double low, high;
    bool or_zero;
    /* Of a field within the element; a `width` of 0 means all of it. */
    unsigned shift, width;
};

/* Each of these returns `holds`, the case's own finding, or true for the stand-in. */
bool trace_expect_range(bool holds, const char *label, const struct trace_range *range);
/* Of the last call. */
bool trace_expect_code(bool holds, cl_int wanted);
/* Of the last call, a query of `object`. */
bool trace_expect_answer(bool holds, const void *object, const char *query, size_t size,
                         uint64_t expected);
bool trace_expect_printed(bool holds, const char *expected, bool any_line_order);
bool trace_expect_log(bool holds, cl_program program, const char *part);

/* The calls up to the end of the next lap are one round of many. */
void trace_round_begins(void);
/* Between two readings of clock_now. */
void trace_lap(double from, double to);
/* A figure that was worked out from the laps so far. */
void trace_sample(const char *metric, enum unit unit, double value);
