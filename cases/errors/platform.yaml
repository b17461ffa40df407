# Each check breaks one rule, so that one code is right.
cases:
  - name: errors/device
    description: invalid platform and device queries give the specified code
    spec: OpenCL API 3.0, Querying Platform Info; Querying Devices
    probe: calls
    with:
      checks:
        platforms-no-room: clGetPlatformIDs(0, words(1), NULL) -> CL_INVALID_VALUE
        platforms-no-output: clGetPlatformIDs(1, NULL, NULL) -> CL_INVALID_VALUE
        platform-info-unknown: clGetPlatformInfo(platform, 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE
        devices-no-room: clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, words(16), NULL) -> CL_INVALID_VALUE
        devices-no-output: clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, NULL, NULL) -> CL_INVALID_VALUE
        devices-unknown-type: clGetDeviceIDs(platform, 1 << 20, 1, words(1), NULL) -> CL_INVALID_DEVICE_TYPE
        device-info-unknown: clGetDeviceInfo(device, 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE

  - name: errors/context
    description: invalid context calls give the specified code
    spec: OpenCL API 3.0, Contexts
    tier: nightly
    probe: calls
    with:
      let:
        properties: "[CL_CONTEXT_PLATFORM, platform, 0]"
      checks:
        no-devices: clCreateContext(properties, 0, [device], NULL, NULL) -> CL_INVALID_VALUE
        null-devices: clCreateContext(properties, 1, NULL, NULL, NULL) -> CL_INVALID_VALUE
        null-device: clCreateContext(properties, 1, [NULL], NULL, NULL) -> CL_INVALID_DEVICE
        data-without-callback: clCreateContext(properties, 1, [device], NULL, recorder()) -> CL_INVALID_VALUE
        unknown-property: clCreateContext([CL_CONTEXT_PLATFORM, platform, 0x7fff, 1, 0], 1, [device], NULL, NULL) -> CL_INVALID_PROPERTY
        repeated-property: clCreateContext([CL_CONTEXT_PLATFORM, platform, CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL) -> CL_INVALID_PROPERTY
        from-type-data-without-callback: clCreateContextFromType(properties, CL_DEVICE_TYPE_ALL, NULL, recorder()) -> CL_INVALID_VALUE
        from-type-unknown-type: clCreateContextFromType(properties, 1 << 20, NULL, NULL) -> CL_INVALID_DEVICE_TYPE
        from-type-absent-type: |
          require version >= 120
          clGetDeviceIDs(platform, CL_DEVICE_TYPE_CUSTOM, 0, NULL, uints(0)) -> CL_SUCCESS or CL_DEVICE_NOT_FOUND
          require code == CL_DEVICE_NOT_FOUND
          clCreateContextFromType(properties, CL_DEVICE_TYPE_CUSTOM, NULL, NULL) -> CL_DEVICE_NOT_FOUND
        info-unknown: clGetContextInfo(context, 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE
        destructor-null: clSetContextDestructorCallback(context, NULL, NULL) -> CL_INVALID_VALUE

  - name: errors/queue
    description: invalid command-queue calls give the specified code
    spec: OpenCL API 3.0, Command-Queues
    tier: nightly
    probe: calls
    with:
      checks:
        null-device: clCreateCommandQueue(context, NULL, 0) -> CL_INVALID_DEVICE
        unknown-bit: clCreateCommandQueue(context, device, 1 << 20) -> CL_INVALID_VALUE
        unsupported-out-of-order: |
          require !(device.CL_DEVICE_QUEUE_PROPERTIES & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
          clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) -> CL_INVALID_QUEUE_PROPERTIES
        properties-null-device: clCreateCommandQueueWithProperties(context, NULL, NULL) -> CL_INVALID_DEVICE
        properties-unknown-name: clCreateCommandQueueWithProperties(context, device, ulongs(0x7fff, 1, 0)) -> CL_INVALID_VALUE
        properties-unknown-bit: clCreateCommandQueueWithProperties(context, device, ulongs(CL_QUEUE_PROPERTIES, 1 << 20, 0)) -> CL_INVALID_VALUE
        default-but-not-on-device: |
          clCreateCommandQueueWithProperties(context, device, ulongs(CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE_DEFAULT, 0))
            -> CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES
        info-unknown: clGetCommandQueueInfo(queue, 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE
        size-of-host-queue: require version >= 200; clGetCommandQueueInfo(queue, CL_QUEUE_SIZE, 4, uints(0), NULL) -> CL_INVALID_COMMAND_QUEUE

  - name: errors/sub-device
    description: invalid partitions give the specified code
    spec: OpenCL API 3.0, Partitioning a Device
    tier: nightly
    requires: {opencl: 1.2}
    probe: calls
    with:
      let:
        units: device.CL_DEVICE_MAX_COMPUTE_UNITS
        equally: holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_EQUALLY)
        by_counts: holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_BY_COUNTS)
      checks:
        unknown-scheme: clCreateSubDevices(device, [0x7fff, 1, 0], units, words(units), NULL) -> CL_INVALID_VALUE
        unsupported-scheme: |
          require !equally
          clCreateSubDevices(device, [CL_DEVICE_PARTITION_EQUALLY, 1, 0], units, words(units), NULL) -> CL_INVALID_VALUE
        no-room: |
          require equally && units > 1
          clCreateSubDevices(device, [CL_DEVICE_PARTITION_EQUALLY, 1, 0], 1, words(units), NULL) -> CL_INVALID_VALUE
        too-many-units: |
          require by_counts && units > 1
          clCreateSubDevices(device, [CL_DEVICE_PARTITION_BY_COUNTS, units, 1, 0, 0], 2, words(2), NULL) -> CL_INVALID_DEVICE_PARTITION_COUNT

  # An ICD loader answers most of these itself, having no driver to pass a NULL handle to.
  - name: errors/null-handle
    description: a NULL handle is refused with the code of its type
    spec: OpenCL API 3.0, the error lists of the retain, release and query functions
    tier: nightly
    probe: calls
    with:
      checks:
        device: clGetDeviceInfo(NULL, CL_DEVICE_TYPE, 8, bytes(8), NULL) -> CL_INVALID_DEVICE
        context: |
          clRetainContext(NULL) -> CL_INVALID_CONTEXT
          clReleaseContext(NULL) -> CL_INVALID_CONTEXT
          clCreateBuffer(NULL, 0, 16, NULL) -> CL_INVALID_CONTEXT
          clCreateUserEvent(NULL) -> CL_INVALID_CONTEXT
        queue: |
          clRetainCommandQueue(NULL) -> CL_INVALID_COMMAND_QUEUE
          clReleaseCommandQueue(NULL) -> CL_INVALID_COMMAND_QUEUE
          clFlush(NULL) -> CL_INVALID_COMMAND_QUEUE
          clFinish(NULL) -> CL_INVALID_COMMAND_QUEUE
        memory: clRetainMemObject(NULL) -> CL_INVALID_MEM_OBJECT; clReleaseMemObject(NULL) -> CL_INVALID_MEM_OBJECT
        sampler: clRetainSampler(NULL) -> CL_INVALID_SAMPLER; clReleaseSampler(NULL) -> CL_INVALID_SAMPLER
        program: clRetainProgram(NULL) -> CL_INVALID_PROGRAM; clReleaseProgram(NULL) -> CL_INVALID_PROGRAM
        kernel: clRetainKernel(NULL) -> CL_INVALID_KERNEL; clReleaseKernel(NULL) -> CL_INVALID_KERNEL
        event: clRetainEvent(NULL) -> CL_INVALID_EVENT; clReleaseEvent(NULL) -> CL_INVALID_EVENT

  - name: errors/absent-feature
    description: a call for an optional feature that the device lacks is refused
    spec: OpenCL API 3.0, appendix OpenCL 3.0 Backwards Compatibility
    tier: nightly
    requires: {opencl: 3.0}
    file: errors/targets.cl
    probe: calls
    with:
      checks:
        svm: |
          require !device.CL_DEVICE_SVM_CAPABILITIES
          expect clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0) == NULL
          clEnqueueSVMMemcpy(queue, CL_TRUE, bytes(4), bytes(4), 4, 0, NULL, NULL) -> CL_INVALID_OPERATION
        pipes: require !device.CL_DEVICE_PIPE_SUPPORT; clCreatePipe(context, 0, 4, 4, NULL) -> CL_INVALID_OPERATION
        default-device-queue: |
          require !has(features, "__opencl_c_device_enqueue")
          clSetDefaultDeviceCommandQueue(context, device, queue) -> CL_INVALID_OPERATION
        device-queue: |
          require !has(features, "__opencl_c_device_enqueue")
          on_device = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
          clCreateCommandQueueWithProperties(context, device, ulongs(CL_QUEUE_PROPERTIES, on_device, 0)) -> CL_INVALID_QUEUE_PROPERTIES
        timers: |
          require !platform.CL_PLATFORM_HOST_TIMER_RESOLUTION
          clGetHostTimer(device, ulongs(0)) -> CL_INVALID_OPERATION
          clGetDeviceAndHostTimer(device, ulongs(0), ulongs(0)) -> CL_INVALID_OPERATION
        intermediate-language: |
          require device.CL_DEVICE_IL_VERSION == ""
          clCreateProgramWithIL(context, uints(0x07230203, 0x10000, 0, 1, 0), 20) -> CL_INVALID_OPERATION or CL_INVALID_VALUE
        specialization: |
          require device.CL_DEVICE_IL_VERSION == ""
          clSetProgramSpecializationConstant(unbuilt(source), 1, 4, uints(1)) -> CL_INVALID_OPERATION or CL_INVALID_PROGRAM
        sub-groups: |
          require !device.CL_DEVICE_MAX_NUM_SUB_GROUPS
          clGetKernelSubGroupInfo(kernel(program, "plain"), device, CL_KERNEL_MAX_NUM_SUB_GROUPS, 0, NULL, word, words(1), NULL) -> CL_INVALID_OPERATION
        # No query says whether a device has clean-up kernels.
        program-release-callback: clSetProgramReleaseCallback(unbuilt(source), callback, recorder()) -> CL_INVALID_OPERATION or CL_SUCCESS
        images: |
          require !images
          clCreateImage(context, 0, uints(CL_RGBA, CL_UNORM_INT8), image_desc(CL_MEM_OBJECT_IMAGE2D, 4, 4), NULL) -> CL_INVALID_OPERATION
          clCreateSampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST) -> CL_INVALID_OPERATION
        image-from-buffer: |
          require images && !has(extensions, "cl_khr_image2d_from_buffer")
          clCreateImage(context, 0, uints(CL_RGBA, CL_UNORM_INT8), image_desc(CL_MEM_OBJECT_IMAGE2D, 64, 4, 0, 0, 0, 0, 0, buffer(1024)), NULL)
            -> CL_INVALID_OPERATION
