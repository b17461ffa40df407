layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case:
          - memory/sub-buffer/*/copy-rect-*
          - memory/mixed/every-command
          - memory/large/sub-buffer-past-4gib/rect
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueCopyBufferRect crashes on a sub-buffer. OpenCL API, Reading, Writing and Copying
          Buffer Objects: a sub-buffer is a valid buffer for it.

  - match: {family: pocl, type: cpu, driver: ">=6"}
    known_failures:
      - case: memory/svm/system/fill
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueSVMMemFill crashes on memory from malloc. OpenCL API, Shared Virtual Memory: with
          fine-grained system SVM, any host memory is shared.
