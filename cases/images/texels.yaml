# Every format that the device lists, on every type of image.
cases:
  - name: images/read/$type
    description: a kernel reads each texel as the conversion rules say, edge values included
    spec: OpenCL C 3.0, Conversion Rules
    tier: nightly
    matrix:
      type: &types [1d, 1d-buffer, 1d-array, 2d, 2d-depth, 2d-array, 2d-array-depth, 3d]
    probe: image-texels
    file: images/read.cl
    with: {type: $type, access: read}

  - name: images/write/$type
    description: a kernel's writes are rounded and saturated as the conversion rules say
    spec: OpenCL C 3.0, Conversion Rules
    tier: nightly
    matrix: {type: *types}
    probe: image-texels
    file: images/write.cl
    with: {type: $type, access: write}

  - name: images/write/nan
    description: a NaN that is written to a normalized channel becomes 0
    spec: OpenCL C 3.0, Converting Floating-Point Values to Normalized Integer Channel Data Types
    tier: nightly
    probe: image-texels
    file: images/write.cl
    with:
      type: 2d
      access: write
      nan: true
      channels: [unorm-int8, unorm-int16, snorm-int8, snorm-int16]
      per: channel

  - name: images/$access/2d-buffer
    description: a kernel reaches the texels of a 2D image that lies on a buffer with padded rows
    spec: OpenCL API 3.0, Image Descriptor
    tier: nightly
    matrix: {access: [read, write]}
    probe: image-texels
    file: images/$access.cl
    with: {type: 2d-buffer, access: $access, per: channel}

  - name: images/update/$type
    description: a kernel reads and then writes each texel of a read_write image
    spec: OpenCL C 3.0, Reading and Writing to the Same Image in a Kernel
    tier: nightly
    requires: {features: [__opencl_c_read_write_images]}
    matrix: {type: [1d, 1d-buffer, 1d-array, 2d, 2d-array, 3d]}
    probe: image-texels
    file: images/write.cl
    options: -DUPDATE
    with: {type: $type, access: update, per: channel}

  - name: images/limits/$access-${t.name}
    description: an image as long as the device allows can be used from end to end
    spec: OpenCL API 3.0, Image Descriptor
    tier: nightly
    matrix:
      access: [read, write]
      t:
        - {name: 2d-width, type: 2d, size: [max, 2]}
        - {name: 2d-height, type: 2d, size: [2, max]}
        - {name: 2d-array-layers, type: 2d-array, size: [2, 2, max]}
        - {name: 3d-width, type: 3d, size: [max, 2, 2]}
        - {name: 3d-height, type: 3d, size: [2, max, 2]}
        - {name: 3d-depth, type: 3d, size: [2, 2, max]}
    probe: image-texels
    file: images/$access.cl
    with: {type: "${t.type}", size: "${t.size}", access: $access, orders: rgba, channels: float}

  - name: images/fill/2d
    description: clEnqueueFillImage converts its colour to each format, and keeps to its region
    spec: OpenCL API 3.0, Filling Image Objects
    tier: nightly
    probe: image-fill
    with: {type: 2d}

  - name: images/fill/${t.type}
    description: clEnqueueFillImage keeps to its region on each type of image
    spec: OpenCL API 3.0, Filling Image Objects
    tier: ${t.tier}
    matrix:
      t:
        - {type: 1d, tier: smoke}
        - {type: 1d-buffer, tier: nightly}
        - {type: 1d-array, tier: smoke}
        - {type: 2d-buffer, tier: nightly}
        - {type: 2d-depth, tier: nightly}
        - {type: 2d-array, tier: smoke}
        - {type: 3d, tier: smoke}
    probe: image-fill
    with: {type: "${t.type}", orders: [rgba, depth], channels: [float, signed-int16, unsigned-int8], per: order}
