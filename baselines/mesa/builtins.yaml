layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: [builtins/sample/floating-point/sign/float, builtins/common/float/sign]
        symptoms: values
        reason: sign(-0.0f) returns +0. It returns -0.0 for -0.0 (OpenCL C, Common Functions).
      - case: builtins/integer/long/mad_sat
        symptoms: values
        reason: >-
          mad_sat(-1L, 0L, 0L) returns LONG_MIN. It returns a * b + c, saturated (OpenCL C, Integer
          Functions).
      - case: builtins/geometric/float/normalize-edge-cases
        symptoms: values
        reason: >-
          The scalar normalize returns 0 for NaN, and vectors miss the rules too. NaN and zeros stay,
          and infinities count as 1 (OpenCL C, Additional Requirements Beyond C99 TC2).
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case:
          - builtins/sample/conversions/convert_uint_sat*/float
          - builtins/convert/to-integer/float/convert_*int_sat*
          - builtins/convert/to-integer/float/convert_*long_sat*
          - builtins/convert/to-integer/float/convert_char_sat*
          - builtins/convert/to-integer/float/convert_short_sat*
        symptoms: values
        reason: >-
          A saturated conversion turns NaN into an end of the range; for char and short, only on some
          CPUs. NaN converts to 0 (OpenCL C, Out-of-Range Behavior and Saturated Conversions).
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: builtins/sample/conversions/convert_u*_rt[zp]/long
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          A conversion of a long to an unsigned type with _rtz or _rtp is an unresolved symbol.
          Every conversion may have a rounding mode (OpenCL C, Explicit Conversions).
