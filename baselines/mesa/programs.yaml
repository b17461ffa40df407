layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: programs/damaged-binary/*
        status: crash
        symptoms: crash/build
        reason: >-
          A damaged binary crashes the process. OpenCL API, Creating Program Objects: it gives
          CL_INVALID_BINARY.
      - case:
          - programs/junk-binary-abort
          - programs/binary/status-of-junk
        status: crash
        symptoms: crash/build
        reason: >-
          Bytes that are no binary abort the process. OpenCL API, Creating Program Objects: they
          give CL_INVALID_BINARY.
      - case: programs/options/correctly-rounded
        symptoms: expect/code-cl_success-device.cl_device_single_fp_confi
        reason: >-
          -cl-fp32-correctly-rounded-divide-sqrt builds although the device does not claim it.
          OpenCL API, Math Intrinsics Options: the build fails.
      - case:
          - programs/options/no-sub-group-progress
          - programs/options/debug
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. OpenCL API, Compiler Options: every compiler of its version takes it.
      - case: programs/link/first-header-of-a-name-wins
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          Of two embedded headers with one name, the first is not used. OpenCL API, Separate
          Compilation and Linking of Programs: the first is used.
      - case: programs/link/extern-constant
        status: crash
        symptoms: crash/build
        reason: >-
          Compiling an extern array of unknown size exits the process. OpenCL C, Storage-Class
          Specifiers: extern is allowed for program-scope constants.
