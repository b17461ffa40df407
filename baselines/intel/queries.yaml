layers:
  - match: {family: intel-cpu, driver: ">=2026.22"}
    known_failures:
      - case: queries/memory/sub-buffer-host-pointer
        reason: >-
          A sub-buffer's CL_MEM_HOST_PTR is host_ptr plus its size. It is host_ptr plus its origin
          (OpenCL API, Memory Object Queries).
      - case: queries/sizes/queue/queue-device-default
        reason: >-
          CL_QUEUE_DEVICE_DEFAULT gives CL_INVALID_VALUE on a host queue. It returns the device's
          default queue (OpenCL API, Command-Queues).
