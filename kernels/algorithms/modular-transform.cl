#define BITS 5
#define COUNT (1 << BITS)
#define PRIME 193u

uint power(uint base, uint exponent) {
    uint result = 1;
    for (; exponent; exponent >>= 1, base = base * base % PRIME)
        if (exponent & 1)
            result = result * base % PRIME;
    return result;
}

// A fast Fourier transform modulo a prime, where `root` has the order COUNT.
kernel void transform(global uint *values, uint root) {
    local uint x[COUNT];
    uint me = get_local_id(0);
    for (uint i = me; i < COUNT; i += COUNT / 2) {
        uint reversed = 0;
        for (uint bit = 0; bit < BITS; bit++)
            reversed = reversed << 1 | (i >> bit & 1);
        x[reversed] = values[i];
    }
#pragma unroll
    for (uint span = 1; span < COUNT; span *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        uint within = me % span, low = 2 * (me - within) + within;
        uint even = x[low], odd = x[low + span] * power(root, within * (COUNT / 2 / span)) % PRIME;
        x[low] = (even + odd) % PRIME;
        x[low + span] = (even + PRIME - odd) % PRIME;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    values[me] = x[me];
    values[me + COUNT / 2] = x[me + COUNT / 2];
}
