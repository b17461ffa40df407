layers:
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case:
          - memory/buffer/*/read-rect
          - memory/sub-buffer/*/read-rect
          - memory/buffer/*/copy-rect-within
        symptoms: values
        reason: >-
          A rectangle whose height equals its row pitch is copied as one run of bytes. OpenCL API,
          Reading, Writing and Copying Buffer Objects: each row starts a row pitch after the last.
