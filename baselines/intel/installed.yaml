layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: installed/system-libstdc++
        symptoms: values
        reason: >-
          The driver does not load in a process that has an older libstdc++ than it needs, such as
          Debian 12's. cl_khr_icd: an installed driver is listed by clGetPlatformIDs.
