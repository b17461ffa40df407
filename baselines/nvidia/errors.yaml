layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case:
          - errors/buffer/create/size-max
          - errors/buffer/create/size-past-limit
        reason: >-
          clCreateBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_BUFFER_SIZE.
      - case: errors/buffer/create/use-and-copy
        reason: >-
          clCreateBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/sub-buffer/of-sub-buffer
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/buffer/sub-buffer/past-end
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/sub-buffer/misaligned
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MISALIGNED_SUB_BUFFER_OFFSET.
      - case: errors/buffer/sub-buffer/copy-between-overlapping
        reason: >-
          clEnqueueCopyBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/read/offset-wraps
        status: crash
        reason: >-
          clEnqueueReadBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/read/rect-empty
        reason: >-
          clEnqueueReadBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/offset-wraps
        status: crash
        reason: >-
          clEnqueueWriteBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/write/rect-empty
        reason: >-
          clEnqueueWriteBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-empty
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-overlap
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/fill/null-pattern
        status: crash
        reason: >-
          clEnqueueFillBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case:
          - errors/buffer/fill/uneven-offset
          - errors/buffer/fill/uneven-size
        reason: >-
          clEnqueueFillBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/map/size-zero
        reason: >-
          clEnqueueMapBuffer accepts the invalid call and returns NULL. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/buffer/map/read-and-invalidate
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/wait-two-contexts
        reason: >-
          clWaitForEvents accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
      - case: errors/event/status-running
        reason: >-
          clSetUserEventStatus accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/status-twice
        reason: >-
          clSetUserEventStatus accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/event/status-of-command
        reason: >-
          clSetUserEventStatus returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_EVENT.
      - case: errors/event/profiling-before-completion
        reason: >-
          clGetEventProfilingInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_PROFILING_INFO_NOT_AVAILABLE.
      - case: errors/wait-list/count-without-list/map
        reason: >-
          clEnqueueMapBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/list-without-count/map
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/read
        reason: >-
          clEnqueueReadBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/write
        reason: >-
          clEnqueueWriteBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/copy
        reason: >-
          clEnqueueCopyBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/fill
        reason: >-
          clEnqueueFillBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/map
        status: crash
        reason: >-
          clEnqueueMapBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/wait-list/null-event/launch
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/marker
        reason: >-
          clEnqueueMarkerWithWaitList returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/barrier
        reason: >-
          clEnqueueBarrierWithWaitList returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case:
          - errors/image/create/too-wide
          - errors/image/create/too-deep
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/too-many-layers
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE or CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/pitch-without-pointer
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/buffer-image-widens-access
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/read/null-image
        status: crash
        reason: >-
          clEnqueueReadImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/read/buffer
        reason: >-
          clEnqueueReadImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/write/null-image
        status: crash
        reason: >-
          clEnqueueWriteImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/write/buffer
        reason: >-
          clEnqueueWriteImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/copy-from-buffer
        reason: >-
          clEnqueueCopyImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/fill-buffer
        reason: >-
          clEnqueueFillImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/image/commands/map-null-row-pitch
          - errors/image/commands/map-3d-null-slice-pitch
        reason: >-
          clEnqueueMapImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sampler/unknown-property-value
        status: crash
        reason: >-
          clCreateSamplerWithProperties crashes. Its errors in the OpenCL API give a code for this
          invalid call.
      - case: errors/context/data-without-callback
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/context/unknown-property
        reason: >-
          clCreateContext returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/context/repeated-property
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/context/from-type-data-without-callback
        reason: >-
          clCreateContextFromType accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/context/from-type-absent-type
        reason: >-
          clGetDeviceIDs returns CL_INVALID_DEVICE_TYPE. Its errors in the OpenCL API give
          CL_SUCCESS or CL_DEVICE_NOT_FOUND.
      - case: errors/queue/properties-unknown-name
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/absent-feature/device-queue
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_QUEUE_PROPERTIES.
      - case: errors/program/build-null-device
        status: crash
        reason: >-
          clBuildProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
      - case: errors/program/build-unknown-option
        reason: >-
          clBuildProgram returns CL_BUILD_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_BUILD_OPTIONS.
      - case: errors/program/compile-unknown-option
        reason: >-
          clCompileProgram returns CL_COMPILE_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_COMPILER_OPTIONS.
      - case: errors/program/link-no-programs
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/link-null-program
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_PROGRAM.
      - case: errors/program/link-unknown-option
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_LINKER_OPTIONS.
      - case: errors/program/link-partly-compiled
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/kernel/local-size-zero
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_SIZE.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
      - case: errors/kernel/argument-info-index
        reason: >-
          clGetKernelArgInfo returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_ARG_INDEX or CL_KERNEL_ARG_INFO_NOT_AVAILABLE.
      - case: errors/launch/offset-overflows
        reason: >-
          clEnqueueNDRangeKernel returns CL_OUT_OF_RESOURCES. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.
      - case: errors/launch/group-too-large
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_WORK_GROUP_SIZE or CL_INVALID_WORK_ITEM_SIZE.
      - case: errors/launch/side-too-long
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_KERNEL_ARGS. Its errors in the OpenCL API give
          CL_INVALID_WORK_ITEM_SIZE or CL_INVALID_WORK_GROUP_SIZE.
      - case: errors/launch/other-context
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_KERNEL_ARGS. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
