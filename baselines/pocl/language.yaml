layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - language/barrier/guarded-return-between-barriers
          - language/barrier/guarded/untaken-return/*
          - language/barrier/guarded/untaken-return-in-loop/first-out
          - language/barrier/guarded/untaken-return-in-switch/*
          - language/barrier/guarded/untaken-goto/*
        symptoms: values
        reason: &follows-the-first >-
          Between two barriers, every work-item follows the first one into or past a guarded block
          that holds a jump. Each work-item evaluates its own conditions (OpenCL C, Synchronization
          Functions; C99 6.8.4.1).
      - case: language/printf/integer-corners
        symptoms: printf
        reason: >-
          printf("%+ d", 42) prints a space before the sign. With both flags, the space is ignored
          (OpenCL C, printf Format String).
      - case: algorithms/separable-filter
        symptoms: values
        reason: >-
          The halo's columns, which only some work-items go round a loop again for, are wrong
          between two barriers. Each work-item evaluates its own conditions (C99 6.8.5, Iteration
          statements).

  - match: {family: pocl, type: cpu, driver: ">=5"}
    known_failures:
      - case: language/sub-group/ballot
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The device lists cl_khr_subgroup_ballot, but sub_group_broadcast_first and the functions
          that read a ballot do not link. The extension has them (OpenCL C, Built-in Sub-Group
          Ballot Functions).
      - case: language/barrier/guarded/untaken-return-in-loop/first-in
        symptoms: values
        reason: *follows-the-first

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case: language/barrier/guarded/untaken-break/*
        symptoms: values
        reason: *follows-the-first
      - case: language/printf/doubles
        symptoms: printf
        reason: >-
          printf narrows a double to float, so 1e300 prints as inf. The f and e conversions take a
          double where doubles are supported (OpenCL C, printf Format String).

  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case: language/barrier/untaken-barrier-segfault
        status: crash
        symptoms: crash/launch
        reason: >-
          The launch segfaults when a private array lives past a conditional barrier. Such a barrier
          is legal when all work-items agree (OpenCL C, Synchronization Functions).

  - match: {family: pocl, type: cpu, driver: ">=6 <7"}
    known_failures:
      - case: language/work-group/vote
        symptoms: values
        reason: >-
          work_group_all(get_local_id(0) + 2) returns 0. It is non-zero when the predicate is
          non-zero for all work-items (OpenCL C, Work-group Collective Functions).

  - match: {family: pocl, type: cpu, driver: ">=7.1"}
    known_failures:
      - case:
          - language/barrier/barrier-stale-load
          - language/barrier/reload/rotate
          - language/barrier/reload/mirror
          - language/barrier/reload/swap-pairs
          - language/barrier/reload-type/*
          - language/barrier/work-group-barrier  # with AVX2
        symptoms: values
        reason: >-
          A value loaded before a barrier is loaded again after it, when other work-items have
          overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization
          Functions).
      - case: language/barrier/skipped-barrier-lost-store
        symptoms: values
        reason: >-
          The first work-item never makes its store after a barrier that its group skips. Such a
          barrier is legal when all work-items agree (OpenCL C, Synchronization Functions).
      - case: language/barrier/barrier-in-switch-abort
        status: crash
        symptoms: crash/launch
        reason: >-
          The compiler aborts on a barrier in one arm of a switch. It is legal when all work-items
          take that arm (OpenCL C, Synchronization Functions).
