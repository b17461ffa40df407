layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - builtins/convert/to-integer/double/convert_*_sat*
          - builtins/convert/to-integer/float/convert_*long_sat*
        symptoms: values
        reason: >-
          A saturated conversion of NaN sets only the top bit, from double to any integer and from
          float to a 64-bit one. NaN converts to 0 (OpenCL C, Out-of-Range Behavior and Saturated
          Conversions).
      - case: [builtins/common/*/sign, builtins/sample/floating-point/sign/*]
        symptoms: values
        reason: sign(-0.0) returns +0. It returns -0.0 for -0.0 (OpenCL C, Common Functions).
      - case: builtins/geometric/*/normalize
        symptoms: values
        reason: >-
          normalize of two smallest subnormals returns (1, 1). It gives unit length, with no
          extraordinary loss from underflow (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: builtins/geometric/*/normalize-edge-cases
        symptoms: values
        reason: >-
          normalize returns 1 for a scalar NaN, +0 for -0, and NaN for an infinite element. NaN and
          zeros stay, and infinities count as 1 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case: builtins/integer/long/mad_sat
        symptoms: values
        reason: >-
          mad_sat(2L, LONG_MIN, 0L) returns 0: the product wraps. It returns a * b + c, saturated
          (OpenCL C, Integer Functions).
