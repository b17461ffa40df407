#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define JOIN(a, b) a##b
#define WIDE(name, lanes) JOIN(name, lanes)
#define FOUR_TIMES(step) step step step step

#if LANES == 1
#define T SCALAR
#define LOAD(words) ((T)(words)[0])
#define FIRST(x) (x)
#define ALL(test) (test)
#else
#define T WIDE(SCALAR, LANES)
#define LOAD(words) WIDE(convert_, T)(WIDE(vload, LANES)(0, words))
#define FIRST(x) (x).s0
#define ALL(test) all(test)
#endif

// Each lane of each work-item loads its own 1, so that none can stand in for the others.
kernel void run(global uint *out, global const uint *ones, uint one) {
    T unit = LOAD(ones + get_local_id(0)), x = unit - (SCALAR)one;
    for (int round = 0; round < 128; round++) {
        FOUR_TIMES(FOUR_TIMES(x = x * unit + unit;))
    }
    out[get_global_id(0)] = ALL(x == FIRST(x)) ? (uint)FIRST(x) : 0;
}
