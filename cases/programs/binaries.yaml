# A case that runs a binary builds a program of its own. Workers share a compile cache, and PoCL 3.1
# gives an empty binary while another process writes the same program there.
cases:
  - name: programs/junk-binary-abort
    description: text that is no program binary is refused, and the process survives
    spec: OpenCL API 3.0, Creating Program Objects
    probe: calls
    with:
      script: clCreateProgramWithBinary(context, 1, [device], [256], [resized("not a program binary", 256)], uints(1)) -> CL_INVALID_BINARY

  - name: programs/binary/round-trip
    description: a program's binary loads, builds and runs
    spec: OpenCL API 3.0, Creating Program Objects; Program Object Queries
    file: programs/scale.cl
    options: -D FACTOR=5 -DOFFSET=1+3
    probe: calls
    with:
      script: |
        saved = binary(program)
        status = uints(1)
        loaded = clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], status)
        expect status[0] == CL_SUCCESS
        x = buffer(range(16, 0, 1))
        launch(queue, kernel(build(loaded, ""), "scale", x), 16)
        expect read(queue, x) == range(16, 4, 5)

  - name: programs/binary
    description: a binary works in another context, after a second trip, and with its kernels' properties
    spec: OpenCL API 3.0, Creating Program Objects; Program Object Queries
    tier: nightly
    file: queries/subjects.cl
    options: -DFOR_A_BINARY
    probe: calls
    with:
      shared:
        saved: binary(program)
      let:
        loaded: build(clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], NULL), "")
      checks:
        keeps-kernel-properties: |
          expect kernel(loaded, "attributed").CL_KERNEL_COMPILE_WORK_GROUP_SIZE == [2, 3, 1]
          expect kernel(loaded, "arguments").CL_KERNEL_NUM_ARGS == 6
          if (version >= 120) expect loaded.CL_PROGRAM_NUM_KERNELS == 3
        second-trip-in-another-context: |
          again = binary(loaded)
          own = clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL)
          own_queue = clCreateCommandQueue(own, device, 0)
          out = clCreateBuffer(own, 0, 96, NULL)
          reloaded = build(clCreateProgramWithBinary(own, 1, [device], [size(again)], [again], NULL), "")
          clEnqueueNDRangeKernel(own_queue, kernel(reloaded, "attributed", out), 2, NULL, [4, 6], [2, 3], 0, NULL, NULL)
          expect read(own_queue, out) == range(24, 3, 0)
        is-copied: |
          copy = resized(saved, size(saved))
          fresh = clCreateProgramWithBinary(context, 1, [device], [size(copy)], [copy], NULL)
          for (i, min(size(copy), 4096)) store(copy, i, 0)
          kernel(build(fresh, ""), "attributed")
        cannot-be-compiled: |
          fresh = clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], NULL)
          clCompileProgram(fresh, 0, NULL, "", 0, NULL, NULL, NULL, NULL) -> CL_INVALID_OPERATION
        status-of-junk: |
          status = uints(1)
          clCreateProgramWithBinary(context, 1, [device], [256], [noise(256, 1)], status) -> CL_INVALID_BINARY
          expect signed(status[0]) == CL_INVALID_BINARY

  - name: programs/similar-names/${from.name}
    description: kernels whose names begin, end or are spelt alike stay apart
    spec: OpenCL API 3.0, Creating Program Objects; Creating Kernel Objects
    tier: nightly
    matrix:
      from:
        - {name: source, script: program}
        - name: binary
          script: saved = binary(program); build(clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], NULL), "")
        - name: linked
          script: clLinkProgram(context, 0, NULL, "", 1, [compile(source, "")], NULL, NULL)
    file: programs/names.cl
    options: -DFROM=${from.name}
    probe: calls
    with:
      let:
        whole: ${from.script}
        long: '"a_name_that_is_longer_than_sixty_four_characters_and_differs_only_at_its_end_"'
      script: |
        x = buffer(uints(0))
        launch(queue, kernel(whole, "sum", x), 1); launch(queue, kernel(whole, "Sum", x), 1)
        launch(queue, kernel(whole, "sum_rows", x), 1); launch(queue, kernel(whole, "sum_rows_2", x), 1)
        launch(queue, kernel(whole, "partial_sum", x), 1)
        launch(queue, kernel(whole, join(long, 1), x), 1); launch(queue, kernel(whole, join(long, 2), x), 1)
        expect read(queue, x) == uints(127)
        clCreateKernel(whole, "sum_") -> CL_INVALID_KERNEL_NAME

  # A driver may notice when it loads the binary or when it builds it.
  - name: "programs/damaged-binary/${damage.name}"
    description: a damaged binary, as a broken cache file would be, is refused without a crash
    spec: OpenCL API 3.0, Creating Program Objects; Building Program Executables
    tier: nightly
    file: programs/scale.cl
    matrix:
      damage:
        - {name: one-byte, script: "resized(binary(program), 1)"}
        - {name: header-only, script: "resized(binary(program), 24)"}
        - {name: first-half, script: "saved = binary(program); resized(saved, size(saved) / 2)"}
        - {name: zeros, script: "bytes(4096)"}
        - {name: noise, script: "noise(4096, 2)"}
    probe: calls
    with:
      let: {damaged: "${damage.script}"}
      script: |
        loaded = clCreateProgramWithBinary(context, 1, [device], [size(damaged)], [damaged], NULL) -> CL_INVALID_BINARY or CL_SUCCESS
        if (loaded) clBuildProgram(loaded, 0, NULL, "", NULL, NULL) -> CL_INVALID_BINARY or CL_BUILD_PROGRAM_FAILURE

  - name: "programs/spirv/version-${module.version}"
    description: a module of each SPIR-V version that the device lists builds and runs
    spec: OpenCL API 3.0, Creating Program Objects; OpenCL SPIR-V Environment 3.0
    tier: "${module.tier}"
    requires: {opencl: 2.1, limits: {address_bits: 64}}
    matrix:
      module:
        - {version: 1.0, number: 100, tier: smoke}
        - {version: 1.1, number: 110, tier: nightly}
        - {version: 1.2, number: 120, tier: nightly}
        - {version: 1.3, number: 130, tier: nightly}
        - {version: 1.4, number: 140, tier: nightly}
    file: programs/affine.spvasm
    probe: calls
    with:
      script: |
        require has(device.CL_DEVICE_IL_VERSION, "SPIR-V_${module.version}")
        module = spirv(source, ${module.number})
        x = buffer(uints(0, 1, 2, 500))
        launch(queue, kernel(build(clCreateProgramWithIL(context, module, size(module)), ""), "affine", x), 4)
        expect read(queue, x) == uints(1, 4, 7, 1001)

  - name: programs/spirv
    description: SPIR-V programs can be specialized, linked, saved and queried, and damaged modules are refused
    spec: OpenCL API 3.0, Creating Program Objects; Setting SPIR-V Specialization Constants
    tier: nightly
    requires: {opencl: 2.1, limits: {address_bits: 64}}
    file: programs/affine.spvasm
    probe: calls
    with:
      let:
        module: require has(device.CL_DEVICE_IL_VERSION, "SPIR-V_1.0"); spirv(source, 100)
        loaded: clCreateProgramWithIL(context, module, size(module))
        x: buffer(uints(0, 1, 2, 500))
      checks:
        specialization: |
          clSetProgramSpecializationConstant(loaded, 7, 4, uints(10))
          clSetProgramSpecializationConstant(loaded, 8, 1, store(bytes(1), 0, 1))
          launch(queue, kernel(build(loaded, ""), "affine", x), 4)
          expect read(queue, x) == uints(100, 110, 120, 1100)
        compile-and-link: |
          launch(queue, kernel(clLinkProgram(context, 0, NULL, "", 1, [compile(loaded, "")], NULL, NULL), "affine", x), 4)
          expect read(queue, x) == uints(1, 4, 7, 1001)
        binary: |
          saved = binary(build(loaded, ""))
          launch(queue, kernel(build(clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], NULL), ""), "affine", x), 4)
          expect read(queue, x) == uints(1, 4, 7, 1001)
        query: |
          copy = range(count(module), 0, 0)
          clGetProgramInfo(loaded, CL_PROGRAM_IL, size(copy), copy, NULL)
          expect copy == module
        unknown-constant: clSetProgramSpecializationConstant(loaded, 99, 4, uints(1)) -> CL_INVALID_SPEC_ID
        constant-of-wrong-size: clSetProgramSpecializationConstant(loaded, 7, 8, ulongs(1)) -> CL_INVALID_VALUE
        null-module: clCreateProgramWithIL(context, NULL, size(module)) -> CL_INVALID_VALUE
        empty-module: clCreateProgramWithIL(context, module, 0) -> CL_INVALID_VALUE
        wrong-magic-number: clCreateProgramWithIL(context, store(module, 0, 0x12345678), size(module)) -> CL_INVALID_VALUE
        cut-short: |
          damaged = clCreateProgramWithIL(context, module, size(module) - 40) -> CL_INVALID_VALUE or CL_SUCCESS
          if (damaged) clBuildProgram(damaged, 0, NULL, "", NULL, NULL) -> CL_BUILD_PROGRAM_FAILURE or CL_INVALID_BINARY
