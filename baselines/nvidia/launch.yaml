layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: launch/offset/across-2-to-32
        symptoms: values
        reason: >-
          The offset 0xffffffe0 is sign-extended from 32 bits. Offsets are unsigned, and may reach
          the device's largest size_t (OpenCL API, Executing Kernels).
