// Floyd and Warshall's method, with a work-item for each pair of nodes.
kernel void relax(global int *lengths, local int *held) {
    size_t n = get_local_size(0), from = get_local_id(1), to = get_local_id(0);
    local int *own = &held[from * n + to];
    *own = from == to ? 0 : lengths[from * n + to];
    for (size_t via = 0; via < n; via++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int detour = held[from * n + via] + held[via * n + to];
        if (detour < *own)
            *own = detour;
    }
    lengths[from * n + to] = *own;
}
