/* Gathers what Oclgrind, the failing driver and the other drivers make of a case. */
#pragma once

#include "tools/why/lineup.h"
#include "tools/why/simulator.h"

struct testimony {
    const struct found_device *device;
    const struct outcome *outcome;
    /* Its maker is not the suspect's. */
    bool is_independent;
};

struct inquest {
    struct pool *pool;
    const struct repro_subject *subject;
    /* May be NULL. */
    const struct simulator *simulator;
    struct attempt attempt;
    /* The case states no values, so it is held to Oclgrind's. */
    bool expects_simulated;
    clue_list evidence;

    struct simulation simulation;
    const struct found_device *suspect;
    /* On the suspect: how it failed again, and how it did without optimisation. Either may be NULL.
     */
    const struct outcome *failure, *unoptimised;
    LIST(struct testimony) others;
};

struct inquest inquest_open(struct pool *pool, const struct repro_subject *subject,
                            const struct simulator *simulator, double timeout);
void inquest_simulate(struct inquest *inquest);
void inquest_ask_drivers(struct inquest *inquest, const struct lineup_params *params);
/* Another driver that passes, of another maker if there is one; or NULL. */
const struct found_device *inquest_witness(const struct inquest *inquest);
