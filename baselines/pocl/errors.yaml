layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case:
          - errors/buffer/map/unknown-flag
          - errors/buffer/map/read-and-invalidate
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/object/image-info
        reason: >-
          clGetImageInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/wait-list/count-without-list/launch
          - errors/launch/null-kernel
        status: crash
        reason: >-
          clEnqueueNDRangeKernel crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case:
          - errors/wait-list/list-without-count/launch
          - errors/wait-list/null-event/launch
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/other-context/launch
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
      - case:
          - errors/image/create/unknown-order
          - errors/image/create/unknown-channel-type
          - errors/image/create/packed-type-with-rgba
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_FORMAT_DESCRIPTOR or CL_IMAGE_FORMAT_NOT_SUPPORTED.
      - case: errors/image/create/buffer-type
        reason: >-
          clCreateImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/width-zero
        reason: >-
          clCreateImage returns CL_INVALID_BUFFER_SIZE. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case:
          - errors/image/create/too-wide
          - errors/image/create/too-deep
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/too-many-layers
        reason: >-
          clCreateImage returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE or CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/pitch-without-pointer
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case:
          - errors/image/create/short-row-pitch
          - errors/image/create/short-slice-pitch
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/buffer-image-without-buffer
        reason: >-
          clCreateImage returns CL_INVALID_MEM_OBJECT. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/buffer-image-widens-access
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/create/2d-too-high
        reason: >-
          clCreateImage2D returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/3d-too-wide
        reason: >-
          clCreateImage3D returns CL_INVALID_OPERATION. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case:
          - errors/image/commands/copy-source-past-edge
          - errors/image/commands/copy-target-past-edge
        reason: >-
          clEnqueueCopyImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/to-buffer-past-edge
        reason: >-
          clEnqueueCopyImageToBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/from-buffer-past-edge
        reason: >-
          clEnqueueCopyBufferToImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/commands/read-as-buffer
        reason: >-
          clEnqueueReadBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/sampler/unknown-addressing
          - errors/sampler/unknown-filter
        reason: >-
          clCreateSampler accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sampler/unknown-property-value
        reason: >-
          clCreateSamplerWithProperties accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/device/devices-unknown-type
        reason: >-
          clGetDeviceIDs returns CL_DEVICE_NOT_FOUND. Its errors in the OpenCL API give
          CL_INVALID_DEVICE_TYPE.
      - case:
          - errors/context/from-type-unknown-type
          - errors/context/from-type-absent-type
        reason: >-
          clCreateContextFromType returns an object with its error code. The OpenCL API has it
          return NULL.
      - case: errors/program/null-strings
        status: crash
        reason: >-
          clCreateProgramWithSource crashes. Its errors in the OpenCL API give a code for this
          invalid call.
      - case: errors/program/build-null-device
        status: crash
        reason: >-
          clBuildProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/program/compile-count-without-headers
        status: crash
        reason: >-
          clCompileProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/program/compile-headers-without-count
        reason: >-
          clCompileProgram accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/link-null-program
        status: crash
        reason: >-
          clLinkProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/kernel/null-image
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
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
      - case: errors/launch/offset-overflows
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.

  - match: {family: pocl, driver: ">=3.1 <7"}
    known_failures:
      - case: errors/queue/default-but-not-on-device
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES.
      - case: errors/absent-feature/device-queue
        status: crash
        reason: >-
          clCreateCommandQueueWithProperties exits the process. Its errors in the OpenCL API give a
          code for this invalid call.

  - match: {family: pocl, driver: ">=3.1 <5"}
    known_failures:
      - case: errors/image/create/samples
        status: crash
        reason: >-
          clCreateImage exits the process. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/absent-feature/specialization
        status: crash
        reason: >-
          clSetProgramSpecializationConstant crashes. Its errors in the OpenCL API give a code for
          this invalid call.
      - case: errors/kernel/exec-info-unknown
        reason: >-
          clSetKernelExecInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.

  - match: {family: pocl, driver: ">=5"}
    known_failures:
      - case: errors/image/create/samples
        reason: >-
          clCreateImage returns CL_INVALID_IMAGE_FORMAT_DESCRIPTOR. Its errors in the OpenCL API
          give CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/kernel/sub-group-info-no-input
        reason: >-
          clGetKernelSubGroupInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
