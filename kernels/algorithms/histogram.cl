#define BINS 16
#define COPIES 4

// Work-items spread their counts over several copies, so that fewer meet at one.
kernel void count(global const uchar *data, uint length, global uint *totals) {
    local uint copies[COPIES][BINS];
    local uint *own = copies[get_local_id(0) % COPIES];
    for (uint i = get_local_id(0); i < COPIES * BINS; i += get_local_size(0))
        copies[i / BINS][i % BINS] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint at = 4 * get_global_id(0); at < length; at += 4 * get_global_size(0)) {
        if (at + 4 <= length) {
            uchar4 bins = vload4(0, data + at) >> (uchar)4;
            atomic_inc(own + bins.x);
            atomic_inc(own + bins.y);
            atomic_inc(own + bins.z);
            atomic_inc(own + bins.w);
        } else {
            for (uint rest = at; rest < length; rest++)
                atomic_inc(&own[data[rest] >> 4]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) >= BINS)
        return;
    uint sum = 0;
    for (uint copy = 0; copy < COPIES; copy++)
        sum += copies[copy][get_local_id(0)];
    atomic_add(&totals[get_local_id(0)], sum);
}
