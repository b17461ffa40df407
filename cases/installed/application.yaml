# Every other case sees one driver, in a process with no C++ runtime. Applications do not.
cases:
  - name: "installed/${as.name}"
    description: "the device is found, builds and launches ${as.when}"
    spec: OpenCL API 3.0, Querying Platform Info; cl_khr_icd
    matrix:
      as:
        - name: all-drivers
          when: with every driver of the system loaded beside it
          process: {all_drivers: true}
        - name: system-libstdc++
          when: in a C++ application, which has already loaded the system's libstdc++
          process: {preload: libstdc++.so.6}
    process: "${as.process}"
    file: execution/steps.cl
    probe: calls
    with:
      script: |
        found = words(256)
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 256, found, NULL)
        expect holds(found, device)
        x = buffer(range(16, 0, 1))
        launch(queue, kernel(program, "append", x, 7), 16)
        expect read(queue, x) == range(16, 7, 10)
