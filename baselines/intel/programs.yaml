layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: programs/binary/cannot-be-compiled
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          Compiling a program made from a binary gives CL_COMPILE_PROGRAM_FAILURE. OpenCL API,
          Separate Compilation and Linking of Programs: with no source, it gives
          CL_INVALID_OPERATION.
      - case: programs/spirv/cut-short
        status: crash
        symptoms: crash/build
        reason: >-
          Building a truncated SPIR-V module crashes. OpenCL API, Creating Program Objects: a module
          that is not well formed gives CL_INVALID_VALUE.
      - case: programs/build/rebuild-after-failure
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          A rebuild with empty options keeps the failed build's options. OpenCL API, Building
          Program Executables: each build uses the options that it is given.
      - case: programs/options/correctly-rounded
        symptoms: expect/code-cl_success-device.cl_device_single_fp_confi
        reason: >-
          -cl-fp32-correctly-rounded-divide-sqrt builds although the device does not claim it.
          OpenCL API, Math Intrinsics Options: the build fails.
      - case: programs/link/no-signed-zeros-option
        symptoms: clLinkProgram/CL_INVALID_LINKER_OPTIONS
        reason: >-
          The linker refuses a math option. OpenCL API, Program Linking Options: it takes them.
