layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: programs/flags/later-in-compile/debug
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          -g is refused. OpenCL API, Compiler Options: every compiler since 2.0 takes it.
      - case:
          - programs/spelling/customary/line-ends
          - programs/spelling/customary/define-string
          - programs/spelling/customary/define-escaped-string
          - programs/spelling/customary/define-quoted-spaces
          - programs/spelling/customary/define-single-quoted-spaces
          - programs/spelling/customary/include-escaped-spaces
        symptoms: crash/build
        reason: >-
          Options with a quote, an escape or a line end crash the process. OpenCL API, Building
          Program Executables: options that a driver does not take give CL_INVALID_BUILD_OPTIONS.
      - case: programs/sloppy-files/long-long
        symptoms: crash/build
        reason: >-
          Arithmetic on long long exits the process. OpenCL API, Building Program Executables: a
          program that a driver does not take gives CL_BUILD_PROGRAM_FAILURE.
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case: programs/flags/later-in-compile/no-subgroup-ifp
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          -cl-no-subgroup-ifp is refused. OpenCL API, Compiler Options: every compiler since 2.1 takes
          it.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: programs/sloppy-files/own-overload-of-builtin
        symptoms: crash/build
        reason: >-
          A program's own overload of length aborts the process. OpenCL API, Building Program
          Executables: a program that a driver does not take gives CL_BUILD_PROGRAM_FAILURE.
