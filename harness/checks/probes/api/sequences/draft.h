/* A script while it is written, and the model of all that it has made so far. */
#pragma once

#include "base/map.h"
#include "base/text.h"
#include "checks/probes/api/sequences/contents.h"
#include "checks/probes/api/sequences/edges.h"
#include "checks/probes/api/sequences/plan.h"

#include <inttypes.h>

struct seq_queue {
    const char *name;
    /* 0 where every thread may use it. */
    unsigned lane;
    bool in_order, released, unflushed;
    struct seq_command *last;
};

struct seq_event {
    const char *name;
    unsigned lane;
    bool released;
};

typedef LIST(struct seq_command *) seq_command_list;

struct seq_command {
    struct seq_queue *queue;
    /* Its own, or that of a later marker; or NULL. */
    struct seq_event *event;
    /* Those that end before it starts. */
    seq_command_list after;
    /* The host knows that it has ended. */
    bool done;
    /* Statements for that moment. */
    string_list when_done;
};

struct seq_mapping {
    struct seq_memory *memory;
    struct seq_command *command;
    const char *pointer;
    bool reads, writes;
    /* Its bytes in the memory, and where the host finds each stretch of them. */
    seq_span_list rows;
    string_list addresses;
};

/* The bytes behind a buffer and its sub-buffers. No two commands use them at the same time, unless
 * both only read. */
struct seq_store {
    seq_contents contents;
    struct seq_command *writer;
    seq_command_list readers;
    LIST(struct seq_mapping) mappings;
    /* Among threads, the one that may use it; or 0, and all may read it. */
    unsigned lane;
};

enum seq_ability {
    SEQ_IS_BUFFER = 1 << 0,
    SEQ_IS_IMAGE = 1 << 1,
    SEQ_IS_SVM = 1 << 2,
    SEQ_IS_USM = 1 << 3,
    SEQ_IS_LINEAR = SEQ_IS_BUFFER | SEQ_IS_SVM | SEQ_IS_USM,
    SEQ_IS_ANY = SEQ_IS_LINEAR | SEQ_IS_IMAGE,
    SEQ_IS_LONG = 1 << 4,
    SEQ_HAS_PARTS = 1 << 5,
    SEQ_KERNELS_READ = 1 << 6,
    SEQ_KERNELS_WRITE = 1 << 7,
    /* Without a map. */
    SEQ_HOST_REACHES = 1 << 8,
};

/* An object, an allocation, or with no abilities a block of the host's. */
struct seq_memory {
    const char *name;
    unsigned abilities;
    struct seq_store *store;
    struct seq_span span;
    /* The script's; 0 once it is gone. */
    unsigned references;
    /* Of an image: its texels each way, the bytes of one, and whether it has slices or layers. */
    uint64_t texels[3], texel_size;
    bool sliced;
};

struct seq_place {
    struct seq_memory *memory;
    uint64_t offset, row_pitch, slice_pitch;
};

/* What a command does to a box of bytes, rows and slices. */
struct seq_effect {
    struct seq_place to, from;
    uint64_t extent[3];
    /* Without a source, each row gets this; `plus` is also added to what is copied. */
    struct byte_pattern pattern;
    bool undefines;
};

struct seq_recording {
    const char *name, *last_sync_point;
    LIST(struct seq_effect) effects;
    struct seq_command *running;
    bool released;
};

enum seq_kernel { SEQ_KERNEL_ADD, SEQ_KERNEL_READ_IMAGE, SEQ_KERNEL_WRITE_IMAGE, SEQ_KERNEL_COUNT };

struct seq_draft {
    struct pool *pool;
    const struct seq_plan *plan;
    const struct seq_step *step;
    /* The step's own, for what it does and for how that is ordered. */
    struct rng rng, order_rng;
    string_list lines;
    unsigned depth;
    struct map names;
    LIST(struct seq_memory *) memories;
    LIST(struct seq_queue *) queues;
    LIST(struct seq_recording *) recordings;
    seq_command_list commands;
    /* User events that commands wait for. */
    string_list gates;
    /* The current thread's kernel objects, once made. */
    const char *kernels[SEQ_KERNEL_COUNT];
    /* The command buffer that commands go into, or NULL. */
    struct seq_recording *recording;
};

#define SEQ_TEXT(draft, ...) pool_printf((draft)->pool, __VA_ARGS__)

static inline bool seq_has(const struct seq_draft *draft, enum seq_feature feature) {
    return draft->plan->recipe.features & feature;
}

static inline uint64_t seq_least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

void seq_say(struct seq_draft *draft, const char *format, ...) PRINTF_LIKE(2);
/* A new variable of the current step. */
const char *seq_name(struct seq_draft *draft, const char *stem);
/* The candidate with the highest rank is chosen, which it stays when others are taken away. */
uint64_t seq_rank(uint64_t draw, const char *name);

struct seq_wish {
    /* One of these abilities, and all of those. */
    unsigned any, all;
    /* No other thread may be using it. */
    bool alone;
    /* Unless 0 or NULL. */
    uint64_t texel_size;
    const struct seq_store *not_in;
};

/* NULL if there is none. */
struct seq_memory *seq_choose(struct seq_draft *draft, struct seq_wish wish);
/* With a store of its own, whose bytes are undefined. */
struct seq_memory *seq_new_memory(struct seq_draft *draft, const char *stem, unsigned abilities,
                                  uint64_t size);
/* At most `most`; see `is_long`. */
uint64_t seq_length(struct seq_draft *draft, uint64_t most);
struct byte_pattern seq_new_pattern(struct seq_draft *draft, uint64_t period);

const char *seq_address(struct seq_draft *draft, const char *base, uint64_t offset);
const char *seq_triple(struct seq_draft *draft, const uint64_t numbers[3]);
const char *seq_pattern_text(struct seq_draft *draft, uint64_t size, struct byte_pattern pattern);

void seq_apply(struct seq_draft *draft, const struct seq_effect *effect);
seq_contents seq_held(struct seq_draft *draft, const struct seq_memory *memory,
                      struct seq_span span);
/* The statements that compare a span of the memory, which the host finds at `address`. */
string_list seq_expectations(struct seq_draft *draft, const struct seq_memory *memory,
                             struct seq_span span, const char *address);
/* Has the host write new bytes there: all of a short span, and samples of a long one. */
void seq_poke(struct seq_draft *draft, struct seq_memory *memory, struct seq_span span,
              const char *address);
/* New host memory: zeroed, or with new bytes as from seq_poke. */
struct seq_memory *seq_host_zeros(struct seq_draft *draft, uint64_t size);
struct seq_memory *seq_host_data(struct seq_draft *draft, uint64_t size);
/* Sometimes overwrites host memory that the driver must no longer look at. */
void seq_scribble(struct seq_draft *draft, const char *name, uint64_t size);
