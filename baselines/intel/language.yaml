layers:
  - match: {family: intel-cpu, driver: ">=2022"}
    known_failures:
      - case: fp64/butterfly-across-barrier
        reason: >-
          One of two private doubles has a wrong value after a barrier. A barrier only orders memory
          accesses (OpenCL C, Synchronization Functions).

  - match: {family: intel-cpu, driver: ">=2023"}
    known_failures:
      - case: language/conversion/convert-uint-sat-nan
        reason: >-
          convert_uint_sat(NaN) returns 0x80000000 or 0xffffffff. NaN converts to 0 (OpenCL C,
          Out-of-Range Behavior and Saturated Conversions).

  - match: {family: intel-cpu, driver: ">=2022 <2025"}
    known_failures:
      - case: language/control/private-store-in-varying-loop
        reason: >-
          A store to a private array, indexed by clz of the loop counter, is lost. clz(1) is 31, so
          it goes to element 3 (OpenCL C, Integer Functions).
      - case: language/conversion/convert-long-to-float
        reason: >-
          On an AMD CPU that the runtime does not recognise, convert_float_rtz(long) returns 0 in
          most lanes. Small integers convert exactly (OpenCL C, Explicit Conversions).
