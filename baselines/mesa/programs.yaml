layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: programs/damaged-binary/*
        status: crash
        reason: >-
          A damaged binary crashes the process. It gives CL_INVALID_BINARY (OpenCL API, Creating
          Program Objects).
      - case:
          - programs/junk-binary-abort
          - programs/binary/status-of-junk
        status: crash
        reason: >-
          Bytes that are no binary abort the process. They give CL_INVALID_BINARY (OpenCL API,
          Creating Program Objects).
      - case: programs/options/correctly-rounded
        reason: >-
          -cl-fp32-correctly-rounded-divide-sqrt builds although the device does not claim it. The
          build fails (OpenCL API, Math Intrinsics Options).
      - case:
          - programs/options/no-sub-group-progress
          - programs/options/debug
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. Every compiler of its version takes it (OpenCL API, Compiler Options).
      - case: programs/link/first-header-of-a-name-wins
        reason: >-
          Of two embedded headers with one name, the first is not used. The first is used (OpenCL
          API, Separate Compilation and Linking of Programs).
      - case: programs/link/extern-constant
        status: crash
        reason: >-
          Compiling an extern array of unknown size exits the process. extern is allowed for
          program-scope constants (OpenCL C, Storage-Class Specifiers).
