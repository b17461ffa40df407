/* A unit test file defines `unit_tests`, and is linked with a main that runs them under CUnit. */
#pragma once

#include "base/pool.h"

#include <CUnit/CUnit.h>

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
