/* Making objects, and letting go of them while commands may still use them. */
#include "checks/probes/api/sequences/actions.h"

enum { KERNELS_USE = SEQ_KERNELS_READ | SEQ_KERNELS_WRITE, MOST_EXCESS = 1 << 16, MOST_SKEW = 130 };

static struct seq_memory *new_linear(struct seq_draft *draft, const char *stem,
                                     unsigned abilities) {
    uint64_t size = draft->plan->recipe.size;
    if (!draft->step->is_long)
        return seq_new_memory(draft, stem, abilities, seq_length(draft, size));
    size += MOST_EXCESS + seq_edge_length(&draft->rng, MOST_EXCESS);
    return seq_new_memory(draft, stem, abilities | SEQ_IS_LONG,
                          seq_least(size, draft->plan->traits.largest_buffer));
}

void seq_create_buffer(struct seq_draft *draft) {
    struct rng *rng = &draft->rng;
    uint64_t access = draft->step->is_long ? 0 : rng_below(rng, 8);
    unsigned use = access == 1 ? SEQ_KERNELS_READ : access == 2 ? SEQ_KERNELS_WRITE : KERNELS_USE;
    struct seq_memory *buffer = new_linear(draft, "buffer", SEQ_IS_BUFFER | SEQ_HAS_PARTS | use);
    bool on_host = seq_one_in(rng, 2) && seq_has(draft, SEQ_HOST_POINTERS);
    bool uses = seq_one_in(rng, 2) && on_host;
    bool copies = !seq_one_in(rng, 3) && !uses && !draft->step->is_long;
    uint64_t skew = seq_one_in(rng, 3) ? seq_edge_length(rng, MOST_SKEW) : 0;
    struct seq_memory *host =
        uses || copies ? seq_host_data(draft, skew + buffer->span.size) : NULL;
    seq_say(draft, "%s = clCreateBuffer(context, CL_MEM_%s%s%s, %" PRIu64 ", %s)", buffer->name,
            access == 1   ? "READ_ONLY"
            : access == 2 ? "WRITE_ONLY"
                          : "READ_WRITE",
            uses      ? " | CL_MEM_USE_HOST_PTR"
            : on_host ? " | CL_MEM_ALLOC_HOST_PTR"
                      : "",
            copies ? " | CL_MEM_COPY_HOST_PTR" : "", buffer->span.size,
            host ? seq_address(draft, host->name, skew) : "NULL");
    if (host)
        buffer->store->contents = seq_held(draft, host, (struct seq_span){skew, buffer->span.size});
    if (host && copies)
        seq_scribble(draft, host->name, host->span.size);
    if (!host && (draft->step->is_long || seq_one_in(rng, 2)))
        seq_initialize(draft, buffer);
}

void seq_create_sub_buffer(struct seq_draft *draft) {
    struct seq_memory *parent = seq_choose(draft, (struct seq_wish){SEQ_HAS_PARTS, .alone = true});
    if (!parent)
        return;
    uint64_t size = seq_edge_length(&draft->rng, parent->span.size);
    uint64_t origin = seq_edge_offset(&draft->rng, parent->span.size, size);
    origin -= origin % draft->plan->traits.alignment;
    struct seq_memory *part = seq_new_memory(
        draft, "part", parent->abilities & ~(unsigned)(SEQ_HAS_PARTS | SEQ_IS_LONG), size);
    part->store = parent->store;
    part->span.start = origin;
    seq_say(draft,
            "%s = clCreateSubBuffer(%s, 0, CL_BUFFER_CREATE_TYPE_REGION, [%" PRIu64 ", %" PRIu64
            "])",
            part->name, parent->name, origin, size);
}

void seq_create_svm(struct seq_draft *draft) {
    bool fine = seq_one_in(&draft->rng, 2) && draft->plan->traits.fine_grain;
    struct seq_memory *svm =
        new_linear(draft, "svm", SEQ_IS_SVM | KERNELS_USE | (fine ? SEQ_HOST_REACHES : 0));
    seq_say(draft, "%s = clSVMAlloc(context, CL_MEM_READ_WRITE%s, %" PRIu64 ", 0)", svm->name,
            fine ? " | CL_MEM_SVM_FINE_GRAIN_BUFFER" : "", svm->span.size);
    seq_say(draft, "expect %s != NULL", svm->name);
    seq_initialize(draft, svm);
}

void seq_create_usm(struct seq_draft *draft) {
    uint64_t kind = rng_below(&draft->rng, 3);
    bool on_host = kind == 1 && draft->plan->traits.host_usm;
    bool shared = kind == 2 && draft->plan->traits.shared_usm;
    struct seq_memory *usm = new_linear(
        draft, "usm", SEQ_IS_USM | KERNELS_USE | (on_host || shared ? SEQ_HOST_REACHES : 0));
    seq_say(draft, "%s = cl%sMemAllocINTEL(context, %sNULL, %" PRIu64 ", 0)", usm->name,
            on_host  ? "Host"
            : shared ? "Shared"
                     : "Device",
            on_host ? "" : "device, ", usm->span.size);
    seq_initialize(draft, usm);
}

