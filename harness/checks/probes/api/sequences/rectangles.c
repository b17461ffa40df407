/* Commands on a box of bytes, rows and slices within a buffer. */
#include "checks/probes/api/sequences/actions.h"

enum { MOST_ROWS = 4, MOST_SLICES = 3, MOST_HOST_SLACK = 4096 };

struct spelt_box {
    struct seq_place place;
    /* As arguments. */
    const char *origin, *pitches;
};

static void choose_extent(struct seq_draft *draft, uint64_t room, uint64_t extent[3]) {
    extent[1] = seq_least(1 + rng_below(&draft->rng, MOST_ROWS), room);
    extent[2] = seq_least(1 + rng_below(&draft->rng, MOST_SLICES), room / extent[1]);
    uint64_t widest = room / extent[1] / extent[2];
    extent[0] =
        draft->step->is_long ? widest - rng_below(&draft->rng, 3) : seq_length(draft, widest);
}

/* Somewhere in `room` bytes, with its rows and slices inside their pitches. */
static struct spelt_box place_box(struct seq_draft *draft, uint64_t room,
                                  const uint64_t extent[3]) {
    struct rng *rng = &draft->rng;
    uint64_t row = extent[0] + seq_edge_slack(rng, room / extent[1] / extent[2] - extent[0]);
    uint64_t rows = extent[1] + seq_edge_slack(rng, room / row / extent[2] - extent[1]);
    uint64_t slice = row * rows;
    uint64_t reach = (extent[2] - 1) * slice + (extent[1] - 1) * row + extent[0];
    uint64_t offset = seq_edge_offset(rng, room, reach);
    const uint64_t origin[3] = {seq_least(offset % row, row - extent[0]),
                                seq_least(offset % slice / row, rows - extent[1]), offset / slice};
    bool by_default = seq_one_in(rng, 2);
    return (struct spelt_box){{NULL, origin[0] + origin[1] * row + origin[2] * slice, row, slice},
                              seq_triple(draft, origin),
                              SEQ_TEXT(draft, "%" PRIu64 ", %" PRIu64,
                                       by_default && row == extent[0] ? 0 : row,
                                       by_default && rows == extent[1] ? 0 : slice)};
}

static void transfer(struct seq_draft *draft, bool reads) {
    struct seq_memory *buffer =
        seq_choose(draft, (struct seq_wish){SEQ_IS_BUFFER, .alone = !reads});
    if (!buffer)
        return;
    struct seq_effect effect = {0};
    choose_extent(draft, buffer->span.size, effect.extent);
    uint64_t room = effect.extent[0] * effect.extent[1] * effect.extent[2] +
                    seq_edge_slack(&draft->rng, MOST_HOST_SLACK);
    struct spelt_box there = place_box(draft, buffer->span.size, effect.extent);
    struct spelt_box host = place_box(draft, room, effect.extent);
    there.place.memory = buffer;
    host.place.memory = (reads ? seq_host_zeros : seq_host_data)(draft, room);
    effect.to = reads ? host.place : there.place;
    effect.from = reads ? there.place : host.place;
    bool blocks = seq_blocking(draft);
    seq_transfer(draft,
                 (struct seq_call){reads ? "ReadBufferRect" : "WriteBufferRect",
                                   SEQ_TEXT(draft, "%s, %s, %s, %s, %s, %s, %s, %s", buffer->name,
                                            seq_bool(blocks), there.origin, host.origin,
                                            seq_triple(draft, effect.extent), there.pitches,
                                            host.pitches, host.place.memory->name),
                                   .blocks = blocks},
                 &effect);
}

void seq_write_rectangle(struct seq_draft *draft) {
    transfer(draft, false);
}

void seq_read_rectangle(struct seq_draft *draft) {
    transfer(draft, true);
}

void seq_copy_rectangle(struct seq_draft *draft) {
    struct seq_memory *to = seq_choose(draft, (struct seq_wish){SEQ_IS_BUFFER, .alone = true});
    struct seq_memory *from =
        to ? seq_choose(draft, (struct seq_wish){SEQ_IS_BUFFER, .not_in = to->store}) : NULL;
    if (!from)
        return;
    struct seq_effect effect = {0};
    choose_extent(draft, seq_least(to->span.size, from->span.size), effect.extent);
    struct spelt_box source = place_box(draft, from->span.size, effect.extent);
    struct spelt_box target = place_box(draft, to->span.size, effect.extent);
    effect.from = source.place;
    effect.from.memory = from;
    effect.to = target.place;
    effect.to.memory = to;
    seq_submit(draft,
               (struct seq_call){"CopyBufferRect",
                                 .arguments = SEQ_TEXT(
                                     draft, "%s, %s, %s, %s, %s, %s, %s", from->name, to->name,
                                     source.origin, target.origin, seq_triple(draft, effect.extent),
                                     source.pitches, target.pitches)},
               &effect);
}
