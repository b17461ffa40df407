/* How fast the host is just now, by work that no driver takes part in. It takes about 3 ms. */
#pragma once

/* In seconds. */
struct pace {
    /* A fixed loop, whose time follows the CPU's clock. */
    double loop;
    /* A word passed to another core and back; 0 where there is no other. A virtual machine's cores
     * move on their host, and what threads do together then takes twice or half as long. */
    double handoff;
};

struct pace pace_measure(void);
