cases:
  - name: memory/lifetime/sub-buffer-ends-beside-its-parent
    description: a released sub-buffer's last command ends while the host enqueues more on its parent
    spec: OpenCL API 3.0, Retaining and Releasing Memory Objects
    tier: nightly
    requires: {opencl: 1.2}
    probe: calls
    with:
      script: |
        for (i, 1000) {
          whole = buffer(range(16, 0, 0))
          part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, [0, 32])
          clEnqueueFillBuffer(queue, part, uints(i), 4, 0, 32, 0, NULL, NULL)
          clReleaseMemObject(part); clFlush(queue)
          for (j, 4) clEnqueueFillBuffer(queue, whole, uints(i), 4, 32 + 8 * j, 8, 0, NULL, NULL)
          expect read(queue, whole) == range(16, i, 0)
          clReleaseMemObject(whole)
        }

  - name: memory/lifetime/fine-grained-unmap-gives-an-event
    description: the unmap of fine-grained memory, which has nothing to do, still gives its event
    spec: OpenCL API 3.0, Shared Virtual Memory
    tier: nightly
    probe: calls
    with:
      script: |
        require device.CL_DEVICE_SVM_CAPABILITIES & CL_DEVICE_SVM_FINE_GRAIN_BUFFER
        at = clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 4096, 0)
        expect at != NULL
        clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ, at, 64, 0, NULL, NULL)
        clEnqueueSVMUnmap(queue, at, 0, NULL, &unmapped)
        clWaitForEvents(1, [unmapped])
        clSVMFree(context, at)

  # As a program does on an error, or a garbage collector at any time.
  - name: memory/abandoned/${order.name}
    description: an object that never did its work is released ${order.what} its context
    spec: OpenCL API 3.0, Contexts, Event Objects and Retaining and Releasing Memory Objects
    tier: ${order.tier}
    timeout: 10s
    requires: {opencl: 1.2}
    matrix:
      order:
        - {name: object-first, tier: smoke, what: before, early: "0", late: clReleaseContext(own)}
        - {name: context-first, tier: nightly, what: after, early: clReleaseContext(own), late: "0"}
    source: kernel void k(global uint *x) { *x = 1; }
    probe: calls
    with:
      let:
        own: clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL)
        early: ${order.early}
        late: ${order.late}; expect read(queue, buffer(uints(7))) == uints(7)
      checks:
        open-user-events: |
          plain = clCreateUserEvent(own)
          watched = clCreateUserEvent(own)
          clSetEventCallback(watched, CL_COMPLETE, callback, recorder())
          failed = clCreateUserEvent(own)
          clSetUserEventStatus(failed, CL_OUT_OF_RESOURCES)
          early; clReleaseEvent(plain); clReleaseEvent(watched); clReleaseEvent(failed); late
        # Releasing a queue flushes it.
        unflushed-commands: |
          idle = clCreateCommandQueue(own, device, 0)
          busy = clCreateCommandQueue(own, device, 0)
          x = clCreateBuffer(own, 0, 4096, NULL)
          clEnqueueFillBuffer(busy, x, uints(1), 4, 0, 4096, 0, NULL, &filled)
          early; clReleaseMemObject(x); clReleaseCommandQueue(idle); clReleaseCommandQueue(busy)
          clWaitForEvents(1, [filled]); clReleaseEvent(filled); late
        untouched-memory: |
          x = clCreateBuffer(own, CL_MEM_ALLOC_HOST_PTR, 4096, NULL)
          part = clCreateSubBuffer(x, 0, CL_BUFFER_CREATE_TYPE_REGION, [0, 32])
          early; clReleaseMemObject(x); clReleaseMemObject(part); late
        programs: |
          fresh = clCreateProgramWithSource(own, 1, [source], NULL)
          broken = clCreateProgramWithSource(own, 1, ["kernel void k() { nothing }"], NULL)
          clBuildProgram(broken, 0, NULL, "", NULL, NULL) -> CL_BUILD_PROGRAM_FAILURE
          whole = build(clCreateProgramWithSource(own, 1, [source], NULL), "")
          x = clCreateBuffer(own, 0, 4, NULL)
          k = kernel(whole, "k", x)
          early; clReleaseMemObject(x); clReleaseProgram(fresh); clReleaseProgram(broken)
          clReleaseProgram(whole); clReleaseKernel(k); late
