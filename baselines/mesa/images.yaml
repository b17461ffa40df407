layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case:
          - images/transfer/1d-array/read-slice-pitch
          - images/transfer/1d-array/write-slice-pitch
          - images/transfer/1d-array/create-use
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
      - case:
          - images/write/nan/unorm-int8
          - images/write/nan/unorm-int16
        symptoms: values
        reason: >-
          A NaN written to a normalized channel is not 0. OpenCL C, Converting Floating-Point Values
          to Normalized Integer Channel Data Types: the conversion saturates, which turns NaN to 0.
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case:
          - images/transfer/1d/map-*
          - images/transfer/2d/map-*
          - images/transfer/1d-array/map-*
          - images/transfer/1d/create-use
        symptoms: values
        reason: >-
          A map of a 1D or 2D image returns a wrong pitch, or leaves it unset. OpenCL API, Mapping
          Image Objects: the row pitch is returned, and a slice pitch of 0 where there are no
          slices.
      - case:
          - images/fill/1d-buffer/rgba
          - images/transfer/1d-buffer/*
          - images/copy/1d-buffer-to-1d/copy
          - images/copy/2d-to-1d-buffer/copy
        symptoms: values
        reason: >-
          Transfers and fills of a 1D buffer image take texels for bytes. OpenCL API, Reading,
          Writing and Copying Image Objects: origins and regions are in texels.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case:
          - images/info/1d-array/pitches
          - images/info/2d-buffer/pitches
          - images/transfer/2d-buffer/map-*
        symptoms: values
        reason: >-
          The slice pitch is 0 for a 1D array, and not 0 for a 2D image of a buffer. OpenCL API,
          Image Object Queries: it is the size of a layer, and 0 where there are none.
      - case:
          - images/write/nan/snorm-int8
          - images/write/nan/snorm-int16
        symptoms: values
        reason: >-
          A NaN written to a normalized channel is not 0. OpenCL C, Converting Floating-Point Values
          to Normalized Integer Channel Data Types: the conversion saturates, which turns NaN to 0.
      - case:
          - images/transfer/*/copy-to-buffer
          - images/transfer/3d
          - images/transfer/2d-array
        status: crash
        symptoms: [values, crash/launch]
        reason: >-
          clEnqueueCopyImageToBuffer takes the offset for texels, and so writes past the buffer.
          OpenCL API, Copying between Image and Buffer Objects: it is in bytes.
    known_flakes:
      - case:
          - images/transfer/*/copy-to-buffer
          - images/transfer/3d
          - images/transfer/2d-array
        symptoms: [values, crash/launch]
        reason: >-
          clEnqueueCopyImageToBuffer takes the offset for texels, and so writes past the buffer. What
          that spoils differs from try to try.
