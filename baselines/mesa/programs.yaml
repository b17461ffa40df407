layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: programs/options/correctly-rounded
        symptoms: expect/code-cl_success-device.cl_device_single_fp_confi
        reason: >-
          -cl-fp32-correctly-rounded-divide-sqrt builds although the device does not claim it.
          OpenCL API, Math Intrinsics Options: the build fails.
      - case: programs/options/debug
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
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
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
      - case: programs/options/no-sub-group-progress
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. OpenCL API, Compiler Options: every compiler of its version takes it.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case:
          - programs/spirv/version-*
          - programs/spirv/specialization
          - programs/spirv/compile-and-link
          - programs/spirv/binary
        status: crash
        symptoms: crash/launch
        reason: >-
          A valid SPIR-V kernel with a call and a loop builds, and its launch crashes. OpenCL SPIR-V
          Environment: a device that lists SPIR-V runs such a module.
      - case: programs/spirv/unknown-constant
        symptoms: clSetProgramSpecializationConstant/CL_INVALID_VALUE
        reason: >-
          An unknown constant gives another code. OpenCL API, Setting SPIR-V Specialization
          Constants: it is CL_INVALID_SPEC_ID.
      - case: programs/spirv/wrong-magic-number
        symptoms: clCreateProgramWithIL/CL_SUCCESS
        reason: >-
          A module with a wrong magic number is accepted. OpenCL API, Creating Program Objects: it
          gives CL_INVALID_VALUE.
