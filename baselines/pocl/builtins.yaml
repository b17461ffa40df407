layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case: builtins/geometric/float/normalize-edge-cases
        reason: &normalize-nan >-
          The scalar normalize returns 0 for NaN. OpenCL C, Additional Requirements Beyond C99 TC2:
          the result is NaN if any element is.
      - case: builtins/geometric/double/normalize-edge-cases
        reason: *normalize-nan
