layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case: execution/two-devices/image
        symptoms: crash/launch
        reason: >-
          Any command on an image crashes on a sub-device. OpenCL API, Partitioning a Device: a
          sub-device can be used in every way that its parent can.
      - case: generated/found/empty-command-buffer-behind-an-event
        symptoms: expect/ran.*
        reason: >-
          A command buffer with no commands does not wait for its list. cl_khr_command_buffer: those
          events complete before it runs.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case:
          - generated/sequences/sub-buffer-moves/seed-[12368]
          - generated/sequences/sub-buffer-moves/seed-12
        symptoms: crash/launch
        reason: >-
          clEnqueueCopyBufferRect crashes on a sub-buffer. OpenCL API, Reading, Writing and Copying
          Buffer Objects: a sub-buffer is a valid buffer for it.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: execution/command-buffer/keeps-arguments
        symptoms: expect/read-queue-x-range-4-10-1
        reason: &arguments >-
          A recorded launch uses the arguments that its kernel has when it runs.
          cl_khr_command_buffer: it uses those that were set when it was recorded.
      - case:
          - generated/sequences/command-buffers/seed-[14789]
          - generated/sequences/command-buffers/seed-1[34567]
          - generated/sequences/command-buffers/seed-2[0157]
          - generated/sequences/command-buffers/seed-3[03469]
          - generated/sequences/command-buffers/seed-40
        symptoms: [values, crash/launch]
        reason: *arguments
      - case: execution/command-buffer/describes-itself
        symptoms: expect/queues-0-queue
        reason: >-
          CL_COMMAND_BUFFER_QUEUES_KHR gives an address that is no queue. cl_khr_command_buffer: it
          lists the queues that the command buffer was made with.
    known_flakes:
      - case: generated/sequences/command-buffers/*
        symptoms: [values, crash/launch]
        reason: *arguments

  - match: {family: pocl, type: cpu, driver: ">=5 <6"}
    known_failures:
      - &host-device
        case: memory/usm/host/describes-itself
        symptoms: expect/answer-0-null
        reason: >-
          A host allocation names a device. cl_intel_unified_shared_memory: its
          CL_MEM_ALLOC_DEVICE_INTEL is NULL.

  - match: {family: pocl, type: cpu, driver: ">=6 <7"}
    known_failures:
      - case:
          - memory/lifetime/fine-grained-unmap-gives-an-event
          - generated/sequences/svm/seed-[289]
          - generated/sequences/svm/seed-1[025]
          - generated/sequences/svm/seed-28
          - generated/sequences/svm/seed-3[59]
          - generated/sequences/svm/seed-45
          - generated/sequences/svm/seed-5[04]
        symptoms: crash/launch
        reason: >-
          clEnqueueSVMUnmap of fine-grained memory crashes when it is asked for an event. OpenCL API,
          Shared Virtual Memory: such memory may be mapped and unmapped like any other.
      - case: [memory/leaks/svm/enqueued-free, memory/leaks/svm/map, memory/leaks/usm/*]
        symptoms: leak/memory
        reason: >-
          Each USM allocation, and SVM that was mapped or is freed by a command, keeps 600 to 1,000
          bytes after it is freed.

  - match: {family: pocl, type: cpu, driver: ">=7"}
    known_failures:
      - *host-device
      - case: execution/command-buffer/event-type
        symptoms: expect/done.cl_event_command_type-*
        reason: >-
          The event of a command buffer has the type CL_COMMAND_MARKER. cl_khr_command_buffer: it is
          CL_COMMAND_COMMAND_BUFFER_KHR.
      - case: memory/leaks/objects/former-parent
        symptoms: leak/memory
        reason: Each command on a buffer that has had a sub-buffer keeps 320 bytes.
      - case: memory/lifetime/sub-buffer-ends-beside-its-parent
        symptoms: crash/launch
        reason: &freed-sub-buffer >-
          A sub-buffer that is deleted while a command on its parent is enqueued is used after it is
          freed. OpenCL API, Retaining and Releasing Memory Objects: it may be released at any time.
    known_flakes:
      - case:
          - memory/lifetime/sub-buffer-ends-beside-its-parent
          - memory/leaks/objects/sub-buffer
          - generated/sequences/sub-buffer-moves/*
        symptoms: crash/launch
        reason: *freed-sub-buffer
      - case: [generated/sequences/command-buffers/*, generated/sequences/command-buffer-images/*]
        symptoms: clEnqueueCommandBufferKHR/CL_INVALID_OPERATION
        reason: >-
          Now and then a command buffer that has ended still counts as pending, and cannot run again.
          cl_khr_command_buffer: it is executable again once it has completed.
