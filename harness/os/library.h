/* Shared libraries, opened at run time. */
#pragma once

#include "base/pool.h"

/* NULL when it cannot be loaded; library_error then says why. The symbols of a `global` one also
 * serve those loaded later, as if the program had linked it. */
void *library_open(const char *name, bool global);
/* Undoes one opening of the library, whoever made it. Does nothing unless it is loaded. */
void library_close(const char *name);
/* Of the thread's last failure, and only until its next call here. */
const char *library_error(void);
/* NULL when the library is NULL or lacks the symbol. */
void *library_symbol(void *library, const char *name);
/* The file that this name was loaded from; NULL unless the process has loaded it already. */
const char *library_loaded_path(const char *name);
/* The file that holds this address, or NULL. */
const char *library_holding(const void *address);
/* Makes part of a library's constant data writable. */
bool library_unprotect(void *start, size_t bytes);
/* Whether the system has a library of this name, in an earlier version than the file. */
bool library_supersedes_system(struct pool *pool, const char *file, const char *name);
/* As library_loaded_path, but NULL too unless that is a later version than the system's own. */
const char *library_newer_than_system(struct pool *pool, const char *name);
/* The files of all that the process has loaded. */
string_list library_list_loaded(struct pool *pool);
/* The N of the C library's version, 2.N. */
long library_c_release(void);
