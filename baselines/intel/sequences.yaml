layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2025"}
    known_failures:
      - &out-of-turn
        case: [execution/two-devices/in-order-behind-the-other, generated/sequences/devices/*]
        symptoms: [values, expect/status-cl_complete, expect/event*]
        reason: >-
          A map that waits for an event of another sub-device can end before the earlier commands of
          its own queue. OpenCL API, Command-Queues: an in-order queue runs them in order.
      - case: memory/usm/*/listed-pointer
        symptoms: clEnqueueNDRangeKernel/CL_INVALID_OPERATION
        reason: >-
          A kernel whose allocations are listed by CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL cannot be
          launched. cl_intel_unified_shared_memory: the list is enough for indirect access.
      - case: memory/leaks/queues-and-contexts/sub-devices
        symptoms: leak/memory
        reason: Each sub-device keeps about 1,000 bytes after it is released.
      - case: generated/found/fill-of-a-part-of-host-memory
        symptoms: clEnqueueFillBuffer/CL_MISALIGNED_SUB_BUFFER_OFFSET
        reason: >-
          A sub-buffer cannot be filled if its parent's host pointer is not aligned. OpenCL API,
          Filling Buffer Objects: that code is for an offset that is not.
      - case: generated/found/free-behind-an-inner-pointer
        symptoms: expect/copied.*
        reason: &early-free >-
          clMemBlockingFreeINTEL does not wait for a command that was given a pointer past the
          allocation's start. cl_intel_unified_shared_memory: it waits for all that use it.
    known_flakes:
      - *out-of-turn
      - {case: generated/sequences/usm/*, symptoms: crash/launch, reason: *early-free}
      # The thread stays stuck, so it is a later sequence that hangs.
      - case:
          - generated/sequences/buffers/*
          - generated/sequences/sub-buffers/*
          - generated/sequences/images/*
          - generated/sequences/image-kernels/*
          - generated/sequences/svm/*
          - generated/sequences/usm/*
          - generated/sequences/command-buffers/*
          - generated/sequences/threads/*
        symptoms: timeout/launch
        reason: >-
          About once in 5,000 sequences, the driver's own thread deletes a released out-of-order
          queue, and then waits for itself. OpenCL API, Command-Queues: a queue may be released at
          any time.

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: [memory/leaks/command-buffers/launch, memory/leaks/command-buffers/run]
        symptoms: leak/memory
        reason: >-
          A command buffer that holds a launch, or that has run, keeps 1,500 to 2,300 bytes after it
          is released.
      - case: generated/found/two-open-mappings
        symptoms: leak/memory
        reason: >-
          A buffer that had two mappings open at once keeps about 1,800 bytes after it is released.
