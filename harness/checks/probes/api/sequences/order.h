/* Enqueues commands, with just the waits that keep them from racing. */
#pragma once

#include "checks/probes/api/sequences/draft.h"

struct seq_call {
    /* What follows "clEnqueue", and the arguments between the queue and the wait list. */
    const char *name, *arguments;
    /* The variable for what it returns, or NULL. */
    const char *result;
    /* It may wait for the commands before it; and it has ended when it returns. */
    bool blocks, completes;
    /* NULL for any. */
    struct seq_queue *queue;
};

static inline const char *seq_bool(bool value) {
    return value ? "CL_TRUE" : "CL_FALSE";
}

/* Whether a call that can block should. */
bool seq_blocking(struct seq_draft *draft);
/* One that the thread may use; NULL only if it must be the thread's `own`, and not the first. */
struct seq_queue *seq_choose_queue(struct seq_draft *draft, bool own);
/* Each effect's target counts as written, even with no extent. Applies them to the model. */
struct seq_command *seq_enqueue(struct seq_draft *draft, struct seq_call call,
                                const struct seq_effect *effects, size_t count);
/* Says the statements as soon as the host knows that the command has ended. */
void seq_when_done(struct seq_draft *draft, struct seq_command *command, string_list statements);
/* An event that completes no sooner than the command. */
struct seq_event *seq_event_after(struct seq_draft *draft, struct seq_command *command);

/* Lets all commands start: completes the user events, and flushes the queues. */
void seq_let_run(struct seq_draft *draft);
/* The host waits for a command, which may be NULL; for all that use a store; and for all. */
void seq_await(struct seq_draft *draft, struct seq_command *command);
void seq_await_store(struct seq_draft *draft, const struct seq_store *store);
void seq_await_all(struct seq_draft *draft);
