layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case:
          - queries/event/task
          - queries/event/write-image
          - queries/event/fill-image
        symptoms:
          - expect/e.cl_event_command_type-cl_command_fill_image
          - expect/e.cl_event_command_type-cl_command_task
          - expect/e.cl_event_command_type-cl_command_write_image
        reason: >-
          An event has another command's type. OpenCL API, Event Objects: each enqueue function has
          its own.
      - case: queries/memory/map-count
        symptoms: expect/parent.cl_mem_map_count-1
        reason: >-
          CL_MEM_MAP_COUNT stays 0. OpenCL API, Unmapping Mapped Memory Objects: a map raises the
          count.
      - case: queries/memory/image-2d
        symptoms: expect/image.cl_image_width-image.cl_image_height-image
        reason: >-
          A 2D image has a slice pitch. OpenCL API, Image Object Queries: it is 0.
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case:
          - queries/platform/default-device
          - queries/context/from-default-type
        symptoms: [clCreateContextFromType/CL_DEVICE_NOT_FOUND, clGetDeviceIDs/CL_DEVICE_NOT_FOUND]
        reason: >-
          CL_DEVICE_TYPE_DEFAULT finds no device. OpenCL API, Querying Devices: one device of the
          platform is the default.
      - case: queries/limits/memory/parameter-size
        status: crash
        symptoms: crash/launch
        reason: >-
          A launch with 1,024 bytes of arguments crashes. OpenCL API, Querying Devices:
          CL_DEVICE_MAX_PARAMETER_SIZE allows them.
      - case: queries/limits/memory/base-alignment
        symptoms: expect/read-queue-out-uints-0
        reason: >-
          Some buffers are aligned to only 64 bytes. OpenCL API, Querying Devices: they are aligned
          to CL_DEVICE_MEM_BASE_ADDR_ALIGN.
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: queries/features/subgroups
        symptoms: values
        reason: >-
          A sub-group that is not full counts its idle lanes. OpenCL C, Sub-Group Functions:
          get_sub_group_size gives the number of its work-items.
