layers:
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: spirv/signed/OpSMod/*
        symptoms: values
        reason: >-
          OpSMod of 1 and the lowest integer gives 1. The result has the sign of the second operand
          (SPIR-V, Arithmetic Instructions).
      - case: spirv/std/signed/s_mad_sat/long
        symptoms: values
        reason: >-
          As in OpenCL C, mad_sat(-1L, 0L, 0L) returns LONG_MIN. It returns a * b + c, saturated
          (OpenCL Extended Instruction Set, Integer Instructions).
      - case: [spirv/std/common/sign, spirv/std/common/sign/float]
        symptoms: values
        reason: >-
          As in OpenCL C, sign(-0.0f) returns +0. It returns -0.0 for -0.0 (OpenCL Extended
          Instruction Set, Common Instructions).
