layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: [math/edge/sinpi-zero-sign, math/edge/special-values/half-turns-float]
        symptoms: values
        reason: >-
          sinpi, cospi and tanpi return zeros of the wrong sign, such as -0 for sinpi(1) and
          cospi(0.5). Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/error-and-gamma-float
        symptoms: values
        reason: >-
          tgamma(-0.0f) returns +inf. It returns -inf (OpenCL C, Edge Case Behavior; C99 F.9.5.4).
      - case: math/edge/special-values/second-outputs-float
        symptoms: values
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: [math/float/sinpi, math/float/cospi, math/float/tanpi, math/float/fract]
        symptoms: zero-sign/*
        reason: >-
          Zeros have the wrong sign: -0 for sinpi(5), +0 for tanpi(5) and fract(-0.0). Each sign is
          prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: [math/float*/fma, math/float/nextafter, math/float/remainder]
        symptoms: zero-sign/*
        reason: >-
          fma(-0x1.2cadd8p-8, 0, 0) is -0, nextafter(0, -0.0) is +0, and an exact division by a
          subnormal leaves a zero without the sign of x (C99 7.12.13.1, 7.12.11.3 and 7.12.10.2).
      - case: math/float/erfc
        symptoms: accuracy/*
        reason: >-
          erfc(0x1.ffa3f2p+2) is 62.8 ULP off, where 16 are allowed (OpenCL C, Relative Error as ULPs).
      - case: math/float/tgamma
        symptoms: [accuracy/*, special-value/*]
        reason: >-
          tgamma(0x1.affffep+4) is 45 ULP off, tgamma(-100.5) is inf, and tgamma(-0.0f) is +inf (OpenCL
          C, Relative Error as ULPs; C99 F.9.5.4).
      - case: math/float*/rootn
        symptoms: accuracy/*
        reason: >-
          rootn(x, 1) is 0 for a normal x under 2^-125. Only subnormals may become zero (OpenCL C,
          Edge Case Behavior in Flush to Zero Mode).
      - case: [math/float/lgamma, math/float/lgamma_r]
        symptoms: special-value/*
        reason: lgamma(-inf) is -inf. It is +inf (C99 F.9.5.3).
      - case: math/float/lgamma_r
        symptoms: second-output/*
        reason: >-
          The sign is 1 for zero and the negative integers. It is 0 there (OpenCL C, Additional
          Requirements Beyond C99 TC2).
