/* Scripts: sequences of OpenCL calls and what they must give, written in a case.
 *
 *   NAME = EXPRESSION           expect CONDITION           require CONDITION  (else a skip)
 *   if (CONDITION) STATEMENT    for (NAME, COUNT) STATEMENT    { STATEMENT ... }
 *   together { STATEMENT ... }  each on a thread of its own
 *
 * Statements may end with `;`. Operators are C's, but `&` and `|` bind tighter than comparisons.
 *
 *   clFlush(queue)              must succeed; a last `errcode_ret` argument is left out
 *   clFlush(NULL) -> A or B     must give one of these codes; `-> any` leaves it in `code`
 *   clEnqueueMarker(queue, &e)  names the event that the call returns
 *   device.CL_DEVICE_NAME       a query
 *   [a, b]                      an array of sizes or handles; `a[0]` is an element
 *
 * A call or a query that is newer than the device skips the check. Objects are released when the
 * check ends, unless the script has done so. helpers.h lists the other functions and names. */
#pragma once

#include "base/yaml/read.h"
#include "checks/probes/api/script/queries.h"
#include "opencl/entry.h"

#include <pthread.h>

enum term_kind {
    TERM_CONSTANT,
    TERM_VARIABLE,
    TERM_DEFINED,
    TERM_ARRAY,
    TERM_INDEX,
    TERM_QUERY,
    TERM_NOT,
    TERM_BINARY,
    TERM_ENTRY,
    TERM_EXTENSION,
    TERM_HELPER,
    TERM_EVENT_OUT,
    TERM_ASSIGN,
    TERM_EXPECT,
    TERM_REQUIRE,
    TERM_IF,
    TERM_FOR,
    TERM_TOGETHER,
    TERM_BLOCK,
};

enum operation {
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_SHIFT,
    OP_LESS,
    OP_GREATER,
    OP_BIT_OR,
    OP_BIT_AND,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
};

/* By enum operation, where no symbol comes after one that starts it. */
extern const struct script_operator {
    const char *symbol;
    int precedence;
} script_operators[];

typedef LIST(const struct term *) term_list;

/* An expression or a statement. */
struct term {
    enum term_kind kind;
    /* As written, for messages. */
    const char *text;
    int length;
    term_list parts;
    /* Of a call: the codes that it may give, where success is not the only one. */
    term_list codes;
    bool any_code;
    union {
        struct value constant;
        const char *name;
        const struct definition *definition;
        const struct ocl_query *query;
        enum ocl_call call;
        const struct extension_call *extension;
        const struct helper *helper;
        enum operation operation;
    };
};

static inline bool term_is_comparison(const struct term *term) {
    return term->kind == TERM_BINARY && term->operation >= OP_EQUAL &&
           term->operation <= OP_GREATER && term->operation != OP_SHIFT;
}

/* A name whose script runs when a check first uses it, and gives its last statement's value. */
struct definition {
    const char *name;
    const struct term *body;
    /* Kept for the whole case, rather than made anew for each check. */
    bool shared;
};

typedef LIST(const struct definition *) definition_list;

/* The names that every script has, then those under `shared` and `let` in `with`. */
definition_list script_read_definitions(struct reader *reader, const struct node *with);
const struct term *script_read(struct reader *reader, const struct node *node,
                               const definition_list *definitions);

/* A case of the probe `calls`, `query-sizes` or `macro-claims`, to be recorded. */
struct script_case {
    const struct node *with;
    /* NULL for the case's only script. */
    const char *check;
    const char *source, *options;
    /* The case requires a newer language than its options ask for. */
    bool needs_newest_std;
    /* The failure may lie in the release of what the script made. */
    bool releases;
};

struct owned_object {
    void *object;
    enum ocl_call release;
    bool user_event;
};

/* What lasts as long as a check, or as the case. */
struct script_scope {
    struct map defined;
    LIST(struct owned_object) owned;
};

/* Start with only `job` set. */
struct script_run {
    struct job *job;
    /* Holds what is shared, where the job's pool is swapped for each check or round; or NULL. */
    struct pool *lasting;
    struct script_scope of_case, of_check;
    bool in_shared;
    struct map variables;
    cl_int last_code;
    /* The answers to the current statement's queries. */
    string_list answers;
    /* Within `together`: held by the thread that interprets. */
    pthread_mutex_t *turn;
};

/* Around a call of the driver, which the script's other threads need not wait for. */
static inline pthread_mutex_t *script_leave(struct script_run *run) {
    pthread_mutex_t *turn = run->turn;
    if (turn)
        pthread_mutex_unlock(turn);
    return turn;
}

static inline void script_return(pthread_mutex_t *turn) {
    if (turn)
        pthread_mutex_lock(turn);
}

/* No OpenCL code is positive, so this shows a driver that left `errcode_ret` alone. */
enum { CODE_NOT_SET = 1 };

/* Stops as soon as the job's current result is failed or skipped. */
struct value script_evaluate(struct script_run *run, const struct term *term);

struct script_result {
    cl_int code;
    void *object;
};

/* Skips the check if the call is newer than the device. False unless the check goes on. */
bool script_offers(struct script_run *run, const struct ocl_entry *entry);
/* Makes a call with ready arguments, and owns what it creates. */
struct script_result script_invoke(struct script_run *run, enum ocl_call call,
                                   const struct value *args);
/* Whether the call gave an object. Fails unless that agrees with `last_code`. */
bool script_check_made(struct script_run *run, const char *call, const void *object);
/* Frees the pool with the lasting one. */
void script_keep_pool(struct script_run *run, struct pool *pool);
void script_own(struct script_run *run, void *object, enum ocl_call release);
/* Notes what a successful retain or release does to the script's references. */
void script_count_reference(struct script_run *run, enum ocl_call call, const struct value *args);
/* Completes the user events left open, drains the queues, and releases the objects. */
void script_end_scope(struct script_run *run, struct script_scope *scope);
