layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case:
          - memory/sub-buffer/*/copy-rect-*
          - memory/mixed/every-command
          - memory/large/sub-buffer-past-4gib/rect
        status: crash
        reason: >-
          clEnqueueCopyBufferRect crashes on a sub-buffer. A sub-buffer is a valid buffer for it
          (OpenCL API, Reading, Writing and Copying Buffer Objects).
