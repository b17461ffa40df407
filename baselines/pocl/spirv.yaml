layers:
  - match: {family: pocl, type: cpu, driver: ">=6"}
    known_failures:
      - case: spirv/extended-arithmetic/*
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          OpIAddCarry, OpISubBorrow, OpUMulExtended and OpSMulExtended do not build. They need no
          capability (SPIR-V, Arithmetic Instructions).

  - match: {family: pocl, type: cpu, driver: ">=6 <7"}
    known_failures:
      - case:
          - spirv/vectors/OpCompositeConstruct/*
          - spirv/memory/OpCopyMemory/*
          - spirv/specialization/floating/double
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          A valid module does not build if it has OpCompositeConstruct of computed values,
          OpCopyMemory, or a double as a specialization constant (OpenCL SPIR-V Environment).
      - case:
          - spirv/vectors/shuffle/double
          - spirv/odd-widths/bitselect/ulong
          - spirv/odd-widths/bitselect/float
          - spirv/odd-widths/OpIsNan/float
        symptoms: values
        reason: >-
          Builtins give wrong values for vectors of 64 bytes or more, though not for smaller ones
          (OpenCL Extended Instruction Set; SPIR-V, Relational and Logical Instructions).
      - case: spirv/memory
        symptoms: crash/launch
        reason: >-
          A valid kernel that holds several of the checks crashes at its launch, though each runs
          alone (OpenCL SPIR-V Environment).
