layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case:
          - images/transfer/1d-array/read-slice-pitch
          - images/transfer/1d-array/write-slice-pitch
        symptoms: values
        reason: >-
          The host's slice pitch of a 1D array is ignored. OpenCL API, Reading, Writing and Copying
          Image Objects: it is the distance between the layers.
      - case:
          - images/transfer/1d/map-*
          - images/transfer/1d-buffer/map-*
          - images/transfer/1d/create-use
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
      - case:
          - images/transfer/1d-array/copy-within
          - images/transfer/2d-array/copy-within
        symptoms: clEnqueueCopyImage/CL_MEM_COPY_OVERLAP
        reason: >-
          A copy between separate regions of an array gives CL_MEM_COPY_OVERLAP. OpenCL API,
          Reading, Writing and Copying Image Objects: that code is for regions that overlap.

  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20 <2026.22"}
    known_failures:
      - case: images/info/1d-array/pitches
        symptoms: values
        reason: >-
          CL_IMAGE_SLICE_PITCH of a 1D array is the size of all its layers. OpenCL API, Image Object
          Queries: it is the row pitch.
