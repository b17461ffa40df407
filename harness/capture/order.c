#include "capture/order.h"

#include "base/text.h"

#include <string.h>

struct held_command {
    struct pool *pool;
    ocl_record_list records;
    /* NULL for a release, which waits for all that came before it. */
    cl_command_queue queue;
    cl_event event;
    LIST(cl_event) awaited;
    /* On its queue: it waits for all earlier commands; all later ones wait for it. */
    bool follows_all, precedes_all;
};

static LIST(cl_event) unset;
static LIST(struct held_command) held;
static atomic_bool any_unset;

bool order_succeeded(struct ocl_invocation given, uint64_t result) {
    enum ocl_role gives = ocl_entries[given.call].result.role;
    return gives == ROLE_NOTHING ||
           (gives == ROLE_CODE ? (cl_int)result == CL_SUCCESS : result != 0);
}

static bool is_open(cl_event event, size_t earlier) {
    LIST_EACH (open, unset)
        if (*open == event)
            return true;
    for (size_t i = 0; i < earlier; i++)
        if (held.items[i].event == event)
            return true;
    return false;
}

/* Given the first `earlier` of the held commands. */
static bool must_wait(const struct held_command *command, size_t earlier) {
    LIST_EACH (event, command->awaited)
        if (is_open(*event, earlier))
            return true;
    for (size_t i = 0; i < earlier; i++)
        if (!command->queue || (held.items[i].queue == command->queue &&
                                (command->follows_all || held.items[i].precedes_all)))
            return true;
    return false;
}

/* Writes it, or holds it behind the first `earlier`. Returns how many are held then. */
static size_t place(struct held_command command, size_t earlier) {
    if (must_wait(&command, earlier)) {
        held.count = earlier;
        LIST_PUSH(session.recorder->pool, held, command);
        return held.count;
    }
    LIST_EACH (record, command.records)
        spool_write(record);
    pool_free(command.pool);
    return earlier;
}

/* Also for a new event at the address of one that was released without being set. */
static void forget_event(cl_event event) {
    size_t kept = 0;
    LIST_EACH (open, unset)
        if (*open != event)
            unset.items[kept++] = *open;
    unset.count = kept;
    any_unset = kept;
}

static void describe_waits(struct held_command *command, struct ocl_invocation given) {
    const char *name = ocl_entries[given.call].name;
    bool only_waits = given.call == OCL_CALL_clEnqueueWaitForEvents;
    const cl_event *events = ocl_pointer(given, only_waits ? "event_list" : "event_wait_list");
    size_t count = ocl_argument(given, only_waits ? "num_events" : "num_events_in_wait_list");
    command->pool = command->pool ? command->pool : pool_new();
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(command->pool, command->awaited, events[i]);
    cl_command_queue_properties properties = 0;
    session.real.clGetCommandQueueInfo(command->queue, CL_QUEUE_PROPERTIES, sizeof properties,
                                       &properties, NULL);
    bool in_order = !(properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
         barrier = strstr(name, "Barrier");
    command->follows_all = in_order || (!count && (barrier || strstr(name, "Marker")));
    command->precedes_all = in_order || barrier || only_waits;
}

uint64_t order_enqueue(struct ocl_invocation given, struct pool *pool, ocl_record_list records,
                       cl_event *event) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    size_t slot = entry->arity;
    while (slot && entry->parameters[slot - 1].role != ROLE_NEW_OBJECTS)
        slot--;
    uint64_t args[OCL_MOST_PARAMETERS];
    memcpy(args, given.args, entry->arity * sizeof *args);
    cl_event *asked = slot ? (cl_event *)(uintptr_t)args[slot - 1] : NULL;
    if (event && !asked)
        args[slot - 1] = (uintptr_t)event;
    uint64_t result = session.below((struct ocl_invocation){given.call, args});
    if (!order_succeeded(given, result)) {
        pool_free(pool);
        return result;
    }
    struct held_command command = {pool, records, (cl_command_queue)(uintptr_t)args[0],
                                   .event = asked   ? *asked
                                            : event ? *event
                                                    : NULL};
    if (event && asked)
        session.real.clRetainEvent(*event = *asked);
    if (any_unset)
        describe_waits(&command, given);
    spool_lock();
    forget_event(command.event);
    place(command, held.count);
    spool_unlock();
    return result;
}

void order_release(struct pool *pool, ocl_record_list records) {
    spool_lock();
    place((struct held_command){pool, .records = records}, held.count);
    spool_unlock();
}

bool order_holds(cl_event event) {
    spool_lock();
    bool open = is_open(event, held.count);
    spool_unlock();
    return open;
}

uint64_t order_user_event(struct ocl_invocation given) {
    if (given.call == OCL_CALL_clCreateUserEvent) {
        uint64_t made = session.below(given);
        spool_lock();
        if (made)
            LIST_PUSH(session.recorder->pool, unset, (cl_event)(uintptr_t)made);
        any_unset = unset.count;
        spool_unlock();
        return made;
    }
    /* Before the call, after which the data of held writes may be gone. */
    spool_lock();
    size_t count = held.count, kept = 0;
    forget_event(ocl_pointer(given, "event"));
    for (size_t i = 0; i < count; i++)
        kept = place(held.items[i], kept);
    held.count = kept;
    spool_unlock();
    if (kept < count && (cl_int)ocl_argument(given, "execution_status") != CL_COMPLETE)
        spool_refuse("it fails a user event that commands wait for");
    return session.below(given);
}
