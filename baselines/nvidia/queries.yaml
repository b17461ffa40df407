layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case:
          - queries/claims/device-enqueue
          - queries/sizes/device/device-device-enqueue-capabilities
        reason: >-
          CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES has 4 bytes. It is a bit field of 8 (OpenCL API,
          Querying Devices).
      - case: queries/macros/extensions/cl-khr-mipmap-image
        reason: >-
          The compiler defines the macro of an image extension that the device does not list. A
          macro is defined only for a supported extension (OpenCL C, Extensions).
      - case: queries/macros/device/default-language
        reason: >-
          With no -cl-std, the language is OpenCL C 3.0. It is the highest 1.x version (OpenCL API,
          Options Controlling the OpenCL C Version).
      - case:
          - queries/sizes/queue/queue-device-default
          - queries/sizes/build/program-build-global-variable-total-size
        reason: >-
          A query of a handle or a size_t has 4 bytes. It has the size of its type (OpenCL API,
          Command-Queues; Program Object Queries).
      - case:
          - queries/sizes/platform/platform-numeric-version
          - queries/sizes/platform/platform-extensions-with-version
          - queries/sizes/platform/platform-host-timer-resolution
        reason: >-
          The newer platform queries succeed with a buffer that is too small. That is
          CL_INVALID_VALUE (OpenCL API, Querying Platform Info).
      - case: queries/context/repeated-device-ignored
        reason: >-
          A device listed twice for a context gives CL_INVALID_DEVICE. Duplicates are ignored
          (OpenCL API, Contexts).
