#define ITEMS 64

// How many work-items before this one have `flag`, and how many in all.
uint2 count_flags(local uint *sums, uint flag) {
    uint me = get_local_id(0);
    sums[me] = flag;
    for (uint distance = 1; distance < ITEMS; distance *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        uint earlier = me >= distance ? sums[me - distance] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[me] += earlier;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    uint2 counts = (uint2)(sums[me] - flag, sums[ITEMS - 1]);
    barrier(CLK_LOCAL_MEM_FENCE);
    return counts;
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void sort(global uint *keys, uint bits) {
    local uint sums[ITEMS], moved[ITEMS];
    uint me = get_local_id(0), key = keys[me];
    for (uint bit = 0; bit < bits; bit++) {
        uint is_low = !(key >> bit & 1);
        uint2 low = count_flags(sums, is_low);
        moved[is_low ? low.x : low.y + me - low.x] = key;
        barrier(CLK_LOCAL_MEM_FENCE);
        key = moved[me];
    }
    keys[me] = key;
}
