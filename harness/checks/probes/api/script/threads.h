/* `together { A B }`. One thread at a time interprets, and gives way while it is in the driver. */
#pragma once

#include "checks/probes/api/script/script.h"

enum { MOST_SCRIPT_THREADS = 64 };

typedef struct value (*script_evaluator)(struct script_run *run, const struct term *term);

/* Evaluates each of the statements on a thread of its own, and waits for them all. */
void script_run_together(struct script_run *run, const term_list *statements,
                         script_evaluator evaluate);
