layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: memory/large/*/fill
        symptoms: [clEnqueueReadBuffer/CL_OUT_OF_RESOURCES, clFinish/CL_INVALID_COMMAND_QUEUE]
        reason: >-
          A fill at an offset around 2 GiB or more faults the device. OpenCL API, Filling Buffer
          Objects: any range within the buffer may be filled.
      - case:
          - memory/sub-buffer/device/migrate-undefined
          - memory/sub-buffer/alloc-host/migrate-undefined
          - memory/sub-buffer/use-host/migrate
          - memory/sub-buffer/use-host-unaligned/migrate
        status: crash
        symptoms: crash/launch
        reason: >-
          Migrating a sub-buffer crashes, or gives CL_INVALID_VALUE. OpenCL API, Migrating Memory
          Objects: any memory object can be migrated.
      - case:
          - memory/sub-buffer/use-host/migrate-undefined
          - memory/sub-buffer/use-host-unaligned/migrate-undefined
        symptoms: clEnqueueMigrateMemObjects/CL_INVALID_VALUE
        reason: >-
          Migrating a sub-buffer crashes, or gives CL_INVALID_VALUE. OpenCL API, Migrating Memory
          Objects: any memory object can be migrated.
      - case: memory/*/use-host*/map-read
        symptoms: clEnqueueUnmapMemObject/CL_INVALID_VALUE
        reason: >-
          When two maps for reading give the same pointer, the second unmap gives CL_INVALID_VALUE.
          OpenCL API, Unmapping Mapped Memory Objects: each map is counted and has its own unmap.
      - case: memory/leaks/svm/fill
        symptoms: leak/memory
        reason: >-
          Each clEnqueueSVMMemFill keeps 736 bytes of the host's memory. OpenCL API, Shared Virtual
          Memory: a command that has ended holds nothing.
      - case:
          - memory/abandoned/object-first/open-user-events
          - memory/abandoned/context-first/open-user-events
        symptoms: timeout/launch
        reason: >-
          The last release of a context hangs if one of its user events was never completed. OpenCL
          API, Event Objects: only commands and threads that wait for such an event go on waiting.
