layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: errors/buffer/create/unknown-property
        symptoms: clCreateBufferWithProperties/CL_SUCCESS
        reason: >-
          clCreateBufferWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/buffer/sub-buffer/copy-between-overlapping
        symptoms: clEnqueueCopyBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/read/offset-wraps
        symptoms: clEnqueueReadBuffer/CL_SUCCESS
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/read/rect-past-end
        symptoms: clEnqueueReadBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueReadBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/offset-wraps
        symptoms: clEnqueueWriteBuffer/CL_SUCCESS
        reason: >-
          clEnqueueWriteBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/rect-past-end
        symptoms: clEnqueueWriteBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueWriteBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-past-end
        symptoms: clEnqueueCopyBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case:
          - errors/buffer/map/size-zero
          - errors/buffer/map/unknown-flag
          - errors/buffer/map/read-and-invalidate
        symptoms: clEnqueueMapBuffer/CL_SUCCESS
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case:
          - errors/buffer/map/read-forbidden
          - errors/buffer/map/write-forbidden
        symptoms: clEnqueueMapBuffer/CL_INVALID_VALUE
        reason: >-
          clEnqueueMapBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/buffer/object/pipe-info
        symptoms: clGetPipeInfo/CL_SUCCESS
        reason: >-
          clGetPipeInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/event/marker-null-event
        symptoms: clEnqueueMarker/CL_SUCCESS
        reason: >-
          clEnqueueMarker accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/create/pointer-without-flag
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_HOST_PTR.
      - case: errors/image/create/unknown-property
        symptoms: clCreateImageWithProperties/CL_SUCCESS
        reason: >-
          clCreateImageWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/image/create/formats-unknown-type
        symptoms: clGetSupportedImageFormats/CL_SUCCESS
        reason: >-
          clGetSupportedImageFormats accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/copy-from-buffer
        symptoms: clEnqueueCopyImage/CL_IMAGE_FORMAT_MISMATCH
        reason: >-
          clEnqueueCopyImage returns CL_IMAGE_FORMAT_MISMATCH. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/to-buffer-that-is-an-image
        symptoms: clEnqueueCopyImageToBuffer/CL_INVALID_VALUE
        reason: >-
          clEnqueueCopyImageToBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/fill-null-colour
        symptoms: clEnqueueFillImage/CL_SUCCESS
        reason: >-
          clEnqueueFillImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/read-as-buffer
        symptoms: clEnqueueReadBuffer/CL_SUCCESS
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/context/no-devices
        symptoms: clCreateContext/CL_SUCCESS
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sub-device/no-room
        symptoms: clCreateSubDevices/CL_DEVICE_PARTITION_FAILED
        reason: >-
          clCreateSubDevices returns CL_DEVICE_PARTITION_FAILED. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/built-in-unknown-name
        symptoms: clCreateProgramWithBuiltInKernels/CL_SUCCESS
        reason: >-
          clCreateProgramWithBuiltInKernels accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/kernel/argument-info-index
        symptoms: clGetKernelArgInfo/CL_INVALID_VALUE
        reason: >-
          clGetKernelArgInfo returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_ARG_INDEX or CL_KERNEL_ARG_INFO_NOT_AVAILABLE.
      - case: errors/launch/offset-overflows
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20 <2026.22"}
    known_failures:
      - case: errors/sub-device/too-many-units
        symptoms: clCreateSubDevices/CL_DEVICE_PARTITION_FAILED
        reason: >-
          clCreateSubDevices returns CL_DEVICE_PARTITION_FAILED. Its errors in the OpenCL API give
          CL_INVALID_DEVICE_PARTITION_COUNT.
      - case: errors/kernel/null-image
        symptoms: clSetKernelArg/CL_INVALID_ARG_VALUE
        reason: >-
          clSetKernelArg returns CL_INVALID_ARG_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
