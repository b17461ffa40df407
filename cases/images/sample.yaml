# Samplers, against a host model. Linear filtering has no stated precision: it is allowed weights
# of 7 good bits and the rounding of the image's own format.
cases:
  - name: images/sample/$type-$sampler
    description: each addressing and filter mode gives the texels that the specification names
    spec: OpenCL C 3.0, Addressing and Filter Modes
    tier: nightly
    matrix:
      type: [1d, 1d-array, 2d, 2d-depth, 2d-array, 3d]
      sampler: [host, kernel]
    probe: image-sample
    file: images/sample-$sampler.cl
    with:
      type: $type
      sampler: $sampler
      orders: [rgba, depth]
      reads: {nightly: 256, exhaustive: 8192}

  - name: images/sample/2d-properties
    description: clCreateSamplerWithProperties takes each mode, and has the right defaults
    spec: OpenCL API 3.0, Creating Sampler Objects
    probe: image-sample
    file: images/sample-host.cl
    with: {type: 2d, sampler: properties, orders: rgba, channels: float}

  - name: images/sample/3d-float
    description: each addressing and filter mode holds along all three axes
    spec: OpenCL C 3.0, Addressing and Filter Modes
    probe: image-sample
    file: images/sample-host.cl
    with: {type: 3d, orders: rgba, channels: float}

  - name: images/sample/${t.name}
    description: addressing holds on images of a single texel, and of a power-of-two size
    spec: OpenCL C 3.0, Addressing and Filter Modes
    tier: nightly
    matrix:
      t:
        - {name: 2d-one-texel, type: 2d, size: [1, 1]}
        - {name: 3d-power-of-two, type: 3d, size: [16, 4, 2]}
    probe: image-sample
    file: images/sample-host.cl
    with:
      type: ${t.type}
      size: ${t.size}
      orders: rgba
      channels: float
      per: format
      modes: &inside [integer-edge, nearest-edge, nearest-normalized-repeat, nearest-normalized-mirror,
                      linear-edge, linear-normalized-repeat, linear-normalized-mirror]

  - name: images/sample/layer-ties-$type
    description: a layer coordinate halfway between two layers chooses the even one
    spec: OpenCL C 3.0, Selecting an Image From an Image Array
    tier: nightly
    matrix: {type: [1d-array, 2d-array]}
    probe: image-sample
    file: images/sample-host.cl
    with: {type: $type, orders: rgba, channels: float, modes: nearest-edge, ties: true}

  - name: images/sample-orders/$type
    description: every format that the device lists can be sampled and filtered
    spec: OpenCL C 3.0, Addressing and Filter Modes
    tier: nightly
    matrix: {type: &types [1d, 1d-array, 2d, 2d-array, 3d]}
    probe: image-sample
    file: images/sample-host.cl
    with: {type: $type, per: order, modes: *inside}

  - name: images/border/$type
    description: each channel order has its own border colour, and filtering blends it in
    spec: OpenCL C 3.0, Determining the Border Color or Value
    tier: nightly
    matrix: {type: *types}
    probe: image-sample
    file: images/sample-host.cl
    with: {type: $type, per: order, modes: [integer-border, nearest-border, linear-border]}
