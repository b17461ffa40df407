/* Images of unsigned RGBA texels, which every device with images has, and whose bytes no command
 * converts. The model holds them packed. */
#include "checks/probes/api/sequences/actions.h"

enum { CHANNELS = 4, MOST_WIDTH = 300, MOST_HEIGHT = 9, MOST_DEPTH = 3, MOST_PADDING = 5 };

struct texel_box {
    struct seq_place place;
    uint64_t origin[3];
};

void seq_create_image(struct seq_draft *draft) {
    static const char *const types[] = {"1D", "2D", "2D", "2D", "3D", "2D_ARRAY"};
    struct rng *rng = &draft->rng;
    const char *type = types[rng_below(rng, COUNT_OF(types))];
    bool is_3d = text_equal(type, "3D"), is_array = text_equal(type, "2D_ARRAY");
    uint64_t channel_size = seq_one_in(rng, 2) ? 1 : (uint64_t)2 << rng_below(rng, 2);
    uint64_t width = seq_edge_length(rng, MOST_WIDTH);
    uint64_t height = text_equal(type, "1D") ? 1 : seq_edge_length(rng, MOST_HEIGHT);
    uint64_t depth = is_3d || is_array ? is_3d + seq_edge_length(rng, MOST_DEPTH) : 1;
    bool for_kernels = text_equal(type, "2D") && channel_size == 1;
    struct seq_memory *image = seq_new_memory(
        draft, "image", SEQ_IS_IMAGE | (for_kernels ? SEQ_KERNELS_READ | SEQ_KERNELS_WRITE : 0),
        width * height * depth * CHANNELS * channel_size);
    memcpy(image->texels, (uint64_t[]){width, height, depth}, sizeof image->texels);
    image->texel_size = CHANNELS * channel_size;
    image->sliced = is_3d || is_array;
    bool uses_host = seq_one_in(rng, 3) && seq_has(draft, SEQ_HOST_POINTERS);
    struct seq_memory *host = seq_host_data(draft, image->span.size);
    image->store->contents = host->store->contents;
    seq_say(draft,
            "%s = clCreateImage(context, CL_MEM_%s_HOST_PTR, uints(CL_RGBA, CL_UNSIGNED_INT%" PRIu64
            "), image_desc(CL_MEM_OBJECT_IMAGE%s, %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64
            "), %s)",
            image->name, uses_host ? "USE" : "COPY", 8 * channel_size, type, width, height,
            is_3d ? depth : 0, is_array ? depth : 0, host->name);
    if (!uses_host)
        seq_scribble(draft, host->name, host->span.size);
}

/* A region that fits both images and has at most `most_bytes`, which are enough for a texel. */
static void choose_region(struct seq_draft *draft, const struct seq_memory *image,
                          const struct seq_memory *other, uint64_t most_bytes, uint64_t region[3]) {
    uint64_t most = most_bytes / image->texel_size;
    for (size_t i = 3; i-- > 0; most /= region[i])
        region[i] = seq_edge_length(&draft->rng,
                                    seq_least(most, seq_least(image->texels[i], other->texels[i])));
}

static struct texel_box place_region(struct seq_draft *draft, struct seq_memory *image,
                                     const uint64_t region[3]) {
    uint64_t row = image->texels[0] * image->texel_size, slice = row * image->texels[1];
    struct texel_box box = {.place = {image, 0, row, slice}};
    for (size_t i = 0; i < 3; i++)
        box.origin[i] = seq_edge_offset(&draft->rng, image->texels[i], region[i]);
    box.place.offset =
        box.origin[0] * image->texel_size + box.origin[1] * row + box.origin[2] * slice;
    return box;
}

static struct seq_effect between(struct seq_place image, struct seq_place other, bool to_image,
                                 const uint64_t region[3]) {
    return (struct seq_effect){
        to_image ? image : other, to_image ? other : image,
        .extent = {region[0] * image.memory->texel_size, region[1], region[2]}};
}

