cases:
  - name: execution/work-items/basic
    description: every work-item runs once and sees its own IDs and the range's sizes
    spec: OpenCL C 3.0, Work-Item Functions
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: constant_from_0
      ranges:
        1d: {global: [192], local: [16]}
        2d-offset: {global: [12, 10], local: [4, 5], offset: [7, 100]}
        3d-offset-any-group: {global: [6, 5, 4], offset: [1, 2, 3]}

  - name: execution/work-items/shapes
    description: the work-item functions hold for odd, thin, large and distant ranges
    spec: OpenCL C 3.0, Work-Item Functions; OpenCL API 3.0, Executing Kernels
    tier: nightly
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: constant_from_0
      ranges:
        one-item: {global: [1]}
        1d-prime-any-group: {global: [1021]}
        1d-offset-past-32-bits: {global: [64], local: [16], offset: [0x100000005]}
        1d-across-32-bits: {global: [64], local: [16], offset: [0xffffffe0]}
        2d-one-column: {global: [1, 96], local: [1, 32]}
        3d: {global: [6, 6, 10], local: [3, 2, 5]}
        3d-offset-past-32-bits: {global: [6, 6, 10], local: [3, 2, 5], offset: [3, 0x200000000, 0x300000001]}

  - name: execution/work-items/many-groups/${axis.name}
    description: more than 65,535 groups run along an axis where some hardware has that limit
    spec: OpenCL C 3.0, Work-Item Functions; OpenCL API 3.0, Executing Kernels
    tier: nightly
    matrix:
      axis:
        - {name: y, global: [1, 66000], local: [1, 1]}
        - {name: z, global: [1, 1, 66000], local: [1, 1, 1]}
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: constant_from_0
      ranges:
        ids: {global: "${axis.global}", local: "${axis.local}"}

  - name: execution/work-items/variable-dimension
    description: the work-item functions hold when the dimension is known only at run time
    spec: OpenCL C 3.0, Work-Item Functions
    tier: nightly
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: variable
      ranges:
        1d: {global: [32], local: [8], offset: [5]}
        3d: {global: [4, 6, 4], local: [2, 3, 2], offset: [10, 20, 30]}

  - name: "execution/work-items/past-last-dimension/${dimension.name}"
    description: past the last dimension, sizes are 1 and IDs and offsets are 0
    spec: OpenCL C 3.0, Work-Item Functions
    tier: nightly
    matrix:
      dimension:
        - {name: constant, kernel: constant_from_3}
        - {name: variable, kernel: variable}
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: "${dimension.kernel}"
      first_dimension: 3
      ranges:
        3d: {global: [4, 6, 4], local: [2, 3, 2], offset: [10, 20, 30]}

  - name: execution/work-items/opencl-c-2
    description: linear IDs and enqueued sizes hold, in uniform and non-uniform groups
    spec: OpenCL C 3.0, Work-Item Functions; OpenCL API 3.0, Executing Kernels
    tier: nightly
    requires: {opencl_c: 2.0}
    file: execution/work_items.cl
    probe: work-items
    with:
      kernel: constant_from_0
      ranges:
        uniform-3d: {global: [4, 6, 4], local: [2, 3, 2], offset: [10, 20, 30]}
        prime-any-group: {global: [1021]}
        non-uniform-1d: {global: [100], local: [16]}
        non-uniform-smaller-than-group: {global: [5], local: [16]}
        non-uniform-2d-offset: {global: [10, 7], local: [4, 3], offset: [100, 200]}
        non-uniform-3d: {global: [5, 7, 9], local: [2, 3, 4]}

  - name: execution/suggested-local-size/${range.name}
    description: the local size that the driver suggests is the one it chooses when given none
    spec: OpenCL API 3.1, Kernel Object Queries
    tier: nightly
    requires: {extensions: [cl_khr_suggested_local_work_size]}
    source: |
      kernel void k(global uint *sizes) {
        if (!get_global_id(0) && !get_global_id(1) && !get_global_id(2))
          for (uint d = 0; d < get_work_dim(); d++)
            sizes[d] = get_local_size(d);
      }
    matrix:
      range: [{name: 1d, global: "[1020]"}, {name: 3d, global: "[12, 10, 7]"}]
    probe: calls
    with:
      script: |
        global = ${range.global}
        chosen = buffer(range(3, 0, 0))
        k = kernel(program, "k", chosen)
        suggested = suggested_local_size(queue, k, global)
        clEnqueueNDRangeKernel(queue, k, count(global), NULL, global, NULL, 0, NULL, NULL)
        for (d, count(global)) expect read(queue, chosen)[d] == suggested[d]
