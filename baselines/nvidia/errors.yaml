layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - errors/buffer/create/size-max
          - errors/buffer/create/size-past-limit
        symptoms: clCreateBuffer/CL_SUCCESS
        reason: >-
          clCreateBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_BUFFER_SIZE.
      - case: errors/buffer/create/use-and-copy
        symptoms: clCreateBuffer/CL_SUCCESS
        reason: >-
          clCreateBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/sub-buffer/of-sub-buffer
        symptoms: clCreateSubBuffer/CL_SUCCESS
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/buffer/sub-buffer/past-end
        symptoms: clCreateSubBuffer/CL_SUCCESS
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/sub-buffer/misaligned
        symptoms: clCreateSubBuffer/CL_SUCCESS
        reason: >-
          clCreateSubBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MISALIGNED_SUB_BUFFER_OFFSET.
      - case: errors/buffer/sub-buffer/copy-between-overlapping
        symptoms: clEnqueueCopyBuffer/CL_SUCCESS
        reason: >-
          clEnqueueCopyBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/read/offset-wraps
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueReadBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/read/rect-empty
        symptoms: clEnqueueReadBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueReadBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/write/offset-wraps
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWriteBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/buffer/write/rect-empty
        symptoms: clEnqueueWriteBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueWriteBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-empty
        symptoms: clEnqueueCopyBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/copy/rect-overlap
        symptoms: clEnqueueCopyBufferRect/CL_SUCCESS
        reason: >-
          clEnqueueCopyBufferRect accepts the invalid call. Its errors in the OpenCL API give
          CL_MEM_COPY_OVERLAP.
      - case: errors/buffer/fill/null-pattern
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueFillBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case:
          - errors/buffer/fill/uneven-offset
          - errors/buffer/fill/uneven-size
        symptoms: clEnqueueFillBuffer/CL_SUCCESS
        reason: >-
          clEnqueueFillBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/buffer/map/size-zero
        symptoms: values
        reason: >-
          clEnqueueMapBuffer accepts the invalid call and returns NULL. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/buffer/map/read-and-invalidate
        symptoms: clEnqueueMapBuffer/CL_SUCCESS
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/wait-two-contexts
        symptoms: clWaitForEvents/CL_SUCCESS
        reason: >-
          clWaitForEvents accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
      - case: errors/event/status-running
        symptoms: clSetUserEventStatus/CL_SUCCESS
        reason: >-
          clSetUserEventStatus accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/event/status-twice
        symptoms: clSetUserEventStatus/CL_SUCCESS
        reason: >-
          clSetUserEventStatus accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/event/status-of-command
        symptoms: [clSetUserEventStatus/CL_INVALID_VALUE, clSetUserEventStatus/CL_SUCCESS]
        reason: >-
          clSetUserEventStatus returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_EVENT.
      - case: errors/event/profiling-before-completion
        symptoms: clGetEventProfilingInfo/CL_SUCCESS
        reason: >-
          clGetEventProfilingInfo accepts the invalid call. Its errors in the OpenCL API give
          CL_PROFILING_INFO_NOT_AVAILABLE.
      - case: errors/wait-list/count-without-list/map
        symptoms: clEnqueueMapBuffer/CL_INVALID_VALUE
        reason: >-
          clEnqueueMapBuffer returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/list-without-count/map
        symptoms: clEnqueueMapBuffer/CL_SUCCESS
        reason: >-
          clEnqueueMapBuffer accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/read
        symptoms: clEnqueueReadBuffer/CL_INVALID_EVENT
        reason: >-
          clEnqueueReadBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/write
        symptoms: clEnqueueWriteBuffer/CL_INVALID_EVENT
        reason: >-
          clEnqueueWriteBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/copy
        symptoms: clEnqueueCopyBuffer/CL_INVALID_EVENT
        reason: >-
          clEnqueueCopyBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/fill
        symptoms: clEnqueueFillBuffer/CL_INVALID_EVENT
        reason: >-
          clEnqueueFillBuffer returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/map
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueMapBuffer crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/wait-list/null-event/launch
        symptoms: clEnqueueNDRangeKernel/CL_INVALID_EVENT
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/marker
        symptoms: clEnqueueMarkerWithWaitList/CL_INVALID_EVENT
        reason: >-
          clEnqueueMarkerWithWaitList returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case: errors/wait-list/null-event/barrier
        symptoms: clEnqueueBarrierWithWaitList/CL_INVALID_EVENT
        reason: >-
          clEnqueueBarrierWithWaitList returns CL_INVALID_EVENT. Its errors in the OpenCL API give
          CL_INVALID_EVENT_WAIT_LIST.
      - case:
          - errors/image/create/too-wide
          - errors/image/create/too-deep
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE.
      - case: errors/image/create/too-many-layers
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_SIZE or CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/pitch-without-pointer
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_IMAGE_DESCRIPTOR.
      - case: errors/image/create/buffer-image-widens-access
        symptoms: clCreateImage/CL_SUCCESS
        reason: >-
          clCreateImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/image/read/null-image
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueReadImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/read/buffer
        symptoms: clEnqueueReadImage/CL_INVALID_VALUE
        reason: >-
          clEnqueueReadImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/write/null-image
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWriteImage crashes. Its errors in the OpenCL API give a code for this invalid
          call.
      - case: errors/image/write/buffer
        symptoms: clEnqueueWriteImage/CL_INVALID_VALUE
        reason: >-
          clEnqueueWriteImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/copy-from-buffer
        symptoms: clEnqueueCopyImage/CL_INVALID_VALUE
        reason: >-
          clEnqueueCopyImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case: errors/image/commands/fill-buffer
        symptoms: clEnqueueFillImage/CL_INVALID_VALUE
        reason: >-
          clEnqueueFillImage returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_MEM_OBJECT.
      - case:
          - errors/image/commands/map-null-row-pitch
          - errors/image/commands/map-3d-null-slice-pitch
        symptoms: clEnqueueMapImage/CL_SUCCESS
        reason: >-
          clEnqueueMapImage accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/sampler/unknown-property-value
        status: crash
        symptoms: crash/launch
        reason: >-
          clCreateSamplerWithProperties crashes. Its errors in the OpenCL API give a code for this
          invalid call.
      - case: errors/context/data-without-callback
        symptoms: clCreateContext/CL_SUCCESS
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/context/unknown-property
        symptoms: clCreateContext/CL_INVALID_VALUE
        reason: >-
          clCreateContext returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/context/repeated-property
        symptoms: clCreateContext/CL_SUCCESS
        reason: >-
          clCreateContext accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_PROPERTY.
      - case: errors/context/from-type-data-without-callback
        symptoms: clCreateContextFromType/CL_SUCCESS
        reason: >-
          clCreateContextFromType accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/context/from-type-absent-type
        symptoms: clGetDeviceIDs/CL_INVALID_DEVICE_TYPE
        reason: >-
          clGetDeviceIDs returns CL_INVALID_DEVICE_TYPE. Its errors in the OpenCL API give
          CL_SUCCESS or CL_DEVICE_NOT_FOUND.
      - case: errors/queue/properties-unknown-name
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_VALUE.
      - case: errors/absent-feature/device-queue
        symptoms: clCreateCommandQueueWithProperties/CL_SUCCESS
        reason: >-
          clCreateCommandQueueWithProperties accepts the invalid call. Its errors in the OpenCL API
          give CL_INVALID_QUEUE_PROPERTIES.
      - case: errors/program/build-null-device
        status: crash
        symptoms: crash/build
        reason: >-
          clBuildProgram crashes. Its errors in the OpenCL API give a code for this invalid call.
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
      - case: errors/program/link-no-programs
        symptoms: clLinkProgram/CL_LINK_PROGRAM_FAILURE
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_VALUE.
      - case: errors/program/link-null-program
        symptoms: clLinkProgram/CL_LINK_PROGRAM_FAILURE
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_PROGRAM.
      - case: errors/program/link-unknown-option
        symptoms: clLinkProgram/CL_LINK_PROGRAM_FAILURE
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_LINKER_OPTIONS.
      - case: errors/program/link-partly-compiled
        symptoms: clLinkProgram/CL_LINK_PROGRAM_FAILURE
        reason: >-
          clLinkProgram returns CL_LINK_PROGRAM_FAILURE. Its errors in the OpenCL API give
          CL_INVALID_OPERATION.
      - case: errors/kernel/local-size-zero
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_SIZE.
      - case:
          - errors/kernel/reads-write-only-image
          - errors/kernel/writes-read-only-image
        symptoms: clSetKernelArg/CL_SUCCESS
        reason: >-
          clSetKernelArg accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_ARG_VALUE.
      - case: errors/kernel/argument-info-index
        symptoms: clGetKernelArgInfo/CL_INVALID_VALUE
        reason: >-
          clGetKernelArgInfo returns CL_INVALID_VALUE. Its errors in the OpenCL API give
          CL_INVALID_ARG_INDEX or CL_KERNEL_ARG_INFO_NOT_AVAILABLE.
      - case: errors/launch/offset-overflows
        symptoms: clEnqueueNDRangeKernel/CL_OUT_OF_RESOURCES
        reason: >-
          clEnqueueNDRangeKernel returns CL_OUT_OF_RESOURCES. Its errors in the OpenCL API give
          CL_INVALID_GLOBAL_OFFSET.
      - case: errors/launch/group-too-large
        symptoms: clEnqueueNDRangeKernel/CL_SUCCESS
        reason: >-
          clEnqueueNDRangeKernel accepts the invalid call. Its errors in the OpenCL API give
          CL_INVALID_WORK_GROUP_SIZE or CL_INVALID_WORK_ITEM_SIZE.
      - case: errors/launch/side-too-long
        symptoms: clEnqueueNDRangeKernel/CL_INVALID_KERNEL_ARGS
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_KERNEL_ARGS. Its errors in the OpenCL API give
          CL_INVALID_WORK_ITEM_SIZE or CL_INVALID_WORK_GROUP_SIZE.
      - case: errors/launch/other-context
        symptoms: clEnqueueNDRangeKernel/CL_INVALID_KERNEL_ARGS
        reason: >-
          clEnqueueNDRangeKernel returns CL_INVALID_KERNEL_ARGS. Its errors in the OpenCL API give
          CL_INVALID_CONTEXT.
