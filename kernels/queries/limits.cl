/* Kernels that use as much as the device says they may. */

/* Each group reverses its IDs through local memory. */
kernel void whole_group(global uint *out, local uint *shared) {
    size_t size = get_local_size(0) * get_local_size(1) * get_local_size(2);
    size_t id = get_local_id(0) + get_local_id(1) + get_local_id(2);
    shared[id] = id;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = shared[size - 1 - id];
}

kernel void whole_local_memory(global uint *out, uint count, local uint *shared) {
    for (uint i = 0; i < count; i++)
        shared[i] = i;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < count; i++)
        out[i] = shared[count - 1 - i];
}

kernel void whole_constant_buffer(global uint *out, constant uint *in) {
    out[get_global_id(0)] = in[get_global_size(0) - 1 - get_global_id(0)];
}

kernel void eight_constants(global uint *out, constant uint *a, constant uint *b, constant uint *c,
                            constant uint *d, constant uint *e, constant uint *f, constant uint *g,
                            constant uint *h) {
    vstore8((uint8)(*a, *b, *c, *d, *e, *f, *g, *h), 0, out);
}

/* With a pointer, the 1,024 bytes of arguments that every full-profile device takes. */
typedef struct { uint words[254]; } large;

kernel void large_argument(global uint *out, large given) {
    for (int i = 0; i < 254; i++)
        out[i] = given.words[i];
}

kernel void misalignment(global uint *out, global uchar *buffer, uint bytes) {
    out[0] = (uintptr_t)buffer % bytes;
}
