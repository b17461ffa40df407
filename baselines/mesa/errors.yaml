layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: errors/buffer/sub-buffer/misaligned
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MISALIGNED_SUB_BUFFER_OFFSET.
      - case:
          - errors/buffer/read/offset-wraps
          - errors/image/commands/read-as-buffer
        status: crash
        reason: >-
          clEnqueueReadBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/write/offset-wraps
        status: crash
        reason: >-
          clEnqueueWriteBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/object/image-info
        reason: >-
          clGetImageInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/event/status-of-command
        reason: >-
          clSetUserEventStatus returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_EVENT.
      - case: errors/event/marker-null-event
        reason: >-
          clEnqueueMarker accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/profiling-before-completion
        reason: >-
          clGetEventProfilingInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_PROFILING_INFO_NOT_AVAILABLE.
      - case: errors/image/create/short-row-pitch
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case: errors/image/read/buffer
        status: crash
        reason: >-
          clEnqueueReadImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/read/depth-zero
        reason: >-
          clEnqueueReadImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/write/buffer
        status: crash
        reason: >-
          clEnqueueWriteImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/write/depth-zero
        reason: >-
          clEnqueueWriteImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/copy-overlap
        reason: >-
          clEnqueueCopyImage accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/image/commands/copy-from-buffer
        reason: >-
          clEnqueueCopyImage returns CL_IMAGE_FORMAT_MISMATCH. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/image/commands/to-buffer-past-end
          - errors/image/commands/to-buffer-past-edge
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/to-buffer-that-is-an-image
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/image/commands/from-buffer-past-end
          - errors/image/commands/from-buffer-past-edge
        reason: >-
          clEnqueueCopyBufferToImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/fill-buffer
        status: crash
        reason: >-
          clEnqueueFillImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/queue/properties-unknown-name
        reason: >-
          clCreateCommandQueueWithProperties returns CL_INVALID_PROPERTY. Its errors in the OpenCL
          API give CL_INVALID_VALUE.
      - case: errors/queue/properties-unknown-bit
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/queue/default-but-not-on-device
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES.
      - case:
          - errors/sub-device/unknown-scheme
          - errors/sub-device/unsupported-scheme
        status: crash
        reason: >-
          clCreateSubDevices crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/absent-feature/device-queue
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_QUEUE_PROPERTIES.
      - case:
          - errors/program/built-in-null-names
          - errors/program/built-in-unknown-name
        status: crash
        reason: >-
          clCreateProgramWithBuiltInKernels crashes. Its errors in the OpenCL API give a code for
          this invalid call.
      - case: errors/program/build-unknown-option
        reason: >-
          clBuildProgram returns CL_BUILD_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_BUILD_OPTIONS.
      - case: errors/program/compile-unknown-option
        reason: >-
          clCompileProgram returns CL_COMPILE_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_COMPILER_OPTIONS.
      - case: errors/program/link-unknown-option
        reason: >-
          clLinkProgram accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_LINKER_OPTIONS.
      - case: errors/program/kernel-count-before-build
        reason: >-
          clGetProgramInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROGRAM_EXECUTABLE.
      - case: errors/kernel/buffer-as-image
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT or CL_INVALID_ARG_VALUE.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
      - case: errors/kernel/null-sampler
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_SAMPLER.
      - case: errors/launch/group-too-large
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_WORK_GROUP_SIZE or CL_INVALID_WORK_ITEM_SIZE.
      - case: errors/native-kernel/not-offered
        status: crash
        reason: >-
          clEnqueueNativeKernel crashes. Its errors in the OpenCL API give a code for this invalid
          call.
