layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2025"}
    known_failures:
      - case: language/sub-group/types/logical
        symptoms: values
        reason: >-
          The non-uniform logical xor of 16 and 32 is true. OpenCL C, Built-in Sub-Group Non-Uniform
          Logical Functions: any predicate but zero is true, so two of them give false.
