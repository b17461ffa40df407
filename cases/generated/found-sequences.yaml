# What generated sequences have found, cut down to the calls that show it.
cases:
  - name: generated/found/short-last-slice
    description: a box may end within a buffer whose last slice does not
    spec: OpenCL API 3.0, Reading, Writing and Copying Buffer Objects
    tier: nightly
    probe: calls
    with:
      let:
        x: buffer(range(10, 0, 1))
        y: buffer(range(1, 77, 0))
      checks:
        read: |
          got = uints(0)
          clEnqueueReadBufferRect(queue, x, CL_TRUE, [4, 0, 1], [0, 0, 0], [4, 1, 1], 16, 32, 0, 0, got, 0, NULL, NULL)
          expect got == uints(9)
        write: |
          clEnqueueWriteBufferRect(queue, x, CL_TRUE, [4, 0, 1], [0, 0, 0], [4, 1, 1], 16, 32, 0, 0, uints(77), 0, NULL, NULL)
          expect read(queue, x) == uints(0, 1, 2, 3, 4, 5, 6, 7, 8, 77)
        copy: |
          clEnqueueCopyBufferRect(queue, x, y, [4, 0, 1], [0, 0, 0], [4, 1, 1], 16, 32, 0, 0, 0, NULL, NULL)
          expect read(queue, y) == uints(9)

  - name: generated/found/buffer-after-svm-argument
    description: an argument that was a pointer into shared memory can be set to a buffer
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    requires: {opencl: "2.0"}
    source: "kernel void twice(global uint *x) { x[get_global_id(0)] *= 2; }"
    probe: calls
    with:
      script: |
        require device.CL_DEVICE_SVM_CAPABILITIES
        shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 128, 0)
        clEnqueueSVMMemcpy(queue, CL_TRUE, shared, range(32, 0, 1), 128, 0, NULL, NULL)
        twice = clCreateKernel(program, "twice")
        clSetKernelArgSVMPointer(twice, 0, shared + 64)
        launch(queue, twice, 16)
        x = buffer(range(16, 0, 1))
        clSetKernelArg(twice, 0, word, [x])
        launch(queue, twice, 16)
        expect read(queue, x) == range(16, 0, 2)
        clSVMFree(context, shared)

  - name: generated/found/image-fill-behind-user-event
    description: enqueueing the fill of an image does not wait for the events in its list
    spec: OpenCL API 3.0, Filling Image Objects
    tier: nightly
    timeout: 5s
    requires: {opencl: 1.2, images: true}
    probe: calls
    with:
      script: |
        shape = image_desc(CL_MEM_OBJECT_IMAGE3D, 300, 8, 4, 0, 0, 0, 0, NULL)
        image = clCreateImage(context, CL_MEM_READ_WRITE, uints(CL_RGBA, CL_UNSIGNED_INT32), shape, NULL)
        gate = clCreateUserEvent(context)
        clEnqueueFillImage(queue, image, uints(1, 2, 3, 4), [1, 6, 0], [297, 2, 4], 1, [gate], NULL)
        clSetUserEventStatus(gate, CL_COMPLETE)
        got = uints(0, 0, 0, 0)
        clEnqueueReadImage(queue, image, CL_TRUE, [1, 6, 0], [1, 1, 1], 0, 0, got, 0, NULL, NULL)
        expect got == uints(1, 2, 3, 4)

  - name: generated/found/finish-beside-another-queue
    description: clFinish waits for its own queue, while another one reads the same buffer
    spec: OpenCL API 3.0, Flush and Finish
    tier: nightly
    requires: {opencl: 1.2}
    source: "kernel void copy(global const uint *x, global uint *y) { y[get_global_id(0)] = x[get_global_id(0)]; }"
    probe: calls
    with:
      script: |
        other = clCreateCommandQueue(context, device, 0)
        for (i, 100) {
          x = clCreateBuffer(context, CL_MEM_READ_WRITE, 65536, NULL)
          y = clCreateBuffer(context, CL_MEM_READ_WRITE, 65536, NULL)
          clEnqueueFillBuffer(queue, x, uints(i), 4, 0, 65536, 0, NULL, NULL)
          clEnqueueMarkerWithWaitList(queue, 0, NULL, &filled); clFlush(queue)
          clEnqueueNDRangeKernel(other, kernel(program, "copy", x, x), 1, NULL, [512], NULL, 1, [filled], NULL)
          clFinish(other)
          clEnqueueReadBuffer(queue, x, CL_FALSE, 0, 65536, host_memory(65536), 0, NULL, NULL)
          clEnqueueNDRangeKernel(other, kernel(program, "copy", x, y), 1, NULL, [128], NULL, 0, NULL, &copied)
          clFinish(other)
          status = copied.CL_EVENT_COMMAND_EXECUTION_STATUS
          clFinish(queue)
          expect status == CL_COMPLETE
        }

  - name: generated/found/migration-behind-an-unmap
    description: what was written through a mapping survives a migration that waits behind its unmap
    spec: OpenCL API 3.0, Migrating Memory Objects
    tier: nightly
    requires: {opencl: 1.2}
    probe: calls
    with:
      script: |
        x = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, 70000, host_memory(70000))
        mapped = clEnqueueMapBuffer(queue, x, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 45017, 23109, 0, NULL, NULL)
        poke(mapped + 2900, pattern(20209, 1))
        first = clCreateUserEvent(context); second = clCreateUserEvent(context)
        clEnqueueUnmapMemObject(queue, x, mapped, 1, [first], NULL)
        clEnqueueMigrateMemObjects(queue, 1, [x], CL_MIGRATE_MEM_OBJECT_HOST, 1, [second], &migrated)
        clFlush(queue)
        clSetUserEventStatus(second, CL_COMPLETE); clSetUserEventStatus(first, CL_COMPLETE)
        got = host_memory(70000)
        clEnqueueReadBuffer(queue, x, CL_TRUE, 0, 70000, got, 0, NULL, NULL)
        must_hold(got + 47917, pattern(20209, 1))

  - name: generated/found/fill-of-a-part-of-host-memory
    description: a sub-buffer's offset is aligned, though the host's pointer is not
    spec: OpenCL API 3.0, Filling Buffer Objects
    tier: nightly
    probe: calls
    with:
      script: |
        offset = device.CL_DEVICE_MEM_BASE_ADDR_ALIGN / 8
        whole = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, offset + 8, host_memory(offset + 16) + 8)
        part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, [offset, 8])
        clEnqueueFillBuffer(queue, part, uints(7), 4, 0, 8, 0, NULL, NULL)
        expect read(queue, part) == uints(7, 7)

  - name: generated/found/free-behind-an-inner-pointer
    description: a blocking free waits for a command that uses the middle of the allocation
    spec: cl_intel_unified_shared_memory
    tier: nightly
    requires: {extensions: [cl_intel_unified_shared_memory]}
    # A driver that fails then works on freed memory.
    process: {alone: true}
    probe: calls
    with:
      script: |
        at = clDeviceMemAllocINTEL(context, device, NULL, 64, 0)
        gate = clCreateUserEvent(context)
        clEnqueueMemcpyINTEL(queue, CL_FALSE, bytes(8), at + 8, 8, 1, [gate], &copied); clFlush(queue)
        complete_later(gate)
        clMemBlockingFreeINTEL(context, at)
        expect copied.CL_EVENT_COMMAND_EXECUTION_STATUS == CL_COMPLETE

  - name: generated/found/two-open-mappings
    description: a buffer that had two mappings open at once leaves nothing behind
    spec: OpenCL API 3.0, Mapping Buffer Objects
    tier: nightly
    probe: calls
    with:
      leak_rounds: 20
      script: |
        x = buffer(bytes(64))
        first = clEnqueueMapBuffer(queue, x, CL_TRUE, CL_MAP_WRITE, 32, 16, 0, NULL, NULL)
        second = clEnqueueMapBuffer(queue, x, CL_TRUE, CL_MAP_WRITE, 0, 16, 0, NULL, NULL)
        clEnqueueUnmapMemObject(queue, x, first, 0, NULL, NULL)
        clEnqueueUnmapMemObject(queue, x, second, 0, NULL, NULL)
        whole = clEnqueueMapBuffer(queue, x, CL_TRUE, CL_MAP_WRITE, 0, 64, 0, NULL, NULL)
        clEnqueueUnmapMemObject(queue, x, whole, 0, NULL, NULL)
        read(queue, x)

  - name: generated/found/empty-command-buffer-behind-an-event
    description: a command buffer that holds no command still waits for its list
    spec: cl_khr_command_buffer
    tier: nightly
    requires: {extensions: [cl_khr_command_buffer]}
    probe: calls
    with:
      script: |
        needed = ulongs(0)
        clGetDeviceInfo(device, CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, 8, needed, NULL)
        require !needed[0]
        empty = clCreateCommandBufferKHR(1, [queue], NULL)
        clFinalizeCommandBufferKHR(empty)
        gate = clCreateUserEvent(context)
        clEnqueueCommandBufferKHR(0, NULL, empty, 1, [gate], &ran); clFlush(queue); pause()
        expect ran.CL_EVENT_COMMAND_EXECUTION_STATUS > CL_COMPLETE
        clSetUserEventStatus(gate, CL_COMPLETE); clFinish(queue)
        clReleaseCommandBufferKHR(empty)

  - name: generated/found/rows-of-equal-pitch
    description: a write of a rectangle leaves the bytes between its rows alone
    spec: OpenCL API 3.0, Reading, Writing and Copying Buffer Objects
    tier: nightly
    probe: calls
    with:
      script: |
        x = buffer(range(5, 0, 0))
        clEnqueueWriteBufferRect(queue, x, CL_TRUE, [1, 0, 0], [1, 0, 0], [3, 4, 1], 4, 0, 4, 0, range(5, 0x07070707, 0), 0, NULL, NULL)
        expect read(queue, x) == uints(0x07070700, 0x07070700, 0x07070700, 0x07070700, 0)