void seq_create_queue(struct seq_draft *draft) {
    struct seq_queue *queue = POOL_NEW(draft->pool, struct seq_queue);
    bool in_order = seq_one_in(&draft->rng, 2) || !draft->plan->traits.out_of_order;
    *queue = (struct seq_queue){seq_name(draft, "queue"), draft->step->lane, .in_order = in_order};
    /* The first queue is on the first device. */
    const char *device = !seq_has(draft, SEQ_DEVICES) ? "device"
                         : seq_one_in(&draft->rng, 4) ? "pair[0]"
                                                      : "pair[1]";
    seq_say(draft, "%s = clCreateCommandQueue(context, %s, %s%s)", queue->name, device,
            seq_one_in(&draft->rng, 4) ? "CL_QUEUE_PROFILING_ENABLE" : "0",
            in_order ? "" : " | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE");
    LIST_PUSH(draft->pool, draft->queues, queue);
}

void seq_retain(struct seq_draft *draft) {
    struct seq_memory *memory =
        seq_choose(draft, (struct seq_wish){.any = SEQ_IS_BUFFER | SEQ_IS_IMAGE});
    const char *queue = seq_choose_queue(draft, false)->name;
    seq_say(draft, "clRetainCommandQueue(%s); clRetainContext(context)", queue);
    if (memory) {
        seq_say(draft, "clRetainMemObject(%s)", memory->name);
        memory->references++;
    }
    /* Releasing a queue flushes it, and a driver may then wait for its commands. */
    seq_let_run(draft);
    seq_say(draft, "clReleaseCommandQueue(%s); clReleaseContext(context)", queue);
}

void seq_check(struct seq_draft *draft, struct seq_memory *memory) {
    (memory->abilities & SEQ_IS_IMAGE ? seq_read_image_back : seq_read_back)(draft, memory);
}

void seq_free(struct seq_draft *draft, struct seq_memory *memory) {
    bool is_svm = memory->abilities & SEQ_IS_SVM;
    memory->references = 0;
    if (seq_one_in(&draft->order_rng, 2) || draft->step->plain) {
        /* These do not wait for the commands on this memory, but may for others. */
        seq_await_store(draft, memory->store);
        seq_let_run(draft);
        seq_say(draft, "%s(context, %s)", is_svm ? "clSVMFree" : "clMemFreeINTEL", memory->name);
    } else if (is_svm) {
        seq_submit(draft,
                   (struct seq_call){"SVMFree", .arguments = SEQ_TEXT(draft, "1, [%s], NULL, NULL",
                                                                      memory->name)},
                   &(struct seq_effect){.to.memory = memory});
    } else {
        seq_let_run(draft);
        seq_say(draft, "clMemBlockingFreeINTEL(context, %s)", memory->name);
    }
}

static bool is_recorded(const struct seq_recording *recording, const struct seq_memory *memory) {
    LIST_EACH (effect, recording->effects)
        if (effect->to.memory == memory || effect->from.memory == memory)
            return true;
    return false;
}

void seq_release_memory(struct seq_draft *draft) {
    struct seq_memory *memory = seq_choose(draft, (struct seq_wish){SEQ_IS_ANY, .alone = true});
    if (!memory || memory->abilities & SEQ_IS_LONG)
        return;
    if (memory->references == 1) {
        LIST_EACH (recording, draft->recordings) {
            if ((*recording)->released || !is_recorded(*recording, memory))
                continue;
            if (draft->step->lane)
                return;
            seq_release_recording(draft, *recording);
        }
        seq_check(draft, memory);
    }
    if (memory->abilities & (SEQ_IS_SVM | SEQ_IS_USM)) {
        seq_free(draft, memory);
        return;
    }
    seq_say(draft, "clReleaseMemObject(%s)", memory->name);
    memory->references--;
}

void seq_release_queue(struct seq_draft *draft) {
    struct seq_queue *queue = seq_choose_queue(draft, true);
    if (!queue)
        return;
    LIST_EACH (memory, draft->memories)
        LIST_EACH (mapping, (*memory)->store->mappings)
            if (mapping->command->queue == queue)
                return;
    /* From now on, only events can tell when its commands end. */
    LIST_EACH (command, draft->commands)
        if ((*command)->queue == queue && !(*command)->done)
            seq_event_after(draft, *command);
    queue->unflushed = false;
    seq_let_run(draft);
    seq_say(draft, "clReleaseCommandQueue(%s)", queue->name);
    queue->released = true;
}

void seq_release_event(struct seq_draft *draft) {
    uint64_t draw = rng_next(&draft->rng), best = 0;
    struct seq_event *chosen = NULL;
    LIST_EACH (item, draft->commands) {
        const struct seq_command *command = *item;
        struct seq_event *event = command->event;
        if (!event || event->released || event->lane != draft->step->lane || command->done ||
            command->queue->released || seq_rank(draw, event->name) < best)
            continue;
        best = seq_rank(draw, event->name);
        chosen = event;
    }
    if (chosen) {
        seq_say(draft, "clReleaseEvent(%s)", chosen->name);
        chosen->released = true;
    }
}
