layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: execution/ordering/wait-for-events-of-1.1
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWaitForEvents is missing: it fails or ends the process. OpenCL API, Markers,
          Barriers and Waiting for Events: a deprecated function must still work.
      - case: execution/profiling-not-enabled
        symptoms: clGetEventProfilingInfo/CL_SUCCESS
        reason: >-
          A queue that does not profile gives times. OpenCL API, Profiling Operations on Memory
          Objects and Kernels: that is CL_PROFILING_INFO_NOT_AVAILABLE.
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case: execution/failed-event/callback-gets-it
        symptoms: values
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. OpenCL API, Event
          Objects: it is called with the error.
      - case: execution/work-items/past-last-dimension/constant/3d
        status: crash
        symptoms: crash/build
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. OpenCL C,
          Work-Item Functions: sizes there are 1.
      - case: execution/work-items/past-last-dimension/variable/3d
        symptoms: values
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. OpenCL C,
          Work-Item Functions: sizes there are 1.
      - case: execution/clocks/one-launch-after-another
        symptoms: expect/timed.cl_profiling_command_start-first.cl_profil
        reason: >-
          Profiling times are small constants. OpenCL API, Profiling Operations on Memory Objects
          and Kernels: they are the device's time counter.
      - case:
          - execution/events/user-event-holds-a-launch
          - execution/event-graph/three-in-order
        symptoms: [expect/held.cl_event_command_execution_status-cl_comple, values]
        reason: >-
          clFinish returns early when the queue was flushed before. OpenCL API, Flush and Finish: it
          returns when every command has completed.
    known_flakes:
      - case:
          - execution/events/user-event-holds-a-launch
          - execution/event-graph/three-in-order
        symptoms: [expect/held.cl_event_command_execution_status-cl_comple, values]
        reason: >-
          clFinish returns early when the queue was flushed before. OpenCL API, Flush and Finish: it
          returns when every command has completed. It shows only some of the time.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: execution/failed-event-blocking-read
        symptoms: clEnqueueReadBuffer/undefined-code
        reason: >-
          A blocking read returns the failed event's own status. OpenCL API, Reading, Writing and
          Copying Buffer Objects: it is CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
      - case: execution/suggested-local-size/*
        symptoms: values
        reason: >-
          clGetKernelSuggestedLocalWorkSizeKHR refuses a NULL offset. OpenCL API, Kernel Object
          Queries: the offset is optional.
