/* What the files of `clgate history` share. */
#pragma once

#include "cli/command.h"
#include "output/history/history.h"

/* The operands after the subcommand's name. */
string_list history_operands(const struct invocation *call);
struct history *history_open_named(const struct invocation *call, bool create);
/* Reports the history's fault, if it has one, and returns the exit code. */
enum exit_code history_exit_code(const struct invocation *call, const struct history *history);

/* history_add.c */
enum exit_code history_command_add(struct invocation *call);
enum exit_code history_command_remove(struct invocation *call);
