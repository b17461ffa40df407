layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case: [math/edge/sinpi-zero-sign, math/edge/special-values/half-turns-*]
        reason: >-
          sinpi, cospi and tanpi return zeros of the wrong sign, such as -0 for sinpi(1) and
          cospi(0.5). Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/inverse-half-turns-double
        reason: >-
          atanpi(-0.0) returns +0. It keeps the sign of a zero (OpenCL C, Additional Requirements
          Beyond C99 TC2).
      - case: math/edge/special-values/second-outputs-*
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/hyperbolic-float
        reason: >-
          tanh(-inf) is one ULP short of -1. It is exactly -1 (OpenCL C, Edge Case Behavior; C99
          F.9.2.6).
      - case: [math/edge/sin-lane-crosstalk, math/edge/mixed-lanes/*-float4]
        reason: >-
          sin(0x1p-40f) returns 0.0078 when another lane holds 0x1p30f, and cos and tan go wrong
          alike. Each component is within 4 ULP, or 5 for tan (OpenCL C, Relative Error as ULPs).

  - match: {family: pocl, driver: ">=3.1 <5"}
    known_failures:
      - case: math/edge/special-values/powers-double
        status: crash
        reason: >-
          The launch segfaults in rootn of a double outside its domain. It returns NaN there
          (OpenCL C, Additional Requirements Beyond C99 TC2).
