// Neighbouring work-items read neighbouring vectors, and a work-group one unbroken stretch.
kernel void run(global uint *out, global const uint4 *ones, uint one) {
    size_t first = get_group_id(0) * get_local_size(0) * 16 + get_local_id(0);
    uint4 sum = 0;
#pragma unroll
    for (size_t step = 0; step < 16; step++)
        sum += ones[first + step * get_local_size(0)];
    out[get_global_id(0)] = sum.x + sum.y + sum.z + sum.w;
}
