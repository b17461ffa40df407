/* This process: what it was started with, and what it holds. */
#pragma once

#include "base/pool.h"

int self_pid(void);
/* The words with which it was started. */
string_list self_command(struct pool *pool);
/* Its NAME=VALUE entries, borrowed. */
string_list self_environment(struct pool *pool);
/* Ends it by that signal, whatever handler a library has set. */
_Noreturn void self_die_of(int signal_number);
