/* Times a kernel case that has budgets. Every run starts from the case's own inputs. */
#pragma once

#include "checks/kinds/kernel/prepared.h"

/* Samples the metrics of a case with budgets, after its first run has passed. */
void prepared_time(struct prepared *run);
