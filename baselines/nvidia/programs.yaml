layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case:
          - programs/junk-binary-abort
          - programs/binary/status-of-junk
        reason: >-
          clCreateProgramWithBinary accepts bytes that are no binary. They give CL_INVALID_BINARY
          (OpenCL API, Creating Program Objects).
      - case:
          - programs/options/no-sub-group-progress
          - programs/options/uniform-work-groups
        reason: >-
          A standard build option is refused: -cl-no-subgroup-ifp, -cl-uniform-work-group-size or
          -g. Every compiler of its version takes it (OpenCL API, Compiler Options).
      - case: programs/link/first-header-of-a-name-wins
        reason: >-
          Of two embedded headers with one name, the first is not used. The first is used (OpenCL
          API, Separate Compilation and Linking of Programs).
