/* A setup is what a device ran with: its driver, the OS kernel, the host's settings, and
 * what excused its failures. */
#pragma once

#include "judge/standing.h"
#include "model/device.h"
#include "model/result.h"

struct setup {
    /* Only the part that setup_layout lists is stored. */
    struct device_info device;
    const char *clgate;
    text_table settings;
    /* Of the whole run. */
    standing_list standings;
};

/* Something that differs between two runs, and so may explain a change. */
struct cause {
    const char *what, *from, *to;
};
typedef LIST(struct cause) cause_list;

/* The brief one leaves out the long lists: what the device offers, and the standings. */
extern const struct layout setup_layout, setup_brief_layout, causes_layout;

/* Takes in the settings of a timed result. `conditions` may be NULL. */
void setup_add_conditions(struct pool *pool, struct setup *setup,
                          const struct conditions *conditions);
/* Only timed cases read the settings, so a setup without them inherits the last known ones. */
const struct setup *setup_after(struct pool *pool, const struct setup *setup,
                                const struct setup *previous);
const char *setup_driver(const struct setup *setup);

cause_list setup_causes(struct pool *pool, const struct setup *before, const struct setup *after);
/* Adds nothing where they are equal. Either may be NULL. */
void causes_add(struct pool *pool, cause_list *causes, const char *what, const char *from,
                const char *to);
