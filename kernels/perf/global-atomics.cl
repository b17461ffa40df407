// Sixteen work-items share a counter, which is the first one's output.
kernel void run(global uint *out, global const uint *ones, uint one) {
    size_t i = get_global_id(0);
    volatile global uint *counter = out + i / 16 * 16;
    out[i] = 0;
    barrier(CLK_GLOBAL_MEM_FENCE);
    for (int step = 0; step < 64; step++)
        atomic_add(counter, one);
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (i % 16)
        out[i] = *counter;
}
