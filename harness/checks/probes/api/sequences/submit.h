/* Commands on memory that may be mapped, and that may go into a command buffer. */
#pragma once

#include "checks/probes/api/sequences/order.h"

/* Checks and writes what the host has mapped of it, and unmaps that. */
void seq_unmap(struct seq_draft *draft, struct seq_store *store);
/* Unmaps the effect's memory first. Gives NULL while a command buffer is being recorded. */
struct seq_command *seq_submit(struct seq_draft *draft, struct seq_call call,
                               const struct seq_effect *effect);
/* Adds `clCommandNAMEKHR` to the command buffer, after the command before. */
void seq_record(struct seq_draft *draft, const char *name, const char *arguments);
/* A read into a block of the host's or a write from one, which blocks or not as its arguments say.
 * All of the block is checked after a read. */
void seq_transfer(struct seq_draft *draft, struct seq_call call, const struct seq_effect *effect);
