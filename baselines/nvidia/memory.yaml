layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case:
          - memory/sub-buffer/device/migrate-undefined
          - memory/sub-buffer/alloc-host/migrate-undefined
          - memory/sub-buffer/use-host/migrate
          - memory/sub-buffer/use-host-unaligned/migrate
        status: crash
        reason: >-
          Migrating a sub-buffer crashes, or gives CL_INVALID_VALUE. Any memory object can be
          migrated (OpenCL API, Migrating Memory Objects).
      - case:
          - memory/sub-buffer/use-host/migrate-undefined
          - memory/sub-buffer/use-host-unaligned/migrate-undefined
        reason: >-
          Migrating a sub-buffer crashes, or gives CL_INVALID_VALUE. Any memory object can be
          migrated (OpenCL API, Migrating Memory Objects).
      - case: memory/*/use-host*/map-read
        reason: >-
          When two maps for reading give the same pointer, the second unmap gives CL_INVALID_VALUE.
          Each map is counted and has its own unmap (OpenCL API, Unmapping Mapped Memory Objects).
