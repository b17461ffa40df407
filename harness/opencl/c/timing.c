#include "opencl/c/timing.h"

#include "base/units.h"

#include <math.h>

typedef LIST(struct timed_span) timed_span_list;

static double real_at(const struct ocl_record *record, size_t index) {
    return (double)scalar_value(SCALAR(DOUBLE), operand_at(record->operands, index).number);
}

/* A lap, or several in a row, that took just this long. */
static bool find_lasting(timed_span_list laps, double seconds, struct timed_span *found) {
    for (size_t first = 0; first < laps.count; first++) {
        *found = laps.items[first];
        for (size_t last = first; last < laps.count; last++) {
            found->to = laps.items[last].to;
            found->seconds += last > first ? laps.items[last].seconds : 0;
            if (fabs(found->seconds - seconds) <= 1e-9 * seconds)
                return true;
        }
    }
    return false;
}

const char *timed_span_of(struct pool *pool, ocl_record_list records,
                          const struct ocl_record *sample, struct timed_span *span) {
    timed_span_list laps = {0};
    struct timed_span lap = {0};
    bool events_since_lap = false;
    for (const struct ocl_record *record = records.items; record < sample; record++) {
        events_since_lap = events_since_lap || record->call == OCL_CALL_clGetEventProfilingInfo;
        if (record->kind == OCL_RECORD_ROUND)
            lap = (struct timed_span){.round = record->sequence, .repeated = true};
        if (record->kind != OCL_RECORD_LAP)
            continue;
        lap.from = lap.to = record->sequence;
        while (lap.from && records.items[lap.from - 1].time >= real_at(record, 0))
            lap.from--;
        lap.round = lap.repeated ? lap.round : lap.from;
        lap.seconds = real_at(record, 1) - real_at(record, 0);
        LIST_PUSH(pool, laps, lap);
        lap = (struct timed_span){0};
        events_since_lap = false;
    }
    double figure = real_at(sample, 0);
    uint64_t unit = operand_at(sample->operands, 1).number;
    bool rate = unit == UNIT_BYTES_PER_SECOND || unit == UNIT_OPS_PER_SECOND;
    if (!rate && unit != UNIT_SECONDS)
        return "its metric is neither a time nor a rate";
    if (rate || !find_lasting(laps, figure, span)) {
        if (!laps.count || events_since_lap)
            return "its metric is not timed by the host around OpenCL calls";
        *span = laps.items[laps.count - 1];
    }
    span->rate = rate;
    span->scale = rate ? figure * span->seconds : figure / span->seconds;
    return NULL;
}
