#include "checks/probes/api/sequences/edges.h"

/* One that is at most `most`; half the time among the two largest. */
static uint64_t power_of_two(struct rng *rng, uint64_t most) {
    uint64_t top = 63 - (uint64_t)__builtin_clzll(most);
    uint64_t below = rng_below(rng, seq_one_in(rng, 2) && top ? 2 : top + 1);
    return (uint64_t)1 << (top - below);
}

uint64_t seq_edge_length(struct rng *rng, uint64_t most) {
    uint64_t near = rng_below(rng, 3), power = power_of_two(rng, most), any = rng_next(rng);
    const uint64_t choices[] = {1 + any % 8,      most,  most - near,     power + near - 1,
                                power + near - 1, power, 1 + any % power, 1 + any % most};
    uint64_t length = choices[rng_below(rng, sizeof choices / sizeof *choices)];
    return length && length <= most ? length : most;
}

uint64_t seq_edge_offset(struct rng *rng, uint64_t size, uint64_t length) {
    uint64_t last = size - length, power = power_of_two(rng, size), any = rng_next(rng);
    const uint64_t choices[] = {0,     last,           1 + any % 8,          last - 1 - any % 4,
                                power, power - length, power - any % length, any % (last + 1)};
    uint64_t offset = choices[rng_below(rng, sizeof choices / sizeof *choices)];
    return offset <= last ? offset : any % (last + 1);
}

uint64_t seq_edge_slack(struct rng *rng, uint64_t most) {
    uint64_t slack = seq_edge_length(rng, most ? most : 1);
    return most && !seq_one_in(rng, 3) ? slack : 0;
}
