layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - errors/buffer/map/unknown-flag
          - errors/buffer/map/read-and-invalidate
        symptoms: clEnqueueMapBuffer/CL_SUCCESS
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/object/image-info
        symptoms: clGetImageInfo/CL_SUCCESS
        reason: >-
          clGetImageInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/wait-list/count-without-list/launch
          - errors/launch/null-kernel
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueNDRangeKernel crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case:
          - errors/wait-list/list-without-count/launch
          - errors/wait-list/null-event/launch
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/other-context/launch
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
      - case:
          - errors/image/create/unknown-order
          - errors/image/create/unknown-channel-type
          - errors/image/create/packed-type-with-rgba
        symptoms: clCreateImage/CL_INVALID_OPERATION
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_FORMAT_DESCRIPTOR or CL_IMAGE_FORMAT_NOT_SUPPORTED.
      - case: errors/image/create/buffer-type
        symptoms: clCreateImage/CL_INVALID_VALUE
        reason: >-
          clCreateImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/width-zero
        symptoms: clCreateImage/CL_INVALID_BUFFER_SIZE
        reason: >-
          clCreateImage returns CL_INVALID_BUFFER_SIZE. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case:
          - errors/image/create/too-wide
          - errors/image/create/too-deep
        symptoms: clCreateImage/CL_INVALID_OPERATION
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/too-many-layers
        symptoms: clCreateImage/CL_INVALID_OPERATION
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE or CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/pitch-without-pointer
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case:
          - errors/image/create/short-row-pitch
          - errors/image/create/short-slice-pitch
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/buffer-image-without-buffer
        symptoms: clCreateImage/CL_INVALID_MEM_OBJECT
        reason: >-
          clCreateImage returns CL_INVALID_MEM_OBJECT. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/buffer-image-widens-access
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/create/2d-too-high
        symptoms: clCreateImage2D/CL_INVALID_OPERATION
        reason: >-
          clCreateImage2D returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/3d-too-wide
        symptoms: clCreateImage3D/CL_INVALID_OPERATION
        reason: >-
          clCreateImage3D returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case:
          - errors/image/commands/copy-source-past-edge
          - errors/image/commands/copy-target-past-edge
        symptoms: clEnqueueCopyImage/CL_SUCCESS
        reason: >-
          clEnqueueCopyImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/to-buffer-past-edge
        symptoms: clEnqueueCopyImageToBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/from-buffer-past-edge
        symptoms: clEnqueueCopyBufferToImage/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferToImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/read-as-buffer
        symptoms: clEnqueueReadBuffer/CL_SUCCESS
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/sampler/unknown-addressing
          - errors/sampler/unknown-filter
        symptoms: clCreateSampler/CL_SUCCESS
        reason: >-
          clCreateSampler accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sampler/unknown-property-value
        symptoms: clCreateSamplerWithProperties/CL_SUCCESS
        reason: >-
          clCreateSamplerWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/device/devices-unknown-type
        symptoms: clGetDeviceIDs/CL_DEVICE_NOT_FOUND
        reason: >-
          clGetDeviceIDs returns CL_DEVICE_NOT_FOUND. Its errors in the OpenCL API give
          CL_INVALID_DEVICE_TYPE.
      - case:
          - errors/context/from-type-unknown-type
          - errors/context/from-type-absent-type
        symptoms: values
        reason: >-
          clCreateContextFromType returns an object with its error code. The OpenCL API has it
          return NULL.
      - case: errors/program/null-strings
        status: crash
        symptoms: crash/build
        reason: >-
          clCreateProgramWithSource crashes. Its errors in the OpenCL API give a code for this
          invalid call.
      - case: errors/program/build-null-device
        status: crash
        symptoms: crash/build
        reason: >-
          clBuildProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/program/compile-count-without-headers
        status: crash
        symptoms: crash/build
        reason: >-
          clCompileProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/program/compile-headers-without-count
        symptoms: clCompileProgram/CL_SUCCESS
        reason: >-
          clCompileProgram accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/link-null-program
        status: crash
        symptoms: crash/build
        reason: >-
          clLinkProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/kernel/null-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/kernel/buffer-as-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT or CL_INVALID_ARG_VALUE.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
      - case: errors/kernel/null-sampler
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_SAMPLER.
      - case: errors/launch/offset-overflows
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case: errors/queue/default-but-not-on-device
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES.
      - case: errors/absent-feature/device-queue
        status: crash
        symptoms: crash/launch
        reason: >-
          clCreateCommandQueueWithProperties exits the process. Its errors in the OpenCL API give a
          code for this invalid call.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: errors/image/create/samples
        status: crash
        symptoms: crash/launch
        reason: >-
          clCreateImage exits the process. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/absent-feature/specialization
        status: crash
        symptoms: crash/launch
        reason: >-
          clSetProgramSpecializationConstant crashes. Its errors in the OpenCL API give a code for
          this invalid call.
      - case: errors/kernel/exec-info-unknown
        symptoms: clSetKernelExecInfo/CL_SUCCESS
        reason: >-
          clSetKernelExecInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.

  - match: {family: pocl, type: cpu, driver: ">=5"}
    known_failures:
      - case: errors/image/create/samples
        symptoms: clCreateImage/CL_INVALID_IMAGE_FORMAT_DESCRIPTOR
        reason: >-
          clCreateImage returns CL_INVALID_IMAGE_FORMAT_DESCRIPTOR. Its errors in the OpenCL API
          give CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/kernel/sub-group-info-no-input
        symptoms: clGetKernelSubGroupInfo/CL_SUCCESS
        reason: >-
          clGetKernelSubGroupInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
