# Drivers pin, probe and copy host memory in whole pages and vectors, and often assume that it is
# the heap's. The larger size is past that at which they stop copying through a buffer of their own.
cases:
  - name: memory/host-memory/${place.name}
    description: every call that takes a host pointer works on ${place.what}
    spec: OpenCL API 3.0, Buffer Objects, Image Objects, Shared Virtual Memory and Program Objects
    tier: ${place.tier}
    requires: {opencl: 1.2}
    matrix:
      place:
        - {name: static, tier: smoke, writable: 1, what: the program's own variables}
        - {name: read-only, tier: smoke, writable: 0, what: memory that cannot be written}
        - {name: page-end, tier: smoke, writable: 1, what: the last bytes before a hole}
        - {name: page-start, tier: nightly, writable: 1, what: the first bytes after a hole}
        - {name: shared, tier: nightly, writable: 1, what: a shared mapping}
    file: memory/host-memory.cl
    probe: calls
    with:
      shared:
        here: '"${place.name}"'
        sizes: "[45, 1048621]"
      let:
        writable: ${place.writable}
        picture: |
          require images
          clCreateImage(context, 0, uints(CL_RGBA, CL_UNSIGNED_INT8), image_desc(CL_MEM_OBJECT_IMAGE2D, 37, 5, 0, 0, 0, 0, 0, NULL), NULL)
      checks:
        write: |
          for (i, 2) {
            n = sizes[i]; x = buffer(n); got = bytes(n)
            clEnqueueWriteBuffer(queue, x, CL_FALSE, 0, n, placed(pattern(n, 1), here), 0, NULL, NULL)
            clEnqueueReadBuffer(queue, x, CL_TRUE, 0, n, got, 0, NULL, NULL)
            must_hold(got, pattern(n, 1))
          }
        read: |
          require writable
          for (i, 2) {
            n = sizes[i]; got = placed(bytes(n), here)
            clEnqueueReadBuffer(queue, buffer(pattern(n, 2)), CL_TRUE, 0, n, got, 0, NULL, NULL)
            must_hold(got, pattern(n, 2))
          }
        copy-host-ptr: |
          for (i, 2) {
            n = sizes[i]; got = bytes(n)
            clEnqueueReadBuffer(queue, buffer(placed(pattern(n, 3), here)), CL_TRUE, 0, n, got, 0, NULL, NULL)
            must_hold(got, pattern(n, 3))
          }
        use-host-ptr: |
          require writable
          for (i, 2) {
            n = sizes[i]; own = placed(pattern(n, 4), here)
            x = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, n, own)
            launch(queue, kernel(program, "add_one", x), n)
            at = clEnqueueMapBuffer(queue, x, CL_TRUE, CL_MAP_READ, 0, n, 0, NULL, NULL)
            must_hold(own, pattern(n, 4, 0, 0, 1))
            clEnqueueUnmapMemObject(queue, x, at, 0, NULL, NULL)
          }
        # The last row has no padding after it.
        rectangle: |
          x = buffer(bytes(45)); got = bytes(45)
          clEnqueueWriteBufferRect(queue, x, CL_TRUE, [0, 0, 0], [0, 0, 0], [5, 3, 1], 5, 0, 20, 0, placed(pattern(45, 5, 0, 20), here), 0, NULL, NULL)
          clEnqueueReadBuffer(queue, x, CL_TRUE, 0, 15, got, 0, NULL, NULL)
          must_hold(got, pattern(15, 5, 0, 5))
        fill-pattern: |
          x = buffer(64); got = bytes(64)
          clEnqueueFillBuffer(queue, x, placed(pattern(2, 6), here), 2, 0, 64, 0, NULL, NULL)
          clEnqueueReadBuffer(queue, x, CL_TRUE, 0, 64, got, 0, NULL, NULL)
          must_hold(got, pattern(64, 6, 0, 2))
        argument: |
          x = buffer(16); got = bytes(16)
          launch(queue, kernel(program, "take_value", x, placed(pattern(16, 7), here)), 1)
          clEnqueueReadBuffer(queue, x, CL_TRUE, 0, 16, got, 0, NULL, NULL)
          must_hold(got, pattern(16, 7))
        write-image: |
          got = bytes(740)
          clEnqueueWriteImage(queue, picture, CL_FALSE, [0, 0, 0], [37, 5, 1], 0, 0, placed(pattern(740, 8), here), 0, NULL, NULL)
          clEnqueueReadImage(queue, picture, CL_TRUE, [0, 0, 0], [37, 5, 1], 0, 0, got, 0, NULL, NULL)
          must_hold(got, pattern(740, 8))
        read-image: |
          require writable; got = placed(bytes(740), here)
          clEnqueueWriteImage(queue, picture, CL_TRUE, [0, 0, 0], [37, 5, 1], 0, 0, pattern(740, 9), 0, NULL, NULL)
          clEnqueueReadImage(queue, picture, CL_TRUE, [0, 0, 0], [37, 5, 1], 0, 0, got, 0, NULL, NULL)
          must_hold(got, pattern(740, 9))
        svm-copy: |
          require device.CL_DEVICE_SVM_CAPABILITIES
          for (i, 2) {
            n = sizes[i]; got = bytes(n)
            if (writable) got = placed(got, here)
            at = clSVMAlloc(context, CL_MEM_READ_WRITE, n, 0)
            expect at != NULL
            clEnqueueSVMMemcpy(queue, CL_FALSE, at, placed(pattern(n, 10), here), n, 0, NULL, NULL)
            clEnqueueSVMMemcpy(queue, CL_TRUE, got, at, n, 0, NULL, NULL)
            clSVMFree(context, at)
            must_hold(got, pattern(n, 10))
          }
        # Its length is given, and no NUL follows it.
        source: |
          text = placed(source, here)
          expect clCreateProgramWithSource(context, 1, [text], [size(text)]).CL_PROGRAM_SOURCE == source

  # The buffers are whole pages, which a driver can use in place.
  - name: memory/last-elements/${piece.kernel}
    description: vload and vstore touch nothing past the last element of a buffer
    spec: OpenCL C 3.0, Vector Data Load and Store Functions
    tier: ${piece.tier}
    requires: {opencl: 1.1}
    matrix:
      piece:
        - {kernel: uchar_by_3, bytes: 3, tier: nightly}
        - {kernel: ushort_by_3, bytes: 6, tier: nightly}
        - {kernel: uint_by_3, bytes: 12, tier: smoke}
        - {kernel: uchar_by_2, bytes: 2, tier: nightly}
        - {kernel: half_by_1, bytes: 2, tier: nightly}
        - {kernel: half_by_3, bytes: 6, tier: nightly}
    file: memory/last-elements.cl
    probe: calls
    with:
      # Each half of these words is a normal number.
      script: |
        values = range(3072, 0x30003000, 0x10001)
        from = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 12288, placed(values, "page-end"))
        to = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 12288, placed(bytes(12288), "page-end"))
        launch(queue, kernel(program, "${piece.kernel}", to, from), 12288 / ${piece.bytes})
        expect read(queue, to) == values
