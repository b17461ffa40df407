typedef struct {
    float value;
    int index;
} candidate_t;

candidate_t better(candidate_t a, candidate_t b) {
    return b.value < a.value || (b.value == a.value && b.index < a.index) ? b : a;
}

// Each group finds the first place of its row's least value.
kernel void find(global const float *rows, int length, global int *places) {
    local candidate_t best[16];
    int me = get_local_id(0);
    rows += get_group_id(0) * length;
    candidate_t own = {INFINITY, -1};
    for (int i = me; i < length; i += get_local_size(0))
        own = better(own, (candidate_t){rows[i], i});
    best[me] = own;
    int remaining = get_local_size(0);
    do {
        barrier(CLK_LOCAL_MEM_FENCE);
        remaining /= 2;
        if (me < remaining)
            best[me] = better(best[me], best[me + remaining]);
    } while (remaining > 1);
    if (!me)
        places[get_group_id(0)] = best[0].index;
}