static void transfer(struct seq_draft *draft, struct seq_memory *image, const uint64_t region[3],
                     bool reads) {
    struct texel_box box = place_region(draft, image, region);
    uint64_t padding = seq_edge_slack(&draft->rng, MOST_PADDING);
    uint64_t more_rows = image->sliced ? seq_edge_slack(&draft->rng, MOST_PADDING) : 0;
    uint64_t row = (region[0] + padding) * image->texel_size, slice = row * (region[1] + more_rows);
    struct seq_place host = {(reads ? seq_host_zeros : seq_host_data)(draft, slice * region[2]), 0,
                             row, slice};
    struct seq_effect effect = between(box.place, host, !reads, region);
    bool blocks = seq_blocking(draft);
    seq_transfer(
        draft,
        (struct seq_call){reads ? "ReadImage" : "WriteImage",
                          SEQ_TEXT(draft, "%s, %s, %s, %s, %" PRIu64 ", %" PRIu64 ", %s",
                                   image->name, seq_bool(blocks), seq_triple(draft, box.origin),
                                   seq_triple(draft, region), padding ? row : 0,
                                   more_rows ? slice : 0, host.memory->name),
                          .blocks = blocks},
        &effect);
}

/* NULL if there is no image. */
static struct seq_memory *choose_part(struct seq_draft *draft, bool alone, uint64_t region[3]) {
    struct seq_memory *image = seq_choose(draft, (struct seq_wish){SEQ_IS_IMAGE, .alone = alone});
    if (image)
        choose_region(draft, image, image, UINT64_MAX, region);
    return image;
}

void seq_write_image(struct seq_draft *draft) {
    uint64_t region[3];
    struct seq_memory *image = choose_part(draft, true, region);
    if (image)
        transfer(draft, image, region, false);
}

void seq_read_image(struct seq_draft *draft) {
    uint64_t region[3];
    struct seq_memory *image = choose_part(draft, false, region);
    if (image)
        transfer(draft, image, region, true);
}

void seq_read_image_back(struct seq_draft *draft, struct seq_memory *image) {
    transfer(draft, image, image->texels, true);
}

void seq_fill_image(struct seq_draft *draft) {
    uint64_t region[3];
    struct seq_memory *image = choose_part(draft, true, region);
    if (!image)
        return;
    struct texel_box box = place_region(draft, image, region);
    struct seq_effect effect = between(box.place, (struct seq_place){0}, true, region);
    effect.pattern = seq_new_pattern(draft, image->texel_size);
    struct text channels = {.pool = draft->pool};
    for (uint64_t channel = 0, size = image->texel_size / CHANNELS; channel < CHANNELS; channel++) {
        uint32_t value = 0;
        for (uint64_t i = size; i-- > 0;)
            value = value << 8 | byte_pattern_at(&effect.pattern, channel * size + i);
        text_add_item(&channels, ", ", "%u", value);
    }
    seq_submit(draft,
               (struct seq_call){"FillImage",
                                 .arguments =
                                     SEQ_TEXT(draft, "%s, uints(%s), %s, %s", image->name,
                                              text_string(&channels), seq_triple(draft, box.origin),
                                              seq_triple(draft, region))},
               &effect);
}

void seq_copy_image(struct seq_draft *draft) {
    struct seq_memory *to = seq_choose(draft, (struct seq_wish){SEQ_IS_IMAGE, .alone = true});
    if (!to)
        return;
    struct seq_memory *from = seq_choose(
        draft, (struct seq_wish){SEQ_IS_IMAGE, .texel_size = to->texel_size, .not_in = to->store});
    if (!from)
        return;
    uint64_t region[3];
    choose_region(draft, to, from, UINT64_MAX, region);
    struct texel_box source = place_region(draft, from, region);
    struct texel_box target = place_region(draft, to, region);
    struct seq_effect effect = between(target.place, source.place, true, region);
    seq_submit(draft,
               (struct seq_call){"CopyImage",
                                 .arguments = SEQ_TEXT(draft, "%s, %s, %s, %s, %s", from->name,
                                                       to->name, seq_triple(draft, source.origin),
                                                       seq_triple(draft, target.origin),
                                                       seq_triple(draft, region))},
               &effect);
}

/* A region of an image, and its packed texels in a buffer. */
struct texel_exchange {
    struct seq_effect effect;
    struct texel_box box;
    uint64_t region[3], offset;
    bool to_image;
};

