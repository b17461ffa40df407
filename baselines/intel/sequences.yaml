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
    known_flakes:
      - *out-of-turn

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: [memory/leaks/command-buffers/launch, memory/leaks/command-buffers/run]
        symptoms: leak/memory
        reason: >-
          A command buffer that holds a launch, or that has run, keeps 1,500 to 2,300 bytes after it
          is released.
