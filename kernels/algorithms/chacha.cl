// RFC 8439: a block for each counter, with a row of the state in each vector.
#define QUARTER_ROUNDS                                                                             \
    a += b; d ^= a; d = (d << 16) | (d >> 16);                                                     \
    c += d; b ^= c; b = (b << 12) | (b >> 20);                                                     \
    a += b; d ^= a; d = (d << 8) | (d >> 24);                                                      \
    c += d; b ^= c; b = (b << 7) | (b >> 25);

kernel void block(constant uint16 *state, global uint16 *stream) {
    uint16 start = *state;
    start.sc += get_global_id(0);
    uint4 a = start.lo.lo, b = start.lo.hi, c = start.hi.lo, d = start.hi.hi;
    for (int rounds = 20; rounds; rounds -= 2) {
        QUARTER_ROUNDS
        b = b.yzwx, c = c.zwxy, d = d.wxyz;
        QUARTER_ROUNDS
        b = b.wxyz, c = c.zwxy, d = d.yzwx;
    }
    stream[get_global_id(0)] = start + (uint16)(a, b, c, d);
}
