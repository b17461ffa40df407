layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - language/printf/printf-vectors
          - language/printf/integer-vectors
          - language/printf/float-vectors
        symptoms: printf
        reason: >-
          printf drops the text before a vector conversion, and can print padding in place of the
          elements. Ordinary characters are copied, and each element is printed in turn (OpenCL C,
          printf Format String).
      - case: language/printf/many-work-items
        symptoms: values
        reason: >-
          printf returns the number of its arguments. It returns 0 on success (OpenCL C, printf).
