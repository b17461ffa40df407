layers:
  - match: {family: intel-cpu, driver: ">=2026.22"}
    known_failures:
      - case: installed/system-libstdc++
        reason: >-
          The driver does not load in a process that has an older libstdc++ than it needs, such as
          Debian 12's. An installed driver is listed by clGetPlatformIDs (cl_khr_icd).
