/* A unit test file defines `unit_tests`, and is linked with a main that runs them under CUnit. */
#pragma once

#include "base/pool.h"

#include <CUnit/CUnit.h>

/* Of the seeds of a long loop, how many to try: sanitizers make each thirty times as slow. */
#ifdef CLGATE_SANITIZE
#define UNIT_SEEDS(count) ((count) / 10)
#else
#define UNIT_SEEDS(count) (count)
#endif

struct unit_test {
    const char *name;
    void (*run)(void);
};

#define UNIT_TEST(function)                                                                        \
    { #function, function }

/* Ends with {0}. */
extern const struct unit_test unit_tests[];
/* New for each test. */
extern struct pool *test_pool;
