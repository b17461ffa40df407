void merge(global const uint *from, global uint *to, uint start, uint middle, uint end) {
    global const uint *left = from + start, *right = from + middle;
    for (to += start; left != from + middle || right != from + end;)
        *to++ = right == from + end || (left != from + middle && *left <= *right) ? *left++ : *right++;
}

// One group merges runs that double in length, between two buffers.
kernel void sort(global uint *keys, global uint *spare, uint count) {
    global uint *from = keys, *to = spare;
    uint run = 1, step = 2 * get_local_size(0);
    while (run < count) {
        for (uint start = 2 * run * get_local_id(0); start < count; start += step)
            merge(from, to, start, min(start + run, count), min(start + 2 * run, count));
        barrier(CLK_GLOBAL_MEM_FENCE);
        global uint *swapped = from;
        from = to;
        to = swapped;
        run <<= 1;
        step <<= 1;
    }
    if (from != keys)
        for (uint i = get_local_id(0); i < count; i += get_local_size(0))
            keys[i] = from[i];
}
