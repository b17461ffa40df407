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
