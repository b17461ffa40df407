/* Quantities as people write them ("500us", "4 GB/s", "10%"), held in base units. */
#pragma once

#include "base/pool.h"

enum unit {
    UNIT_NONE, /* a count or a ratio */
    UNIT_SECONDS,
    UNIT_BYTES,
    UNIT_BYTES_PER_SECOND,
    UNIT_OPS_PER_SECOND,
};

/* "", "s", "B", "B/s", "op/s"; NULL-terminated. */
extern const char *const unit_names[];

struct quantity {
    double value;
    enum unit unit;
};

bool quantity_parse(const char *text, struct quantity *quantity);
/* Three significant digits and the handiest prefix. */
const char *quantity_format(struct pool *pool, double value, enum unit unit);
/* How to write one, for error messages. */
const char *unit_example(enum unit unit);

static inline size_t round_up(size_t value, size_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}
