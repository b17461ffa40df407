layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case: math/edge/special-values/half-turns-*
        reason: >-
          tanpi(-0.0) and tanpi(1) return +0. Both are -0 (OpenCL C, Additional Requirements Beyond
          C99 TC2).
      - case: math/edge/special-values/second-outputs-*
        reason: >-
          fract(-inf) returns +0. It returns -0 (OpenCL C, Additional Requirements Beyond C99 TC2).
