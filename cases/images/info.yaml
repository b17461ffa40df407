cases:
  - name: images/info/$type
    description: the host and a kernel are told the size and format that the image was made with
    spec: OpenCL API 3.0, Image Object Queries; OpenCL C 3.0, Built-in Image Query Functions
    tier: nightly
    matrix: {type: [1d, 1d-buffer, 1d-array, 2d, 2d-buffer, 2d-depth, 2d-array, 3d]}
    probe: image-info
    file: images/describe.cl
    with: {type: $type}

  - name: images/required-formats/${t.name}
    description: the device lists the formats that every device must have
    spec: &minimum OpenCL API 3.0, Minimum List of Supported Image Formats
    requires: {images: true}
    matrix:
      t:
        - name: rgba
          channels: [unorm-int8, unorm-int16, signed-int8, signed-int16, signed-int32, unsigned-int8,
                     unsigned-int16, unsigned-int32, half-float, float]
        - {name: bgra, channels: unorm-int8}
    probe: image-formats
    with:
      types: &types [1d, 1d-buffer, 1d-array, 2d, 2d-array, 3d]
      access: [read, write]
      orders: ${t.name}
      channels: ${t.channels}

  - name: images/required-formats/read-write
    description: a device with read_write images lists the formats that they must have
    spec: *minimum
    requires: {images: true, features: [__opencl_c_read_write_images]}
    probe: image-formats
    with:
      types: *types
      access: update
      orders: [r, rgba]
      channels: [unorm-int8, signed-int8, signed-int16, signed-int32, unsigned-int8, unsigned-int16,
                 unsigned-int32, half-float, float]

  - name: images/required-formats/depth
    description: a device with depth images lists the formats that they must have
    spec: *minimum
    requires: {images: true, extensions: [cl_khr_depth_images]}
    probe: image-formats
    with: {types: [2d-depth, 2d-array-depth], access: [read, write], orders: depth, channels: [unorm-int16, float]}

  - name: images/required-formats/opencl-2-${t.name}
    description: OpenCL 2.0 to 2.2 require more formats than the versions around them
    spec: *minimum
    tier: nightly
    requires: {images: true}
    matrix:
      t:
        - name: channels
          access: [read, write]
          orders: [r, rg, rgba]
          channels: [unorm-int8, unorm-int16, snorm-int8, snorm-int16, signed-int8, signed-int16,
                     signed-int32, unsigned-int8, unsigned-int16, unsigned-int32, half-float, float]
        - {name: srgb, access: read, orders: srgba, channels: unorm-int8}
    probe: image-formats
    with:
      only_2x: true
      types: [1d, 1d-array, 2d, 2d-array, 3d]
      access: ${t.access}
      orders: ${t.orders}
      channels: ${t.channels}
