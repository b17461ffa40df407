// A work-group has at most 256 work-items.
kernel void run(global uint *out, global const uint *ones, uint one) {
    local uint4 tile[512];
    uint lane = get_local_id(0);
    for (uint i = lane; i < 512; i += get_local_size(0))
        tile[i] = vload4(0, ones + i);
    barrier(CLK_LOCAL_MEM_FENCE);
    uint4 sum = 0;
#pragma unroll 16
    for (uint step = 0; step < 256; step++)
        sum += tile[lane + step];
    out[get_global_id(0)] = sum.x + sum.y + sum.z + sum.w;
}
