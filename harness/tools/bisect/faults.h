/* Reads the runs of a bisection: which faults they show, and on which drivers. */
#pragma once

#include "tools/bisect/bisection.h"

/* Brings `faults` up to date with the visits. */
void faults_update(struct bisection *bisection);
/* Whether this driver gave a clear verdict on the case, and if not, why. */
const char *faults_doubt(const struct bisection *bisection, size_t driver, size_t case_index);

enum { FLAKE_REPEAT = 30 };
/* A skip or a lapse, which is a fault only where an older driver did better. */
bool fault_is_loss(const struct fault *fault);
bool fault_is_real(const struct fault *fault);
/* The run in which a real fault's first bad driver shows it, or NULL. */
const char *fault_folder(const struct bisection *bisection, const struct fault *fault);
