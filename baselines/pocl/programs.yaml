layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case:
          - programs/damaged-binary/header-only
          - programs/damaged-binary/first-half
        status: crash
        reason: >-
          A damaged binary crashes the process. It gives CL_INVALID_BINARY (OpenCL API, Creating
          Program Objects).
      - case: programs/options/no-sub-group-progress
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. Every compiler of its version takes it (OpenCL API, Compiler Options).
      - case:
          - programs/link/math-options
          - programs/link/no-signed-zeros-option
        reason: >-
          The linker refuses a math option. It takes them (OpenCL API, Program Linking Options).
      - case: programs/link/object-has-no-kernels
        reason: >-
          clCreateKernel on a compiled object gives CL_INVALID_KERNEL_NAME. With no executable, it
          gives CL_INVALID_PROGRAM_EXECUTABLE (OpenCL API, Creating Kernel Objects).
      - case: programs/kernels/built-in
        reason: >-
          A program of built-in kernels does not list its kernels. Such a program needs no build
          (OpenCL API, Creating Program Objects).
