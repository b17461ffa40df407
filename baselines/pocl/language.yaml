layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case: language/barrier/guarded-return-between-barriers
        reason: >-
          Between two barriers, every work-item follows the first one into a guarded block that
          holds a return. Each work-item evaluates its own conditions (OpenCL C, Synchronization
          Functions; C99 6.8.4.1).
      - case: math/edge/sinpi-zero-sign
        reason: >-
          sinpi(1) and cospi(0.5) return -0. Both are +0 (OpenCL C, Additional Requirements Beyond
          C99 TC2).
      - case: math/edge/sin-lane-crosstalk
        reason: >-
          sin(0x1p-40f) returns 0.0078 when another lane holds 0x1p30f. Each component is within
          4 ULP (OpenCL C, Relative Error as ULPs).

  - match: {family: pocl, driver: ">=5 <7"}
    known_failures:
      - case: language/barrier/untaken-barrier-segfault
        status: crash
        reason: >-
          The launch segfaults when a private array lives past a conditional barrier. Such a barrier
          is legal when all work-items agree (OpenCL C, Synchronization Functions).

  - match: {family: pocl, driver: ">=7.1"}
    known_failures:
      - case: language/barrier/barrier-stale-load
        reason: >-
          A value loaded from local memory before a barrier is loaded again after it, when other
          work-items have overwritten it. The barrier orders the load before their stores (OpenCL C,
          Synchronization Functions).
