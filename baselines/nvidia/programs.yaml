layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - programs/junk-binary-abort
          - programs/binary/status-of-junk
        symptoms: clCreateProgramWithBinary/CL_SUCCESS
        reason: >-
          clCreateProgramWithBinary accepts bytes that are no binary. OpenCL API, Creating Program
          Objects: they give CL_INVALID_BINARY.
      - case:
          - programs/options/no-sub-group-progress
          - programs/options/uniform-work-groups
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: &option-refused >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. OpenCL API, Compiler Options: every compiler of its version takes it.
      - case:
          - programs/flags/effects-in-*/uniform-work-group-size
          - programs/flags/later-in-compile/no-subgroup-ifp
          - programs/flags/link/no-subgroup-ifp
        symptoms:
          - clBuildProgram/CL_BUILD_PROGRAM_FAILURE
          - clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
          - clLinkProgram/CL_LINK_PROGRAM_FAILURE
        reason: *option-refused
      - case: programs/link/built-ins
        status: crash
        symptoms: crash/build
        reason: >-
          clCreateKernel crashes on a linked program that calls printf; built in one step, it works.
          OpenCL API, Separate Compilation and Linking of Programs: linking gives an executable.
      - case: programs/link/first-header-of-a-name-wins
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          Of two embedded headers with one name, the first is not used. OpenCL API, Separate
          Compilation and Linking of Programs: the first is used.
      - case: programs/flags/effects-in-compile/warnings
        symptoms: clCompileProgram/CL_SUCCESS
        reason: >-
          With -Werror, clCompileProgram reports a warning and succeeds. OpenCL API, Options to
          Request or Suppress Warnings: it makes all warnings into errors.
