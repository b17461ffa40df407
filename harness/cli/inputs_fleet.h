/* What being part of a fleet means for one run. */
#pragma once

#include "cli/command.h"
#include "engine/host_lock.h"

/* Takes the driver, variables and devices that the fleet declares for this machine. */
void inputs_adopt_machine(struct invocation *call, const char *name);
/* The lock of a shard or of a run with --lock; else NULL. */
struct host_lock *inputs_host_lock(const struct invocation *call);
/* Adds to a shard's run record what `merge` needs to prove that the shards cover the selection. */
void inputs_record_whole(json_t *record, const case_list *suite, const struct selection *selection);
