#include "checks/probes/api/script/callbacks.h"

#include <string.h>

enum { RING_SIZE = 1024 };

struct callback_notes *callback_notes_new(void) {
    static struct callback_notes ring[RING_SIZE];
    static size_t used;
    /* Pages that came in one by one would look like a leak. */
    for (size_t i = 0; !used && i < RING_SIZE; i++)
        ring[i].calls = 0;
    struct callback_notes *notes = &ring[used++ % RING_SIZE];
    notes->calls = notes->inner_code = 0;
    notes->inner_call = OCL_NO_CALL;
    return notes;
}

static void note(struct callback_notes *notes, const void *object, cl_int status) {
    static atomic_int turns;
    if (!notes)
        return;
    notes->object = (intptr_t)object;
    notes->status = status;
    notes->turn = ++turns;
    if (notes->inner_call)
        notes->inner_code =
            (cl_int)ocl_invoke((struct ocl_invocation){notes->inner_call, notes->inner_arguments});
    notes->calls++;
}

static void CL_CALLBACK on_context(cl_context context, void *notes) {
    note(notes, context, 0);
}

static void CL_CALLBACK on_context_error(const char *message, const void *details, size_t size,
                                         void *notes) {
    (void)details;
    (void)size;
    note(notes, message, 0);
}

static void CL_CALLBACK on_event(cl_event event, cl_int status, void *notes) {
    note(notes, event, status);
}

static void CL_CALLBACK on_memory(cl_mem memory, void *notes) {
    note(notes, memory, 0);
}

static void CL_CALLBACK on_program(cl_program program, void *notes) {
    note(notes, program, 0);
}

static void CL_CALLBACK on_svm_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                    void *notes) {
    (void)pointers;
    note(notes, queue, (cl_int)count);
}

/* Its arguments are the words [recorder, memory, count], or NULL. Adds 1 to `count` cl_uints. */
static void CL_CALLBACK on_native_kernel(void *arguments) {
    struct {
        struct callback_notes *notes;
        cl_uint *memory;
        size_t count;
    } given;
    if (!arguments)
        return;
    memcpy(&given, arguments, sizeof given);
    for (size_t i = 0; i < given.count; i++)
        given.memory[i]++;
    note(given.notes, arguments, 0);
}

#define NAMED(function)                                                                            \
    { #function, (void (*)(void))function }

const struct script_callback script_callbacks[] = {
    [CALLBACK_CONTEXT] = NAMED(on_context),
    [CALLBACK_CONTEXT_ERROR] = NAMED(on_context_error),
    [CALLBACK_EVENT] = NAMED(on_event),
    [CALLBACK_MEMORY] = NAMED(on_memory),
    [CALLBACK_NATIVE_KERNEL] = NAMED(on_native_kernel),
    [CALLBACK_PROGRAM] = NAMED(on_program),
    [CALLBACK_SVM_FREE] = NAMED(on_svm_free),
};
