layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: errors/buffer/sub-buffer/misaligned
        symptoms: clCreateSubBuffer/CL_SUCCESS
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MISALIGNED_SUB_BUFFER_OFFSET.
      - case: errors/event/status-of-command
        symptoms: clSetUserEventStatus/CL_INVALID_OPERATION
        reason: >-
          clSetUserEventStatus returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_EVENT.
      - case: errors/event/marker-null-event
        symptoms: clEnqueueMarker/CL_SUCCESS
        reason: >-
          clEnqueueMarker accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/profiling-before-completion
        symptoms: clGetEventProfilingInfo/CL_SUCCESS
        reason: >-
          clGetEventProfilingInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_PROFILING_INFO_NOT_AVAILABLE.
      - case: errors/image/create/short-row-pitch
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case: errors/image/commands/copy-overlap
        symptoms: clEnqueueCopyImage/CL_SUCCESS
        reason: >-
          clEnqueueCopyImage accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/image/commands/to-buffer-past-end
        symptoms: clEnqueueCopyImageToBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/from-buffer-past-end
        symptoms: clEnqueueCopyBufferToImage/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferToImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/queue/properties-unknown-name
        symptoms: clCreateCommandQueueWithProperties/CL_INVALID_PROPERTY
        reason: >-
          clCreateCommandQueueWithProperties returns CL_INVALID_PROPERTY. Its errors in the OpenCL
          API give CL_INVALID_VALUE.
      - case:
          - errors/program/built-in-null-names
          - errors/program/built-in-unknown-name
        status: crash
        symptoms: crash/build
        reason: >-
          clCreateProgramWithBuiltInKernels crashes. Its errors in the OpenCL API give a code for
          this invalid call.
      - case: errors/program/build-unknown-option
        symptoms: clBuildProgram/CL_BUILD_PROGRAM_FAILURE
        reason: >-
          clBuildProgram returns CL_BUILD_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_BUILD_OPTIONS.
      - case: errors/program/compile-unknown-option
        symptoms: clCompileProgram/CL_COMPILE_PROGRAM_FAILURE
        reason: >-
          clCompileProgram returns CL_COMPILE_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_COMPILER_OPTIONS.
      - case: errors/program/link-unknown-option
        symptoms: clLinkProgram/CL_SUCCESS
        reason: >-
          clLinkProgram accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_LINKER_OPTIONS.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
      - case: errors/launch/group-too-large
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_WORK_GROUP_SIZE or CL_INVALID_WORK_ITEM_SIZE.
      - case: errors/native-kernel/not-offered
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueNativeKernel crashes. Its errors in the OpenCL API give a code for this invalid
          call.
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case:
          - errors/buffer/read/offset-wraps
          - errors/image/commands/read-as-buffer
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueReadBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/write/offset-wraps
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWriteBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/object/image-info
        symptoms: clGetImageInfo/CL_SUCCESS
        reason: >-
          clGetImageInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/read/buffer
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueReadImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/read/depth-zero
        symptoms: clEnqueueReadImage/CL_SUCCESS
        reason: >-
          clEnqueueReadImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/write/buffer
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWriteImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/write/depth-zero
        symptoms: clEnqueueWriteImage/CL_SUCCESS
        reason: >-
          clEnqueueWriteImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/copy-from-buffer
        symptoms: clEnqueueCopyImage/CL_IMAGE_FORMAT_MISMATCH
        reason: >-
          clEnqueueCopyImage returns CL_IMAGE_FORMAT_MISMATCH. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/to-buffer-past-edge
        symptoms: clEnqueueCopyImageToBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/to-buffer-that-is-an-image
        symptoms: clEnqueueCopyImageToBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/from-buffer-past-edge
        symptoms: clEnqueueCopyBufferToImage/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferToImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/fill-buffer
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueFillImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/queue/properties-unknown-bit
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/queue/default-but-not-on-device
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES.
      - case:
          - errors/sub-device/unknown-scheme
          - errors/sub-device/unsupported-scheme
        status: crash
        symptoms: crash/launch
        reason: >-
          clCreateSubDevices crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/absent-feature/device-queue
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_QUEUE_PROPERTIES.
      - case: errors/program/kernel-count-before-build
        symptoms: clGetProgramInfo/CL_SUCCESS
        reason: >-
          clGetProgramInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROGRAM_EXECUTABLE.
      - case: errors/kernel/buffer-as-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT or CL_INVALID_ARG_VALUE.
      - case: errors/kernel/null-sampler
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_SAMPLER.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case:
          - errors/buffer/read/offset-wraps
          - errors/buffer/write/offset-wraps
        symptoms: [clEnqueueReadBuffer/CL_OUT_OF_HOST_MEMORY, clEnqueueWriteBuffer/CL_OUT_OF_HOST_MEMORY]
        reason: >-
          An offset that wraps around passes the bounds check, and the command then fails. Its
          errors in the OpenCL API give CL_INVALID_VALUE.
      - case: errors/kernel/sub-group-info-no-input
        status: crash
        symptoms: crash/launch
        reason: >-
          clGetKernelSubGroupInfo crashes. Its errors in the OpenCL API give a code for this invalid
          call.
