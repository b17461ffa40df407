layers:
  - match: {family: intel-cpu, driver: ">=2026.20"}
    known_failures:
      - case: errors/buffer/create/unknown-property
        reason: >-
          clCreateBufferWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/buffer/sub-buffer/copy-between-overlapping
        reason: >-
          clEnqueueCopyBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/read/offset-wraps
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/read/rect-past-end
        reason: >-
          clEnqueueReadBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/offset-wraps
        reason: >-
          clEnqueueWriteBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/rect-past-end
        reason: >-
          clEnqueueWriteBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-past-end
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case:
          - errors/buffer/map/size-zero
          - errors/buffer/map/unknown-flag
          - errors/buffer/map/read-and-invalidate
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case:
          - errors/buffer/map/read-forbidden
          - errors/buffer/map/write-forbidden
        reason: >-
          clEnqueueMapBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/buffer/object/pipe-info
        reason: >-
          clGetPipeInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/event/marker-null-event
        reason: >-
          clEnqueueMarker accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/create/pointer-without-flag
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_HOST_PTR.
      - case: errors/image/create/unknown-property
        reason: >-
          clCreateImageWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/image/create/formats-unknown-type
        reason: >-
          clGetSupportedImageFormats accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/copy-from-buffer
        reason: >-
          clEnqueueCopyImage returns CL_IMAGE_FORMAT_MISMATCH. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/to-buffer-that-is-an-image
        reason: >-
          clEnqueueCopyImageToBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/fill-null-colour
        reason: >-
          clEnqueueFillImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/read-as-buffer
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/context/no-devices
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sub-device/no-room
        reason: >-
          clCreateSubDevices returns CL_DEVICE_PARTITION_FAILED. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/built-in-unknown-name
        reason: >-
          clCreateProgramWithBuiltInKernels accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/kernel/argument-info-index
        reason: >-
          clGetKernelArgInfo returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_ARG_INDEX or CL_KERNEL_ARG_INFO_NOT_AVAILABLE.
      - case: errors/launch/offset-overflows
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.

  - match: {family: intel-cpu, driver: ">=2026.20 <2026.22"}
    known_failures:
      - case: errors/sub-device/too-many-units
        reason: >-
          clCreateSubDevices returns CL_DEVICE_PARTITION_FAILED. Its errors in the OpenCL API give
          CL_INVALID_DEVICE_PARTITION_COUNT.
      - case: errors/kernel/null-image
        reason: >-
          clSetKernelArg returns CL_INVALID_ARG_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
