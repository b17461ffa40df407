layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: [math/edge/sinpi-zero-sign, math/edge/special-values/half-turns-float]
        reason: >-
          sinpi, cospi and tanpi return zeros of the wrong sign, such as -0 for sinpi(1) and
          cospi(0.5). Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: math/edge/special-values/error-and-gamma-float
        reason: >-
          tgamma(-0.0f) returns +inf. It returns -inf (OpenCL C, Edge Case Behavior; C99 F.9.5.4).
      - case: math/edge/special-values/second-outputs-float
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
