layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case: builtins/geometric/*/normalize-edge-cases
        symptoms: values
        reason: >-
          The scalar normalize returns 0 for NaN. The result is NaN if any element is (OpenCL C,
          Additional Requirements Beyond C99 TC2).
