layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case: [math/edge/sinpi-zero-sign, math/edge/special-values/half-turns-*]
        symptoms: values
        reason: >-
          sinpi, cospi and tanpi return zeros of the wrong sign, such as -0 for sinpi(1) and
          cospi(0.5). Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/inverse-half-turns-double
        symptoms: values
        reason: >-
          atanpi(-0.0) returns +0. It keeps the sign of a zero (OpenCL C, Additional Requirements
          Beyond C99 TC2).
      - case: math/edge/special-values/second-outputs-*
        symptoms: values
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/hyperbolic-float
        symptoms: values
        reason: >-
          tanh(-inf) is one ULP short of -1. It is exactly -1 (OpenCL C, Edge Case Behavior; C99
          F.9.2.6).
      - case: [math/edge/sin-lane-crosstalk, math/edge/mixed-lanes/*-float4]
        symptoms: values
        reason: >-
          sin(0x1p-40f) returns 0.0078 when another lane holds 0x1p30f, and cos and tan go wrong
          alike. Each component is within 4 ULP, or 5 for tan (OpenCL C, Relative Error as ULPs).
      - case: [math/float/sinpi, math/float/cospi, math/float/tanpi, math/double/sinpi,
               math/double/cospi, math/double/tanpi, math/double/atanpi, math/*/fract]
        symptoms: zero-sign/*
        reason: >-
          Zeros have the wrong sign: -0 for sinpi(5), +0 for tanpi(5), atanpi(-0.0) and fract(-0.0).
          Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/*/lgamma_r
        symptoms: second-output/*
        reason: >-
          The sign is 1 or -1 for zero and the negative integers. It is 0 there (OpenCL C, Additional
          Requirements Beyond C99 TC2).
      - case: [math/float*/sin, math/float/cos, math/float/tan, math/float*/sincos,
               math/float/half_sin, math/float/half_tan]
        symptoms: ["*/2", "*/3", "*/4", "*/8", "*/16"]
        reason: >-
          A tiny lane goes wrong beside a huge one: sin gives -0.0156 for -1e-38. Each component is
          within the bound by itself (OpenCL C, Relative Error as ULPs).
      - case: math/float-flushed/ldexp
        symptoms: [special-value/3, special-value/4, special-value/8, special-value/16]
        reason: >-
          Under -cl-denorms-are-zero, a subnormal with a huge exponent gives NaN. It gives the scaled
          number, or zero (OpenCL C, Edge Case Behavior in Flush to Zero Mode).
      - case: [math/float-flushed/hypot, math/float-flushed/pow]
        symptoms: accuracy/*
        reason: >-
          Under -cl-denorms-are-zero, hypot loses a normal operand near 2^127 and 2^-113, and a
          vector's pow(-0x1p-148f, 1) is 0.0138. Only subnormal operands and results may become zero
          (OpenCL C, Edge Case Behavior in Flush to Zero Mode).
      - case: [math/float-relaxed/reciprocal, math/float-relaxed/divide]
        symptoms: accuracy/*
        reason: >-
          With AVX2 on an EPYC, 1 / 0x1.04af6ep+55f is 2.65 ULP off under -cl-fast-relaxed-math, where
          2.5 are allowed (OpenCL C, Relative Error as ULPs).
      - case: math/float/tanh
        symptoms: special-value/*
        reason: tanh(inf) is one ULP short of 1. It is exactly 1 (C99 F.9.2.6).
      - case: [math/float/tgamma, math/double/tgamma]
        symptoms: accuracy/*
        reason: >-
          Subnormal results come out as 0, such as tgamma(-40.00001f) and tgamma(-178.0000000001).
          16 ULP are allowed, and the device claims subnormals (OpenCL C, Relative Error as ULPs).
      - case: math/*/ldexp
        symptoms: [accuracy/2, accuracy/3, accuracy/4, accuracy/8, accuracy/16]
        reason: >-
          Vectors round a subnormal result twice: ldexp(0x1.000002p0f, -150) is 0. It is correctly
          rounded (OpenCL C, Relative Error as ULPs).
      - case: [math/double/exp, math/double/cosh, math/double/sinh]
        symptoms: accuracy/*
        reason: >-
          Results just under the largest double are inf or NaN, up to 1,200 ULP early (OpenCL C,
          Relative Error as ULPs).

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: math/edge/special-values/powers-double
        status: crash
        symptoms: crash/launch
        reason: >-
          The launch segfaults in rootn of a double outside its domain. It returns NaN there
          (OpenCL C, Additional Requirements Beyond C99 TC2).

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case: [math/double/pow, math/double/pown, math/double/powr, math/double/rootn,
               math/double/frexp]
        symptoms: ["*/8", "*/16"]
        reason: >-
          With AVX-512, double8 and double16 give inf for results near 1e18, and frexp the wrong
          exponent for subnormals (OpenCL C, Relative Error as ULPs).
      - case: [math/double/fmod, math/double/remainder, math/double/remquo]
        status: timeout
        symptoms: timeout/launch
        reason: With AVX-512, the double8 kernel does not finish.
