/* Kernels that move bytes. A thread uses each kernel object again and again, so its arguments
 * change while earlier launches still wait. */
#include "checks/probes/api/sequences/actions.h"

/* One size of group, since some drivers compile again for each. */
enum { GROUP_SIZE = 8, MOST_GROUPS = 64 };

#define BUFFER_KERNELS                                                                             \
    "kernel void add(global const uchar *from, global uchar *to, ulong4 given) {\n"                \
    "    for (ulong i = get_global_id(0); i < given.z; i += get_global_size(0))\n"                 \
    "        to[given.y + i] = from[given.x + i] + given.w;\n"                                     \
    "}\n"
#define IMAGE_KERNELS                                                                              \
    "int2 texel(ulong4 given, ulong i) {\n"                                                        \
    "    return (int2)((uint)given.y + i % given.z, (given.y >> 32) + i / given.z);\n"             \
    "}\n"                                                                                          \
    "kernel void read_image(read_only image2d_t from, global uchar *to, ulong4 given) {\n"         \
    "    for (ulong i = get_global_id(0); i < given.z * given.w; i += get_global_size(0))\n"       \
    "        vstore4(convert_uchar4(read_imageui(from, texel(given, i))), i, to + given.x);\n"     \
    "}\n"                                                                                          \
    "kernel void write_image(global const uchar *from, write_only image2d_t to, ulong4 given) {\n" \
    "    for (ulong i = get_global_id(0); i < given.z * given.w; i += get_global_size(0))\n"       \
    "        write_imageui(to, texel(given, i), convert_uint4(vload4(i, from + given.x)));\n"      \
    "}\n"

const char *seq_kernel_source(const struct seq_recipe *recipe) {
    return recipe->features & SEQ_IMAGES ? BUFFER_KERNELS IMAGE_KERNELS : BUFFER_KERNELS;
}

static void pass_memory(struct seq_draft *draft, const char *kernel, int index,
                        const struct seq_memory *memory, uint64_t skipped) {
    if (memory->abilities & (SEQ_IS_SVM | SEQ_IS_USM))
        seq_say(draft, "clSetKernelArg%s(%s, %d, %s)",
                memory->abilities & SEQ_IS_SVM ? "SVMPointer" : "MemPointerINTEL", kernel, index,
                seq_address(draft, memory->name, skipped));
    else
        seq_say(draft, "clSetKernelArg(%s, %d, word, [%s])", kernel, index, memory->name);
}

/* A pointer into shared memory is passed as it is, and needs no offset beside it. */
static uint64_t skipped_at(const struct seq_place *place) {
    return place->memory->abilities & (SEQ_IS_SVM | SEQ_IS_USM) ? place->offset : 0;
}

void seq_launch_kernel(struct seq_draft *draft, enum seq_kernel kernel,
                       const struct seq_effect *effect, const char *numbers) {
    static const char *const functions[] = {"add", "read_image", "write_image"};
    if (!draft->kernels[kernel]) {
        draft->kernels[kernel] = seq_name(draft, "kernel");
        seq_say(draft, "%s = clCreateKernel(program, \"%s\")", draft->kernels[kernel],
                functions[kernel]);
    }
    const char *name = draft->kernels[kernel];
    pass_memory(draft, name, 0, effect->from.memory, skipped_at(&effect->from));
    pass_memory(draft, name, 1, effect->to.memory, skipped_at(&effect->to));
    seq_say(draft, "clSetKernelArg(%s, 2, 32, ulongs(%s))", name, numbers);
    seq_submit(draft,
               (struct seq_call){
                   "NDRangeKernel",
                   .arguments = SEQ_TEXT(draft, "%s, 1, NULL, [%" PRIu64 "], [%d]", name,
                                         GROUP_SIZE * seq_edge_length(&draft->rng, MOST_GROUPS),
                                         GROUP_SIZE)},
               effect);
}

void seq_launch(struct seq_draft *draft) {
    unsigned kinds = draft->recording ? SEQ_IS_BUFFER : SEQ_IS_LINEAR;
    struct seq_memory *to =
        seq_choose(draft, (struct seq_wish){kinds, SEQ_KERNELS_WRITE, .alone = true});
    if (!to)
        return;
    struct seq_memory *from =
        seq_choose(draft, (struct seq_wish){kinds, SEQ_KERNELS_READ, .not_in = to->store});
    if ((seq_one_in(&draft->rng, 4) || !from) && to->abilities & SEQ_KERNELS_READ)
        from = to;
    if (!from)
        return;
    uint64_t size = seq_length(draft, seq_least(to->span.size, from->span.size));
    struct seq_effect effect = {{to, .offset = seq_edge_offset(&draft->rng, to->span.size, size)},
                                .extent = {size, 1, 1}};
    effect.from = effect.to;
    if (from != to)
        effect.from =
            (struct seq_place){from, .offset = seq_edge_offset(&draft->rng, from->span.size, size)};
    effect.pattern.plus = (uint8_t)(1 + rng_below(&draft->rng, UINT8_MAX));
    seq_launch_kernel(draft, SEQ_KERNEL_ADD, &effect,
                      SEQ_TEXT(draft, "%" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %d",
                               effect.from.offset - skipped_at(&effect.from),
                               effect.to.offset - skipped_at(&effect.to), size,
                               effect.pattern.plus));
}

void seq_renew_kernels(struct seq_draft *draft) {
    for (size_t i = 0; i < SEQ_KERNEL_COUNT; i++) {
        if (draft->kernels[i])
            seq_say(draft, "clReleaseKernel(%s)", draft->kernels[i]);
        draft->kernels[i] = NULL;
    }
}
