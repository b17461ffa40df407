layers:
  - match: {family: intel-cpu, driver: ">=2026.22"}
    known_failures:
      - case: programs/binary/cannot-be-compiled
        reason: >-
          Compiling a program made from a binary gives CL_COMPILE_PROGRAM_FAILURE. With no source,
          it gives CL_INVALID_OPERATION (OpenCL API, Separate Compilation and Linking of Programs).
      - case: programs/spirv/cut-short
        status: crash
        reason: >-
          Building a truncated SPIR-V module crashes. A module that is not well formed gives
          CL_INVALID_VALUE (OpenCL API, Creating Program Objects).
      - case: programs/build/rebuild-after-failure
        reason: >-
          A rebuild with empty options keeps the failed build's options. Each build uses the options
          that it is given (OpenCL API, Building Program Executables).
      - case: programs/options/correctly-rounded
        reason: >-
          -cl-fp32-correctly-rounded-divide-sqrt builds although the device does not claim it. The
          build fails (OpenCL API, Math Intrinsics Options).
      - case: programs/link/no-signed-zeros-option
        reason: >-
          The linker refuses a math option. It takes them (OpenCL API, Program Linking Options).
