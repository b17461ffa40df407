layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case:
          - images/basic/image-border-alpha
          - images/border/*/r
        reason: >-
          The border of a CL_R or CL_RG image has alpha 0. It has alpha 1 (OpenCL C, Determining the
          Border Color or Value).
      - case:
          - images/read/*/r-*signed-int*
          - images/update/*/*signed-int*
        reason: >-
          An integer read of a CL_R or CL_RG image has alpha 0. A missing alpha reads as 1 (OpenCL
          C, Mapping Image Channels to Color Values).
      - case:
          - images/read/1d/r-half-float
          - images/read/1d/a-half-float
          - images/read/1d-buffer/r-half-float
          - images/read/1d-buffer/a-half-float
          - images/read/1d-array/r-half-float
          - images/read/1d-array/a-half-float
          - images/read/2d/r-half-float
          - images/read/2d/a-half-float
          - images/read/2d-array/r-half-float
          - images/read/2d-array/a-half-float
          - images/read/3d/r-half-float
          - images/read/3d/a-half-float
          - images/write/1d/r-half-float
          - images/write/1d/a-half-float
          - images/write/1d-buffer/r-half-float
          - images/write/1d-buffer/a-half-float
          - images/write/1d-array/r-half-float
          - images/write/1d-array/a-half-float
          - images/write/2d/r-half-float
          - images/write/2d/a-half-float
          - images/write/2d-array/r-half-float
          - images/write/2d-array/a-half-float
          - images/write/3d/r-half-float
          - images/write/3d/a-half-float
          - images/update/*/half-float
          - images/border/*/a
          - "images/sample-orders/*[d]/a"
        reason: >-
          Half images of one channel are read and written as junk. Every listed format obeys the
          conversion rules (OpenCL C, Conversion Rules).
      - case:
          - "images/sample-orders/*[d]/r"
          - images/sample-orders/1d-array/r
          - images/sample-orders/2d-array/r
        reason: >-
          Sampled reads of CL_R and CL_RG images have the faults of plain reads, such as an integer
          alpha of 0. A missing alpha reads as 1 (OpenCL C, Mapping Image Channels to Color Values).
      - case:
          - images/sample/layer-ties-1d-array/nearest-edge
          - images/sample/layer-ties-2d-array/nearest-edge
        reason: >-
          A layer coordinate halfway between two layers rounds up. It rounds to even (OpenCL C,
          Selecting an Image From an Image Array).
      - case:
          - images/sample/*-array-*/*-normalized-*
          - images/sample-orders/*-array/*
        reason: >-
          A normalized sampler scales the layer coordinate too. The layer is never normalized
          (OpenCL C, Selecting an Image From an Image Array).
      - case: images/basic/sampler-per-branch
        status: crash
        reason: >-
          A kernel crashes when its branches read with different constant samplers. Each read may
          name any sampler (OpenCL C, Samplers).
      - case:
          - images/fill/2d/r-unorm-int8
          - images/fill/2d/r-unorm-int16
          - images/fill/2d/r-snorm-int16
          - images/fill/2d/a-unorm-int8
          - images/fill/2d/a-unorm-int16
          - images/fill/2d/a-snorm-int16
          - images/fill/2d/rgba-unorm-int8
          - images/fill/2d/rgba-unorm-int16
          - images/fill/2d/rgba-snorm-int8
          - images/fill/2d/rgba-snorm-int16
          - images/fill/2d/argb-unorm-int8
          - images/fill/2d/argb-snorm-int8
          - images/fill/2d/bgra-unorm-int8
          - images/fill/2d/bgra-snorm-int8
        reason: >-
          clEnqueueFillImage truncates the colour. It is converted as write_imagef does, within 0.6
          (OpenCL API, Filling Image Objects).
      - case:
          - images/fill/1d-buffer/rgba
          - images/info/1d-buffer/kernel
          - images/transfer/1d-buffer/copy-to-buffer
        status: crash
        reason: >-
          Fills, copies and kernel queries of a 1D buffer image crash or are refused. They apply to
          every type of image (OpenCL API, Image Objects).
      - case:
          - images/transfer/1d-buffer/copy
          - images/transfer/1d-buffer/copy-within
          - images/copy/1d-buffer-to-1d/copy
          - images/copy/2d-to-1d-buffer/copy
        reason: >-
          Fills, copies and kernel queries of a 1D buffer image crash or are refused. They apply to
          every type of image (OpenCL API, Image Objects).
      - case:
          - images/transfer/1d-array/read-slice-pitch
          - images/transfer/1d-array/write-slice-pitch
          - images/transfer/1d-array/create-*
        reason: >-
          The host's slice pitch of a 1D array is ignored. It is the distance between the layers
          (OpenCL API, Reading, Writing and Copying Image Objects).
      - case: images/transfer/1d-buffer/map-*
        reason: >-
          A map of a 1D or 2D image returns a wrong pitch, or leaves it unset. The row pitch is
          returned, and a slice pitch of 0 where there are no slices (OpenCL API, Mapping Image
          Objects).
