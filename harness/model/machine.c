#include "model/machine.h"

#include "base/text.h"

const struct machine *machine_named(const machine_list *machines, const char *name) {
    LIST_EACH (machine, *machines)
        if (text_equal(machine->name, name))
            return machine;
    return NULL;
}

const char *machine_absence(struct pool *pool, const char *selector, size_t found, size_t count) {
    return pool_printf(pool, "the required device '%s' is missing: found %zu of %zu", selector,
                       found, count);
}
