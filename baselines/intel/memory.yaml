layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: memory/object/describe-sub-buffer
        symptoms: values
        reason: >-
          A sub-buffer's CL_MEM_HOST_PTR is host_ptr plus its size. OpenCL API, Memory Object
          Queries: it is host_ptr plus its origin.
      - case:
          - memory/sub-buffer/use-host-unaligned/fill
          - memory/mixed/use-host-unaligned
        symptoms: clEnqueueFillBuffer/CL_MISALIGNED_SUB_BUFFER_OFFSET
        reason: >-
          A fill of an aligned sub-buffer gives CL_MISALIGNED_SUB_BUFFER_OFFSET when host_ptr is
          odd. OpenCL API, Filling Buffer Objects: that code is about the sub-buffer's offset alone.
      - case: memory/pipe/one-work-item
        symptoms: values
        reason: >-
          After a write to a full pipe or a read from an empty one, the other end fails every call.
          OpenCL C, Built-in Pipe Read and Write Functions: such a call only returns a negative
          value.
      - case: memory/pipe/wraps-around
        status: crash
        symptoms: crash/launch
        reason: >-
          A pipe corrupts the heap once it has carried more packets than it holds. OpenCL API,
          Creating Pipe Objects: its size limits only the packets that it holds at one time.
      - case: memory/pipe/sub-grouped
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          The sub-group pipe functions do not link. OpenCL C, Sub-Group Functions: a device with
          pipes and sub-groups has them.
    known_flakes:
      - case:
          - memory/pipe/wraps-around
        symptoms: crash/launch
        reason: >-
          A pipe corrupts the heap once it has carried more packets than it holds. OpenCL API,
          Creating Pipe Objects: its size limits only the packets that it holds at one time. It
          shows only some of the time.
