/* What a gate's old driver was seen not to repeat, kept in the scratch folder for the new side. */
#pragma once

#include "checks/kinds/capture/scores.h"

void unsteady_load(struct scoreboard *board);
/* Adds a file for each spread that has grown much. */
void unsteady_note(struct scoreboard *board, struct kernel_score *score, size_t memory,
                   size_t spread);
