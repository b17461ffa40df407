// The distance of each node from node 0, or -1. Each node has two edges.
kernel void search(global const int2 *edges, int nodes, volatile global int *distances) {
    local int found;
    for (int level = 0;; level++) {
        if (get_local_id(0) == 0)
            found = 0;
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        for (int node = get_local_id(0); node < nodes; node += get_local_size(0)) {
            if (atomic_add(&distances[node], 0) != level)
                continue;
            if (atomic_cmpxchg(&distances[edges[node].x], -1, level + 1) == -1)
                atomic_inc(&found);
            if (atomic_cmpxchg(&distances[edges[node].y], -1, level + 1) == -1)
                atomic_inc(&found);
        }
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        if (!found)
            break;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
