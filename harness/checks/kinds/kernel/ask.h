/* What `clgate new` asks of a driver. It sends a kernel case with the key `ask`, which no case
 * file may have, and reads the answer from the result's facts. */
#pragma once

#include "checks/kinds/kernel/prepared.h"

/* The fact "signatures": for each kernel its "name", "work_group_size", "required_local" and
 * "arguments", each of which has "name", "type", "space", "access" and "const". */
void ask_signatures(struct job *job);
/* After a launch: writes each argument that changed to the job's scratch folder. The fact
 * "outputs" gives its "position", "name" and "path", the size of a "typical" value, and the
 * "share" of it by which a value may be off. */
void ask_outputs(const struct prepared *run);
