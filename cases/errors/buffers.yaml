# Regions overrun by little, so that a driver that accepts one does not also spoil its heap.
cases:
  - name: errors/fill-pattern-size-3
    description: clEnqueueFillBuffer refuses a pattern whose size is no power of two
    spec: OpenCL API 3.0, Filling Buffer Objects
    probe: calls
    with:
      script: clEnqueueFillBuffer(queue, buffer(96), bytes(8), 3, 0, 96, 0, NULL, NULL) -> CL_INVALID_VALUE

  - name: errors/buffer/create
    description: invalid buffers are refused with the specified code
    spec: OpenCL API 3.0, Creating Buffer Objects
    probe: calls
    with:
      checks:
        size-zero: clCreateBuffer(context, 0, 0, NULL) -> CL_INVALID_BUFFER_SIZE
        size-max: clCreateBuffer(context, 0, -1, NULL) -> CL_INVALID_BUFFER_SIZE
        size-past-limit: |
          require word == 8
          clCreateBuffer(context, 0, device.CL_DEVICE_MAX_MEM_ALLOC_SIZE + 1, NULL) -> CL_INVALID_BUFFER_SIZE
        unknown-flag: clCreateBuffer(context, 1 << 16, 16, NULL) -> CL_INVALID_VALUE
        read-only-and-write-only: clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 16, NULL) -> CL_INVALID_VALUE
        read-write-and-read-only: clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_READ_ONLY, 16, NULL) -> CL_INVALID_VALUE
        use-and-alloc: clCreateBuffer(context, CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR, 16, bytes(16)) -> CL_INVALID_VALUE
        use-and-copy: clCreateBuffer(context, CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR, 16, bytes(16)) -> CL_INVALID_VALUE
        host-read-and-write-only: clCreateBuffer(context, CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY, 16, NULL) -> CL_INVALID_VALUE
        use-without-pointer: clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 16, NULL) -> CL_INVALID_HOST_PTR
        copy-without-pointer: clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 16, NULL) -> CL_INVALID_HOST_PTR
        pointer-without-flag: clCreateBuffer(context, CL_MEM_READ_WRITE, 16, bytes(16)) -> CL_INVALID_HOST_PTR
        unknown-property: clCreateBufferWithProperties(context, ulongs(0x7fff, 1, 0), 0, 16, NULL) -> CL_INVALID_PROPERTY

  - name: errors/buffer/sub-buffer
    description: invalid sub-buffers are refused with the specified code
    spec: OpenCL API 3.0, Creating Buffer Objects
    probe: calls
    with:
      let:
        region: CL_BUFFER_CREATE_TYPE_REGION
        parent: buffer(100)
      checks:
        of-sub-buffer: clCreateSubBuffer(clCreateSubBuffer(parent, 0, region, [0, 64]), 0, region, [0, 16]) -> CL_INVALID_MEM_OBJECT
        unknown-type: clCreateSubBuffer(parent, 0, 0x7fff, [0, 16]) -> CL_INVALID_VALUE
        null-region: clCreateSubBuffer(parent, 0, region, NULL) -> CL_INVALID_VALUE
        past-end: clCreateSubBuffer(parent, 0, region, [0, 101]) -> CL_INVALID_VALUE
        size-zero: clCreateSubBuffer(parent, 0, region, [0, 0]) -> CL_INVALID_BUFFER_SIZE
        misaligned: clCreateSubBuffer(parent, 0, region, [1, 16]) -> CL_MISALIGNED_SUB_BUFFER_OFFSET
        host-pointer-flag: clCreateSubBuffer(parent, CL_MEM_ALLOC_HOST_PTR, region, [0, 16]) -> CL_INVALID_VALUE
        writes-read-only: clCreateSubBuffer(clCreateBuffer(context, CL_MEM_READ_ONLY, 64, NULL), CL_MEM_READ_WRITE, region, [0, 16]) -> CL_INVALID_VALUE
        reads-write-only: clCreateSubBuffer(clCreateBuffer(context, CL_MEM_WRITE_ONLY, 64, NULL), CL_MEM_READ_ONLY, region, [0, 16]) -> CL_INVALID_VALUE
        host-reads-no-access: |
          require version >= 120
          clCreateSubBuffer(clCreateBuffer(context, CL_MEM_HOST_NO_ACCESS, 64, NULL), CL_MEM_HOST_READ_ONLY, region, [0, 16]) -> CL_INVALID_VALUE
        read-past-its-end: clEnqueueReadBuffer(queue, clCreateSubBuffer(parent, 0, region, [0, 64]), CL_TRUE, 0, 65, bytes(65), 0, NULL, NULL) -> CL_INVALID_VALUE
        copy-between-overlapping: |
          first = clCreateSubBuffer(parent, 0, region, [0, 64])
          second = clCreateSubBuffer(parent, 0, region, [0, 96])
          clEnqueueCopyBuffer(queue, first, second, 0, 16, 32, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP

  - name: "errors/buffer/${way.name}"
    description: "invalid calls of ${way.call} and ${way.call}Rect are refused with the specified code"
    spec: OpenCL API 3.0, Reading, Writing and Copying Buffer Objects
    matrix:
      way:
        - {name: read, call: clEnqueueReadBuffer, forbidding: CL_MEM_HOST_WRITE_ONLY}
        - {name: write, call: clEnqueueWriteBuffer, forbidding: CL_MEM_HOST_READ_ONLY}
    probe: calls
    with:
      let: &objects
        memory: buffer(100)
        other: buffer(100)
        host: bytes(1024)
        zero: "[0, 0, 0]"
        foreign: clCreateBuffer(clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL), 0, 100, NULL)
      checks:
        null-buffer: ${way.call}(queue, NULL, CL_TRUE, 0, 4, host, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        null-pointer: ${way.call}(queue, memory, CL_TRUE, 0, 4, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        past-end: ${way.call}(queue, memory, CL_TRUE, 97, 4, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        other-context: ${way.call}(queue, foreign, CL_TRUE, 0, 4, host, 0, NULL, NULL) -> CL_INVALID_CONTEXT
        forbidden-to-host: |
          require version >= 120
          ${way.call}(queue, clCreateBuffer(context, ${way.forbidding}, 16, NULL), CL_TRUE, 0, 4, host, 0, NULL, NULL) -> CL_INVALID_OPERATION
          ${way.call}(queue, clCreateBuffer(context, CL_MEM_HOST_NO_ACCESS, 16, NULL), CL_TRUE, 0, 4, host, 0, NULL, NULL) -> CL_INVALID_OPERATION
        rect-null-pointer: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 2, 1], 0, 0, 0, 0, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-empty: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 0, 1], 0, 0, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-past-end: ${way.call}Rect(queue, memory, CL_TRUE, [1, 0, 0], zero, [10, 10, 1], 10, 0, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-short-row: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 2, 1], 3, 0, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-short-host-row: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 2, 1], 0, 0, 3, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-short-slice: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 2, 2], 4, 7, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-short-host-slice: ${way.call}Rect(queue, memory, CL_TRUE, zero, zero, [4, 2, 2], 0, 0, 4, 7, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-forbidden-to-host: |
          require version >= 120
          guarded = clCreateBuffer(context, ${way.forbidding}, 16, NULL)
          ${way.call}Rect(queue, guarded, CL_TRUE, zero, zero, [4, 2, 1], 0, 0, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_OPERATION

  - name: "errors/buffer/${way.name}/offset-wraps"
    description: "${way.call} refuses an offset that wraps around with the size"
    spec: OpenCL API 3.0, Reading, Writing and Copying Buffer Objects
    tier: nightly
    process: {endangers_device: true}
    matrix:
      way:
        - {name: read, call: clEnqueueReadBuffer}
        - {name: write, call: clEnqueueWriteBuffer}
    probe: calls
    with:
      script: ${way.call}(queue, buffer(100), CL_TRUE, -1, 2, bytes(1024), 0, NULL, NULL) -> CL_INVALID_VALUE

  - name: errors/buffer/copy
    description: invalid copies are refused with the specified code
    spec: OpenCL API 3.0, Reading, Writing and Copying Buffer Objects
    probe: calls
    with:
      let: *objects
      checks:
        null-source: clEnqueueCopyBuffer(queue, NULL, other, 0, 0, 4, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        null-target: clEnqueueCopyBuffer(queue, memory, NULL, 0, 0, 4, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        source-past-end: clEnqueueCopyBuffer(queue, memory, other, 97, 0, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        target-past-end: clEnqueueCopyBuffer(queue, memory, other, 0, 97, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        overlap: clEnqueueCopyBuffer(queue, memory, memory, 0, 15, 16, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP
        other-context: clEnqueueCopyBuffer(queue, memory, foreign, 0, 0, 4, 0, NULL, NULL) -> CL_INVALID_CONTEXT
        rect-empty: clEnqueueCopyBufferRect(queue, memory, other, zero, zero, [4, 0, 1], 0, 0, 0, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-past-end: clEnqueueCopyBufferRect(queue, memory, other, zero, [1, 0, 0], [10, 10, 1], 10, 0, 10, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-short-row: clEnqueueCopyBufferRect(queue, memory, other, zero, zero, [4, 2, 1], 3, 0, 0, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        rect-overlap: clEnqueueCopyBufferRect(queue, memory, memory, zero, [3, 1, 0], [4, 2, 1], 10, 50, 10, 50, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP

  - name: errors/buffer/fill
    description: invalid fills are refused with the specified code
    spec: OpenCL API 3.0, Filling Buffer Objects
    probe: calls
    with:
      let: *objects
      checks:
        null-buffer: clEnqueueFillBuffer(queue, NULL, host, 4, 0, 4, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        null-pattern: clEnqueueFillBuffer(queue, memory, NULL, 4, 0, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        pattern-size-0: clEnqueueFillBuffer(queue, memory, host, 0, 0, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        pattern-size-12: clEnqueueFillBuffer(queue, memory, host, 12, 0, 96, 0, NULL, NULL) -> CL_INVALID_VALUE
        pattern-size-256: clEnqueueFillBuffer(queue, buffer(512), host, 256, 0, 512, 0, NULL, NULL) -> CL_INVALID_VALUE
        uneven-offset: clEnqueueFillBuffer(queue, memory, host, 4, 2, 8, 0, NULL, NULL) -> CL_INVALID_VALUE
        uneven-size: clEnqueueFillBuffer(queue, memory, host, 4, 0, 6, 0, NULL, NULL) -> CL_INVALID_VALUE
        past-end: clEnqueueFillBuffer(queue, memory, host, 1, 97, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        other-context: clEnqueueFillBuffer(queue, foreign, host, 4, 0, 4, 0, NULL, NULL) -> CL_INVALID_CONTEXT

  - name: errors/buffer/map
    description: invalid maps and unmaps are refused with the specified code
    spec: OpenCL API 3.0, Mapping Buffer Objects; Unmapping Mapped Memory Objects
    tier: nightly
    probe: calls
    with:
      let: *objects
      checks:
        null-buffer: clEnqueueMapBuffer(queue, NULL, CL_TRUE, CL_MAP_READ, 0, 4, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        past-end: clEnqueueMapBuffer(queue, memory, CL_TRUE, CL_MAP_READ, 97, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        size-zero: require version >= 120; clEnqueueMapBuffer(queue, memory, CL_TRUE, CL_MAP_READ, 0, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        unknown-flag: clEnqueueMapBuffer(queue, memory, CL_TRUE, 1 << 16, 0, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        read-and-invalidate: clEnqueueMapBuffer(queue, memory, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE_INVALIDATE_REGION, 0, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        other-context: clEnqueueMapBuffer(queue, foreign, CL_TRUE, CL_MAP_READ, 0, 4, 0, NULL, NULL) -> CL_INVALID_CONTEXT
        read-forbidden: |
          require version >= 120
          clEnqueueMapBuffer(queue, clCreateBuffer(context, CL_MEM_HOST_WRITE_ONLY, 16, NULL), CL_TRUE, CL_MAP_READ, 0, 4, 0, NULL, NULL) -> CL_INVALID_OPERATION
        write-forbidden: |
          require version >= 120
          clEnqueueMapBuffer(queue, clCreateBuffer(context, CL_MEM_HOST_READ_ONLY, 16, NULL), CL_TRUE, CL_MAP_WRITE, 0, 4, 0, NULL, NULL) -> CL_INVALID_OPERATION
        unmap-never-mapped: clEnqueueUnmapMemObject(queue, memory, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        unmap-null-object: clEnqueueUnmapMemObject(queue, NULL, host, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT

  - name: errors/buffer/object
    description: invalid migrations, queries and callbacks are refused with the specified code
    spec: OpenCL API 3.0, Memory Objects
    tier: nightly
    probe: calls
    with:
      let: *objects
      checks:
        migrate-none: clEnqueueMigrateMemObjects(queue, 0, [memory], 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        migrate-null-list: clEnqueueMigrateMemObjects(queue, 1, NULL, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        migrate-null-object: clEnqueueMigrateMemObjects(queue, 1, [NULL], 0, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        migrate-unknown-flag: clEnqueueMigrateMemObjects(queue, 1, [memory], 1 << 16, 0, NULL, NULL) -> CL_INVALID_VALUE
        migrate-other-context: clEnqueueMigrateMemObjects(queue, 1, [foreign], 0, 0, NULL, NULL) -> CL_INVALID_CONTEXT
        info-unknown: clGetMemObjectInfo(memory, 0x7fff, 64, host, NULL) -> CL_INVALID_VALUE
        image-info: clGetImageInfo(memory, CL_IMAGE_WIDTH, word, host, NULL) -> CL_INVALID_MEM_OBJECT
        pipe-info: clGetPipeInfo(memory, CL_PIPE_PACKET_SIZE, 4, host, NULL) -> CL_INVALID_MEM_OBJECT
        destructor-null: clSetMemObjectDestructorCallback(memory, NULL, NULL) -> CL_INVALID_VALUE

  - name: errors/svm
    description: invalid shared virtual memory calls are refused
    spec: OpenCL API 3.0, Shared Virtual Memory
    tier: nightly
    # A driver that accepts a null pointer gives it to the device.
    process: {endangers_device: true}
    requires: {opencl: 2.0}
    probe: calls
    with:
      let:
        with_svm: require device.CL_DEVICE_SVM_CAPABILITIES; context
        svm: memory = clSVMAlloc(with_svm, CL_MEM_READ_WRITE, 256, 0); expect memory; memory
      checks:
        alloc-size-zero: expect clSVMAlloc(with_svm, CL_MEM_READ_WRITE, 0, 0) == NULL
        alloc-size-max: expect clSVMAlloc(with_svm, CL_MEM_READ_WRITE, -1, 0) == NULL
        alloc-alignment-3: expect clSVMAlloc(with_svm, CL_MEM_READ_WRITE, 64, 3) == NULL
        alloc-atomics-without-fine-grain: expect clSVMAlloc(with_svm, CL_MEM_SVM_ATOMICS, 64, 0) == NULL
        copy-null: clEnqueueSVMMemcpy(queue, CL_TRUE, svm, NULL, 4, 0, NULL, NULL) -> CL_INVALID_VALUE; clSVMFree(context, svm)
        copy-overlap: clEnqueueSVMMemcpy(queue, CL_TRUE, svm, svm + 8, 16, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP; clSVMFree(context, svm)
        fill-pattern-3: clEnqueueSVMMemFill(queue, svm, bytes(4), 3, 96, 0, NULL, NULL) -> CL_INVALID_VALUE; clSVMFree(context, svm)
        fill-misaligned: clEnqueueSVMMemFill(queue, svm + 2, bytes(4), 4, 16, 0, NULL, NULL) -> CL_INVALID_VALUE; clSVMFree(context, svm)
        fill-uneven-size: clEnqueueSVMMemFill(queue, svm, bytes(4), 4, 6, 0, NULL, NULL) -> CL_INVALID_VALUE; clSVMFree(context, svm)
        map-size-zero: clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ, svm, 0, 0, NULL, NULL) -> CL_INVALID_VALUE; clSVMFree(context, svm)
        map-null: with_svm; clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ, NULL, 4, 0, NULL, NULL) -> CL_INVALID_VALUE
        unmap-null: with_svm; clEnqueueSVMUnmap(queue, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        free-null-list: with_svm; clEnqueueSVMFree(queue, 1, NULL, NULL, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        migrate-null-list: with_svm; clEnqueueSVMMigrateMem(queue, 1, NULL, NULL, 0, 0, NULL, NULL) -> CL_INVALID_VALUE

  - name: errors/pipe
    description: invalid pipes are refused with the specified code
    spec: OpenCL API 3.0, Creating Pipe Objects
    tier: nightly
    requires: {features: [__opencl_c_pipes]}
    probe: calls
    with:
      checks:
        packet-size-zero: clCreatePipe(context, 0, 0, 4, NULL) -> CL_INVALID_PIPE_SIZE
        no-packets: clCreatePipe(context, 0, 4, 0, NULL) -> CL_INVALID_PIPE_SIZE
        packet-past-limit: clCreatePipe(context, 0, device.CL_DEVICE_PIPE_MAX_PACKET_SIZE + 1, 1, NULL) -> CL_INVALID_PIPE_SIZE
        host-pointer-flag: clCreatePipe(context, CL_MEM_ALLOC_HOST_PTR, 4, 4, NULL) -> CL_INVALID_VALUE
        info-unknown: clGetPipeInfo(clCreatePipe(context, 0, 4, 4, NULL), 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE
