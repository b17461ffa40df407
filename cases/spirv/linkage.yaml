cases:
  - name: spirv/linkage
    description: A module imports a function and a constant that another exports
    spec: SPIR-V 1.0, Linkage; OpenCL API 3.0, Separate Compilation and Linking of Programs
    tier: nightly
    requires: {opencl: 2.1, limits: {address_bits: 64}}
    file: spirv/imports.spvasm
    probe: calls
    with:
      let:
        importing: require has(device.CL_DEVICE_IL_VERSION, "SPIR-V_1.0"); spirv(source, 100)
        exporting: "require has(device.CL_DEVICE_IL_VERSION, \"SPIR-V_1.0\"); spirv(\"\
          OpCapability Addresses\\n\
          OpCapability Linkage\\n\
          OpCapability Kernel\\n\
          OpMemoryModel Physical64 OpenCL\\n\
          OpDecorate %twice LinkageAttributes \\\"twice\\\" Export\\n\
          OpDecorate %offset LinkageAttributes \\\"offset\\\" Export\\n\
          OpDecorate %offset Constant\\n\
          %uint = OpTypeInt 32 0\\n\
          %constant_uint = OpTypePointer UniformConstant %uint\\n\
          %twice_type = OpTypeFunction %uint %uint\\n\
          %hundred = OpConstant %uint 100\\n\
          %offset = OpVariable %constant_uint UniformConstant %hundred\\n\
          %twice = OpFunction %uint None %twice_type\\n\
          %x = OpFunctionParameter %uint\\n\
          %body = OpLabel\\n\
          %sum = OpIAdd %uint %x %x\\n\
          OpReturnValue %sum\\n\
          OpFunctionEnd\", 100)"
        user: compile(clCreateProgramWithIL(context, importing, size(importing)), "")
        provider: compile(clCreateProgramWithIL(context, exporting, size(exporting)), "")
        x: buffer(uints(21))
      checks:
        two-modules: |
          launch(queue, kernel(clLinkProgram(context, 0, NULL, "", 2, [user, provider], NULL, NULL), "imports", x), 1)
          expect read(queue, x) == uints(142)
        through-a-library: |
          library = clLinkProgram(context, 0, NULL, "-create-library", 1, [provider], NULL, NULL)
          launch(queue, kernel(clLinkProgram(context, 0, NULL, "", 2, [library, user], NULL, NULL), "imports", x), 1)
          expect read(queue, x) == uints(142)
