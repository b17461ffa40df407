/* Runs a case's checks over its types and widths, many to a program, and reports each by itself. */
#pragma once

#include "checks/probes/language/form.h"
#include "checks/probes/probe.h"

/* The parameters that every builtin probe takes. */
#define SWEEP_KEYS "types", "widths", "values", "pack"

typedef LIST(const struct scalar_type *) type_list;
typedef LIST(enum rounding) rounding_list;

struct sweep {
    type_list types;
    LIST(size_t) widths;
    /* Results to check for each overload, and checks to put in one program. */
    size_t values, pack;
};

struct sweep sweep_read(struct reader *reader, const struct node *with);
/* The list under `key`, which must be there and hold something. */
node_list sweep_read_items(struct reader *reader, const struct node *with, const char *key);
type_list sweep_read_types(struct reader *reader, const struct node *with, const char *key);
/* The list under "rounding"; without one, the default mode alone. */
rounding_list sweep_read_roundings(struct reader *reader, const struct node *with);

/* A check with no forms yet, named "NAME/TYPE", or "NAME" in a case that has just one type. */
struct form_check sweep_check(struct pool *pool, const struct sweep *sweep, const char *name,
                              const struct scalar_type *type);
void sweep_run(struct job *job, const struct sweep *sweep, const form_check_list *checks);
