layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - programs/damaged-binary/header-only
          - programs/damaged-binary/first-half
        status: crash
        symptoms: crash/build
        reason: >-
          A damaged binary crashes the process. OpenCL API, Creating Program Objects: it gives
          CL_INVALID_BINARY.
      - case:
          - programs/link/math-options
          - programs/link/no-signed-zeros-option
        symptoms: clLinkProgram/CL_INVALID_LINKER_OPTIONS
        reason: >-
          The linker refuses a math option. OpenCL API, Program Linking Options: it takes them.
      - case: programs/link/object-has-no-kernels
        symptoms: clCreateKernel/CL_INVALID_KERNEL_NAME
        reason: >-
          clCreateKernel on a compiled object gives CL_INVALID_KERNEL_NAME. OpenCL API, Creating
          Kernel Objects: with no executable, it gives CL_INVALID_PROGRAM_EXECUTABLE.
      - case: programs/kernels/built-in
        symptoms: clGetProgramInfo/CL_INVALID_PROGRAM_EXECUTABLE
        reason: >-
          A program of built-in kernels does not list its kernels. OpenCL API, Creating Program
          Objects: such a program needs no build.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: programs/options/no-sub-group-progress
        symptoms: clBuildProgram/CL_INVALID_BUILD_OPTIONS
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. OpenCL API, Compiler Options: every compiler of its version takes it.

  - match: {family: pocl, type: cpu, driver: ">=6"}
    known_failures:
      - case: programs/link/first-header-of-a-name-wins
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          Of two embedded headers with one name, the first is not used. OpenCL API, Separate
          Compilation and Linking of Programs: the first is used.
