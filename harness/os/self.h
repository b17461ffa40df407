/* This process: what it was started with, and how it sets itself up. */
#pragma once

#include "base/pool.h"

#include <stdio.h>

int self_pid(void);
/* The words with which it was started. */
string_list self_command(struct pool *pool);
/* Its NAME=VALUE entries, borrowed. */
string_list self_environment(struct pool *pool);
/* Those that it was started with, whatever a library has set since. */
string_list self_first_environment(struct pool *pool);
/* A descriptor that it was given to read, and that its children are not to get; or NULL. */
FILE *self_take_input(int fd);

/* A failure leaves its cause in errno. */
bool self_enter_folder(const char *path);
void self_forbid_core_files(void);
/* For the calling thread, whatever a library later does with setlocale. */
void self_keep_c_locale(void);
/* As if it had been asked to stop, by SIGTERM. */
void self_terminate(void);
/* Ends it by that signal, whatever handler a library has set. */
_Noreturn void self_die_of(int signal_number);
