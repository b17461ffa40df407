#include "opencl/api.h"

#include "opencl/entry_words.h"
#include "os/library.h"

#include <string.h>

typedef void(CL_CALLBACK *ocl_on_CONTEXT)(cl_context, void *);
typedef void(CL_CALLBACK *ocl_on_CONTEXT_ERROR)(const char *, const void *, size_t, void *);
typedef void(CL_CALLBACK *ocl_on_EVENT)(cl_event, cl_int, void *);
typedef void(CL_CALLBACK *ocl_on_MEMORY)(cl_mem, void *);
typedef void(CL_CALLBACK *ocl_on_NATIVE_KERNEL)(void *);
typedef void(CL_CALLBACK *ocl_on_PROGRAM)(cl_program, void *);
typedef void(CL_CALLBACK *ocl_on_SVM_FREE)(cl_command_queue, cl_uint, void **, void *);

_Static_assert(sizeof(uintptr_t) == sizeof(uint64_t), "every argument travels as a word");

#define X(name, ...) [OCL_CALL_##name] = #name,
static const char *const call_names[OCL_CALL_COUNT] = {OCL_ENTRY_POINTS(X)};
#undef X

static struct ocl_api loader;
static bool found[OCL_CALL_COUNT];
static struct ocl_hooks hooks;

static void need(enum ocl_call call) {
    if (!found[call])
        hooks.missing_entry_point(call_names[call]);
}

#define DECLARE(index, type, name, ...) type name
#define PACK(index, type, name, ...) (uintptr_t) name
#define UNPACK(index, type, ...) (type)(uintptr_t) given.args[index]
#define IS_VOID(expression) __builtin_types_compatible_p(__typeof__(expression), void)
#define AS_WORD(call) (uintptr_t) __builtin_choose_expr(IS_VOID(call), (call, 0), call)

static uint64_t call_loader(struct ocl_invocation given) {
    need(given.call);
    switch (given.call) {
#define X(name, since, ...)                                                                        \
    case OCL_CALL_##name:                                                                          \
        return AS_WORD(loader.name(EACH_PARAMETER(UNPACK, __VA_ARGS__)));
        OCL_ENTRY_POINTS(X)
#undef X
    default:
        return 0;
    }
}

static ocl_layer top = call_loader;

#define X(name, since, ...)                                                                        \
    static RESULT_TYPE(__VA_ARGS__, 0) layered_##name(EACH_PARAMETER(DECLARE, __VA_ARGS__)) {      \
        const uint64_t words[] = {EACH_PARAMETER(PACK, __VA_ARGS__)};                              \
        struct ocl_invocation given = {OCL_CALL_##name, words};                                    \
        return (RESULT_TYPE(__VA_ARGS__, 0))(uintptr_t)top(given);                                 \
    }                                                                                              \
    _Static_assert(__builtin_types_compatible_p(__typeof__(name), __typeof__(layered_##name)),     \
                   "the row of " #name " differs from its prototype");
OCL_ENTRY_POINTS(X)
#undef X

#define X(name, ...) layered_##name,
static const struct ocl_api layered = {OCL_ENTRY_POINTS(X)};
#undef X

const struct ocl_api *ocl_enter(enum ocl_call call) {
    atomic_store_explicit(hooks.last_call, (int)call, memory_order_relaxed);
    if (top != call_loader)
        return &layered;
    need(call);
    return &loader;
}

uint64_t ocl_invoke(struct ocl_invocation given) {
    ocl_enter(given.call);
    return top(given);
}

ocl_layer ocl_add_layer(ocl_layer layer) {
    ocl_layer below = top;
    top = layer;
    return below;
}

static void bind(void *library, enum ocl_call call, void *slot) {
    void *address = library_symbol(library, call_names[call]);
    found[call] = address;
    memcpy(slot, &address, sizeof address);
}

const char *ocl_load(const struct ocl_hooks *given) {
    hooks = *given;
    /* Global, as it is for an application that links the loader. */
    void *library = library_open("libOpenCL.so.1", true);
    if (!library)
        return library_error();
#define X(name, ...) bind(library, OCL_CALL_##name, &loader.name);
    OCL_ENTRY_POINTS(X)
#undef X
    return NULL;
}

void ocl_adopt(const struct ocl_api *driver) {
    static atomic_int last_call;
    hooks.last_call = &last_call;
    loader = *driver;
    memset(found, true, sizeof found);
}

const char *ocl_call_name(int call) {
    return call > 0 && call < OCL_CALL_COUNT ? call_names[call] : NULL;
}

const char *ocl_last_call(void) {
    return ocl_call_name(atomic_load_explicit(hooks.last_call, memory_order_relaxed));
}

void ocl_forget_last_call(void) {
    atomic_store_explicit(hooks.last_call, OCL_NO_CALL, memory_order_relaxed);
}
