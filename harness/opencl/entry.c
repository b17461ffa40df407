#include "opencl/entry.h"

#include "base/text.h"
#include "opencl/entry_words.h"

#define DESCRIBE(index, type, name, ...)                                                           \
    { #type, #name, .role = __VA_ARGS__ }
#define DESCRIBE_RESULT(result, ...) WITH_WORD(DESCRIBE, 0, result(result))

#define X(name, since, ...)                                                                        \
    static const struct ocl_parameter of_##name[] = {EACH_PARAMETER(DESCRIBE, __VA_ARGS__)};
OCL_ENTRY_POINTS(X)
#undef X

const struct ocl_entry ocl_entries[OCL_CALL_COUNT] = {
#define X(name, since, ...)                                                                        \
    [OCL_CALL_##                                                                                   \
        name] = {#name, since, DESCRIBE_RESULT(__VA_ARGS__, 0), ARITY(__VA_ARGS__), of_##name},
    OCL_ENTRY_POINTS(X)
#undef X
};

#define COUNTED(type) OCL_CALL_clRetain##type, OCL_CALL_clRelease##type

const struct ocl_object_type ocl_object_types[OBJECT_KIND_COUNT] = {
    [OBJECT_PLATFORM] = {.noun = "platform"},
    [OBJECT_DEVICE] = {"device", COUNTED(Device)},
    [OBJECT_CONTEXT] = {"context", COUNTED(Context)},
    [OBJECT_QUEUE] = {"queue", COUNTED(CommandQueue)},
    [OBJECT_MEM] = {"buffer", COUNTED(MemObject)},
    [OBJECT_PROGRAM] = {"program", COUNTED(Program)},
    [OBJECT_KERNEL] = {"kernel", COUNTED(Kernel)},
    [OBJECT_EVENT] = {"event", COUNTED(Event)},
    [OBJECT_SAMPLER] = {"sampler", COUNTED(Sampler)},
};

enum ocl_call ocl_call_find(const char *name) {
    for (enum ocl_call call = OCL_NO_CALL + 1; call < OCL_CALL_COUNT; call++)
        if (text_equal(ocl_entries[call].name, name))
            return call;
    return OCL_NO_CALL;
}

bool ocl_call_is_query(enum ocl_call call) {
    return text_starts_with(ocl_entries[call].name, "clGet");
}

bool ocl_has_errcode(const struct ocl_entry *entry) {
    return entry->arity && entry->parameters[entry->arity - 1].role == ROLE_ERRCODE;
}

size_t ocl_parameter_index(const struct ocl_entry *entry, const char *name) {
    size_t index = 0;
    while (index < entry->arity && !text_equal(entry->parameters[index].name, name))
        index++;
    return index;
}

uint64_t ocl_argument(struct ocl_invocation given, const char *name) {
    size_t index = ocl_parameter_index(&ocl_entries[given.call], name);
    return index < ocl_entries[given.call].arity ? given.args[index] : 0;
}

void *ocl_pointer(struct ocl_invocation given, const char *name) {
    return (void *)(uintptr_t)ocl_argument(given, name);
}

size_t ocl_element_count(struct ocl_invocation given, const struct ocl_parameter *parameter) {
    return parameter->counter ? ocl_argument(given, parameter->counter) : parameter->count;
}
