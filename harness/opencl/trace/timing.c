/* Finds the calls that a figure was measured over, and how it follows from their time. */
#include "opencl/trace/recorder.h"

#include <math.h>

struct lap {
    /* Lines of the trace. `round` is where its preparation starts, if it is repeated. */
    size_t round, from, to;
    bool repeated;
    double seconds;
};

static LIST(struct lap) laps;
static struct lap next;
static bool events_since_lap;

void timing_saw_events(void) {
    events_since_lap = true;
}

void trace_round_begins(void) {
    next = (struct lap){.round = recorder.lines.count, .repeated = true};
}

void trace_lap(double from, double to) {
    if (!recorder_enter())
        return;
    struct lap lap = next;
    lap.from = lap.to = recorder.lines.count;
    while (lap.from && recorder.lines.items[lap.from - 1] >= from)
        lap.from--;
    lap.seconds = to - from;
    LIST_PUSH(recorder.pool, laps, lap);
    next = (struct lap){0};
    events_since_lap = false;
    recorder_leave();
}

/* A lap, or several in a row, that took just this long. */
static bool find_lasting(double seconds, struct lap *found) {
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

static void write_timing(enum unit unit, double value) {
    bool rate = unit == UNIT_BYTES_PER_SECOND || unit == UNIT_OPS_PER_SECOND;
    struct lap lap;
    if (!rate && unit != UNIT_SECONDS) {
        trace_refuse("its metric is neither a time nor a rate");
        return;
    }
    if (rate || !find_lasting(value, &lap)) {
        if (!laps.count || events_since_lap) {
            trace_refuse("its metric is not timed by the host around OpenCL calls");
            return;
        }
        lap = laps.items[laps.count - 1];
    }
    json_t *record = json_object();
    json_set_count(record, "round", lap.repeated ? lap.round : lap.from);
    json_set_count(record, "from", lap.from);
    json_set_count(record, "to", lap.to);
    json_set_flag(record, "repeated", lap.repeated);
    json_set_flag(record, "rate", rate);
    json_set_number(record, "scale", rate ? value * lap.seconds : value / lap.seconds);
    recorder_write("timing", record);
}

void trace_sample(const char *metric, enum unit unit, double value) {
    if (!text_equal(metric, recorder.params.metric) || !recorder_enter())
        return;
    write_timing(unit, value);
    recorder_leave();
}
