/* One robust figure from repeating something in one process, by the host's clock or by events. */
#pragma once

#include "checks/job/objects.h"

struct timed_step {
    /* Returns false after failing the job. It must wait for whatever it wants timed. */
    bool (*run)(void *context);
    /* Optional, and not timed: comes before each run. */
    bool (*prepare)(void *context);
    void *context;
    /* It repeats for this long, and at least three times. */
    double seconds;
};

/* The median time of a run, after one that warms up. The job's queue is drained before each clock
 * starts, so earlier work is never billed to the step. NaN once the job has failed. */
double stopwatch_median(struct job *job, const struct timed_step *step);

/* Seconds since *mark, which then moves to now. */
double stopwatch_lap(double *mark);

/* Gives the job a queue that profiles, for the rest of the case. */
bool stopwatch_use_events(struct job *job);

typedef LIST(double) time_list;

/* The gaps between the four timestamps of many commands. */
struct event_times {
    time_list queued_to_submit, submit_to_start, start_to_end;
};

/* Takes in a finished command's event, and releases it. */
bool event_times_add(struct job *job, struct event_times *times, cl_event event);
/* Reports the median and returns it; an impossible one is rejected with its reason, as NaN. */
double event_times_sample(struct job *job, const char *metric, const time_list *gaps);
/* Notes when the events' time for one command cannot be squared with the host's. */
void event_times_cross_check(struct job *job, const char *what, double by_events, double by_host);
