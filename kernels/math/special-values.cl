/* Results that C99 F.9 and OpenCL's additions to it prescribe exactly. Every operand derives from
   an argument, so that the library runs and not the constant folder. */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define OPERANDS global T *out, T zero, T one, T inf, T no_number
#define WRITE(list)                                                                                \
  for (size_t i = 0; i < sizeof list / sizeof list[0]; i++) out[i] = list[i]

kernel void inverse_trigonometric(OPERANDS) {
  T results[] = {acos(one),   acos(2 * one),      asin(-zero),       asin(2 * one),
                 atan(-zero), atan2(-zero, zero), atan2(-zero, one), atan2(-one, inf)};
  WRITE(results);
}

kernel void inverse_half_turns(OPERANDS) {
  T results[] = {acospi(one),  acospi(2 * one),       asinpi(-zero),      atanpi(-zero),
                 atanpi(-inf), atan2pi(-zero, -zero), atan2pi(inf, -inf), atan2pi(-one, zero)};
  WRITE(results);
}

kernel void half_turns(OPERANDS) {
  T results[] = {sinpi(-zero), sinpi(-one),    sinpi(inf), cospi(-zero), cospi(1.5f * one),
                 tanpi(-zero), tanpi(2 * one), tanpi(one), tanpi(inf)};
  WRITE(results);
}

kernel void hyperbolic(OPERANDS) {
  T results[] = {acosh(one),   acosh(zero), acosh(inf),     asinh(-zero), asinh(-inf),
                 atanh(-zero), atanh(-one), atanh(2 * one), cosh(-zero),  cosh(-inf),
                 sinh(-zero),  sinh(-inf),  tanh(-zero),    tanh(-inf)};
  WRITE(results);
}

kernel void exponentials(OPERANDS) {
  T results[] = {exp(-zero),  exp2(-zero),  exp2(-inf),  exp10(-inf), exp10(inf), expm1(-zero),
                 expm1(-inf), log(-zero),   log2(one),   log2(-one),  log10(one), log10(zero),
                 log1p(-one), log1p(-zero), logb(zero),  logb(-inf)};
  WRITE(results);
}

kernel void powers(OPERANDS) {
  T results[] = {pow(-zero, -inf), pow(one, no_number),  pow(-one, inf),   pown(no_number, 0),
                 pown(-zero, -3),  powr(2 * one, -zero), powr(-one, one),  powr(zero, zero),
                 rootn(-zero, 3),  rootn(-one, 2),       rootn(one, 0),    sqrt(-zero),
                 cbrt(-zero),      hypot(-inf, no_number)};
  WRITE(results);
}

kernel void magnitudes(OPERANDS) {
  T results[] = {maxmag(-2 * one, one), maxmag(-one, one),    minmag(-2 * one, one),
                 minmag(-one, one),     fmax(no_number, one), fmin(one, no_number),
                 fdim(one, no_number),  fabs(-zero)};
  WRITE(results);
}

kernel void error_and_gamma(OPERANDS) {
  int sign;
  T results[] = {erf(-zero),    erf(-inf),    erfc(-inf),  erfc(inf),
                 lgamma(one),   lgamma(-one), lgamma(inf), lgamma_r(2 * one, &sign),
                 tgamma(-zero), tgamma(-one), tgamma(inf)};
  WRITE(results);
}

#define BOTH(call, second) (*out++ = call, *out++ = second)

kernel void second_outputs(OPERANDS) {
  T real = 7;
  int whole = 7;
  BOTH(fract(-inf, &real), real);
  BOTH(fract(-1.25f * one, &real), real);
  BOTH(modf(-inf, &real), real);
  BOTH(sincos(-zero, &real), real);
  BOTH(remquo(7 * one, 2 * one, &whole), whole);
  BOTH(remquo(inf, one, &whole), whole);
  BOTH(frexp(12 * one, &whole), whole);
  BOTH(frexp(-inf, &whole), whole);
}

kernel void exact_arithmetic(OPERANDS) {
  T results[] = {ilogb(12 * one), remainder(7 * one, 2 * one), remainder(one, zero),
                 mad(2 * one, 3 * one, one), nan((uint)one)};
  WRITE(results);
}
