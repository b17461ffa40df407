cases:
  - name: queries/platform
    description: the platform's answers have the specified form and agree with each other
    spec: OpenCL API 3.0, Querying Platform Info; Querying Devices; Extension Function Pointers
    probe: calls
    with:
      let:
        all: found = words(256); clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 256, found, NULL); found
      checks:
        listed: found = words(64); clGetPlatformIDs(64, found, NULL); expect holds(found, platform)
        version-form: expect matches(platform.CL_PLATFORM_VERSION, "OpenCL [1-9].[0-9] *")
        numeric-version: expect version_of(platform.CL_PLATFORM_NUMERIC_VERSION) == version_of(platform.CL_PLATFORM_VERSION)
        profile: expect has("FULL_PROFILE EMBEDDED_PROFILE", platform.CL_PLATFORM_PROFILE)
        extension-lists: |
          expect missing(platform.CL_PLATFORM_EXTENSIONS, names(platform.CL_PLATFORM_EXTENSIONS_WITH_VERSION)) == ""
          expect missing(names(platform.CL_PLATFORM_EXTENSIONS_WITH_VERSION), platform.CL_PLATFORM_EXTENSIONS) == ""
        device-by-type: |
          found = words(256)
          clGetDeviceIDs(platform, device.CL_DEVICE_TYPE, 256, found, NULL)
          expect holds(found, device)
          expect device.CL_DEVICE_PLATFORM == platform
        default-device: found = words(1); clGetDeviceIDs(platform, CL_DEVICE_TYPE_DEFAULT, 1, found, NULL); expect found[0] && holds(all, found[0])
        unknown-function: |
          expect clGetExtensionFunctionAddress("clNoSuchFunctionEXT") == NULL
          if (version >= 120) expect clGetExtensionFunctionAddressForPlatform(platform, "clNoSuchFunctionEXT") == NULL
        extension-functions: |
          require version >= 120
          if (has(extensions, "cl_khr_il_program")) expect clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR")
          if (has(extensions, "cl_khr_create_command_queue"))
            expect clGetExtensionFunctionAddressForPlatform(platform, "clCreateCommandQueueWithPropertiesKHR")
          if (has(extensions, "cl_khr_suggested_local_work_size"))
            expect clGetExtensionFunctionAddressForPlatform(platform, "clGetKernelSuggestedLocalWorkSizeKHR")
          if (has(extensions, "cl_khr_command_buffer")) expect clGetExtensionFunctionAddressForPlatform(platform, "clCreateCommandBufferKHR")

  - name: queries/minimum
    description: the device's limits are at least those that its version and profile require
    spec: OpenCL API 3.0, Querying Devices; OpenCL Embedded Profile
    probe: calls
    with:
      let:
        second: version >= 200 && version < 300
        # The smaller image limits of OpenCL 1.2 are those of a 3.0 device too.
        full_images: require images && full_profile; device
      checks:
        compute-units: expect device.CL_DEVICE_MAX_COMPUTE_UNITS >= 1
        work-items: |
          expect device.CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS >= 3
          expect device.CL_DEVICE_MAX_WORK_GROUP_SIZE >= 1
          sizes = device.CL_DEVICE_MAX_WORK_ITEM_SIZES
          expect count(sizes) == device.CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS
          expect !holds(sizes, 0)
        address-bits: expect holds([32, 64], device.CL_DEVICE_ADDRESS_BITS)
        allocation: |
          quarter = min(1 << 30, device.CL_DEVICE_GLOBAL_MEM_SIZE / 4)
          expect device.CL_DEVICE_MAX_MEM_ALLOC_SIZE >= max(quarter, pick(full_profile, 32 << 20, 1 << 20))
        parameter-size: expect device.CL_DEVICE_MAX_PARAMETER_SIZE >= pick(full_profile, 1024, 256)
        base-alignment: expect device.CL_DEVICE_MEM_BASE_ADDR_ALIGN >= pick(full_profile, 1024, 512)
        constant-memory: |
          expect device.CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE >= pick(full_profile, 64 << 10, 1 << 10)
          expect device.CL_DEVICE_MAX_CONSTANT_ARGS >= pick(full_profile, 8, 4)
        local-memory: |
          expect device.CL_DEVICE_LOCAL_MEM_SIZE >= pick(full_profile, 32 << 10, 1 << 10)
          expect holds([CL_LOCAL, CL_GLOBAL], device.CL_DEVICE_LOCAL_MEM_TYPE)
        printf-buffer: expect device.CL_DEVICE_PRINTF_BUFFER_SIZE >= pick(full_profile, 1 << 20, 1 << 10)
        single-precision: |
          require full_profile
          expect device.CL_DEVICE_SINGLE_FP_CONFIG & CL_FP_ROUND_TO_NEAREST && device.CL_DEVICE_SINGLE_FP_CONFIG & CL_FP_INF_NAN
        execution: |
          expect device.CL_DEVICE_EXECUTION_CAPABILITIES & CL_EXEC_KERNEL
          expect device.CL_DEVICE_QUEUE_PROPERTIES & CL_QUEUE_PROFILING_ENABLE
        compiler: |
          require full_profile
          expect device.CL_DEVICE_COMPILER_AVAILABLE
          if (version >= 120) expect device.CL_DEVICE_LINKER_AVAILABLE
        image-sizes: |
          expect min(full_images.CL_DEVICE_IMAGE2D_MAX_WIDTH, device.CL_DEVICE_IMAGE2D_MAX_HEIGHT) >= pick(second, 16384, 8192)
          expect min(device.CL_DEVICE_IMAGE3D_MAX_WIDTH, min(device.CL_DEVICE_IMAGE3D_MAX_HEIGHT, device.CL_DEVICE_IMAGE3D_MAX_DEPTH)) >= 2048
          if (version >= 120) expect device.CL_DEVICE_IMAGE_MAX_BUFFER_SIZE >= 65536 && device.CL_DEVICE_IMAGE_MAX_ARRAY_SIZE >= 2048
        image-arguments: |
          expect full_images.CL_DEVICE_MAX_READ_IMAGE_ARGS >= 128
          expect device.CL_DEVICE_MAX_WRITE_IMAGE_ARGS >= pick(second, 64, 8)
          expect device.CL_DEVICE_MAX_SAMPLERS >= 16
        atomics: |
          least = CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP
          expect device.CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES & least == least
          least = least | CL_DEVICE_ATOMIC_ORDER_ACQ_REL
          expect device.CL_DEVICE_ATOMIC_FENCE_CAPABILITIES & least == least

  - name: queries/claims
    description: the device's versions, extensions, features and limits agree with each other
    spec: OpenCL API 3.0, Querying Devices; Required OpenCL Extensions; appendix OpenCL 3.0 Backwards Compatibility
    probe: calls
    with:
      let:
        atomics: device.CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
      checks:
        type: expect holds([CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ACCELERATOR, CL_DEVICE_TYPE_CUSTOM], device.CL_DEVICE_TYPE)
        profile: expect has("FULL_PROFILE EMBEDDED_PROFILE", device.CL_DEVICE_PROFILE)
        version-form: expect matches(device.CL_DEVICE_VERSION, "OpenCL [1-9].[0-9] *")
        numeric-version: expect version_of(device.CL_DEVICE_NUMERIC_VERSION) == version
        language-version: |
          expect matches(device.CL_DEVICE_OPENCL_C_VERSION, "OpenCL C [1-9].[0-9] *")
          expect version_of(device.CL_DEVICE_OPENCL_C_VERSION) >= pick(version >= 300, 120, min(version, 200))
        language-list: |
          listed = versioned_names(device.CL_DEVICE_OPENCL_C_ALL_VERSIONS)
          expect missing("OpenCL_C_1.0 OpenCL_C_1.1 OpenCL_C_1.2 OpenCL_C_3.0", listed) == ""
          if (version >= 310) expect has(listed, "OpenCL_C_3.1")
          highest = version_of(device.CL_DEVICE_OPENCL_C_VERSION)
          expect has(listed, join("OpenCL_C_", highest / 100, ".", highest / 10 % 10))
        conformance-version-form: expect matches(device.CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED, "v[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-[0-9][0-9]")
        extension-lists: |
          expect missing(extensions, names(device.CL_DEVICE_EXTENSIONS_WITH_VERSION)) == ""
          expect missing(names(device.CL_DEVICE_EXTENSIONS_WITH_VERSION), extensions) == ""
        extensions-once: expect repeated(extensions) == ""
        extensions-of-1.1: |
          expect missing("cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics", extensions) == ""
          expect missing("cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics", extensions) == ""
        extensions-of-2.0: |
          require version >= 200 && version < 300 && images
          expect missing("cl_khr_3d_image_writes cl_khr_depth_images cl_khr_image2d_from_buffer", extensions) == ""
        extensions-of-3.1: |
          require version >= 310
          expect missing("cl_khr_device_uuid cl_khr_extended_bit_ops cl_khr_integer_dot_product cl_khr_spirv_queries", extensions) == ""
          expect missing("cl_khr_subgroup_extended_types cl_khr_subgroup_rotate cl_khr_subgroup_shuffle", extensions) == ""
          expect missing("cl_khr_subgroup_shuffle_relative cl_khr_suggested_local_work_size", extensions) == ""
        intermediate-language-lists: |
          expect missing(device.CL_DEVICE_IL_VERSION, versioned_names(device.CL_DEVICE_ILS_WITH_VERSION)) == ""
          expect missing(versioned_names(device.CL_DEVICE_ILS_WITH_VERSION), device.CL_DEVICE_IL_VERSION) == ""
        intermediate-languages-required: |
          listed = device.CL_DEVICE_IL_VERSION
          if (version < 300 || has(extensions, "cl_khr_il_program")) expect has(listed, "SPIR-V_1.0")
          if (version >= 310) expect missing("SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 SPIR-V_1.3 SPIR-V_1.4", listed) == ""
        built-in-kernel-lists: |
          expect missing(device.CL_DEVICE_BUILT_IN_KERNELS, names(device.CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION)) == ""
          expect missing(names(device.CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION), device.CL_DEVICE_BUILT_IN_KERNELS) == ""
        half-widths: |
          require !has(extensions, "cl_khr_fp16")
          expect !device.CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF && !device.CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF
        int64: require full_profile; expect has(features, "__opencl_c_int64")
        images: expect has(features, "__opencl_c_images") == images
        3d-image-writes: expect has(features, "__opencl_c_3d_image_writes") == has(extensions, "cl_khr_3d_image_writes")
        read-write-images: |
          most = device.CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
          expect has(features, "__opencl_c_read_write_images") == (most > 0)
          if (most && full_profile) expect most >= 64
        image-from-buffer: |
          pitch = device.CL_DEVICE_IMAGE_PITCH_ALIGNMENT
          base = device.CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT
          expect has(extensions, "cl_khr_image2d_from_buffer") == (pitch > 0 || base > 0)
          expect !(pitch & pitch - 1) && !(base & base - 1)
        pipes: |
          pipes = has(features, "__opencl_c_pipes")
          expect device.CL_DEVICE_PIPE_SUPPORT == pipes
          if (pipes) expect device.CL_DEVICE_MAX_PIPE_ARGS >= 16 && device.CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS && device.CL_DEVICE_PIPE_MAX_PACKET_SIZE >= 1024
          if (pipes) expect has(features, "__opencl_c_generic_address_space")
          if (!pipes) expect !device.CL_DEVICE_MAX_PIPE_ARGS && !device.CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS && !device.CL_DEVICE_PIPE_MAX_PACKET_SIZE
        device-enqueue: |
          offered = has(features, "__opencl_c_device_enqueue")
          expect !!(device.CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES & CL_DEVICE_QUEUE_SUPPORTED) == offered
          if (offered) {
            expect missing("__opencl_c_generic_address_space __opencl_c_program_scope_global_variables", features) == ""
            expect device.CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE >= 16 << 10
            expect device.CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE >= pick(full_profile, 256 << 10, 64 << 10)
            expect device.CL_DEVICE_MAX_ON_DEVICE_QUEUES >= 1 && device.CL_DEVICE_MAX_ON_DEVICE_EVENTS >= 1024
          }
          if (!offered) {
            expect !device.CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES && !device.CL_DEVICE_MAX_ON_DEVICE_QUEUES && !device.CL_DEVICE_MAX_ON_DEVICE_EVENTS
            expect !device.CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE && !device.CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE
          }
        generic-address-space: expect device.CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT == has(features, "__opencl_c_generic_address_space")
        work-group-functions: expect device.CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT == has(features, "__opencl_c_work_group_collective_functions")
        global-variables: |
          most = device.CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
          expect has(features, "__opencl_c_program_scope_global_variables") == (most > 0)
          if (most) expect most >= 64 << 10
        sub-groups: |
          require version >= 300
          offered = device.CL_DEVICE_MAX_NUM_SUB_GROUPS > 0
          expect has(features, "__opencl_c_subgroups") == offered
          if (version >= 310) expect offered
          if (!offered) expect !device.CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
          if (has(extensions, "cl_khr_subgroups")) expect offered && device.CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
        atomic-orders: |
          expect !!(atomics & CL_DEVICE_ATOMIC_ORDER_ACQ_REL) == has(features, "__opencl_c_atomic_order_acq_rel")
          expect !!(atomics & CL_DEVICE_ATOMIC_ORDER_SEQ_CST) == has(features, "__opencl_c_atomic_order_seq_cst")
          if (atomics & CL_DEVICE_ATOMIC_ORDER_SEQ_CST) expect atomics & CL_DEVICE_ATOMIC_ORDER_ACQ_REL
        atomic-scopes: |
          expect !!(atomics & CL_DEVICE_ATOMIC_SCOPE_DEVICE) == has(features, "__opencl_c_atomic_scope_device")
          expect !!(atomics & CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES) == has(features, "__opencl_c_atomic_scope_all_devices")
          if (atomics & CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES) expect atomics & CL_DEVICE_ATOMIC_SCOPE_DEVICE
        svm: |
          svm = device.CL_DEVICE_SVM_CAPABILITIES
          if (svm || version < 300) expect svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER
        root-device: |
          expect device.CL_DEVICE_PARENT_DEVICE == NULL
          expect device.CL_DEVICE_PARTITION_MAX_SUB_DEVICES <= device.CL_DEVICE_MAX_COMPUTE_UNITS
          clRetainDevice(device)
          expect device.CL_DEVICE_REFERENCE_COUNT == 1

  - name: queries/macros/extensions
    description: the compiler defines the macro of each language extension that the device lists, and of no other
    spec: OpenCL C 3.0, Extensions
    tier: nightly
    probe: macro-claims
    with:
      macros: [cl_khr_3d_image_writes, cl_khr_byte_addressable_store, cl_khr_depth_images,
               cl_khr_extended_bit_ops, cl_khr_fp16, cl_khr_fp64, cl_khr_gl_msaa_sharing,
               cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics,
               cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics, cl_khr_integer_dot_product,
               cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics,
               cl_khr_mipmap_image, cl_khr_mipmap_image_writes, cl_khr_srgb_image_writes,
               cl_khr_subgroup_ballot, cl_khr_subgroup_clustered_reduce,
               cl_khr_subgroup_extended_types, cl_khr_subgroup_non_uniform_arithmetic,
               cl_khr_subgroup_non_uniform_vote, cl_khr_subgroup_rotate, cl_khr_subgroup_shuffle,
               cl_khr_subgroup_shuffle_relative, cl_khr_subgroups]

  - name: queries/macros/features
    description: the compiler defines the macro of each feature that the device lists, and of no other
    spec: OpenCL C 3.0, Features
    tier: nightly
    requires: {opencl_c: 3.0}
    probe: macro-claims
    with:
      macros: [__opencl_c_3d_image_writes, __opencl_c_atomic_order_acq_rel,
               __opencl_c_atomic_order_seq_cst, __opencl_c_atomic_scope_all_devices,
               __opencl_c_atomic_scope_device, __opencl_c_device_enqueue, __opencl_c_fp64,
               __opencl_c_generic_address_space, __opencl_c_images, __opencl_c_int64,
               __opencl_c_pipes, __opencl_c_program_scope_global_variables,
               __opencl_c_read_write_images, __opencl_c_subgroups,
               __opencl_c_work_group_collective_functions]

  - name: queries/macros/device
    description: the predefined macros and type sizes describe the device as its queries do
    spec: OpenCL C 3.0, Preprocessor Directives and Macros
    tier: nightly
    file: queries/macros.cl
    probe: calls
    with:
      shared:
        seen: out = buffer(range(9, 0, 0)); launch(queue, kernel(program, "report", out), 1); read(queue, out)
      checks:
        opencl-version: expect seen[0] == version
        # With no -cl-std, the language is the device's highest OpenCL C 1.x.
        default-language: require version >= 120; expect seen[1] == 120
        endianness: expect seen[2] == device.CL_DEVICE_ENDIAN_LITTLE; expect seen[8] == device.CL_DEVICE_ENDIAN_LITTLE
        image-support: expect seen[3] == images
        embedded-profile: expect seen[4] == !full_profile
        fast-relaxed-math: expect seen[5] == 0
        address-bits: expect seen[6] == device.CL_DEVICE_ADDRESS_BITS; expect seen[7] == device.CL_DEVICE_ADDRESS_BITS

  - name: "queries/features/${feature.name}"
    description: a language feature that the device lists builds and runs
    spec: OpenCL C 3.0, Features
    tier: nightly
    requires: {opencl_c: 2.0, features: ["__opencl_c_${feature.kernel}"], limits: {max_work_group_size: 4}}
    matrix:
      feature:
        - {name: generic-address-space, kernel: generic_address_space}
        - {name: program-scope-global-variables, kernel: program_scope_global_variables}
        - {name: work-group-collective-functions, kernel: work_group_collective_functions}
        - {name: subgroups, kernel: subgroups}
        - {name: atomic-order-acq-rel, kernel: atomic_order_acq_rel}
        - {name: atomic-order-seq-cst, kernel: atomic_order_seq_cst}
        - {name: atomic-scope-device, kernel: atomic_scope_device}
        - {name: atomic-scope-all-devices, kernel: atomic_scope_all_devices}
        - {name: int64, kernel: int64}
    file: queries/features.cl
    kernel: "${feature.kernel}"
    global: [4]
    local: [4]
    args:
      - {buffer: uint, data: [0, 0, 0, 0], expect: [10, 11, 12, 13]}

  - name: queries/limits/memory
    description: a kernel can use all that the device's limits promise
    spec: OpenCL API 3.0, Querying Devices; Kernel Object Queries
    tier: nightly
    file: queries/limits.cl
    probe: calls
    with:
      checks:
        local-memory: |
          // Less what the kernel needs besides, rounded up for the argument's alignment.
          whole = kernel(program, "whole_local_memory")
          spare = device.CL_DEVICE_LOCAL_MEM_SIZE - (whole.CL_KERNEL_LOCAL_MEM_SIZE + 127) / 128 * 128
          n = min(spare, 1 << 20) / 4
          out = buffer(4 * n)
          whole = kernel(program, "whole_local_memory", out, n)
          clSetKernelArg(whole, 2, 4 * n, NULL)
          launch(queue, whole, 1)
          expect read(queue, out) == range(n, n - 1, -1)
        constant-buffer: |
          n = min(device.CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, 4 << 20) / 4
          out = buffer(4 * n)
          launch(queue, kernel(program, "whole_constant_buffer", out, buffer(range(n, 0, 1))), n)
          expect read(queue, out) == range(n, n - 1, -1)
        constant-arguments: |
          require full_profile
          out = buffer(32)
          eight = kernel(program, "eight_constants", out)
          for (i, 8) clSetKernelArg(eight, i + 1, word, [buffer(uints(10 + i))])
          launch(queue, eight, 1)
          expect read(queue, out) == range(8, 10, 1)
        parameter-size: |
          require full_profile
          out = buffer(4 * 254)
          launch(queue, kernel(program, "large_argument", out, range(254, 7, 3)), 1)
          expect read(queue, out) == range(254, 7, 3)
        base-alignment: |
          out = buffer(4)
          for (i, 8) {
            launch(queue, kernel(program, "misalignment", out, buffer(1 + 37 * i), pick(full_profile, 128, 64)), 1)
            expect read(queue, out) == uints(0)
          }

  - name: queries/limits/work-group-along-$axis
    description: the largest work-group that the kernel and the device report does run
    spec: OpenCL API 3.0, Kernel Object Queries; Executing Kernels
    tier: nightly
    matrix: {axis: [0, 1, 2]}
    file: queries/limits.cl
    probe: calls
    with:
      script: |
        n = min(kernel(program, "whole_group").CL_KERNEL_WORK_GROUP_SIZE, device.CL_DEVICE_MAX_WORK_ITEM_SIZES[$axis])
        n = min(n, device.CL_DEVICE_LOCAL_MEM_SIZE / 8)
        sizes = store([1, 1, 1], $axis, n)
        out = buffer(4 * n)
        whole = kernel(program, "whole_group", out)
        clSetKernelArg(whole, 1, 4 * n, NULL)
        clEnqueueNDRangeKernel(queue, whole, 3, NULL, sizes, sizes, 0, NULL, NULL)
        expect read(queue, out) == range(n, n - 1, -1)
