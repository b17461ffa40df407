/* Kernels whose properties the queries must report. */
typedef struct { int a, b; } pair;

kernel void arguments(global const float *restrict in, local volatile int *scratch,
                      constant uchar4 *table, unsigned int count, pair both, global pair *pairs) {}

__attribute__((reqd_work_group_size(2, 3, 1))) __attribute__((vec_type_hint(float4)))
kernel void attributed(global uint *out) {
    out[get_global_id(1) * get_global_size(0) + get_global_id(0)] = get_local_size(1);
}

kernel void with_local(global uint *out, local uint *given) {
    local uint own[256];
    own[out[0] % 256] = given[out[1] % 4] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[2] = own[out[3] % 256] + given[out[4] % 4];
}
