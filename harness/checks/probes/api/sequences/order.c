#include "checks/probes/api/sequences/order.h"

static bool sometimes(struct seq_draft *draft, unsigned one_in) {
    return seq_one_in(&draft->order_rng, one_in) && !draft->step->plain;
}

bool seq_blocking(struct seq_draft *draft) {
    return seq_one_in(&draft->order_rng, 3) || draft->step->plain;
}

struct seq_queue *seq_choose_queue(struct seq_draft *draft, bool own) {
    uint64_t draw = rng_next(&draft->order_rng), best = 0;
    struct seq_queue *chosen = own ? NULL : draft->queues.items[0];
    for (size_t i = own; i < draft->queues.count && (own || !draft->step->plain); i++) {
        struct seq_queue *queue = draft->queues.items[i];
        uint64_t rank = seq_rank(draw, queue->name);
        if (!queue->released && rank > best &&
            (queue->lane == draft->step->lane || (!queue->lane && !own))) {
            best = rank;
            chosen = queue;
        }
    }
    return chosen;
}

static void mark_done(struct seq_draft *draft, struct seq_command *command) {
    if (command->done)
        return;
    command->done = true;
    LIST_EACH (earlier, command->after)
        mark_done(draft, *earlier);
    LIST_EACH (statement, command->when_done)
        seq_say(draft, "%s", *statement);
}

void seq_when_done(struct seq_draft *draft, struct seq_command *command, string_list statements) {
    if (!command->done)
        LIST_EXTEND(draft->pool, command->when_done, statements);
    else
        LIST_EACH (statement, statements)
            seq_say(draft, "%s", *statement);
}

static void flush(struct seq_draft *draft, struct seq_queue *queue) {
    if (queue->unflushed)
        seq_say(draft, "clFlush(%s)", queue->name);
    queue->unflushed = false;
}

static void open_gates(struct seq_draft *draft) {
    while (draft->gates.count)
        seq_say(draft, "clSetUserEventStatus(%s, CL_COMPLETE)",
                draft->gates.items[--draft->gates.count]);
}

void seq_let_run(struct seq_draft *draft) {
    open_gates(draft);
    LIST_EACH (queue, draft->queues)
        flush(draft, *queue);
}

static struct seq_event *new_event(struct seq_draft *draft) {
    struct seq_event *event = POOL_NEW(draft->pool, struct seq_event);
    *event = (struct seq_event){seq_name(draft, "event"), .lane = draft->step->lane};
    return event;
}

struct seq_event *seq_event_after(struct seq_draft *draft, struct seq_command *command) {
    if (!command->event || command->event->released) {
        command->event = new_event(draft);
        seq_say(draft, "clEnqueueMarkerWithWaitList(%s, 0, NULL, &%s)", command->queue->name,
                command->event->name);
        command->queue->unflushed = true;
    }
    return command->event;
}

void seq_await(struct seq_draft *draft, struct seq_command *command) {
    if (!command || command->done)
        return;
    open_gates(draft);
    struct seq_queue *queue = command->queue;
    const struct seq_event *event =
        command->event && !command->event->released ? command->event : NULL;
    bool finishes = !queue->released && !(event && sometimes(draft, 2));
    if (finishes) {
        seq_say(draft, "clFinish(%s)", queue->name);
        queue->unflushed = false;
    } else if (event) {
        seq_say(draft, "clWaitForEvents(1, [%s])", event->name);
    }
    if (event && seq_has(draft, SEQ_EVENTS))
        seq_say(draft, "expect %s.CL_EVENT_COMMAND_EXECUTION_STATUS == CL_COMPLETE", event->name);
    LIST_EACH (other, draft->commands)
        if (*other == command || (finishes && (*other)->queue == queue))
            mark_done(draft, *other);
}

void seq_await_store(struct seq_draft *draft, const struct seq_store *store) {
    LIST_EACH (reader, store->readers)
        seq_await(draft, *reader);
    seq_await(draft, store->writer);
}

void seq_await_all(struct seq_draft *draft) {
    for (size_t i = draft->commands.count; i-- > 0;)
        seq_await(draft, draft->commands.items[i]);
    open_gates(draft);
}

static void follow(struct seq_draft *draft, struct seq_command *command,
                   struct seq_command *earlier) {
    LIST_EACH (known, command->after)
        if (*known == earlier)
            return;
    if (earlier)
        LIST_PUSH(draft->pool, command->after, earlier);
}

