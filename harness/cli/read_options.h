/* Reads options from the command line and from clgate.yaml, by their tables. */
#pragma once

#include "cli/options.h"

/* `words` are those after the command's name. The command line wins over the settings file. */
struct options options_read(struct pool *pool, struct diag *diag, enum command_id command,
                            char *const *words, size_t count);
/* It need not exist. */
const char *options_settings_file(const struct options *options);
/* Whether the command line has that option. */
bool options_have(const struct options *options, const char *name);
/* What a resumed run is to inherit, which is nothing of uploads. */
list_table options_to_inherit(struct pool *pool, const struct options *options);
/* Takes over the inherited options that the command line does not give again, and reads the
 * settings anew. */
void options_inherit(struct pool *pool, struct diag *diag, struct options *options,
                     const list_table *inherited);
void options_print_help(FILE *out, enum command_id command);
