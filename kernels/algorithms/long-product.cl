typedef struct {
    uint limbs[4];
} number_t;

// Returns the carry.
uint multiply_add(uint *sum, uint a, uint b, uint carry) {
    uint low = a * b + carry, high = mul_hi(a, b) + (low < carry);
    *sum += low;
    return high + (*sum < low);
}

// The middle 128 bits of each product, from bit 67 on.
kernel void multiply(global const number_t *xs, constant number_t *y, global number_t *middles) {
    number_t x = xs[get_global_id(0)], middle;
    uint product[8] = {0};
#pragma unroll
    for (int i = 0; i < 4; i++) {
        uint carry = 0;
#pragma unroll
        for (int j = 0; j < 4; j++)
            carry = multiply_add(&product[i + j], x.limbs[i], y->limbs[j], carry);
        product[i + 4] = carry;
    }
    for (int i = 0; i < 4; i++)
        middle.limbs[i] = upsample(product[i + 3], product[i + 2]) >> 3;
    middles[get_global_id(0)] = middle;
}