static void take_stores(struct seq_draft *draft, struct seq_command *command,
                        const struct seq_effect *effects, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const struct seq_effect *effect = &effects[i];
        if (effect->from.memory)
            follow(draft, command, effect->from.memory->store->writer);
        follow(draft, command, effect->to.memory->store->writer);
        LIST_EACH (reader, effect->to.memory->store->readers)
            follow(draft, command, *reader);
    }
    for (size_t i = 0; i < count; i++) {
        const struct seq_effect *effect = &effects[i];
        if (effect->from.memory)
            LIST_PUSH(draft->pool, effect->from.memory->store->readers, command);
        effect->to.memory->store->writer = command;
        effect->to.memory->store->readers.count = 0;
        seq_apply(draft, effect);
    }
}

/* The events that the command must wait for. Sometimes the host waits instead. */
static string_list events_before(struct seq_draft *draft, const struct seq_command *command) {
    string_list events = {0};
    bool by_host = sometimes(draft, 8);
    LIST_EACH (item, command->after) {
        struct seq_command *earlier = *item;
        bool same_queue = earlier->queue == command->queue;
        if (earlier->done || (same_queue && command->queue->in_order))
            continue;
        if (by_host) {
            seq_await(draft, earlier);
            continue;
        }
        const char *name = seq_event_after(draft, earlier)->name;
        if (!text_list_has(&events, name))
            LIST_PUSH(draft->pool, events, name);
        /* A command may wait for another queue's event only once that queue is flushed. */
        if (!same_queue)
            flush(draft, earlier->queue);
    }
    return events;
}

static const char *wait_list(struct seq_draft *draft, const string_list *events) {
    return events->count
               ? SEQ_TEXT(draft, "%zu, [%s]", events->count, text_join(draft->pool, events, ", "))
               : "0, NULL";
}

/* Holding a command back makes one that fails to wait for it come first every time. */
static void add_gate(struct seq_draft *draft, string_list *events) {
    const char *gate = seq_name(draft, "gate");
    seq_say(draft, "%s = clCreateUserEvent(context)", gate);
    LIST_PUSH(draft->pool, draft->gates, gate);
    LIST_PUSH(draft->pool, *events, gate);
}

static void add_callback(struct seq_draft *draft, struct seq_command *command) {
    const char *seen = seq_name(draft, "seen");
    seq_say(draft, "%s = recorder()", seen);
    seq_say(draft, "clSetEventCallback(%s, CL_COMPLETE, callback, %s)", command->event->name, seen);
    LIST_PUSH(draft->pool, command->when_done, SEQ_TEXT(draft, "expect await(%s) == 1", seen));
}

struct seq_command *seq_enqueue(struct seq_draft *draft, struct seq_call call,
                                const struct seq_effect *effects, size_t count) {
    struct seq_command *command = POOL_NEW(draft->pool, struct seq_command);
    struct seq_queue *queue = call.queue ? call.queue : seq_choose_queue(draft, false);
    bool events = seq_has(draft, SEQ_EVENTS);
    /* A thread that waits on a shared queue must not depend on another one's progress. */
    bool gated = sometimes(draft, 5) && events && !call.blocks && !draft->step->lane;
    bool by_barrier = sometimes(draft, 5), calls_back = sometimes(draft, 8) && events;
    bool has_event = !seq_one_in(&draft->order_rng, 3) && !draft->step->plain &&
                     seq_has(draft, SEQ_EVENTS | SEQ_QUEUES | SEQ_DEVICES);
    command->queue = queue;
    take_stores(draft, command, effects, count);
    string_list waits = events_before(draft, command);
    if (gated)
        add_gate(draft, &waits);
    if (by_barrier && waits.count) {
        seq_say(draft, "clEnqueueBarrierWithWaitList(%s, %s, NULL)", queue->name,
                wait_list(draft, &waits));
        waits.count = 0;
    }
    if (call.blocks)
        open_gates(draft);
    command->event = has_event ? new_event(draft) : NULL;
    seq_say(draft, "%s%sclEnqueue%s(%s, %s, %s, %s%s)", text_or(call.result, ""),
            call.result ? " = " : "", call.name,
            text_equal(call.name, "CommandBufferKHR") ? SEQ_TEXT(draft, "1, [%s]", queue->name)
                                                      : queue->name,
            call.arguments, wait_list(draft, &waits), has_event ? "&" : "",
            has_event ? command->event->name : "NULL");
    if (queue->in_order)
        follow(draft, command, queue->last);
    queue->last = command;
    queue->unflushed = true;
    LIST_PUSH(draft->pool, draft->commands, command);
    if (gated && has_event) {
        flush(draft, queue);
        seq_say(draft, "expect %s.CL_EVENT_COMMAND_EXECUTION_STATUS > CL_COMPLETE",
                command->event->name);
    }
    if (calls_back && has_event && !call.blocks)
        add_callback(draft, command);
    if (call.completes)
        mark_done(draft, command);
    return command;
}
