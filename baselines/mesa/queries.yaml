layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case:
          - queries/event/task
          - queries/event/write-image
          - queries/event/fill-image
        reason: >-
          An event has another command's type. Each enqueue function has its own (OpenCL API, Event
          Objects).
      - case:
          - queries/platform/default-device
          - queries/context/from-default-type
        reason: >-
          CL_DEVICE_TYPE_DEFAULT finds no device. One device of the platform is the default (OpenCL
          API, Querying Devices).
      - case: queries/limits/memory/parameter-size
        status: crash
        reason: >-
          A launch with 1,024 bytes of arguments crashes. CL_DEVICE_MAX_PARAMETER_SIZE allows them
          (OpenCL API, Querying Devices).
      - case: queries/limits/memory/base-alignment
        reason: >-
          Some buffers are aligned to only 64 bytes. They are aligned to
          CL_DEVICE_MEM_BASE_ADDR_ALIGN (OpenCL API, Querying Devices).
      - case: queries/memory/map-count
        reason: >-
          CL_MEM_MAP_COUNT stays 0. A map raises the count (OpenCL API, Unmapping Mapped Memory
          Objects).
      - case: queries/memory/image-2d
        reason: >-
          A 2D image has a slice pitch. It is 0 (OpenCL API, Image Object Queries).
