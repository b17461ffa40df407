layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - generated/barriers/returns/seed-5
          - generated/barriers/returns/seed-12
          - generated/barriers/returns/seed-16
        symptoms: values
        reason: &follows-the-first >-
          Before a barrier, every work-item follows the first one through a branch or loop that
          holds a return. Each work-item evaluates its own conditions (OpenCL C, Synchronization
          Functions; C99 6.8.4.1).
      - case: generated/barriers/returns/seed-15
        symptoms: values
        reason: >-
          Work-items write wrong values, or none, after a barrier that only some groups reach. Such
          a barrier is legal when all work-items of a group agree (OpenCL C, Synchronization
          Functions).

  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case: generated/mixed/everything/seed-15
        status: crash
        symptoms: crash/launch
        reason: >-
          The launch segfaults on a barrier in one arm of a switch. It is legal when all work-items
          take that arm (OpenCL C, Synchronization Functions).
      - case: generated/barriers/private-arrays/seed-15
        status: crash
        symptoms: crash/launch
        reason: >-
          The launch segfaults when a private array lives past a conditional barrier. Such a barrier
          is legal when all work-items agree (OpenCL C, Synchronization Functions).

  - match: {family: pocl, type: cpu, driver: ">=7.1"}
    known_failures:
      - case: generated/mixed/everything/seed-2
        symptoms: values
        reason: *follows-the-first
      - case:
          - generated/mixed/everything/seed-14
          - generated/mixed/everything/seed-19
          - generated/mixed/everything/seed-23
          - generated/barriers/exchange/seed-1
          - generated/barriers/exchange/seed-5
          - generated/barriers/exchange/seed-6
          - generated/barriers/exchange/seed-9
          - generated/barriers/exchange/seed-10
          - generated/barriers/exchange/seed-13
          - generated/barriers/exchange/seed-14
          - generated/barriers/exchange/seed-15
          - generated/barriers/private-arrays/seed-16
          - generated/barriers/returns/seed-1
          - generated/barriers/returns/seed-11
          - generated/barriers/returns/seed-14
        symptoms: values
        reason: >-
          A value loaded from local memory or a private array before a barrier is loaded again after
          it, when it has been overwritten. The barrier orders the load before those stores
          (OpenCL C, Synchronization Functions).
      - case:
          - generated/mixed/everything/seed-26
          - generated/mixed/everything/seed-31
        status: crash
        symptoms: crash/launch
        reason: >-
          The compiler aborts with "Could not find a dominating alternative variable" on a
          conditional barrier, such as one in an arm of a switch. It is legal when all work-items
          agree (OpenCL C, Synchronization Functions).
