/* The user's own commands in an upgrade. */
#pragma once

#include "tools/upgrade/state.h"

/* Whether the hook that an earlier clgate started, before it was killed, is still at work. */
bool hook_is_running(const struct upgrade *upgrade);

/* Counts the try in the state, then runs the command to its end. Returns NULL, or how it failed.
 * It keeps the terminal, so that sudo can ask, and is never killed: half an install is worse than a
 * slow one. If the state cannot be saved, nothing runs, and its diag says so. */
const char *hook_run(struct upgrade *upgrade, const string_list *command);
