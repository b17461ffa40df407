layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - queries/claims/device-enqueue
          - queries/sizes/device/device-device-enqueue-capabilities
        symptoms: values
        reason: >-
          CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES has 4 bytes. OpenCL API, Querying Devices: it is a
          bit field of 8.
      - case: queries/macros/extensions/cl-khr-mipmap-image
        symptoms: values
        reason: >-
          The compiler defines the macro of an extension that the device does not list. OpenCL C,
          Extensions: a macro is defined only for a supported extension.
      - case: queries/macros/device/default-language
        symptoms: expect/seen-1-120
        reason: >-
          With no -cl-std, the language is OpenCL C 3.0. OpenCL API, Options Controlling the OpenCL
          C Version: it is the highest 1.x version.
      - case:
          - queries/sizes/queue/queue-device-default
          - queries/sizes/build/program-build-global-variable-total-size
        symptoms: values
        reason: >-
          A query of a handle or a size_t has 4 bytes. OpenCL API, Command-Queues; Program Object
          Queries: it has the size of its type.
      - case:
          - queries/sizes/platform/platform-numeric-version
          - queries/sizes/platform/platform-extensions-with-version
          - queries/sizes/platform/platform-host-timer-resolution
        symptoms: values
        reason: >-
          The newer platform queries succeed with a buffer that is too small. OpenCL API, Querying
          Platform Info: that is CL_INVALID_VALUE.
      - case: queries/context/repeated-device-ignored
        symptoms: clCreateContext/CL_INVALID_DEVICE
        reason: >-
          A device listed twice for a context gives CL_INVALID_DEVICE. OpenCL API, Contexts:
          duplicates are ignored.
