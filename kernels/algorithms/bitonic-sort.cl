// One group sorts twice as many keys as it has work-items.
kernel void sort(global uint *keys, local uint *held) {
    uint me = get_local_id(0), items = get_local_size(0);
    held[me] = keys[me];
    held[me + items] = keys[me + items];
    for (uint run = 2; run <= 2 * items; run <<= 1) {
        bool falling = me & (run >> 1);
        for (uint stride = run >> 1; stride > 0; stride >>= 1) {
            barrier(CLK_LOCAL_MEM_FENCE);
            uint low = 2 * me - (me & (stride - 1));
            uint a = held[low], b = held[low + stride];
            if ((a > b) != falling) {
                held[low] = b;
                held[low + stride] = a;
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    keys[me] = held[me];
    keys[me + items] = held[me + items];
}
