cases:
  - name: queries/context
    description: contexts and queues report what they were created with
    spec: OpenCL API 3.0, Contexts; Command-Queues
    probe: calls
    with:
      let:
        properties: "[CL_CONTEXT_PLATFORM, platform, 0]"
        own: clCreateContext(properties, 1, [device], callback, recorder())
      checks:
        devices: expect own.CL_CONTEXT_NUM_DEVICES == 1; expect own.CL_CONTEXT_DEVICES == [device]
        properties: expect own.CL_CONTEXT_PROPERTIES == properties
        repeated-device-ignored: expect clCreateContext(properties, 2, [device, device], NULL, NULL).CL_CONTEXT_NUM_DEVICES == 1
        from-type: expect holds(clCreateContextFromType(properties, device.CL_DEVICE_TYPE, NULL, NULL).CL_CONTEXT_DEVICES, device)
        from-default-type: expect clCreateContextFromType(properties, CL_DEVICE_TYPE_DEFAULT, NULL, NULL).CL_CONTEXT_NUM_DEVICES == 1
        queue: expect queue.CL_QUEUE_CONTEXT == context; expect queue.CL_QUEUE_DEVICE == device; expect queue.CL_QUEUE_PROPERTIES == 0
        queue-properties: |
          offered = device.CL_DEVICE_QUEUE_PROPERTIES & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
          expect clCreateCommandQueue(context, device, offered).CL_QUEUE_PROPERTIES == offered
        queue-property-list: |
          list = ulongs(CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0)
          made = clCreateCommandQueueWithProperties(context, device, list)
          expect made.CL_QUEUE_PROPERTIES == CL_QUEUE_PROFILING_ENABLE
          if (version >= 300) expect made.CL_QUEUE_PROPERTIES_ARRAY == list
        queue-without-property-list: expect count(clCreateCommandQueueWithProperties(context, device, NULL).CL_QUEUE_PROPERTIES_ARRAY) == 0

  - name: "queries/references/${of.name}"
    description: retaining and releasing an object moves its reference count by one
    spec: "OpenCL API 3.0, clRetain${of.type} and clRelease${of.type}"
    tier: nightly
    file: queries/subjects.cl
    matrix:
      of:
        - {name: context, type: Context, query: CONTEXT, object: "clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL)"}
        - {name: queue, type: CommandQueue, query: QUEUE, object: queue}
        - {name: memory, type: MemObject, query: MEM, object: buffer(4)}
        - {name: sampler, type: Sampler, query: SAMPLER, object: "require images; clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST)"}
        - {name: program, type: Program, query: PROGRAM, object: unbuilt(source)}
        - {name: kernel, type: Kernel, query: KERNEL, object: 'kernel(program, "attributed")'}
        - {name: event, type: Event, query: EVENT, object: clCreateUserEvent(context)}
    probe: calls
    with:
      let: {object: "${of.object}"}
      script: |
        before = object.CL_${of.query}_REFERENCE_COUNT
        clRetain${of.type}(object)
        expect object.CL_${of.query}_REFERENCE_COUNT == before + 1
        clRelease${of.type}(object)
        expect object.CL_${of.query}_REFERENCE_COUNT == before

  - name: queries/memory
    description: buffers, images and samplers report what they were created with
    spec: OpenCL API 3.0, Memory Object Queries; Image Object Queries; Sampler Object Queries
    probe: calls
    with:
      let:
        step: device.CL_DEVICE_MEM_BASE_ADDR_ALIGN / 8
        host: bytes(4 * step)
        parent: clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR, size(host), host)
        part: clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, [step, 24])
        rgba: require images; uints(CL_RGBA, CL_UNSIGNED_INT16)
      checks:
        buffer: |
          memory = clCreateBuffer(context, CL_MEM_WRITE_ONLY, 77, NULL)
          expect memory.CL_MEM_TYPE == CL_MEM_OBJECT_BUFFER && memory.CL_MEM_FLAGS == CL_MEM_WRITE_ONLY && memory.CL_MEM_SIZE == 77
          expect memory.CL_MEM_CONTEXT == context && !memory.CL_MEM_ASSOCIATED_MEMOBJECT && !memory.CL_MEM_OFFSET
          if (version >= 200) expect !memory.CL_MEM_USES_SVM_POINTER
        host-pointer: expect parent.CL_MEM_HOST_PTR == host + 0
        no-host-pointer: expect buffer(host).CL_MEM_HOST_PTR == NULL
        sub-buffer: |
          expect part.CL_MEM_ASSOCIATED_MEMOBJECT == parent && part.CL_MEM_OFFSET == step && part.CL_MEM_SIZE == 24
          if (version >= 120) expect part.CL_MEM_FLAGS == CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR
        sub-buffer-host-pointer: expect part.CL_MEM_HOST_PTR - host == step
        map-count: |
          mapped = clEnqueueMapBuffer(queue, parent, CL_TRUE, CL_MAP_READ, 0, 16, 0, NULL, NULL)
          expect parent.CL_MEM_MAP_COUNT == 1
          clEnqueueUnmapMemObject(queue, parent, mapped, 0, NULL, NULL)
          clFinish(queue)
          expect parent.CL_MEM_MAP_COUNT == 0
        no-properties: expect count(clCreateBufferWithProperties(context, NULL, 0, 16, NULL).CL_MEM_PROPERTIES) == 0
        empty-properties: expect clCreateBufferWithProperties(context, ulongs(0), 0, 16, NULL).CL_MEM_PROPERTIES == ulongs(0)
        image-2d: |
          image = clCreateImage2D(context, 0, rgba, 5, 3, 0, NULL)
          expect image.CL_MEM_TYPE == CL_MEM_OBJECT_IMAGE2D && image.CL_IMAGE_FORMAT == rgba && image.CL_IMAGE_ELEMENT_SIZE == 8
          expect [image.CL_IMAGE_WIDTH, image.CL_IMAGE_HEIGHT, image.CL_IMAGE_DEPTH, image.CL_IMAGE_SLICE_PITCH] == [5, 3, 0, 0]
          expect image.CL_IMAGE_ROW_PITCH >= 40
        image-3d: |
          image = clCreateImage3D(context, CL_MEM_READ_ONLY, rgba, 5, 3, 2, 0, 0, NULL)
          expect [image.CL_IMAGE_WIDTH, image.CL_IMAGE_HEIGHT, image.CL_IMAGE_DEPTH] == [5, 3, 2]
          expect image.CL_IMAGE_SLICE_PITCH >= 3 * image.CL_IMAGE_ROW_PITCH
        image-array: |
          image = clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE1D_ARRAY, 5, 0, 0, 4), NULL)
          expect [image.CL_IMAGE_WIDTH, image.CL_IMAGE_HEIGHT, image.CL_IMAGE_DEPTH, image.CL_IMAGE_ARRAY_SIZE] == [5, 0, 0, 4]
        sampler: |
          require images
          sampler = clCreateSampler(context, CL_TRUE, CL_ADDRESS_MIRRORED_REPEAT, CL_FILTER_LINEAR)
          expect sampler.CL_SAMPLER_CONTEXT == context && sampler.CL_SAMPLER_NORMALIZED_COORDS
          expect sampler.CL_SAMPLER_ADDRESSING_MODE == CL_ADDRESS_MIRRORED_REPEAT && sampler.CL_SAMPLER_FILTER_MODE == CL_FILTER_LINEAR
        sampler-defaults: |
          require images
          list = ulongs(CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR, 0)
          sampler = clCreateSamplerWithProperties(context, list)
          expect sampler.CL_SAMPLER_NORMALIZED_COORDS && sampler.CL_SAMPLER_ADDRESSING_MODE == CL_ADDRESS_CLAMP
          expect sampler.CL_SAMPLER_FILTER_MODE == CL_FILTER_LINEAR
          if (version >= 300) expect sampler.CL_SAMPLER_PROPERTIES == list

  - name: queries/program
    description: a program reports its source, devices, kernels and build
    spec: OpenCL API 3.0, Program Object Queries
    tier: nightly
    file: queries/subjects.cl
    options: -DUNUSED=1
    probe: calls
    with:
      checks:
        owner: expect program.CL_PROGRAM_CONTEXT == context && program.CL_PROGRAM_NUM_DEVICES == 1; expect program.CL_PROGRAM_DEVICES == [device]
        source: expect program.CL_PROGRAM_SOURCE == source
        no-intermediate-language: expect count(program.CL_PROGRAM_IL) == 0
        kernels: |
          expect program.CL_PROGRAM_NUM_KERNELS == 3
          expect matches(program.CL_PROGRAM_KERNEL_NAMES, "*;*;*")
          expect missing("arguments attributed with_local", program.CL_PROGRAM_KERNEL_NAMES) == ""
        before-build: |
          fresh = unbuilt(source)
          expect fresh.CL_PROGRAM_BUILD_STATUS == CL_BUILD_NONE && fresh.CL_PROGRAM_BUILD_OPTIONS == "" && fresh.CL_PROGRAM_BUILD_LOG == ""
          if (version >= 120) expect fresh.CL_PROGRAM_BINARY_TYPE == CL_PROGRAM_BINARY_TYPE_NONE
        binary-size-before-build: expect unbuilt(source).CL_PROGRAM_BINARY_SIZES == [0]
        after-build: |
          expect program.CL_PROGRAM_BUILD_STATUS == CL_BUILD_SUCCESS
          if (version >= 120) expect program.CL_PROGRAM_BINARY_TYPE == CL_PROGRAM_BINARY_TYPE_EXECUTABLE
        options: expect program.CL_PROGRAM_BUILD_OPTIONS == options
        global-variable-size: |
          require has(features, "__opencl_c_program_scope_global_variables")
          table = build("global int table[100]; kernel void k(global int *x) { table[x[0]]++; x[1] = table[x[2]]; }", newest_std)
          expect table.CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE >= 400

  - name: queries/kernel
    description: a kernel reports its name, attributes and work-group needs
    spec: OpenCL API 3.0, Kernel Object Queries
    tier: nightly
    file: queries/subjects.cl
    probe: calls
    with:
      let:
        plain: kernel(program, "arguments")
        attributed: kernel(program, "attributed")
      checks:
        identity: |
          expect plain.CL_KERNEL_FUNCTION_NAME == "arguments" && plain.CL_KERNEL_NUM_ARGS == 6
          expect plain.CL_KERNEL_CONTEXT == context && plain.CL_KERNEL_PROGRAM == program
        attributes: |
          expect matches(attributed.CL_KERNEL_ATTRIBUTES, "*reqd_work_group_size(2,*3,*1)*")
          expect matches(attributed.CL_KERNEL_ATTRIBUTES, "*vec_type_hint(float4)*")
        required-size: expect attributed.CL_KERNEL_COMPILE_WORK_GROUP_SIZE == [2, 3, 1]; expect plain.CL_KERNEL_COMPILE_WORK_GROUP_SIZE == [0, 0, 0]
        work-group-size: expect plain.CL_KERNEL_WORK_GROUP_SIZE >= 1 && plain.CL_KERNEL_WORK_GROUP_SIZE <= device.CL_DEVICE_MAX_WORK_GROUP_SIZE
        only-device-implied: |
          most = words(1)
          clGetKernelWorkGroupInfo(plain, NULL, CL_KERNEL_WORK_GROUP_SIZE, word, most, NULL)
          expect most[0] == plain.CL_KERNEL_WORK_GROUP_SIZE
        local-memory: |
          with_local = kernel(program, "with_local")
          expect with_local.CL_KERNEL_LOCAL_MEM_SIZE >= 1024
          clSetKernelArg(with_local, 1, 512, NULL)
          expect with_local.CL_KERNEL_LOCAL_MEM_SIZE >= 1024 + 512
        sub-groups: |
          require device.CL_DEVICE_MAX_NUM_SUB_GROUPS
          items = min(plain.CL_KERNEL_WORK_GROUP_SIZE, 48)
          largest = words(1); groups = words(1); local = words(1)
          clGetKernelSubGroupInfo(plain, device, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, word, [items], word, largest, NULL)
          clGetKernelSubGroupInfo(plain, device, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, word, [items], word, groups, NULL)
          expect groups[0] == (items + largest[0] - 1) / largest[0]
          clGetKernelSubGroupInfo(plain, device, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, word, [1], word, local, NULL)
          if (local[0]) {
            clGetKernelSubGroupInfo(plain, device, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, word, local, word, groups, NULL)
            expect groups[0] == 1
          }

  - name: queries/kernel-arguments
    description: with -cl-kernel-arg-info, a kernel reports each argument as it was declared
    spec: OpenCL API 3.0, Kernel Object Queries
    tier: nightly
    requires: {opencl: 1.2}
    file: queries/subjects.cl
    options: -cl-kernel-arg-info
    probe: calls
    with:
      let:
        k: kernel(program, "arguments")
      checks:
        names: expect k.CL_KERNEL_ARG_NAME(0) == "in" && k.CL_KERNEL_ARG_NAME(3) == "count" && k.CL_KERNEL_ARG_NAME(5) == "pairs"
        types: |
          expect k.CL_KERNEL_ARG_TYPE_NAME(0) == "float*" && k.CL_KERNEL_ARG_TYPE_NAME(2) == "uchar4*"
          expect k.CL_KERNEL_ARG_TYPE_NAME(3) == "uint" && k.CL_KERNEL_ARG_TYPE_NAME(4) == "pair"
        address-spaces: |
          expect k.CL_KERNEL_ARG_ADDRESS_QUALIFIER(0) == CL_KERNEL_ARG_ADDRESS_GLOBAL
          expect k.CL_KERNEL_ARG_ADDRESS_QUALIFIER(1) == CL_KERNEL_ARG_ADDRESS_LOCAL
          expect k.CL_KERNEL_ARG_ADDRESS_QUALIFIER(2) == CL_KERNEL_ARG_ADDRESS_CONSTANT
          expect k.CL_KERNEL_ARG_ADDRESS_QUALIFIER(4) == CL_KERNEL_ARG_ADDRESS_PRIVATE
        type-qualifiers: |
          expect k.CL_KERNEL_ARG_TYPE_QUALIFIER(0) == CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT
          expect k.CL_KERNEL_ARG_TYPE_QUALIFIER(1) == CL_KERNEL_ARG_TYPE_VOLATILE
          expect k.CL_KERNEL_ARG_TYPE_QUALIFIER(2) == CL_KERNEL_ARG_TYPE_CONST
          expect k.CL_KERNEL_ARG_TYPE_QUALIFIER(3) == CL_KERNEL_ARG_TYPE_NONE
        access: |
          expect k.CL_KERNEL_ARG_ACCESS_QUALIFIER(0) == CL_KERNEL_ARG_ACCESS_NONE
          if (images) {
            pictures = kernel(build("kernel void k(image2d_t in, write_only image2d_t out) {}", options), "k")
            expect pictures.CL_KERNEL_ARG_ACCESS_QUALIFIER(0) == CL_KERNEL_ARG_ACCESS_READ_ONLY
            expect pictures.CL_KERNEL_ARG_ACCESS_QUALIFIER(1) == CL_KERNEL_ARG_ACCESS_WRITE_ONLY
          }

  - name: queries/event
    description: an event reports its command's type, queue and context
    spec: OpenCL API 3.0, Event Objects
    tier: nightly
    file: execution/steps.cl
    probe: calls
    with:
      let:
        memory: buffer(range(16, 0, 0))
        host: bytes(64)
        zero: "[0, 0, 0]"
        corner: "[2, 2, 1]"
        image: require images; clCreateImage2D(context, 0, uints(CL_RGBA, CL_UNORM_INT8), 4, 4, 0, NULL)
      checks:
        user: |
          e = clCreateUserEvent(context)
          expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_USER && e.CL_EVENT_COMMAND_QUEUE == NULL && e.CL_EVENT_CONTEXT == context
          expect e.CL_EVENT_COMMAND_EXECUTION_STATUS == CL_SUBMITTED
        owner: clEnqueueMarker(queue, &e); expect e.CL_EVENT_COMMAND_QUEUE == queue && e.CL_EVENT_CONTEXT == context
        launch: clEnqueueNDRangeKernel(queue, kernel(program, "append", memory, 1), 1, NULL, [1], [1], 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_NDRANGE_KERNEL
        task: clEnqueueTask(queue, kernel(program, "append", memory, 1), 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_TASK
        read: clEnqueueReadBuffer(queue, memory, CL_FALSE, 0, 4, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_READ_BUFFER
        write: clEnqueueWriteBuffer(queue, memory, CL_FALSE, 0, 4, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_WRITE_BUFFER
        copy: clEnqueueCopyBuffer(queue, memory, buffer(4), 0, 0, 4, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COPY_BUFFER
        fill: clEnqueueFillBuffer(queue, memory, host, 4, 0, 4, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_FILL_BUFFER
        migrate: clEnqueueMigrateMemObjects(queue, 1, [memory], 0, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_MIGRATE_MEM_OBJECTS
        read-rect: clEnqueueReadBufferRect(queue, memory, CL_FALSE, zero, zero, corner, 0, 0, 0, 0, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_READ_BUFFER_RECT
        write-rect: clEnqueueWriteBufferRect(queue, memory, CL_FALSE, zero, zero, corner, 0, 0, 0, 0, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_WRITE_BUFFER_RECT
        copy-rect: clEnqueueCopyBufferRect(queue, memory, buffer(4), zero, zero, corner, 0, 0, 0, 0, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COPY_BUFFER_RECT
        map-and-unmap: |
          mapped = clEnqueueMapBuffer(queue, memory, CL_TRUE, CL_MAP_READ, 0, 4, 0, NULL, &map)
          clEnqueueUnmapMemObject(queue, memory, mapped, 0, NULL, &unmap)
          expect map.CL_EVENT_COMMAND_TYPE == CL_COMMAND_MAP_BUFFER && unmap.CL_EVENT_COMMAND_TYPE == CL_COMMAND_UNMAP_MEM_OBJECT
        read-image: clEnqueueReadImage(queue, image, CL_FALSE, zero, corner, 0, 0, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_READ_IMAGE
        write-image: clEnqueueWriteImage(queue, image, CL_FALSE, zero, corner, 0, 0, host, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_WRITE_IMAGE
        fill-image: clEnqueueFillImage(queue, image, host, zero, corner, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_FILL_IMAGE
        copy-image: clEnqueueCopyImage(queue, image, image, zero, [2, 2, 0], corner, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COPY_IMAGE
        image-to-buffer: clEnqueueCopyImageToBuffer(queue, image, memory, zero, corner, 0, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COPY_IMAGE_TO_BUFFER
        buffer-to-image: clEnqueueCopyBufferToImage(queue, memory, image, 0, zero, corner, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COPY_BUFFER_TO_IMAGE
        marker: clEnqueueMarkerWithWaitList(queue, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_MARKER
        barrier: clEnqueueBarrierWithWaitList(queue, 0, NULL, &e); expect e.CL_EVENT_COMMAND_TYPE == CL_COMMAND_BARRIER
