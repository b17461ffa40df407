/* Gives a capture's replay its scratch folder, through which a gate's old side hands its answers to
 * the new side. Both functions leave other cases alone. */
#pragma once

#include "engine/supervise/target.h"

/* It may first run the old side, where a resumed run has lost its answers. */
void replays_shape_request(const struct target *target, struct pool *pool,
                           const struct test_case *test, struct request *request);
/* After the new side gave wrong values: whether the old side turns out not to repeat them either,
 * so that the try is to be judged again. */
bool replays_learn_unsteadiness(const struct target *new, const struct test_case *test,
                                const struct exchange *exchange);
