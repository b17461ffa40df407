# What generated/sequences/usm does not ask: queries, alignment, errors and indirect access.
cases:
  - name: memory/usm/${kind.name}
    description: an allocation describes itself, is aligned as asked, and is reached through pointers
    spec: cl_intel_unified_shared_memory
    tier: nightly
    requires: {extensions: [cl_intel_unified_shared_memory]}
    matrix:
      kind:
        - {name: host, call: "clHostMemAllocINTEL(context", query: HOST, type: HOST, owner: "NULL"}
        - {name: device, call: "clDeviceMemAllocINTEL(context, device", query: DEVICE, type: DEVICE, owner: device}
        - {name: shared, call: "clSharedMemAllocINTEL(context, device", query: SINGLE_DEVICE_SHARED, type: SHARED, owner: device}
    source: |
      kernel void follow(global const ulong *address) {
          ((global uint *)*address)[get_global_id(0)] += 5;
      }
    probe: calls
    with:
      let:
        offered: |
          abilities = ulongs(0)
          clGetDeviceInfo(device, CL_DEVICE_${kind.query}_MEM_CAPABILITIES_INTEL, 8, abilities, NULL)
          require abilities[0] & 1
        at: offered; ${kind.call}, NULL, 1000, 0)
        follower: |
          clEnqueueMemcpyINTEL(queue, CL_TRUE, at, range(8, 0, 1), 32, 0, NULL, NULL)
          kernel(program, "follow", buffer(ulongs(at)))
        followed: |
          clEnqueueNDRangeKernel(queue, follower, 1, NULL, [8], [1], 0, NULL, NULL)
          got = range(8, 0, 0)
          clEnqueueMemcpyINTEL(queue, CL_TRUE, got, at, 32, 0, NULL, NULL)
          clMemBlockingFreeINTEL(context, at)
          got
      checks:
        describes-itself: |
          type = uints(0); answer = words(1)
          for (i, 2) {
            inside = at + 999 * i
            clGetMemAllocInfoINTEL(context, inside, CL_MEM_ALLOC_TYPE_INTEL, 4, type, NULL)
            expect type[0] == CL_MEM_TYPE_${kind.type}_INTEL
            clGetMemAllocInfoINTEL(context, inside, CL_MEM_ALLOC_BASE_PTR_INTEL, word, answer, NULL)
            expect answer[0] == at
            clGetMemAllocInfoINTEL(context, inside, CL_MEM_ALLOC_SIZE_INTEL, word, answer, NULL)
            expect answer[0] == 1000
            clGetMemAllocInfoINTEL(context, inside, CL_MEM_ALLOC_DEVICE_INTEL, word, answer, NULL)
            expect answer[0] == ${kind.owner}
          }
          clMemFreeINTEL(context, at)
        aligned: |
          offered
          for (i, 8) {
            made = ${kind.call}, NULL, 3, 1 << i)
            expect made % (1 << i) == 0
            clMemFreeINTEL(context, made)
          }
        no-size: offered; ${kind.call}, NULL, 0, 0) -> CL_INVALID_BUFFER_SIZE
        odd-alignment: offered; ${kind.call}, NULL, 64, 24) -> CL_INVALID_VALUE
        listed-pointer: |
          clSetKernelExecInfo(follower, CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, word, [at])
          expect followed == range(8, 5, 1)
        indirect-access: |
          clSetKernelExecInfo(follower, CL_KERNEL_EXEC_INFO_INDIRECT_${kind.type}_ACCESS_INTEL, 4, uints(CL_TRUE))
          expect followed == range(8, 5, 1)

  - name: memory/usm/commands
    description: commands on unified shared memory name their type, and refuse wrong arguments
    spec: cl_intel_unified_shared_memory
    tier: nightly
    requires: {extensions: [cl_intel_unified_shared_memory]}
    probe: calls
    with:
      let:
        at: clDeviceMemAllocINTEL(context, device, NULL, 1024, 0)
        freed: clFinish(queue); clMemBlockingFreeINTEL(context, at)
      checks:
        fill-type: |
          clEnqueueMemFillINTEL(queue, at, uints(7), 4, 64, 0, NULL, &done); freed
          expect done.CL_EVENT_COMMAND_TYPE == CL_COMMAND_MEMFILL_INTEL
        copy-type: |
          clEnqueueMemcpyINTEL(queue, CL_TRUE, at, bytes(64), 64, 0, NULL, &done); freed
          expect done.CL_EVENT_COMMAND_TYPE == CL_COMMAND_MEMCPY_INTEL
        overlapping-copy: clEnqueueMemcpyINTEL(queue, CL_TRUE, at + 8, at, 64, 0, NULL, NULL) -> CL_MEM_COPY_OVERLAP; freed
        odd-pattern: clEnqueueMemFillINTEL(queue, at, bytes(3), 3, 63, 0, NULL, NULL) -> CL_INVALID_VALUE; freed
        part-of-a-pattern: clEnqueueMemFillINTEL(queue, at, bytes(8), 8, 60, 0, NULL, NULL) -> CL_INVALID_VALUE; freed
        free-null: clMemFreeINTEL(context, NULL)
        other-memory: |
          type = uints(0)
          clGetMemAllocInfoINTEL(context, bytes(8), CL_MEM_ALLOC_TYPE_INTEL, 4, type, NULL)
          expect type[0] == CL_MEM_TYPE_UNKNOWN_INTEL
