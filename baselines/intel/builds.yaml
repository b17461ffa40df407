layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2025"}
    known_failures:
      - case: programs/flags/link/no-subgroup-ifp
        symptoms: clLinkProgram/CL_INVALID_LINKER_OPTIONS
        reason: >-
          The linker refuses -cl-no-subgroup-ifp. OpenCL API, Program Linking Options: it takes it.
