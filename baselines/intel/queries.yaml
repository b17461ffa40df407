layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: queries/memory/sub-buffer-host-pointer
        symptoms: expect/part.cl_mem_host_ptr-host-step
        reason: >-
          A sub-buffer's CL_MEM_HOST_PTR is host_ptr plus its size. OpenCL API, Memory Object
          Queries: it is host_ptr plus its origin.
      - case: queries/sizes/queue/queue-device-default
        symptoms: clGetCommandQueueInfo/CL_INVALID_VALUE
        reason: >-
          CL_QUEUE_DEVICE_DEFAULT gives CL_INVALID_VALUE on a host queue. OpenCL API,
          Command-Queues: it returns the device's default queue.

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20 <2026.22"}
    known_failures:
      - case: queries/macros/extensions/cl-khr-subgroup-rotate
        symptoms: values
        reason: >-
          The compiler defines the macro of an extension that the device does not list. OpenCL C,
          Extensions: a macro is defined only for a supported extension.
