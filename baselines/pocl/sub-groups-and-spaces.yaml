layers:
  - match: {family: pocl, type: cpu, driver: ">=5"}
    known_failures:
      - case: [language/sub-group/types/broadcast/*, language/sub-group/types/ballot]
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The device lists cl_khr_subgroup_ballot, but most of its functions do not link. The
          extension has them (OpenCL C, Built-in Sub-Group Ballot Functions).
      - case: language/address-space/program-scope-uses/initial-pointers
        symptoms: [crash/launch, expect/read-queue-wrong-uints-0]
        reason: >-
          A kernel crashes, or now and then reads other memory, if it follows program-scope pointers
          which start as the addresses of other variables. An address constant is a valid
          initialiser (OpenCL C, Initialization; C99 6.6).
  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case: language/sub-group/types/intel-*
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The device lists cl_intel_subgroups, but its relative and vector shuffles do not link. The
          extension has them.
  - match: {family: pocl, type: cpu, driver: ">=5 <6"}
    known_failures:
      - case: language/sub-group/intel-blocks
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The device lists cl_intel_subgroups, but a kernel with its block reads and writes does not
          build. The extension has them.
  - match: {family: pocl, type: cpu, driver: ">=6"}
    known_failures:
      - case: language/address-space/program-scope-uses/alignments
        symptoms: expect/*
        reason: >-
          A program-scope variable lies at an address that its type or its aligned attribute does not
          allow (OpenCL C, Alignment of Types; Specifying Attributes of Variables).
  - match: {family: pocl, type: cpu, driver: ">=7.1"}
    known_failures:
      - case: language/address-space/generic-uses/aliases
        symptoms: values
        reason: >-
          A comparison of values that were loaded before a barrier comes out wrong when they are
          overwritten later. It is right with -cl-opt-disable, and in PoCL 6.0.
