layers:
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: [language/sub-group/types/shuffle*, language/sub-group/types/divergent-shuffle*]
        symptoms: values
        reason: >-
          Only in a sub-group that is not full, a shuffle from a lane below get_sub_group_size gives
          another value. OpenCL C, Sub-Group Functions: that size is the number of its work-items.
