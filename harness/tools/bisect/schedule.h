/* The order of a bisection's runs. Faults that want the same driver share one run of it. */
#pragma once

#include "tools/bisect/bisection.h"

/* Searches until every fault has its boundary. */
void bisection_search(struct bisection *bisection);
/* Tries only the last driver, with any before it as the reference for timings. */
enum sight bisection_judge_last(struct bisection *bisection);
