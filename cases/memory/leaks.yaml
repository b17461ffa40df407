# Each check runs round after round, and fails if the process keeps growing; see docs/sequences.md.
cases:
  - name: memory/leaks/commands/${e.name}
    description: a command that has ended leaves nothing behind
    spec: OpenCL API 3.0, Buffer Objects and Event Objects
    tier: ${e.tier}
    matrix:
      e:
        - {name: with-event, event: "&done", tier: smoke}
        - {name: without-event, event: "NULL", tier: nightly}
    requires: {opencl: 1.2}
    source: &advance "kernel void advance(global uint *x, local uint *spare) { x[get_global_id(0)] += 1; }"
    probe: calls
    with:
      leak_rounds: 40
      shared: &buffers
        q: clCreateCommandQueue(context, device, 0)
        x: buffer(range(256, 0, 1))
        y: buffer(range(256, 0, 1))
        host: bytes(1024)
        parent: buffer(host)
        former_parent: |
          made = buffer(host); part = clCreateSubBuffer(made, 0, CL_BUFFER_CREATE_TYPE_REGION, [0, 64])
          read(q, part); clReleaseMemObject(part); made
        k: made = kernel(program, "advance", x); clSetKernelArg(made, 1, 64, NULL); made
      checks:
        read: clEnqueueReadBuffer(q, x, CL_FALSE, 0, 1024, host, 0, NULL, ${e.event}); clFinish(q)
        read-blocking: clEnqueueReadBuffer(q, x, CL_TRUE, 0, 1024, host, 0, NULL, ${e.event})
        write: clEnqueueWriteBuffer(q, x, CL_FALSE, 0, 1024, host, 0, NULL, ${e.event}); clFinish(q)
        write-blocking: clEnqueueWriteBuffer(q, x, CL_TRUE, 0, 1024, host, 0, NULL, ${e.event}); clFinish(q)
        copy: clEnqueueCopyBuffer(q, x, y, 0, 0, 1024, 0, NULL, ${e.event}); clFinish(q)
        fill: clEnqueueFillBuffer(q, x, host, 128, 0, 1024, 0, NULL, ${e.event}); clFinish(q)
        read-rect: |
          clEnqueueReadBufferRect(q, x, CL_FALSE, [1, 1, 0], [0, 0, 0], [8, 4, 2], 16, 128, 0, 0, host, 0, NULL, ${e.event})
          clFinish(q)
        write-rect: |
          clEnqueueWriteBufferRect(q, x, CL_FALSE, [1, 1, 0], [0, 0, 0], [8, 4, 2], 16, 128, 0, 0, host, 0, NULL, ${e.event})
          clFinish(q)
        copy-rect: |
          clEnqueueCopyBufferRect(q, x, y, [1, 1, 0], [0, 0, 0], [8, 4, 2], 16, 128, 0, 0, 0, NULL, ${e.event})
          clFinish(q)
        map-read: |
          at = clEnqueueMapBuffer(q, x, CL_TRUE, CL_MAP_READ, 0, 1024, 0, NULL, ${e.event})
          clEnqueueUnmapMemObject(q, x, at, 0, NULL, ${e.event}); clFinish(q)
        map-write: |
          at = clEnqueueMapBuffer(q, x, CL_TRUE, CL_MAP_WRITE, 64, 512, 0, NULL, ${e.event})
          clEnqueueUnmapMemObject(q, x, at, 0, NULL, ${e.event}); clFinish(q)
        migrate: |
          clEnqueueMigrateMemObjects(q, 2, [x, y], CL_MIGRATE_MEM_OBJECT_HOST, 0, NULL, ${e.event})
          clEnqueueMigrateMemObjects(q, 2, [x, y], 0, 0, NULL, ${e.event}); clFinish(q)
        marker: clEnqueueMarkerWithWaitList(q, 0, NULL, ${e.event}); clFinish(q)
        barrier: clEnqueueBarrierWithWaitList(q, 0, NULL, ${e.event}); clFinish(q)
        launch: clEnqueueNDRangeKernel(q, k, 1, NULL, [1], [1], 0, NULL, ${e.event}); clFinish(q)
        task: clEnqueueTask(q, k, 0, NULL, ${e.event}); clFinish(q)
        wait-list: |
          clEnqueueCopyBuffer(q, x, y, 0, 0, 4, 0, NULL, &first)
          clEnqueueCopyBuffer(q, y, x, 0, 0, 4, 1, [first], ${e.event}); clFinish(q)

  - name: memory/leaks/objects
    description: an object that is released leaves nothing behind
    spec: OpenCL API 3.0, Retaining and Releasing Memory Objects, and the like for each other object
    requires: {opencl: 1.2}
    source: *advance
    probe: calls
    with:
      leak_rounds: 40
      shared: *buffers
      checks:
        buffer: buffer(65536)
        buffer-copied: buffer(host)
        buffer-written: clEnqueueWriteBuffer(q, buffer(65536), CL_TRUE, 0, 1024, host, 0, NULL, NULL); clFinish(q)
        buffer-in-host-memory: |
          made = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 4096, host_memory(4096))
          clEnqueueCopyBuffer(q, x, made, 0, 0, 1024, 0, NULL, NULL); clFinish(q)
        buffer-pinned: |
          made = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, 4096, NULL)
          clEnqueueCopyBuffer(q, x, made, 0, 0, 1024, 0, NULL, NULL); clFinish(q)
        buffer-released-in-use: |
          made = buffer(4096)
          clEnqueueCopyBuffer(q, x, made, 0, 0, 1024, 0, NULL, NULL); clReleaseMemObject(made); clFinish(q)
        sub-buffer: read(q, clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, [0, 64]))
        former-parent: clEnqueueCopyBuffer(q, former_parent, y, 0, 0, 4, 0, NULL, NULL); clFinish(q)
        sub-buffer-and-parent: read(q, clCreateSubBuffer(buffer(host), 0, CL_BUFFER_CREATE_TYPE_REGION, [0, 64]))
        destructor-callback: clSetMemObjectDestructorCallback(buffer(64), callback, recorder())
        user-event: clSetUserEventStatus(clCreateUserEvent(context), CL_COMPLETE)
        user-event-waited-for: |
          gate = clCreateUserEvent(context)
          clEnqueueCopyBuffer(q, x, y, 0, 0, 4, 1, [gate], NULL)
          clSetUserEventStatus(gate, CL_COMPLETE); clFinish(q)
        event-callback: |
          clEnqueueCopyBuffer(q, x, y, 0, 0, 4, 0, NULL, &done)
          clSetEventCallback(done, CL_COMPLETE, callback, recorder()); clFinish(q)
        sampler: require images; clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST)
        program: unbuilt(source)
        kernel: kernel(program, "advance")
        kernels-in-program: made = words(1); clCreateKernelsInProgram(program, 1, made, NULL); clReleaseKernel(made[0])
        kernel-clone: clCloneKernel(k)
        kernel-arguments: clSetKernelArg(k, 0, word, [y]); clSetKernelArg(k, 0, word, [x]); clSetKernelArg(k, 1, 64, NULL)
        kernel-launched: |
          made = kernel(program, "advance", buffer(64)); clSetKernelArg(made, 1, 64, NULL)
          clEnqueueNDRangeKernel(q, made, 1, NULL, [1], [1], 0, NULL, NULL); clFinish(q)
        queries: |
          platform.CL_PLATFORM_EXTENSIONS; device.CL_DEVICE_EXTENSIONS; device.CL_DEVICE_NAME
          context.CL_CONTEXT_DEVICES; q.CL_QUEUE_CONTEXT; x.CL_MEM_SIZE
          program.CL_PROGRAM_SOURCE; program.CL_PROGRAM_BUILD_LOG; program.CL_PROGRAM_KERNEL_NAMES
          k.CL_KERNEL_FUNCTION_NAME; k.CL_KERNEL_WORK_GROUP_SIZE
          clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, uints(0))
        refused-calls: |
          clCreateBuffer(context, 0, 0, NULL) -> any
          clCreateKernel(program, "absent") -> any
          clEnqueueReadBuffer(q, x, CL_TRUE, 1024, 4, host, 0, NULL, NULL) -> any

  - name: memory/leaks/queues-and-contexts
    description: a queue or a context that is released leaves no memory, thread or file behind
    spec: OpenCL API 3.0, Command-Queues and Contexts
    tier: nightly
    requires: {opencl: 1.2}
    probe: calls
    with:
      leak_rounds: 40
      shared:
        x: buffer(range(16, 0, 1))
        timed: clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE)
      checks:
        queue: clCreateCommandQueue(context, device, 0)
        queue-used: read(queue, x)
        queue-out-of-order: |
          require device.CL_DEVICE_QUEUE_PROPERTIES & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
          read(clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE), x)
        profiled-command: |
          clEnqueueFillBuffer(timed, x, uints(1), 4, 0, 64, 0, NULL, &done)
          clWaitForEvents(1, [done]); done.CL_PROFILING_COMMAND_END
        context: require device.CL_DEVICE_TYPE & CL_DEVICE_TYPE_CPU; clCreateContext(NULL, 1, [device], NULL, NULL)
        sub-devices: |
          require holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_BY_COUNTS)
          require device.CL_DEVICE_PARTITION_MAX_SUB_DEVICES > 1
          made = words(1)
          clCreateSubDevices(device, [CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0], 1, made, NULL)
          own_device(made[0])

  # A GPU takes a fifth of a second over each, and so few rounds show only a large leak.
  - name: memory/leaks/few-contexts
    description: a context that is released leaves little memory, and no thread or file, behind
    spec: OpenCL API 3.0, Contexts
    tier: nightly
    probe: calls
    with:
      leak_rounds: 2
      max_leak: 256KiB
      script: |
        require !(device.CL_DEVICE_TYPE & CL_DEVICE_TYPE_CPU)
        clCreateContext(NULL, 1, [device], NULL, NULL)

  - name: memory/leaks/images
    description: images, and commands on them, leave nothing behind
    spec: OpenCL API 3.0, Image Objects
    tier: nightly
    requires: {opencl: 1.2, images: true}
    source: |
      kernel void look(read_only image2d_t from, sampler_t how, global uint4 *to) {
          *to = read_imageui(from, how, (int2)(1, 1));
      }
    probe: calls
    with:
      leak_rounds: 40
      shared:
        q: clCreateCommandQueue(context, device, 0)
        host: bytes(1024)
        x: buffer(host)
        format: uints(CL_RGBA, CL_UNSIGNED_INT8)
        flat: image_desc(CL_MEM_OBJECT_IMAGE2D, 16, 16)
        a: clCreateImage(context, CL_MEM_COPY_HOST_PTR, format, flat, host)
        b: clCreateImage(context, CL_MEM_COPY_HOST_PTR, format, flat, host)
        k: kernel(program, "look", a, clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST), x)
        corner: "[0, 0, 0]"
        all: "[16, 16, 1]"
      checks:
        image-2d: clCreateImage(context, CL_MEM_COPY_HOST_PTR, format, flat, host)
        image-3d: clCreateImage(context, CL_MEM_COPY_HOST_PTR, format, image_desc(CL_MEM_OBJECT_IMAGE3D, 8, 8, 4), host)
        image-array: clCreateImage(context, 0, format, image_desc(CL_MEM_OBJECT_IMAGE2D_ARRAY, 8, 8, 0, 4), NULL)
        image-of-buffer: clCreateImage(context, 0, format, image_desc(CL_MEM_OBJECT_IMAGE1D_BUFFER, 64, 0, 0, 0, 0, 0, 0, buffer(256)), NULL)
        formats: clGetSupportedImageFormats(context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 128, host_memory(1024), NULL)
        read: clEnqueueReadImage(q, a, CL_TRUE, corner, all, 0, 0, host, 0, NULL, &done)
        write: clEnqueueWriteImage(q, a, CL_FALSE, corner, all, 0, 0, host, 0, NULL, &done); clFinish(q)
        fill: clEnqueueFillImage(q, a, uints(1, 2, 3, 4), corner, all, 0, NULL, &done); clFinish(q)
        copy: clEnqueueCopyImage(q, a, b, corner, corner, all, 0, NULL, &done); clFinish(q)
        copy-to-buffer: clEnqueueCopyImageToBuffer(q, a, x, corner, all, 0, 0, NULL, &done); clFinish(q)
        copy-from-buffer: clEnqueueCopyBufferToImage(q, x, a, 0, corner, all, 0, NULL, &done); clFinish(q)
        map: |
          at = clEnqueueMapImage(q, a, CL_TRUE, CL_MAP_WRITE, corner, all, words(1), words(1), 0, NULL, &done)
          clEnqueueUnmapMemObject(q, a, at, 0, NULL, NULL); clFinish(q)
        launch: launch(q, k, 1); clFinish(q)

  - name: memory/leaks/svm
    description: shared virtual memory, and commands on it, leave nothing behind
    spec: OpenCL API 3.0, Shared Virtual Memory
    tier: nightly
    source: *advance
    probe: calls
    with:
      leak_rounds: 40
      shared:
        q: require device.CL_DEVICE_SVM_CAPABILITIES; clCreateCommandQueue(context, device, 0)
        host: bytes(1024)
        k: made = kernel(program, "advance"); clSetKernelArg(made, 1, 64, NULL); made
      let:
        at: q; made = clSVMAlloc(context, CL_MEM_READ_WRITE, 4096, 0); expect made != NULL; made
      checks:
        free: clSVMFree(context, at)
        enqueued-free: clEnqueueSVMFree(q, 1, [at], NULL, NULL, 0, NULL, &done); clFinish(q)
        fill: clEnqueueSVMMemFill(q, at, host, 16, 1024, 0, NULL, &done); clFinish(q); clSVMFree(context, at)
        copy: clEnqueueSVMMemcpy(q, CL_FALSE, at, host, 1024, 0, NULL, &done); clFinish(q); clSVMFree(context, at)
        map: |
          clEnqueueSVMMap(q, CL_TRUE, CL_MAP_WRITE, at, 1024, 0, NULL, &done)
          clEnqueueSVMUnmap(q, at, 0, NULL, NULL); clFinish(q); clSVMFree(context, at)
        migrate: clEnqueueSVMMigrateMem(q, 1, [at], NULL, 0, 0, NULL, &done); clFinish(q); clSVMFree(context, at)
        launch: |
          q; clSetKernelArgSVMPointer(k, 0, at)
          clEnqueueNDRangeKernel(q, k, 1, NULL, [1], [1], 0, NULL, NULL); clFinish(q); clSVMFree(context, at)

  - name: memory/leaks/pipe
    description: a pipe that is released leaves nothing behind
    spec: OpenCL API 3.0, Creating Pipe Objects
    tier: nightly
    requires: {features: [__opencl_c_pipes]}
    probe: calls
    with: {leak_rounds: 40, script: "clCreatePipe(context, 0, 4, 64, NULL)"}

  - name: memory/leaks/usm
    description: unified shared memory, and commands on it, leave nothing behind
    spec: cl_intel_unified_shared_memory
    tier: nightly
    requires: {extensions: [cl_intel_unified_shared_memory]}
    probe: calls
    with:
      leak_rounds: 40
      shared:
        q: clCreateCommandQueue(context, device, 0)
        host: bytes(1024)
      let:
        at: clDeviceMemAllocINTEL(context, device, NULL, 4096, 0)
      checks:
        free: clMemFreeINTEL(context, at)
        blocking-free: clMemBlockingFreeINTEL(context, at)
        fill: clEnqueueMemFillINTEL(q, at, host, 16, 1024, 0, NULL, &done); clFinish(q); clMemFreeINTEL(context, at)
        copy: clEnqueueMemcpyINTEL(q, CL_FALSE, at, host, 1024, 0, NULL, &done); clFinish(q); clMemFreeINTEL(context, at)

  - name: memory/leaks/command-buffers
    description: command buffers leave nothing behind, whether they have run or not
    spec: cl_khr_command_buffer
    tier: nightly
    requires: {extensions: [cl_khr_command_buffer]}
    source: *advance
    probe: calls
    with:
      leak_rounds: 40
      shared: *buffers
      let:
        commands: clCreateCommandBufferKHR(1, [q], NULL)
      checks:
        empty: clReleaseCommandBufferKHR(commands)
        fill: |
          clCommandFillBufferKHR(commands, NULL, NULL, x, host, 128, 0, 1024, 0, NULL, NULL, NULL)
          clFinalizeCommandBufferKHR(commands); clReleaseCommandBufferKHR(commands)
        launch: |
          clCommandNDRangeKernelKHR(commands, NULL, NULL, k, 1, NULL, [1], [1], 0, NULL, NULL, NULL)
          clFinalizeCommandBufferKHR(commands); clReleaseCommandBufferKHR(commands)
        run: |
          clCommandCopyBufferKHR(commands, NULL, NULL, x, y, 0, 0, 1024, 0, NULL, NULL, NULL)
          clFinalizeCommandBufferKHR(commands)
          clEnqueueCommandBufferKHR(0, NULL, commands, 0, NULL, &done); clFinish(q)
          clReleaseCommandBufferKHR(commands)
