layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - programs/flags/link/denorms-are-zero
          - programs/flags/link/finite-math-only
          - programs/flags/link/unsafe-math-optimizations
          - programs/flags/link/fast-relaxed-math
        symptoms: clLinkProgram/CL_INVALID_LINKER_OPTIONS
        reason: >-
          The linker refuses a math option. OpenCL API, Program Linking Options: it takes them.
      - case: programs/flags/link/library-options-reversed
        symptoms: clLinkProgram/CL_INVALID_LINKER_OPTIONS
        reason: >-
          -enable-link-options is refused unless it follows -create-library. OpenCL API, Library
          Linking Options: the two must be given together, in no stated order.
      - case: programs/flags/effects-in-compile/kernel-arg-info
        symptoms: clGetKernelArgInfo/CL_KERNEL_ARG_INFO_NOT_AVAILABLE
        reason: >-
          -cl-kernel-arg-info has no effect when it is given to clCompileProgram. OpenCL API, Kernel
          Object Queries: it may be given there.
  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: programs/spelling/*/include-quoted*
        symptoms:
          - clBuildProgram/CL_BUILD_PROGRAM_FAILURE
          - clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          A folder in double quotes is not searched. OpenCL API, Preprocessor Options: the folder
          after -I may be quoted.
      - case: [programs/flags/link/no-subgroup-ifp, programs/flags/later-in-compile/no-subgroup-ifp]
        symptoms:
          - clLinkProgram/CL_INVALID_LINKER_OPTIONS
          - clCompileProgram/CL_INVALID_COMPILER_OPTIONS
        reason: >-
          -cl-no-subgroup-ifp is refused. OpenCL API, Compiler Options; Program Linking Options:
          every driver since 2.1 takes it.
