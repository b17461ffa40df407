layers:
  - match: {family: intel-cpu, driver: ">=2026.22"}
    known_failures:
      - case: builtins/sample/conversions/convert_uint_sat/float
        reason: &saturated-nan >-
          Rounding toward zero, convert_uint_sat turns a float or half NaN into 0x80000000. OpenCL
          C, Out-of-Range Behavior and Saturated Conversions: NaN is converted to 0.
      - case: builtins/sample/conversions/convert_uint_sat_rtz/float
        reason: *saturated-nan
      - case: builtins/convert/to-integer/half/convert_uint_sat
        reason: *saturated-nan
      - case: builtins/convert/to-integer/half/convert_uint_sat_rtz
        reason: *saturated-nan
      - case: builtins/convert/to-integer/float/convert_uint_sat
        reason: *saturated-nan
      - case: builtins/convert/to-integer/float/convert_uint_sat_rtz
        reason: *saturated-nan
      - case: builtins/integer/int/mad_sat
        reason: &mad-sat >-
          Once the kernel is vectorised, mad_sat saturates results that fit and wraps ones that do
          not: mad_sat(-1, 1, 1) is INT_MIN, and mad_sat(UINT_MAX, 1u, 1u) is 0. OpenCL C, Integer
          Functions: it returns a * b + c, saturated.
      - case: builtins/integer/uint/mad_sat
        reason: *mad-sat
      - case: builtins/integer/long/mad_sat
        reason: *mad-sat
      - case: builtins/common/float/step
        reason: &step-nan >-
          Once the kernel is vectorised, step returns 0 when an operand is NaN. OpenCL C, Common
          Functions: it returns 0.0 if x < edge, and otherwise 1.0.
      - case: builtins/common/double/step
        reason: *step-nan
      - case: builtins/sample/floating-point/shuffle/double
        reason: &shuffle-mask >-
          Shuffling four 64-bit lanes, the upper half of a mask element picks the lane for the upper
          half of the result. OpenCL C, Miscellaneous Vector Functions: all but the low bits of the
          mask are ignored.
      - case: builtins/vectors/shuffles/shuffle/long
        reason: *shuffle-mask
      - case: builtins/vectors/shuffles/shuffle/ulong
        reason: *shuffle-mask
      - case: builtins/vectors/shuffles/shuffle/double
        reason: *shuffle-mask
      - case: builtins/vectors/shuffles/shuffle/half
        reason: &shuffle-half >-
          The build fails, because the runtime lacks the symbols of shuffle and shuffle2 for half.
          OpenCL C, Miscellaneous Vector Functions: they take half when cl_khr_fp16 is offered.
      - case: builtins/vectors/shuffles/shuffle2/half
        reason: *shuffle-half
      - case: builtins/geometric/half/dot
        reason: >-
          The build fails, because the runtime lacks a symbol that dot of two scalar halves needs.
          OpenCL C, Geometric Functions: dot takes half when cl_khr_fp16 is offered.
      - case: builtins/geometric/half/length
        reason: &half-length >-
          The length of a scalar half keeps its sign, and that of a short vector such as
          (half4)0.1936 is infinite; distance and normalize inherit both. OpenCL C, Geometric
          Functions: length is the square root of the sum of squares.
      - case: builtins/geometric/half/distance
        reason: *half-length
      - case: builtins/geometric/half/normalize
        reason: *half-length
      - case: builtins/geometric/*/normalize-edge-cases
        reason: >-
          normalize returns NaN for an infinite element. OpenCL C, Additional Requirements Beyond
          C99 TC2: infinite elements count as 1 with their sign, and the others as 0.
