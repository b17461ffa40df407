/* What the parts of the trace share.
 *
 * Each line of a trace has a "kind" and, where it is a piece of C, a "text":
 *   call      an OpenCL call's expression; "declares" is what its result is assigned to
 *   result    "code": the last call did not succeed
 *   wanted    "code": the last call must give this
 *   host      a statement that makes host memory;  setup: one that comes before all others
 *   plain     any other statement
 *   expect    a statement that checks something; "broken" when it did not hold
 *   data      a definition for the top of the file, with its "name"
 *   source    a timed program's text, for the stages after this one
 *   timing    the lines "from" up to "to" are timed, and from "round" on repeated; the figure is
 *             "scale" times the seconds, or with "rate" divided by them
 *   refuse    why the trace is of no use from here on */
#pragma once

#include "base/map.h"
#include "base/text.h"
#include "opencl/c_text.h"
#include "opencl/trace.h"

#include <stdio.h>

/* What an argument is to its call. */
enum role {
    ROLE_CONTEXT,
    ROLE_DEVICE,
    ROLE_QUEUE,
    ROLE_MEM,
    ROLE_PROGRAM,
    ROLE_KERNEL,
    ROLE_EVENT,
    ROLE_SAMPLER,
    /* Each of these lists follows its count. */
    ROLE_DEVICES,
    ROLE_MEMS,
    ROLE_EVENTS,
    ROLE_SIZE,
    ROLE_UINT,
    ROLE_INT,
    ROLE_BOOL,
    ROLE_CONSTANT,
    ROLE_MEM_FLAGS,
    ROLE_MAP_FLAGS,
    ROLE_QUEUE_FLAGS,
    ROLE_MIGRATION_FLAGS,
    ROLE_TEXT,
    /* An origin, a region or a work size. */
    ROLE_SIZES,
    ROLE_FORMAT,
    ROLE_SHAPE,
    ROLE_PROPERTIES,
    /* Host memory that the call reads, or may write. */
    ROLE_IN,
    ROLE_OUT,
    /* Within a mapping or shared memory. */
    ROLE_ADDRESS,
    ROLE_NEW_EVENT,
    ROLE_PITCH,
    ROLE_ERROR,
    /* Results only. */
    ROLE_CODE,
    ROLE_MAPPING,
    ROLE_NOTHING,
    /* Anything else, which the call's own writer deals with. */
    ROLE_OTHER,
};

enum { MAX_ARGUMENTS = 14 };

struct traced_call {
    enum ocl_call id;
    enum role gives;
    size_t arity;
    const enum role *roles;
    const uint64_t *args;
    /* Set before the call is made: the names of its result and of its event. */
    const char *name, *event_name;
    uint64_t result;
};

static inline void *call_pointer(const struct traced_call *call, size_t index) {
    return (void *)(uintptr_t)call->args[index];
}

/* The first argument in this role, or NULL. */
void *call_find(const struct traced_call *call, enum role role);

struct traced_object {
    const char *name;
    /* Of an image; else 0. */
    cl_mem_object_type image_type;
    size_t pixel_bytes;
};

struct recorder {
    struct pool *pool;
    struct trace_params params;
    int fd;
    bool standing_in, check_began;
    /* When each line was written. */
    LIST(double) lines;
    struct map objects, counters;
};

extern struct recorder recorder;

/* recorder.c */

/* Whether what happens now belongs in the trace; if so, recorder_leave must follow. */
bool recorder_enter(void);
void recorder_leave(void);
/* Whether a finding made now is that of the recorded result. */
bool recorder_in_wanted_check(void);
/* Takes the record. */
void recorder_write(const char *kind, json_t *record);
void recorder_say(const char *kind, const char *format, ...) PRINTF_LIKE(2);
void recorder_expect(bool holds, const char *format, ...) PRINTF_LIKE(2);
/* "buffer1", then "buffer2". */
const char *recorder_new_name(const char *stem);
struct traced_object *object_add(const void *handle, const char *name);
/* NULL for what the trace has not seen made. */
const struct traced_object *object_find(const void *handle);
const char *object_name(const void *handle);

/* calls.c */

/* Puts the recording functions in the place of the driver's. */
void calls_wrap(void);
bool calls_are_wrapped(enum ocl_call call);

/* statement.c */

void statement_before(struct traced_call *call);
void statement_after(const struct traced_call *call);

/* constants.c */

const char *constant_name(uint64_t value);
const char *constant_flags(enum role role, uint64_t flags);
size_t constant_pixel_bytes(const cl_image_format *format);

/* literal.c */

/* An expression for these contents, not to be written to. `label` and `type` may be NULL. */
const char *literal_data(const void *data, size_t bytes, const char *label,
                         const struct scalar_type *type);
/* Defines `TYPE NAME[COUNT] = {ITEMS}`, unless an equal array exists. Returns its name. */
const char *literal_array(const char *type, const char *stem, const string_list *items);
const char *literal_source(const char *source);

/* memory.c */

/* Host memory that the C file has under a name. */
struct block {
    const char *name;
    const unsigned char *start;
    size_t bytes;
    /* The device uses it in place, so that it outlives the call that it was given to. */
    bool shared;
    /* Of a mapping: whether the host writes it. An image's is `rows` by `slices` of `row_bytes`. */
    bool mapped, written;
    size_t row_bytes, rows, slices, row_pitch, slice_pitch;
    /* The names of its pitches, as two arguments. */
    const char *pitches;
};

typedef LIST(struct block *) block_list;

struct block *memory_add(struct block block);
/* The newest block with this address, or NULL. */
struct block *memory_find(const void *address);
/* The blocks that hold the range, or parts of it. */
block_list memory_covering(const void *start, size_t bytes);
const char *memory_address(const struct block *block, const void *address);
/* Expressions for what a call reads, and for what it may write. */
const char *memory_input(const void *data, size_t bytes);
const char *memory_output(const void *data, size_t bytes, bool shared);
/* Repeats what the host wrote into the mapping, and forgets it. */
void memory_unmap(struct block *mapping);

/* ranges.c */

/* Writes the ranges that have been gathered as one expectation. */
void ranges_flush(void);

/* timing.c */

/* Figures from now on come from the device's clock. */
void timing_saw_events(void);

/* stand_in.c */

uint64_t stand_in_perform(const struct traced_call *call);
