/* Command buffers, as every version of cl_khr_command_buffer allows them: on the first queue, each
 * command after the one before, and never running twice at once. */
#include "checks/probes/api/sequences/actions.h"

enum { MOST_COMMANDS = 5 };

static void record_barrier(struct seq_draft *draft) {
    seq_record(draft, "BarrierWithWaitList", "");
}

void seq_record_commands(struct seq_draft *draft) {
    static const struct {
        void (*record)(struct seq_draft *draft);
        unsigned needs;
    } commands[] = {{seq_fill, 0},
                    {seq_copy, 0},
                    {record_barrier, 0},
                    {seq_launch, SEQ_LAUNCHES},
                    {seq_copy_rectangle, SEQ_RECTANGLES},
                    {seq_fill_image, SEQ_IMAGES},
                    {seq_copy_image, SEQ_IMAGES},
                    {seq_copy_image_and_buffer, SEQ_IMAGES}};
    if (draft->step->lane)
        return;
    struct seq_recording *recording = draft->recording =
        POOL_NEW(draft->pool, struct seq_recording);
    recording->name = seq_name(draft, "commands");
    seq_say(draft, "%s = clCreateCommandBufferKHR(1, [queue], NULL)", recording->name);
    for (uint64_t left = 1 + rng_below(&draft->rng, MOST_COMMANDS); left;) {
        uint64_t chosen = rng_below(&draft->rng, COUNT_OF(commands));
        if (commands[chosen].needs && !seq_has(draft, commands[chosen].needs))
            continue;
        commands[chosen].record(draft);
        left--;
    }
    seq_say(draft, "clFinalizeCommandBufferKHR(%s)", recording->name);
    draft->recording = NULL;
    LIST_PUSH(draft->pool, draft->recordings, recording);
}

void seq_replay(struct seq_draft *draft) {
    uint64_t draw = rng_next(&draft->rng);
    struct seq_recording *chosen = NULL;
    LIST_EACH (recording, draft->recordings)
        if (!(*recording)->released &&
            (!chosen || seq_rank(draw, (*recording)->name) > seq_rank(draw, chosen->name)))
            chosen = *recording;
    if (!chosen || draft->step->lane)
        return;
    LIST_EACH (effect, chosen->effects) {
        seq_unmap(draft, effect->to.memory->store);
        if (effect->from.memory)
            seq_unmap(draft, effect->from.memory->store);
    }
    seq_await(draft, chosen->running);
    chosen->running = seq_enqueue(
        draft, (struct seq_call){"CommandBufferKHR", chosen->name, .queue = draft->queues.items[0]},
        chosen->effects.items, chosen->effects.count);
}

void seq_release_recording(struct seq_draft *draft, struct seq_recording *recording) {
    seq_say(draft, "clReleaseCommandBufferKHR(%s)", recording->name);
    recording->released = true;
}
