layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2025"}
    known_failures:
      - case: spirv/extended-arithmetic/Op?MulExtended/*
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          OpUMulExtended and OpSMulExtended become calls of functions that the runtime lacks. They
          need no capability (SPIR-V, Arithmetic Instructions).
      - case:
          - spirv/std/unsigned/u_mad_sat/uint
          - spirv/std/signed/s_mad_sat/int
          - spirv/std/signed/s_mad_sat/long
        symptoms: values
        reason: >-
          As in OpenCL C, mad_sat saturates results that fit and wraps ones that do not. It returns
          a * b + c, saturated (OpenCL Extended Instruction Set, Integer Instructions).
      - case: [spirv/std/common/step, spirv/std/common/step/*]
        symptoms: values
        reason: >-
          As in OpenCL C, step returns 0 when an operand is NaN. It returns 0.0 if x < edge, and
          otherwise 1.0 (OpenCL Extended Instruction Set, Common Instructions).

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.22"}
    known_failures:
      - case:
          - spirv/convert/to-integer/convert_uint_sat/half
          - spirv/convert/to-integer/convert_uint_sat/float
          - spirv/convert/to-integer/convert_uint_sat_rtz/half
          - spirv/convert/to-integer/convert_uint_sat_rtz/float
        symptoms: values
        reason: >-
          As in OpenCL C, a saturated conversion toward zero turns a NaN into 0x80000000. NaN
          converts to 0 (SPIR-V, Decoration, SaturatedConversion).
