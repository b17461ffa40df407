// Sixteen work-items share a counter, and a work-group has at most 256.
kernel void run(global uint *out, global const uint *ones, uint one) {
    volatile local uint counters[16];
    uint lane = get_local_id(0);
    if (lane % 16 == 0)
        counters[lane / 16] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int step = 0; step < 64; step++)
        atomic_add(&counters[lane / 16], one);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = counters[lane / 16];
}