static bool choose_exchange(struct seq_draft *draft, bool by_kernel,
                            struct texel_exchange *chosen) {
    bool to_image = chosen->to_image = seq_one_in(&draft->rng, 2);
    unsigned reads = by_kernel ? SEQ_KERNELS_READ : 0, writes = by_kernel ? SEQ_KERNELS_WRITE : 0;
    struct seq_memory *image = seq_choose(
        draft, (struct seq_wish){SEQ_IS_IMAGE, to_image ? writes : reads, .alone = to_image});
    struct seq_memory *buffer = seq_choose(
        draft, (struct seq_wish){SEQ_IS_BUFFER, to_image ? reads : writes, .alone = !to_image});
    if (!image || !buffer || buffer->span.size < image->texel_size)
        return false;
    choose_region(draft, image, image, buffer->span.size, chosen->region);
    chosen->box = place_region(draft, image, chosen->region);
    uint64_t row = chosen->region[0] * image->texel_size, slice = row * chosen->region[1];
    chosen->offset = seq_edge_offset(&draft->rng, buffer->span.size, slice * chosen->region[2]);
    chosen->offset -= chosen->offset % image->texel_size;
    chosen->effect =
        between(chosen->box.place, (struct seq_place){buffer, chosen->offset, row, slice}, to_image,
                chosen->region);
    return true;
}

void seq_copy_image_and_buffer(struct seq_draft *draft) {
    struct texel_exchange copy;
    if (!choose_exchange(draft, false, &copy))
        return;
    const char *offset = SEQ_TEXT(draft, "%" PRIu64, copy.offset);
    const char *box = SEQ_TEXT(draft, "%s, %s", seq_triple(draft, copy.box.origin),
                               seq_triple(draft, copy.region));
    seq_submit(draft,
               (struct seq_call){
                   copy.to_image ? "CopyBufferToImage" : "CopyImageToBuffer",
                   .arguments = SEQ_TEXT(draft, "%s, %s, %s, %s", copy.effect.from.memory->name,
                                         copy.effect.to.memory->name, copy.to_image ? offset : box,
                                         copy.to_image ? box : offset)},
               &copy.effect);
}

void seq_launch_on_image(struct seq_draft *draft) {
    struct texel_exchange copy;
    if (choose_exchange(draft, true, &copy))
        seq_launch_kernel(
            draft, copy.to_image ? SEQ_KERNEL_WRITE_IMAGE : SEQ_KERNEL_READ_IMAGE, &copy.effect,
            SEQ_TEXT(draft, "%" PRIu64 ", %" PRIu64 " | %" PRIu64 " << 32, %" PRIu64 ", %" PRIu64,
                     copy.offset, copy.box.origin[0], copy.box.origin[1], copy.region[0],
                     copy.region[1]));
}

void seq_map_image(struct seq_draft *draft) {
    uint64_t region[3];
    struct seq_memory *image = choose_part(draft, true, region);
    if (!image)
        return;
    struct texel_box box = place_region(draft, image, region);
    const char *flags, *row = seq_name(draft, "row"), *slice = seq_name(draft, "slice");
    struct seq_mapping mapping = seq_new_mapping(draft, image, &flags);
    for (uint64_t layer = 0; layer < region[2]; layer++) {
        for (uint64_t line = 0; line < region[1]; line++) {
            LIST_PUSH(draft->pool, mapping.rows,
                      (struct seq_span){box.place.offset + line * box.place.row_pitch +
                                            layer * box.place.slice_pitch,
                                        region[0] * image->texel_size});
            LIST_PUSH(
                draft->pool, mapping.addresses,
                SEQ_TEXT(draft, "%s%s%s", mapping.pointer,
                         line ? SEQ_TEXT(draft, " + %" PRIu64 " * %s[0]", line, row) : "",
                         layer ? SEQ_TEXT(draft, " + %" PRIu64 " * %s[0]", layer, slice) : ""));
        }
    }
    seq_unmap(draft, image->store);
    seq_say(draft, "%s = words(1); %s = words(1)", row, slice);
    bool blocks = seq_blocking(draft);
    seq_enqueue_map(
        draft,
        (struct seq_call){"MapImage",
                          SEQ_TEXT(draft, "%s, %s, %s, %s, %s, %s, %s", image->name,
                                   seq_bool(blocks), flags, seq_triple(draft, box.origin),
                                   seq_triple(draft, region), row, slice),
                          mapping.pointer, .blocks = blocks},
        mapping);
}
