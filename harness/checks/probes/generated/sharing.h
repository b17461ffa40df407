/* Statements in which work-items have to do with each other. Where one is not possible, each adds
 * an ordinary update. */
#pragma once

#include "checks/probes/generated/expression.h"

/* Reads another work-item's part of a local or global variable, between two barriers. */
gen_statement_maker gen_add_exchange;
/* On a shared counter, or with its result used, on the work-item's own memory. */
gen_statement_maker gen_add_atomic;
/* A sub-group function. */
gen_statement_maker gen_add_collective;
