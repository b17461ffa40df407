/* Whether more samples of a timed case could still change what blocks. */
#pragma once

#include "judge/timing.h"

enum need { NEED_NOTHING, NEED_MORE, NEED_MORE_AFTER_PAUSE };

/* `rounds` is the number of processes, or pairs, taken so far. A run is not thorough by itself
 * where the user has said how many samples to take. */
enum need need_of(const struct timing_inputs *inputs, size_t rounds, bool may_be_thorough);
