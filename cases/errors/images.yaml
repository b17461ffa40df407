cases:
  - name: errors/image/create
    description: invalid images are refused with the specified code
    spec: OpenCL API 3.0, Creating Image Objects
    tier: nightly
    requires: {images: true}
    probe: calls
    with:
      let:
        rgba: uints(CL_RGBA, CL_UNORM_INT8)
        square: image_desc(CL_MEM_OBJECT_IMAGE2D, 4, 4)
        host: bytes(1024)
      checks:
        null-format: clCreateImage(context, 0, NULL, square, NULL) -> CL_INVALID_IMAGE_FORMAT_DESCRIPTOR
        unknown-order: clCreateImage(context, 0, uints(0x7fff, CL_UNORM_INT8), square, NULL) -> CL_INVALID_IMAGE_FORMAT_DESCRIPTOR or CL_IMAGE_FORMAT_NOT_SUPPORTED
        unknown-channel-type: clCreateImage(context, 0, uints(CL_RGBA, 0x7fff), square, NULL) -> CL_INVALID_IMAGE_FORMAT_DESCRIPTOR or CL_IMAGE_FORMAT_NOT_SUPPORTED
        packed-type-with-rgba: |
          clCreateImage(context, 0, uints(CL_RGBA, CL_UNORM_SHORT_565), square, NULL)
            -> CL_INVALID_IMAGE_FORMAT_DESCRIPTOR or CL_IMAGE_FORMAT_NOT_SUPPORTED
        null-descriptor: clCreateImage(context, 0, rgba, NULL, NULL) -> CL_INVALID_IMAGE_DESCRIPTOR
        buffer-type: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_BUFFER, 4, 4), NULL) -> CL_INVALID_IMAGE_DESCRIPTOR
        width-zero: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, 0, 4), NULL) -> CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE
        too-wide: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, device.CL_DEVICE_IMAGE2D_MAX_WIDTH + 1, 1), NULL) -> CL_INVALID_IMAGE_SIZE
        too-deep: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE3D, 1, 1, device.CL_DEVICE_IMAGE3D_MAX_DEPTH + 1), NULL) -> CL_INVALID_IMAGE_SIZE
        too-many-layers: |
          layers = device.CL_DEVICE_IMAGE_MAX_ARRAY_SIZE + 1
          clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, 0, 0, layers), NULL) -> CL_INVALID_IMAGE_SIZE or CL_INVALID_IMAGE_DESCRIPTOR
        pitch-without-pointer: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, 4, 4, 0, 0, 16), NULL) -> CL_INVALID_IMAGE_DESCRIPTOR
        short-row-pitch: clCreateImage(context, CL_MEM_COPY_HOST_PTR, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, 4, 4, 0, 0, 12), host) -> CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE
        short-slice-pitch: clCreateImage(context, CL_MEM_COPY_HOST_PTR, rgba, image_desc(CL_MEM_OBJECT_IMAGE3D, 4, 4, 2, 0, 16, 48), host) -> CL_INVALID_IMAGE_DESCRIPTOR or CL_INVALID_IMAGE_SIZE
        samples: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, 4, 4, 0, 0, 0, 0, 2), NULL) -> CL_INVALID_IMAGE_DESCRIPTOR
        buffer-image-without-buffer: clCreateImage(context, 0, rgba, image_desc(CL_MEM_OBJECT_IMAGE1D_BUFFER, 4), NULL) -> CL_INVALID_IMAGE_DESCRIPTOR
        buffer-image-widens-access: |
          read_only = clCreateBuffer(context, CL_MEM_READ_ONLY, 64, NULL)
          clCreateImage(context, CL_MEM_WRITE_ONLY, rgba, image_desc(CL_MEM_OBJECT_IMAGE1D_BUFFER, 4, 0, 0, 0, 0, 0, 0, read_only), NULL) -> CL_INVALID_VALUE
        read-only-and-write-only: clCreateImage(context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, rgba, square, NULL) -> CL_INVALID_VALUE
        copy-without-pointer: clCreateImage(context, CL_MEM_COPY_HOST_PTR, rgba, square, NULL) -> CL_INVALID_HOST_PTR
        pointer-without-flag: clCreateImage(context, CL_MEM_READ_WRITE, rgba, square, host) -> CL_INVALID_HOST_PTR
        unknown-property: clCreateImageWithProperties(context, ulongs(0x7fff, 1, 0), 0, rgba, square, NULL) -> CL_INVALID_PROPERTY
        2d-null-format: clCreateImage2D(context, 0, NULL, 4, 4, 0, NULL) -> CL_INVALID_IMAGE_FORMAT_DESCRIPTOR
        2d-too-high: clCreateImage2D(context, 0, rgba, 1, device.CL_DEVICE_IMAGE2D_MAX_HEIGHT + 1, 0, NULL) -> CL_INVALID_IMAGE_SIZE
        3d-too-wide: clCreateImage3D(context, CL_MEM_READ_ONLY, rgba, device.CL_DEVICE_IMAGE3D_MAX_WIDTH + 1, 1, 2, 0, 0, NULL) -> CL_INVALID_IMAGE_SIZE
        formats-unknown-type: clGetSupportedImageFormats(context, CL_MEM_READ_ONLY, 0x7fff, 0, NULL, uints(0)) -> CL_INVALID_VALUE
        formats-no-room: clGetSupportedImageFormats(context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 0, bytes(8192), NULL) -> CL_INVALID_VALUE

  - name: "errors/image/${way.name}"
    description: "invalid calls of ${way.call} are refused with the specified code"
    spec: OpenCL API 3.0, Reading, Writing and Copying Image Objects
    tier: nightly
    # A driver that takes a buffer for an image gives the device a descriptor of chance bytes.
    process: {endangers_device: true}
    requires: {images: true}
    matrix:
      way:
        - {name: read, call: clEnqueueReadImage, forbidding: CL_MEM_HOST_WRITE_ONLY}
        - {name: write, call: clEnqueueWriteImage, forbidding: CL_MEM_HOST_READ_ONLY}
    probe: calls
    with:
      let: &objects
        rgba: uints(CL_RGBA, CL_UNORM_INT8)
        image: clCreateImage2D(context, 0, rgba, 8, 8, 0, NULL)
        other: clCreateImage2D(context, 0, rgba, 8, 8, 0, NULL)
        foreign: clCreateImage2D(clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL), 0, rgba, 8, 8, 0, NULL)
        memory: buffer(100)
        host: bytes(1024)
        zero: "[0, 0, 0]"
        corner: "[2, 2, 1]"
      checks:
        null-image: ${way.call}(queue, NULL, CL_TRUE, zero, corner, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        buffer: ${way.call}(queue, memory, CL_TRUE, zero, corner, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        null-pointer: ${way.call}(queue, image, CL_TRUE, zero, corner, 0, 0, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        past-edge: ${way.call}(queue, image, CL_TRUE, [7, 0, 0], corner, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        depth-zero: ${way.call}(queue, image, CL_TRUE, zero, [2, 2, 0], 0, 0, host, 0, NULL, NULL) -> CL_INVALID_VALUE
        other-context: ${way.call}(queue, foreign, CL_TRUE, zero, corner, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_CONTEXT
        forbidden-to-host: |
          guarded = clCreateImage(context, ${way.forbidding}, rgba, image_desc(CL_MEM_OBJECT_IMAGE2D, 8, 8), NULL)
          ${way.call}(queue, guarded, CL_TRUE, zero, corner, 0, 0, host, 0, NULL, NULL) -> CL_INVALID_OPERATION

  - name: errors/image/commands
    description: invalid copies, fills and maps of images are refused with the specified code
    spec: OpenCL API 3.0, Image Objects
    tier: nightly
    process: {endangers_device: true}
    requires: {images: true}
    probe: calls
    with:
      let: *objects
      checks:
        copy-format-mismatch: |
          integers = clCreateImage2D(context, 0, uints(CL_RGBA, CL_UNSIGNED_INT8), 8, 8, 0, NULL)
          clEnqueueCopyImage(queue, image, integers, zero, zero, corner, 0, NULL, NULL) -> CL_IMAGE_FORMAT_MISMATCH
        copy-overlap: clEnqueueCopyImage(queue, image, image, zero, [1, 1, 0], corner, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP
        copy-source-past-edge: clEnqueueCopyImage(queue, image, other, [7, 0, 0], zero, corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        copy-target-past-edge: clEnqueueCopyImage(queue, image, other, zero, [7, 0, 0], corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        copy-from-buffer: clEnqueueCopyImage(queue, memory, other, zero, zero, corner, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        to-buffer-past-end: clEnqueueCopyImageToBuffer(queue, image, memory, zero, corner, 88, 0, NULL, NULL) -> CL_INVALID_VALUE
        to-buffer-past-edge: clEnqueueCopyImageToBuffer(queue, image, memory, [7, 0, 0], corner, 0, 0, NULL, NULL) -> CL_INVALID_VALUE
        to-buffer-that-is-an-image: clEnqueueCopyImageToBuffer(queue, image, other, zero, corner, 0, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        from-buffer-past-end: clEnqueueCopyBufferToImage(queue, memory, image, 88, zero, corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        from-buffer-past-edge: clEnqueueCopyBufferToImage(queue, memory, image, 0, [7, 0, 0], corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        fill-null-colour: clEnqueueFillImage(queue, image, NULL, zero, corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        fill-past-edge: clEnqueueFillImage(queue, image, host, [7, 0, 0], corner, 0, NULL, NULL) -> CL_INVALID_VALUE
        fill-buffer: clEnqueueFillImage(queue, memory, host, zero, corner, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        map-past-edge: clEnqueueMapImage(queue, image, CL_TRUE, CL_MAP_READ, [7, 0, 0], corner, words(1), NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        map-null-row-pitch: clEnqueueMapImage(queue, image, CL_TRUE, CL_MAP_READ, zero, corner, NULL, NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        map-3d-null-slice-pitch: |
          volume = clCreateImage3D(context, CL_MEM_READ_ONLY, rgba, 4, 4, 4, 0, 0, NULL)
          clEnqueueMapImage(queue, volume, CL_TRUE, CL_MAP_READ, zero, corner, words(1), NULL, 0, NULL, NULL) -> CL_INVALID_VALUE
        read-as-buffer: clEnqueueReadBuffer(queue, image, CL_TRUE, 0, 4, host, 0, NULL, NULL) -> CL_INVALID_MEM_OBJECT
        info-unknown: clGetImageInfo(image, 0x7fff, 64, host, NULL) -> CL_INVALID_VALUE

  - name: errors/sampler
    description: invalid samplers are refused with the specified code
    spec: OpenCL API 3.0, Sampler Objects
    tier: nightly
    requires: {images: true}
    probe: calls
    with:
      checks:
        unknown-addressing: clCreateSampler(context, CL_FALSE, 0x7fff, CL_FILTER_NEAREST) -> CL_INVALID_VALUE
        unknown-filter: clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, 0x7fff) -> CL_INVALID_VALUE
        unknown-property: clCreateSamplerWithProperties(context, ulongs(0x7fff, 1, 0)) -> CL_INVALID_VALUE
        unknown-property-value: clCreateSamplerWithProperties(context, ulongs(CL_SAMPLER_FILTER_MODE, 0x7fff, 0)) -> CL_INVALID_VALUE
        repeated-property: |
          clCreateSamplerWithProperties(context, ulongs(CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR, CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR, 0))
            -> CL_INVALID_VALUE
        info-unknown: clGetSamplerInfo(clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST), 0x7fff, 64, bytes(64), NULL) -> CL_INVALID_VALUE
