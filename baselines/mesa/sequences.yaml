layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - &early-finish
        case:
          - generated/sequences/buffers/*
          - generated/sequences/sub-buffers/*
          - generated/sequences/image*
          - generated/sequences/threads/*
        symptoms: [values, expect/event*, clEnqueueUnmapMemObject/CL_INVALID_VALUE]
        reason: >-
          clFinish returns early when the queue was flushed before, so reads, maps and events are
          not ready. OpenCL API, Flush and Finish: it returns when every command has completed.
    known_flakes:
      - {<<: *early-finish, case: generated/sequences/*}

  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - &offset-in-texels
        case: generated/sequences/image*
        symptoms: [values, crash/launch]
        reason: >-
          clEnqueueCopyImageToBuffer takes the offset for texels, and so writes past the buffer.
          OpenCL API, Copying between Image and Buffer Objects: it is in bytes.
      - case: generated/found/rows-of-equal-pitch
        symptoms: expect/read-queue-x-*
        reason: >-
          clEnqueueWriteBufferRect also writes the bytes between the rows if both pitches are equal.
          OpenCL API, Reading, Writing and Copying Buffer Objects: it writes the region.
    known_flakes:
      - *offset-in-texels
