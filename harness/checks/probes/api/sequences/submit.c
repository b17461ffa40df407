#include "checks/probes/api/sequences/submit.h"

static void use_mapping(struct seq_draft *draft, const struct seq_mapping *mapping) {
    for (size_t i = 0; mapping->reads && i < mapping->rows.count; i++)
        seq_when_done(draft, mapping->command,
                      seq_expectations(draft, mapping->memory, mapping->rows.items[i],
                                       mapping->addresses.items[i]));
    for (size_t i = 0; mapping->writes && i < mapping->rows.count; i++) {
        /* What is left alone keeps its bytes, or after an invalidating map has none. */
        struct seq_span part = mapping->rows.items[i];
        uint64_t skipped = mapping->reads ? rng_below(&draft->rng, part.size) / 2 : 0;
        part = (struct seq_span){part.start + skipped, part.size - skipped};
        seq_poke(draft, mapping->memory, part,
                 seq_address(draft, mapping->addresses.items[i], skipped));
    }
}

void seq_unmap(struct seq_draft *draft, struct seq_store *store) {
    /* The step does the same whether or not it has to unmap, or shrinking would change it. */
    struct rng rng = draft->rng, order_rng = draft->order_rng;
    LIST_EACH (mapping, store->mappings) {
        struct seq_memory *memory = mapping->memory;
        bool is_svm = memory->abilities & SEQ_IS_SVM;
        draft->rng = (struct rng){seq_rank(0, mapping->pointer)};
        draft->order_rng = (struct rng){seq_rank(1, mapping->pointer)};
        seq_await(draft, mapping->command);
        use_mapping(draft, mapping);
        /* On the device that mapped it. */
        struct seq_queue *queue = mapping->command->queue;
        seq_enqueue(
            draft,
            (struct seq_call){is_svm ? "SVMUnmap" : "UnmapMemObject",
                              is_svm ? mapping->pointer
                                     : SEQ_TEXT(draft, "%s, %s", memory->name, mapping->pointer),
                              .queue = seq_has(draft, SEQ_DEVICES) ? queue : NULL},
            &(struct seq_effect){.to.memory = memory}, 1);
    }
    store->mappings.count = 0;
    draft->rng = rng;
    draft->order_rng = order_rng;
}

void seq_record(struct seq_draft *draft, const char *name, const char *arguments) {
    struct seq_recording *recording = draft->recording;
    const char *point = seq_name(draft, "point"), *last = recording->last_sync_point;
    seq_say(draft, "%s = uints(0)", point);
    seq_say(draft, "clCommand%sKHR(%s, NULL, NULL, %s%s%d, %s, %s, NULL)", name, recording->name,
            arguments, *arguments ? ", " : "", last != NULL, text_or(last, "NULL"), point);
    recording->last_sync_point = point;
}

struct seq_command *seq_submit(struct seq_draft *draft, struct seq_call call,
                               const struct seq_effect *effect) {
    if (draft->recording) {
        seq_record(draft, call.name, call.arguments);
        LIST_PUSH(draft->pool, draft->recording->effects, *effect);
        return NULL;
    }
    if (effect->from.memory)
        seq_unmap(draft, effect->from.memory->store);
    seq_unmap(draft, effect->to.memory->store);
    return seq_enqueue(draft, call, effect, 1);
}

void seq_transfer(struct seq_draft *draft, struct seq_call call, const struct seq_effect *effect) {
    bool reads = !effect->to.memory->abilities;
    const struct seq_memory *host = reads ? effect->to.memory : effect->from.memory;
    /* A blocking write has only taken the data. */
    call.completes = call.blocks && reads;
    struct seq_command *command = seq_submit(draft, call, effect);
    if (reads)
        seq_when_done(draft, command, seq_expectations(draft, host, host->span, host->name));
    else if (call.blocks)
        seq_scribble(draft, host->name, host->span.size);
}
