layers:
  - match: {family: intel-cpu, driver: ">=2026.22"}
    known_failures:
      - case: memory/object/describe-sub-buffer
        reason: >-
          A sub-buffer's CL_MEM_HOST_PTR is host_ptr plus its size. It is host_ptr plus its origin
          (OpenCL API, Memory Object Queries).
      - case:
          - memory/sub-buffer/use-host-unaligned/fill
          - memory/mixed/use-host-unaligned
        reason: >-
          A fill of an aligned sub-buffer gives CL_MISALIGNED_SUB_BUFFER_OFFSET when host_ptr is
          odd. That code is about the sub-buffer's offset alone (OpenCL API, Filling Buffer
          Objects).
      - case: memory/pipe/one-work-item
        reason: >-
          After a write to a full pipe or a read from an empty one, the other end fails every call.
          Such a call only returns a negative value (OpenCL C, Built-in Pipe Read and Write
          Functions).
      - case: memory/pipe/*-3-words
        status: crash
        reason: >-
          A pipe of 12-byte packets corrupts the heap. A packet may be any user-defined type (OpenCL
          C, Pipe Functions).
      - case: memory/pipe/sub-grouped
        reason: >-
          The sub-group pipe functions do not link. A device with pipes and sub-groups has them
          (OpenCL C, Sub-Group Functions).
