layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: execution/ordering/wait-for-events-of-1.1
        status: crash
        reason: >-
          clEnqueueWaitForEvents is missing: it fails or ends the process. A deprecated function
          must still work (OpenCL API, Markers, Barriers and Waiting for Events).
      - case: execution/failed-event/callback-gets-it
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. It is called with
          the error (OpenCL API, Event Objects).
      - case: execution/work-items/past-last-dimension/constant/3d
        status: crash
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. Sizes
          there are 1 (OpenCL C, Work-Item Functions).
      - case: execution/work-items/past-last-dimension/variable/3d
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. Sizes
          there are 1 (OpenCL C, Work-Item Functions).
      - case: execution/profiling-not-enabled
        reason: >-
          A queue that does not profile gives times. That is CL_PROFILING_INFO_NOT_AVAILABLE (OpenCL
          API, Profiling Operations on Memory Objects and Kernels).
      - case: execution/clocks/one-launch-after-another
        reason: >-
          Profiling times are small constants. They are the device's time counter (OpenCL API,
          Profiling Operations on Memory Objects and Kernels).
      - case: execution/event-graph/three-in-order
        reason: >-
          clFinish returns early when the queue was flushed before. It returns when every command
          has completed (OpenCL API, Flush and Finish).
