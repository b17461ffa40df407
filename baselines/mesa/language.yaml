layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: language/conversion/convert-uint-sat-nan
        reason: >-
          convert_uint_sat(NaN) returns 0xffffffff. NaN converts to 0 (OpenCL C, Out-of-Range
          Behavior and Saturated Conversions).
      - case: language/printf/printf-vectors
        reason: >-
          printf prints other values than a short vector's elements. The vector specifier prints
          each element in turn (OpenCL C, printf Format String).
      - case: math/edge/sinpi-zero-sign
        reason: >-
          sinpi(1) and cospi(0.5) return -0. Both are +0 (OpenCL C, Additional Requirements Beyond
          C99 TC2).
