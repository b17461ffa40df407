/* `in` holds 0 to 15, so each result spells out the lanes that it came from. */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#define PASTE(a, b) a##b
#define VECTOR(type, n) PASTE(type, n)
typedef VECTOR(T, 2) T2;
typedef VECTOR(T, 3) T3;
typedef VECTOR(T, 4) T4;
typedef VECTOR(T, 8) T8;
typedef VECTOR(T, 16) T16;

kernel void k(global const T16 *in, global T4 *read, global T8 *written, global T4 *literals) {
  T16 v = *in;
  T4 four = v.s0123;
  T3 three = v.s456;
  *read++ = four.wzyx;
  *read++ = four.xxyy;
  *read++ = v.sfA5c;
  *read++ = v.hi.lo;
  *read++ = v.odd.even;
  *read++ = three.zzxy;
  *read++ = v.SFEDCBA98.odd.wzyx;
  *read++ = (T4)(three.lo, three.hi.x, three.even.y);

  T8 w = v.lo;
  w.s71 = v.sef;
  *written++ = w;
  w.even = v.hi.hi;
  *written++ = w;
  w.lo.hi = w.hi.lo;
  *written++ = w;
  w.s01234567 = w.s76543210;
  *written++ = w;
  w.s246 += three;
  *written = w;
  written->s50 = four.yz;

  *literals++ = (T4)(v.s9);
  *literals++ = (T4)(v.s1, v.s23, v.s4);
  *literals++ = (T4)(three, v.s0);
  *literals++ = (T4)(v.sf, three);
  *literals++ = (T4)((T2)(v.s7), (T2)(v.s8, v.s9));
  *literals++ = ((T16)(three, four, v.hi, v.s1)).s267f;
}
