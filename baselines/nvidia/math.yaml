layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: math/edge/special-values/half-turns-*
        symptoms: values
        reason: >-
          tanpi(-0.0) and tanpi(1) return +0. Both are -0 (OpenCL C, Additional Requirements Beyond
          C99 TC2).
      - case: math/edge/special-values/second-outputs-*
        symptoms: values
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: [math/float/tanpi, math/double/tanpi, math/*/fract]
        symptoms: zero-sign/*
        reason: >-
          tanpi(-0.0), tanpi(1) and fract(-0.0) return +0. Each is -0 (OpenCL C, Additional
          Requirements Beyond C99 TC2).
      - case: math/*/lgamma_r
        symptoms: second-output/*
        reason: >-
          The sign is always 1. It is that of the gamma function, and 0 for zero and the negative
          integers (OpenCL C, Math Functions; Additional Requirements Beyond C99 TC2).
      - case: math/float-relaxed/log
        symptoms: accuracy/*
        reason: >-
          log(0x1.8deeaap-2f) is 3.15 ULP off under -cl-fast-relaxed-math, where 3 are allowed
          outside [0.5, 2] (OpenCL C, Relative Error as ULPs).
