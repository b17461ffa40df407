layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2022"}
    known_failures:
      - case:
          - generated/barriers/doubles/seed-7
          - generated/barriers/doubles/seed-11
          - generated/barriers/doubles/seed-12
        symptoms: values
        reason: >-
          A double that is negated before a barrier has lost its negation after it. A barrier only
          orders memory accesses (OpenCL C, Synchronization Functions).
