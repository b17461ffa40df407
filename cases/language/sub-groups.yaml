# Six groups of 43, so that sub-groups of every usual size come both full and partial. The kernel says
# what a wrong value means.
cases:
  - &family
    name: language/sub-group/types/${family.name}/${types.name}
    description: each function of the family returns what its sub-group's values imply, for each type
    spec: OpenCL C 3.0, Sub-Group Functions
    tier: nightly
    matrix:
      family:
        - {name: extended-types, needs: cl_khr_subgroup_extended_types, options: -DEXTENDED_TYPES}
        - {name: vote, needs: cl_khr_subgroup_non_uniform_vote, options: -DVOTE -DDIVERGENT}
        - {name: broadcast, needs: cl_khr_subgroup_ballot, options: -DBROADCAST -DDIVERGENT}
        - {name: arithmetic, needs: cl_khr_subgroup_non_uniform_arithmetic, options: -DARITHMETIC -DDIVERGENT}
        - {name: clustered, needs: cl_khr_subgroup_clustered_reduce, options: -DCLUSTERED -DDIVERGENT}
        - {name: shuffle, needs: cl_khr_subgroup_shuffle, options: -DSHUFFLE}
        - {name: shuffle-relative, needs: cl_khr_subgroup_shuffle_relative, options: -DSHUFFLE_RELATIVE}
        - {name: rotate, needs: cl_khr_subgroup_rotate, options: -DROTATE}
      types: [{name: integers, macro: INTEGERS}, {name: floats, macro: FLOATS}]
    requires: {features: [__opencl_c_subgroups], extensions: ["${family.needs}"]}
    file: language/collective/sub-group-types.cl
    options: ${family.options} -DTYPES=${types.macro}
    global: [258]
    local: [43]
    args:
      - {name: words, buffer: uint, count: 256, data: {random: {min: 0, max: 0xffffffff}}}
      - {name: wrong, buffer: uint8, count: 258, expect: {fill: 0}}

  - <<: *family
    spec: cl_intel_subgroups, Sub-group Shuffle Functions
    matrix:
      family: [{name: intel-shuffle, needs: cl_intel_subgroups, options: -DINTEL_SHUFFLE}]
      types: [{name: integers, macro: WIDE}, {name: floats, macro: FLOATS}]

  - <<: *family
    name: language/sub-group/types/${family.name}
    matrix:
      family:
        - {name: ballot, needs: cl_khr_subgroup_ballot, options: -DBALLOT -DDIVERGENT -DTYPES=INT}
        - {name: bitwise, needs: cl_khr_subgroup_non_uniform_arithmetic, options: -DBITWISE -DDIVERGENT -DTYPES=INTEGERS}
        - {name: logical, needs: cl_khr_subgroup_non_uniform_arithmetic, options: -DLOGICAL -DDIVERGENT -DTYPES=INT}
        - {name: clustered-bitwise, needs: cl_khr_subgroup_clustered_reduce, options: -DCLUSTERED_BITWISE -DDIVERGENT -DTYPES=INTEGERS}
        - {name: clustered-logical, needs: cl_khr_subgroup_clustered_reduce, options: -DCLUSTERED_LOGICAL -DDIVERGENT -DTYPES=INT}
        - {name: divergent-shuffle, needs: cl_khr_subgroup_shuffle, options: -DSHUFFLE -DDIVERGENT -DTYPES=INT}
        - {name: divergent-shuffle-relative, needs: cl_khr_subgroup_shuffle_relative, options: -DSHUFFLE_RELATIVE -DDIVERGENT -DTYPES=INT}
        - {name: divergent-rotate, needs: cl_khr_subgroup_rotate, options: -DROTATE -DDIVERGENT -DTYPES=INT}
        - {name: intel-int-vectors, needs: cl_intel_subgroups, options: -DINTEL_VECTORS -DTYPES=INT}
        - {name: intel-float-vectors, needs: cl_intel_subgroups, options: -DINTEL_VECTORS -DTYPES=FLOAT}
    options: ${family.options}

  - name: language/sub-group/intel-blocks
    description: block reads and writes of each width spread their words over the sub-group
    spec: cl_intel_subgroups, Sub-group Read and Write Functions
    tier: nightly
    requires: {features: [__opencl_c_subgroups], extensions: [cl_intel_subgroups]}
    file: language/collective/sub-group-blocks.cl
    global: [128]
    local: [64]
    args:
      - {name: in, buffer: uint, count: 2048, data: {range: {start: 5, step: 1000}}}
      - {name: out, buffer: uint, count: 2048, expect: {range: {start: 5, step: 1001}}}
