layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: images/transfer/1d-buffer/map-*
        symptoms: values
        reason: >-
          A map of a 1D or 2D image returns a wrong pitch, or leaves it unset. OpenCL API, Mapping
          Image Objects: the row pitch is returned, and a slice pitch of 0 where there are no
          slices.
      - case: images/transfer/2d-array/copy-within
        symptoms: values
        reason: >-
          A copy within a 2D array stores wrong texels. OpenCL API, Reading, Writing and Copying
          Image Objects: it copies exactly its region.
      - case:
          - images/transfer/3d/create-use
          - images/transfer/1d-array/create-use
          - images/transfer/2d-array/create-use
        symptoms: values
        reason: >-
          With CL_MEM_USE_HOST_PTR, the slice pitch is ignored. OpenCL API, Image Descriptor: it is
          the distance between slices in host_ptr.
      - case:
          - images/transfer/1d-array/copy-to-buffer
          - images/transfer/1d-array/copy-from-buffer
        symptoms:
          - clEnqueueCopyBufferToImage/CL_INVALID_VALUE
          - clEnqueueCopyImageToBuffer/CL_INVALID_VALUE
        reason: >-
          Copies between a 1D array and a buffer give CL_INVALID_VALUE. OpenCL API, Copying Between
          Image and Buffer Objects: they apply to every type of image.
      - case: images/info/1d-buffer/pitches
        symptoms: values
        reason: >-
          CL_IMAGE_ROW_PITCH of a 1D buffer image is 0. OpenCL API, Image Object Queries: it is the
          width times the element size.
      - case:
          - images/sample/1d-array-kernel/integer-border
          - images/sample/2d-array-kernel/integer-border
        symptoms: values
        reason: >-
          With a constant CLK_ADDRESS_CLAMP sampler, a layer out of range reads the border. OpenCL
          C, Selecting an Image From an Image Array: the layer is clamped to the array.
      - case: images/fill/2d/srgba-unorm-int8
        symptoms: values
        reason: >-
          A fill of an sRGB image is off by more than 0.6. OpenCL C, Conversion Rules for sRGBA and
          sBGRA Images: that is the largest error allowed.
      - case:
          - images/view/srgb/rgba-unorm-int8-as-srgba
          - images/view/srgb/srgba-unorm-int8-as-rgba
        symptoms: clCreateImage/CL_INVALID_OPERATION
        reason: >-
          An sRGB view of an image gives CL_INVALID_OPERATION. OpenCL API, Image Descriptor: an
          image can be made from another in a compatible order.
