layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2025"}
    known_failures:
      - case: math/*/lgamma_r
        symptoms: second-output/*
        reason: >-
          The sign is 1 or -1 for zero and the negative integers. It is 0 there (OpenCL C, Additional
          Requirements Beyond C99 TC2).
      - case: math/double/hypot
        symptoms: special-value/*
        reason: >-
          With AVX-512, hypot(0x1.72aa09f88d806p19, 0) is one ULP short. hypot(x, 0) is exactly
          fabs(x) (C99 F.9.4.3).
      - case: math/float/fmod
        symptoms: special-value/*
        reason: >-
          With AVX-512, fmod(x, -x) is x for a subnormal x such as 0x1.0201ccp-127. It is exactly 0
          (OpenCL C, Relative Error as ULPs).
      - case: math/half/fract
        symptoms: [special-value/*, zero-sign/*]
        reason: >-
          fract of NaN or an infinity is 0.9995, and fract(-0.0) is +0. They are NaN, a zero, and -0
          (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: [math/float-flushed/frexp, math/float-flushed/hypot]
        symptoms: [accuracy/*, second-output/*]
        reason: >-
          Under -cl-denorms-are-zero, frexp of a subnormal is 0.5, and hypot of normal numbers near
          1e-19 loses the smaller one. Only subnormal operands and results may become zero (OpenCL C,
          Edge Case Behavior in Flush to Zero Mode).
      - case: [math/float/pown, math/float/half_exp2]
        symptoms: special-value/*
        reason: >-
          With AVX2, pown(x, 0) is 1.00000012 and half_exp2(0) is 0.99993. Both are exactly 1 (OpenCL
          C, Additional Requirements Beyond C99 TC2; C99 F.9.3.2).
      - case: math/float-flushed/rsqrt
        symptoms: [accuracy/8, accuracy/16]
        reason: >-
          With AVX2 and -cl-denorms-are-zero, rsqrt of a number over 2^126 is twice too large (OpenCL
          C, Relative Error as ULPs).

  - match: {family: intel-cpu, type: cpu, driver: ">=2026", tier: exhaustive}
    known_failures:
      - case: math/half/fma
        symptoms: accuracy/*
        reason: >-
          With AVX2, a few results lie on the wrong side of a near tie, as if rounded to float first.
          fma is correctly rounded (OpenCL C, Relative Error as ULPs).
