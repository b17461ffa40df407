kernel void copy_bytes(global const uchar *from, global uchar *to) {
    to[get_global_id(0)] = from[get_global_id(0)];
}

kernel void add(global int *x, int amount) {
    x[get_global_id(0)] += amount;
}

kernel void where(global int *out) {
    size_t x = get_global_id(0), y = get_global_id(1);
    out[(y - get_global_offset(1)) * 2 + x - get_global_offset(0)] =
        100 * y + 10 * x + get_group_id(1);
}

kernel void reverse(global int *x, local int *shared) {
    size_t i = get_local_id(0);
    shared[i] = x[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    x[i] = shared[get_local_size(0) - 1 - i];
}

kernel void greet(void) {
    printf("item %d\n", (int)get_global_id(0));
}

#define SECOND_PIXEL(type, place)                                                                  \
    kernel void second_pixel_##type(read_only image##type##_t image, global int4 *out) {           \
        *out = read_imagei(image, place);                                                          \
    }

SECOND_PIXEL(1d, 1)
SECOND_PIXEL(2d, (int2)(0, 1))
SECOND_PIXEL(3d, (int4)(0, 0, 1, 0))
SECOND_PIXEL(1d_array, (int2)(0, 1))
SECOND_PIXEL(2d_array, (int4)(0, 0, 1, 0))

kernel void paint(write_only image2d_t image) {
    int x = get_global_id(0);
    write_imagef(image, (int2)(x, 0), (float4)(x, 0.2f, 1, 1));
}

kernel void sample(read_only image2d_t image, sampler_t sampler, float2 at, global float *red) {
    *red = read_imagef(image, sampler, at).x;
}
