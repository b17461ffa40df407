cases:
  - name: images/transfer/$type
    description: reads, writes, copies and maps move exactly their region, at any pitch
    spec: OpenCL API 3.0, Reading, Writing and Copying Image Objects; Mapping Image Objects
    matrix: {type: [2d, 3d]}
    probe: image-transfer
    with:
      type: $type
      channels:
        smoke: [unorm-int8, float]
        nightly: [unorm-int8, unorm-int16, snorm-int8, snorm-int16, unorm-short-565, unorm-short-555,
                  unorm-int-101010, unorm-int-101010-2, half-float, float, signed-int8, signed-int16,
                  signed-int32, unsigned-int8, unsigned-int16, unsigned-int32]

  - name: images/transfer/$type
    description: reads, writes, copies and maps move exactly their region, at any pitch
    spec: OpenCL API 3.0, Reading, Writing and Copying Image Objects; Mapping Image Objects
    tier: nightly
    matrix: {type: [1d, 1d-buffer, 1d-array, 2d-buffer, 2d-array]}
    probe: image-transfer
    with: {type: $type}

  - name: images/copy/${t.from}-to-${t.to}
    description: clEnqueueCopyImage copies between images of different types
    spec: OpenCL API 3.0, Reading, Writing and Copying Image Objects
    matrix:
      t:
        - {from: 2d, to: 3d}
        - {from: 3d, to: 2d}
        - {from: 2d, to: 2d-array}
        - {from: 2d-array, to: 2d}
        - {from: 2d-array, to: 3d}
        - {from: 3d, to: 2d-array}
        - {from: 1d, to: 2d}
        - {from: 3d, to: 1d}
        - {from: 1d, to: 1d-array}
        - {from: 1d-array, to: 1d}
        - {from: 1d-buffer, to: 1d}
        - {from: 2d, to: 1d-buffer}
    probe: image-transfer
    with: {type: "${t.from}", target: "${t.to}", orders: [r, rgba], operations: copy}

  - name: images/view/srgb
    description: an image made from another shares its pixels
    spec: OpenCL API 3.0, Image Descriptor
    tier: nightly
    requires: {opencl: 2.0}
    probe: image-view
    with: {type: 2d}
