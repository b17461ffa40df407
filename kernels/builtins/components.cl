// T is the element type.
#define PASTE(type, width) type##width
#define VECTOR(type, width) PASTE(type, width)
typedef VECTOR(T, 3) T3;
typedef VECTOR(T, 4) T4;
typedef VECTOR(T, 16) T16;

kernel void components(global const T16 *in, global T4 *out) {
    T16 all = *in;
    T4 first = all.s0123, assigned = first;
    out[0] = all.sFaB0;
    out[1] = first.wzyx;
    out[2] = first.yyxx;
    assigned.zx = all.sef;
    out[3] = assigned;
    out[4] = (T4)(all.s9, first.xyz);
    out[5] = (T4)(all.hi.lo.hi, all.odd.hi.even);
    out[6] = (T4)(all.s7);
    out[7] = (T4)((T)vec_step(T), (T)vec_step(T3), (T)vec_step(all), (T)(sizeof(T3) / sizeof(T)));
}
