cases:
  - name: execution/two-devices
    description: the two devices of a context share programs, images and the order of their queues
    spec: OpenCL API 3.0, Contexts, Command-Queues, Program Objects and Image Objects
    tier: nightly
    requires: {opencl: 1.2}
    source: "kernel void add(global uint *x, uint amount) { x[get_global_id(0)] += amount; }"
    probe: calls
    with:
      shared:
        # Another device of the platform, or else two parts of this one.
        pair: |
          all = words(256); found = uints(0)
          clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 256, all, found)
          two = [device, pick(all[0] == device, all[1], all[0])]
          if (found[0] < 2) {
            require device.CL_DEVICE_PARTITION_MAX_SUB_DEVICES > 1
            require holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_EQUALLY)
            half = device.CL_DEVICE_MAX_COMPUTE_UNITS / 2
            clCreateSubDevices(device, [CL_DEVICE_PARTITION_EQUALLY, half, 0], 256, all, found)
            for (i, found[0]) own_device(all[i])
            require found[0] > 1
            two = resized(all, 2)
          }
          require version_of(two[1].CL_DEVICE_VERSION) >= 120
          two
        both: clCreateContext(NULL, 2, pair, NULL, NULL)
        built: |
          made = clCreateProgramWithSource(both, 1, [source], NULL)
          clBuildProgram(made, 2, pair, "", NULL, NULL)
          made
      let:
        first: clCreateCommandQueue(both, pair[0], 0)
        second: clCreateCommandQueue(both, pair[1], 0)
        x: clCreateBuffer(both, CL_MEM_COPY_HOST_PTR, 16, range(4, 0, 1))
        y: clCreateBuffer(both, CL_MEM_COPY_HOST_PTR, 16, range(4, 0, 1))
      checks:
        one-kernel-on-both: |
          k = kernel(built, "add", x, 10)
          clEnqueueNDRangeKernel(first, k, 1, NULL, [4], [1], 0, NULL, &added); clFlush(first)
          clEnqueueNDRangeKernel(second, k, 1, NULL, [4], [1], 1, [added], NULL)
          expect read(second, x) == range(4, 20, 1)
        queue-names-its-device: expect second.CL_QUEUE_DEVICE == pair[1]
        status-for-each-device: |
          status = uints(9)
          for (i, 2) {
            clGetProgramBuildInfo(built, pair[i], CL_PROGRAM_BUILD_STATUS, 4, status, NULL)
            expect status[0] == CL_BUILD_SUCCESS
          }
        in-order-behind-the-other: |
          for (i, 10) {
            gate = clCreateUserEvent(both)
            clEnqueueWriteBuffer(second, x, CL_FALSE, 0, 4, uints(7), 1, [gate], &written)
            at = clEnqueueMapBuffer(first, y, CL_TRUE, CL_MAP_WRITE, 0, 16, 0, NULL, NULL)
            clEnqueueUnmapMemObject(first, y, at, 0, NULL, &unmapped)
            clFlush(first); complete_later(gate)
            at = clEnqueueMapBuffer(second, y, CL_FALSE, CL_MAP_WRITE, 0, 16, 1, [unmapped], &mapped)
            clWaitForEvents(1, [mapped])
            status = written.CL_EVENT_COMMAND_EXECUTION_STATUS
            clEnqueueUnmapMemObject(second, y, at, 0, NULL, NULL)
            clWaitForEvents(1, [gate]); clFinish(second)
            expect status == CL_COMPLETE
          }
        image: |
          require images && pair[1].CL_DEVICE_IMAGE_SUPPORT
          shape = image_desc(CL_MEM_OBJECT_IMAGE2D, 2, 2)
          picture = clCreateImage(both, CL_MEM_COPY_HOST_PTR, uints(CL_RGBA, CL_UNSIGNED_INT8), shape, range(4, 5, 3))
          got = range(4, 0, 0)
          clEnqueueReadImage(second, picture, CL_TRUE, [0, 0, 0], [2, 2, 1], 0, 0, got, 0, NULL, NULL)
          expect got == range(4, 5, 3)
