layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - images/basic/image-border-alpha
          - images/border/*/r
        symptoms: values
        reason: >-
          The border of a CL_R or CL_RG image has alpha 0. OpenCL C, Determining the Border Color or
          Value: it has alpha 1.
      - case:
          - images/read/*/r-*signed-int*
          - images/update/*/*signed-int*
        symptoms: values
        reason: >-
          An integer read of a CL_R or CL_RG image has alpha 0. OpenCL C, Mapping Image Channels to
          Color Values: a missing alpha reads as 1.
      - case:
          - "images/sample-orders/*[d]/r"
          - images/sample-orders/1d-array/r
          - images/sample-orders/2d-array/r
        symptoms: values
        reason: >-
          Sampled reads of CL_R and CL_RG images have the faults of plain reads, such as an integer
          alpha of 0. OpenCL C, Mapping Image Channels to Color Values: a missing alpha reads as 1.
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
        symptoms: values
        reason: >-
          clEnqueueFillImage truncates the colour. OpenCL API, Filling Image Objects: it is
          converted as write_imagef does, within 0.6.
      - case:
          - images/transfer/1d-array/read-slice-pitch
          - images/transfer/1d-array/write-slice-pitch
          - images/transfer/1d-array/create-*
        symptoms: values
        reason: >-
          The host's slice pitch of a 1D array is ignored. OpenCL API, Reading, Writing and Copying
          Image Objects: it is the distance between the layers.
      - case: images/transfer/1d-buffer/map-*
        symptoms: values
        reason: >-
          A map of a 1D or 2D image returns a wrong pitch, or leaves it unset. OpenCL API, Mapping
          Image Objects: the row pitch is returned, and a slice pitch of 0 where there are no
          slices.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case:
          - "images/read/*/[ra]-half-float"
          - "images/write/*/[ra]-half-float"
          - images/update/*/half-float
          - images/border/*/a
          - "images/sample-orders/*[d]/a"
        symptoms: values
        reason: >-
          Half images of one channel are read and written as junk. OpenCL C, Conversion Rules: every
          listed format obeys the conversion rules.
      - case: images/basic/sampler-per-branch
        status: crash
        symptoms: crash/launch
        reason: >-
          A kernel crashes when its branches read with different constant samplers. OpenCL C,
          Samplers: each read may name any sampler.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <6"}
    known_failures:
      - case:
          - images/fill/1d-buffer/rgba
          - images/info/1d-buffer/kernel
          - images/transfer/1d-buffer/copy-to-buffer
        status: crash
        symptoms: crash/launch
        reason: >-
          Fills, copies and kernel queries of a 1D buffer image crash or are refused. OpenCL API,
          Image Objects: they apply to every type of image.
      - case:
          - images/transfer/1d-buffer/copy
          - images/transfer/1d-buffer/copy-within
          - images/copy/1d-buffer-to-1d/copy
          - images/copy/2d-to-1d-buffer/copy
        symptoms: clEnqueueCopyImage/CL_INVALID_MEM_OBJECT
        reason: >-
          Fills, copies and kernel queries of a 1D buffer image crash or are refused. OpenCL API,
          Image Objects: they apply to every type of image.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case:
          - images/sample/layer-ties-1d-array/nearest-edge
          - images/sample/layer-ties-2d-array/nearest-edge
        symptoms: values
        reason: >-
          A layer coordinate halfway between two layers rounds up. OpenCL C, Selecting an Image From
          an Image Array: it rounds to even.
      - case:
          - images/sample/*-array-*/*-normalized-*
          - images/sample-orders/*-array/*
        symptoms: values
        reason: >-
          A normalized sampler scales the layer coordinate too. OpenCL C, Selecting an Image From an
          Image Array: the layer is never normalized.

  - match: {family: pocl, type: cpu, driver: ">=5"}
    known_failures:
      - case: images/border/*/rg
        symptoms: values
        reason: >-
          The border of a CL_R or CL_RG image has alpha 0. OpenCL C, Determining the Border Color or
          Value: it has alpha 1.
      - case: images/read/*/rg-*signed-int*
        symptoms: values
        reason: >-
          An integer read of a CL_R or CL_RG image has alpha 0. OpenCL C, Mapping Image Channels to
          Color Values: a missing alpha reads as 1.
      - case: images/sample-orders/*/rg
        symptoms: values
        reason: >-
          Sampled reads of CL_R and CL_RG images have the faults of plain reads, such as an integer
          alpha of 0. OpenCL C, Mapping Image Channels to Color Values: a missing alpha reads as 1.
      - case:
          - images/fill/2d/rg-unorm-int8
          - images/fill/2d/rg-unorm-int16
          - images/fill/2d/rg-snorm-int8
          - images/fill/2d/rg-snorm-int16
        symptoms: values
        reason: >-
          clEnqueueFillImage truncates the colour. OpenCL API, Filling Image Objects: it is
          converted as write_imagef does, within 0.6.

  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case:
          - images/sample-orders/1d-array/a
          - images/sample-orders/2d-array/a
        symptoms: values
        reason: >-
          A normalized sampler scales the layer coordinate too. OpenCL C, Selecting an Image From an
          Image Array: the layer is never normalized.
