/* Holds a failure against the faults that the shipped baselines list for its driver. */
#pragma once

#include "tools/repro/subject.h"
#include "tools/why/clues.h"

/* Returns whether it is one of them, as only a shipped case's can be. For another, the clues name
 * those with its symptom and a built-in function in common. */
bool known_faults_match(struct pool *pool, const struct repro_subject *subject, clue_list *clues);
