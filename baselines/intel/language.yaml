layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2023"}
    known_failures:
      - case: language/conversion/convert-uint-sat-nan
        symptoms: values
        reason: >-
          convert_uint_sat(NaN) returns 0x80000000 or 0xffffffff. NaN converts to 0 (OpenCL C,
          Out-of-Range Behavior and Saturated Conversions).

  - match: {family: intel-cpu, type: cpu, driver: ">=2022 <2025"}
    known_failures:
      - case: language/control/private-store-in-varying-loop
        symptoms: values
        reason: >-
          A store to a private array, indexed by clz of the loop counter, is lost. clz(1) is 31, so
          it goes to element 3 (OpenCL C, Integer Functions).
      - case: language/conversion/convert-long-to-float
        symptoms: values
        reason: >-
          On an AMD CPU that the runtime does not recognise, convert_float_rtz(long) returns 0 in
          most lanes. Small integers convert exactly (OpenCL C, Explicit Conversions).

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.22"}
    known_failures:
      - case:
          - language/barrier/live-values/half
          - language/barrier/live-values/float*
          - language/barrier/live-values/double*
        symptoms: values
        reason: >-
          A value that is negated before a barrier has lost its negation after it. A barrier only
          orders memory accesses (OpenCL C, Synchronization Functions).
      - case: language/vector/char3-increment-hang
        status: timeout
        symptoms: timeout/build
        reason: >-
          The build never ends when a kernel combines a char3 with a constant; seen for Skylake and
          Ice Lake Xeons. ++ applies to every integer vector (OpenCL C, Pre- and Post-Operators).
      - case: language/work-group/arithmetic/half
        status: crash
        symptoms: crash/build
        reason: >-
          The vectoriser segfaults on work-group collectives of half. They take half when
          cl_khr_fp16 is offered (OpenCL C, Work-group Collective Functions).
      - case: language/work-group/vote
        symptoms: values
        reason: >-
          work_group_all(get_local_id(0) + 2) returns 0. It is non-zero when the predicate is
          non-zero for all work-items (OpenCL C, Work-group Collective Functions).
      - case: language/printf/many-work-items
        symptoms: values
        reason: >-
          printf returns the number of characters. It returns 0 on success (OpenCL C, printf).
