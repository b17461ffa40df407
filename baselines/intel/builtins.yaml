layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.22"}
    known_failures:
      - case:
          - builtins/sample/conversions/convert_uint_sat/float
          - builtins/sample/conversions/convert_uint_sat_rtz/float
          - builtins/convert/to-integer/half/convert_uint_sat
          - builtins/convert/to-integer/half/convert_uint_sat_rtz
          - builtins/convert/to-integer/float/convert_uint_sat
          - builtins/convert/to-integer/float/convert_uint_sat_rtz
        symptoms: values
        reason: >-
          Rounding toward zero, convert_uint_sat turns a float or half NaN into 0x80000000 or
          0xffffffff. NaN converts to 0 (OpenCL C, Out-of-Range Behavior and Saturated Conversions).
      - case:
          - builtins/integer/int/mad_sat
          - builtins/integer/uint/mad_sat
          - builtins/integer/long/mad_sat
        symptoms: values
        reason: >-
          Once the kernel is vectorised, mad_sat saturates results that fit and wraps ones that do
          not: mad_sat(-1, 1, 1) is INT_MIN, and mad_sat(UINT_MAX, 1u, 1u) is 0. It returns
          a * b + c, saturated (OpenCL C, Integer Functions).
      - case: [builtins/common/float/step, builtins/common/double/step]
        symptoms: values
        reason: >-
          Once the kernel is vectorised, step returns 0 when an operand is NaN. It returns 0.0 if
          x < edge, and otherwise 1.0 (OpenCL C, Common Functions).
      - case:
          - builtins/sample/floating-point/shuffle/double
          - builtins/vectors/shuffles/shuffle/*long
          - builtins/vectors/shuffles/shuffle/double
        symptoms: values
        reason: >-
          Shuffling four 64-bit lanes, the upper half of a mask element picks the lane for the upper
          half of the result. All but the low bits of the mask are ignored (OpenCL C, Miscellaneous
          Vector Functions).
      - case: builtins/vectors/shuffles/shuffle*/half
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The build fails, because the runtime lacks the symbols of shuffle and shuffle2 for half.
          They take half when cl_khr_fp16 is offered (OpenCL C, Miscellaneous Vector Functions).
      - case: builtins/geometric/half/dot
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The build fails, because the runtime lacks a symbol that dot of two scalar halves needs.
          dot takes half when cl_khr_fp16 is offered (OpenCL C, Geometric Functions).
      - case:
          - builtins/geometric/half/length
          - builtins/geometric/half/distance
          - builtins/geometric/half/normalize
        symptoms: values
        reason: >-
          The length of a scalar half keeps its sign, and that of a short vector such as
          (half4)0.1936 is infinite; distance and normalize inherit both. length is the square root
          of the sum of squares (OpenCL C, Geometric Functions).
      - case: builtins/geometric/*/normalize-edge-cases
        symptoms: values
        reason: >-
          normalize returns NaN for an infinite element. Infinite elements count as 1 with their
          sign, and the others as 0 (OpenCL C, Additional Requirements Beyond C99 TC2).
      - case:
          - builtins/operators/three-bytes/*-by-*
          - builtins/operators/three-bytes/negate/*
          - builtins/operators/three-bytes/complement/*
          - builtins/operators/three-bytes/*crement/*
        status: timeout
        symptoms: timeout/build
        reason: >-
          The build never ends when a kernel combines a char3 with a constant; seen on an Ice Lake
          CPU. These operators apply to every integer vector (OpenCL C, Operators).
