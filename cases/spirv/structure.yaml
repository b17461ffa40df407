# Each piece computes an operator or function of OpenCL C in a roundabout way, and is held against
# the host's model of that.
define:
  depth: &depth {widths: [1], values: {smoke: 512, exhaustive: 16384}, pack: 128}
  branches: &branches |
    %less = OpULessThan %bool %a %b
    OpSelectionMerge %join this
    OpBranchConditional %less %then %else 3 1
    %then = OpLabel
    OpBranch %join
    %else = OpLabel
    OpBranch %join
    %join = OpLabel
    %r = OpPhi %T %b %then %a %else
  loop: &loop |
    OpBranch %head
    %head = OpLabel
    %left = OpPhi %T %a %start %fewer %step
    %r = OpPhi %T %T_0 %start %counted %step
    %more = OpINotEqual %bool %left %T_0
    OpLoopMerge %done %step this
    OpBranchConditional %more %step %done
    %step = OpLabel
    %below = OpISub %T %left %T_1
    %fewer = OpBitwiseAnd %T %left %below
    %counted = OpIAdd %T %r %T_1
    OpBranch %head
    %done = OpLabel
  call: &call |
    %callee = OpFunction %T this %fn_T_T_T
    %x = OpFunctionParameter %T
    %y = OpFunctionParameter %T
    %body = OpLabel
    %difference = OpISub %T %x %y
    OpReturnValue %difference
    OpFunctionEnd
    %r = OpFunctionCall %T %callee %a %b
  # The scope is the work-group, and the order is relaxed, which every device has.
  update: &update |
    OpStore ${space.place} %a
    %old = this %T ${space.place} %uint_2 %uint_0 %b
    %new = OpLoad %T ${space.place}
    %change = OpBitwiseXor %T %old %a
    %r = OpBitwiseXor %T %new %change
  step: &step |
    OpStore ${space.place} %a
    %old = this %T ${space.place} %uint_2 %uint_0
    %r = OpAtomicLoad %T ${space.place} %uint_2 %uint_0
  # No work-item takes the second way, which the compiler cannot know.
  after_barrier: &after_barrier |
    %seen = OpLoad %T %from Volatile
    %same = OpIEqual %bool %seen %a
    OpBranchConditional %same %onward %never
    %never = OpLabel
    OpUnreachable
    %onward = OpLabel
    OpStore %scratch %a Volatile
    OpControlBarrier %uint_2 %uint_2 %uint_272
    %kept = OpLoad %T %scratch Volatile
    %r = this %T %kept %b
  between_barriers: &between_barriers |
    OpBranch %head
    %head = OpLabel
    %round = OpPhi %uint %uint_0 %start %next %head
    %r = this %T %a %b
    OpControlBarrier %uint_2 %uint_2 %uint_272
    %next = OpIAdd %uint %round %uint_1
    %again = OpULessThan %bool %next %uint_3
    OpBranchConditional %again %head %done
    %done = OpLabel

cases:
  - &structure
    name: spirv/control
    description: Branches, phis, switches, loops and calls keep their meaning under every hint
    spec: SPIR-V 1.0, Control-Flow Instructions; Function Instructions
    tier: nightly
    probe: spirv-instructions
    with:
      <<: *depth
      types: [uchar, uint, ulong]
      instructions:
        None: {like: max, code: *branches}
        Flatten: {like: max, code: *branches}
        DontFlatten: {like: max, code: *branches}
        Unroll: {like: popcount, code: *loop}
        DontUnroll: {like: popcount, code: *loop}
        Inline: {like: subtract, code: *call}
        DontInline: {like: subtract, code: *call}
        Pure: {like: subtract, code: *call}
        Const: {like: subtract, code: *call}
        # Each phi reads the other's value from before the block.
        swapping-phis:
          like: subtract
          code: |
            OpBranch %head
            %head = OpLabel
            %x = OpPhi %T %b %start %y %head
            %y = OpPhi %T %a %start %x %head
            %round = OpPhi %uint %uint_0 %start %next %head
            %next = OpIAdd %uint %round %uint_1
            %again = OpULessThan %bool %next %uint_4
            OpBranchConditional %again %head %done
            %done = OpLabel
            %r = OpISub %T %x %y
        OpSwitch:
          like: remainder-by-8
          types: [uchar, uint]
          code: |
            %low = OpBitwiseAnd %T %a %T_7
            OpSelectionMerge %join None
            OpSwitch %low %other 5 %five 0 %join 2 %shared 6 %shared 9 %never
            %five = OpLabel
            OpBranch %join
            %shared = OpLabel
            %even = OpBitwiseAnd %T %a %T_6
            OpBranch %join
            %never = OpLabel
            OpUnreachable
            %other = OpLabel
            OpBranch %join
            %join = OpLabel
            %r = OpPhi %T %T_5 %five %T_0 %start %even %shared %low %other
        # The literals differ only in their high words.
        wide-switch:
          like: plus
          types: ulong
          code: |
            OpSwitch %a %join !0 !1 %high !0 !0 %zero !4294967295 !4294967295 %full
            %high = OpLabel
            OpBranch %join
            %zero = OpLabel
            OpBranch %join
            %full = OpLabel
            OpBranch %join
            %join = OpLabel
            %r = OpPhi %T %a %start %T_4294967296 %high %T_0 %zero %T_ones %full

  # A CPU's driver splits a kernel at its barriers, and must carry each value across.
  - <<: *structure
    name: spirv/${place.name}
    description: Arithmetic keeps its meaning beside barriers and unreachable code
    spec: SPIR-V 1.0, Barrier Instructions; Control-Flow Instructions
    matrix:
      place: [{name: after-barrier, code: *after_barrier}, {name: between-barriers, code: *between_barriers}]
    with:
      <<: *depth
      types: [int, uint, ulong]
      instructions:
        OpIAdd: {like: add, code: "${place.code}"}
        OpIMul: {like: multiply, code: "${place.code}"}
        OpUDiv: {like: divide, code: "${place.code}", types: [uint, ulong]}
        OpUMod: {like: remainder, code: "${place.code}", types: [uint, ulong]}
        OpBitwiseXor: {like: xor, code: "${place.code}"}
        OpSDiv: {like: divide, code: "${place.code}", types: int}
        OpSRem: {like: remainder, code: "${place.code}", types: int}

  - <<: *structure
    name: spirv/memory
    description: Values pass unchanged through variables, aggregates, copies and pointer casts
    spec: SPIR-V 1.0, Memory Instructions; Composite Instructions
    with:
      <<: *depth
      widths: [1, 4]
      types: [ushort, ulong]
      instructions:
        OpVariable:
          like: divide-by-7
          code: |
            %seven = OpVariable %private_T Function %T_7
            %divisor = OpLoad %T %seven Volatile
            %r = OpUDiv %T %a %divisor
        lifetime:
          like: plus
          code: |
            %variable = OpVariable %private_T Function
            OpLifetimeStart %variable 0
            OpStore %variable %a
            %r = OpLoad %T %variable
            OpLifetimeStop %variable 0
        OpCopyMemory: {like: plus, code: OpCopyMemory %to %from}
        OpCopyMemorySized:
          like: plus
          code: |
            %end = OpPtrAccessChain %global_T %from %uint_1
            %first = OpConvertPtrToU %ulong %from
            %last = OpConvertPtrToU %ulong %end
            %size = OpISub %ulong %last %first
            OpCopyMemorySized %to %from %size
        OpConvertUToPtr:
          like: plus
          code: |
            %address = OpConvertPtrToU %ulong %from
            %again = OpConvertUToPtr %global_T %address
            %r = OpLoad %T %again Aligned|Nontemporal 2
        local-memory:
          like: plus
          code: |
            OpStore %scratch %a Volatile
            OpControlBarrier %uint_2 %uint_2 %uint_272
            %r = OpLoad %T %scratch Volatile
        nested-values:
          like: subtract
          code: |
            %array = OpTypeArray %T %uint_2
            %record = OpTypeStruct %uchar %array
            %blank = OpConstantNull %record
            %one = OpCompositeInsert %record %a %blank 1 1
            %two = OpCompositeInsert %record %b %one 1 0
            %x = OpCompositeExtract %T %two 1 1
            %y = OpCompositeExtract %T %two 1 0
            %r = OpISub %T %x %y
        OpAccessChain:
          like: subtract
          code: |
            %array = OpTypeArray %T %uint_2
            %record = OpTypeStruct %uchar %array
            %pointer = OpTypePointer Function %record
            %variable = OpVariable %pointer Function
            %first = OpAccessChain %private_T %variable %uint_1 %uint_0
            %second = OpInBoundsAccessChain %private_T %variable %uint_1 %uint_1
            OpStore %first %a
            OpStore %second %b
            %whole = OpLoad %record %variable
            %x = OpCompositeExtract %T %whole 1 0
            %y = OpCompositeExtract %T %whole 1 1
            %r = OpISub %T %x %y
        # Without padding the second member is one byte in.
        CPacked:
          like: divide-by-7
          code: |
            %record = OpTypeStruct %uchar %T
            OpDecorate %record CPacked
            %pointer = OpTypePointer Function %record
            %variable = OpVariable %pointer Function
            %member = OpInBoundsAccessChain %private_T %variable %uint_1
            %first = OpConvertPtrToU %ulong %variable
            %second = OpConvertPtrToU %ulong %member
            %offset = OpISub %ulong %second %first
            %tight = OpIEqual %bool %offset %ulong_1
            OpBranchConditional %tight %divide %join
            %divide = OpLabel
            %quotient = OpUDiv %T %a %T_7
            OpBranch %join
            %join = OpLabel
            %r = OpPhi %T %quotient %divide %T_ones %start
        constant-table:
          like: divide-by-7
          code: |
            %array = OpTypeArray %T %uint_3
            %values = OpConstantComposite %array %T_1 %T_null %T_7
            %pointer = OpTypePointer UniformConstant %array
            %table = OpVariable %pointer UniformConstant %values
            OpDecorate %table Constant
            %element = OpInBoundsAccessChain %constant_T %table %uint_2
            %divisor = OpLoad %T %element
            %r = OpUDiv %T %a %divisor
        pointer-parameter:
          like: plus
          code: |
            %callee = OpFunction %void DontInline %fn_void_global_T_global_T
            %target = OpFunctionParameter %global_T
            %origin = OpFunctionParameter %global_T
            %body = OpLabel
            %value = OpLoad %T %origin
            OpStore %target %value
            OpReturn
            OpFunctionEnd
            OpDecorate %target FuncParamAttr NoAlias
            OpDecorate %origin FuncParamAttr NoWrite
            OpDecorate %origin Alignment 2
            %done = OpFunctionCall %void %callee %to %from

  - <<: *structure
    name: spirv/generic-pointers
    description: A generic pointer reaches each address space, and is cast back
    spec: SPIR-V 1.0, Conversion Instructions
    requires: {features: [__opencl_c_generic_address_space]}
    with:
      <<: *depth
      types: uint
      instructions:
        OpPtrCastToGeneric:
          like: plus
          code: |
            %near = OpPtrCastToGeneric %generic_T %scratch
            %far = OpPtrCastToGeneric %generic_T %from
            OpStore %near %a
            %odd = OpBitwiseAnd %T %a %T_1
            %which = OpIEqual %bool %odd %T_1
            %either = OpSelect %generic_T %which %near %far
            %r = OpLoad %T %either
        OpGenericCastToPtr:
          like: plus
          code: |
            %any = OpPtrCastToGeneric %generic_T %from
            %again = OpGenericCastToPtr %global_T %any
            %r = OpLoad %T %again
        OpGenericCastToPtrExplicit:
          like: plus
          code: |
            %any = OpPtrCastToGeneric %generic_T %from
            %again = OpGenericCastToPtrExplicit %global_T %any CrossWorkgroup
            %r = OpLoad %T %again

  - <<: *structure
    name: spirv/atomics/${space.name}
    description: Each atomic instruction stores the new value, and gives the old one
    spec: SPIR-V 1.0, Atomic Instructions
    matrix: {space: [{name: global, place: "%to"}, {name: local, place: "%scratch"}]}
    with:
      <<: *depth
      types: [int, uint]
      instructions:
        OpAtomicIAdd: {like: add, code: *update, types: uint}
        OpAtomicISub: {like: subtract, code: *update, types: uint}
        OpAtomicAnd: {like: and, code: *update, types: uint}
        OpAtomicOr: {like: or, code: *update, types: uint}
        OpAtomicXor: {like: xor, code: *update, types: uint}
        OpAtomicUMin: {like: min, code: *update, types: uint}
        OpAtomicUMax: {like: max, code: *update, types: uint}
        OpAtomicSMin: {like: min, code: *update, types: int}
        OpAtomicSMax: {like: max, code: *update, types: int}
        OpAtomicIIncrement: {like: pre-increment, code: *step, types: uint}
        OpAtomicIDecrement: {like: pre-decrement, code: *step, types: uint}
        OpAtomicExchange:
          like: subtract
          types: uint
          code: |
            OpAtomicStore ${space.place} %uint_2 %uint_0 %a
            %old = OpAtomicExchange %T ${space.place} %uint_2 %uint_0 %b
            %new = OpLoad %T ${space.place}
            %r = OpISub %T %old %new
        # The exchange takes place just where the first is the smaller.
        OpAtomicCompareExchange:
          like: max
          types: uint
          code: |
            OpStore ${space.place} %a
            %smaller = OpExtInst %T %std u_min %a %b
            %old = OpAtomicCompareExchange %T ${space.place} %uint_2 %uint_0 %uint_0 %b %smaller
            %new = OpLoad %T ${space.place}
            %change = OpBitwiseXor %T %old %a
            %r = OpBitwiseXor %T %new %change

  - <<: *structure
    name: spirv/specialization
    description: The host sets constants of each type, and operations on them are folded afterwards
    spec: SPIR-V 1.0, Specialization; OpenCL API 3.0, Setting SPIR-V Specialization Constants
    requires: {opencl: "2.2"}
    with:
      <<: *depth
      widths: [1, 4]
      types: [uchar, ushort, uint, ulong, float, double]
      instructions:
        integer: {like: divide-by-7, code: "%r = OpUDiv %T %a %T_set7"}
        floating: {like: plus, types: [float, double], code: "%r = OpFMul %T %a %T_set1"}
        bool: {like: plus, types: uint, code: "%r = OpSelect %T %B_set1 %a %T_0"}
        default:
          like: divide-by-7
          types: uint
          code: |
            %seven = OpSpecConstantOp %T IAdd %T_3 %T_4
            %r = OpUDiv %T %a %seven
        arithmetic:
          like: divide-by-7
          types: [uint, ulong]
          code: |
            %fifteen = OpSpecConstantOp %T IMul %T_set3 %T_5
            %eight = OpSpecConstantOp %T ShiftLeftLogical %T_1 %T_set3
            %seven = OpSpecConstantOp %T ISub %fifteen %eight
            %r = OpUDiv %T %a %seven
        choice:
          like: divide-by-7
          types: uint
          code: |
            %large = OpSpecConstantOp %B UGreaterThan %T_set3 %T_2
            %seven = OpSpecConstantOp %T Select %large %T_7 %T_1
            %r = OpUDiv %T %a %seven

  - <<: *structure
    name: spirv/version-1.4
    description: What SPIR-V 1.4 added to selections, pointers, copies and arithmetic
    spec: SPIR-V 1.4, Changes
    with:
      <<: *depth
      version: "1.4"
      widths: [1, 4]
      types: int
      instructions:
        NoSignedWrap:
          like: add
          code: |
            %r = OpIAdd %T %a %b
            OpDecorate %r NoSignedWrap
        select-struct:
          like: plus
          code: |
            %record = OpTypeStruct %uchar %T
            %blank = OpConstantNull %record
            %filled = OpCompositeInsert %record %a %blank 1
            %chosen = OpSelect %record %bool_1 %filled %blank
            %r = OpCompositeExtract %T %chosen 1
        OpCopyLogical:
          like: plus
          code: |
            %record = OpTypeStruct %uchar %T
            %twin = OpTypeStruct %uchar %T
            %blank = OpConstantNull %record
            %filled = OpCompositeInsert %record %a %blank 1
            %copy = OpCopyLogical %twin %filled
            %r = OpCompositeExtract %T %copy 1
        OpPtrEqual:
          like: plus
          code: |
            %same = OpPtrEqual %bool %from %to
            %r = OpSelect %T %same %T_0 %a
        OpPtrNotEqual:
          like: plus
          code: |
            %different = OpPtrNotEqual %bool %from %to
            %r = OpSelect %T %different %a %T_0
        OpPtrDiff:
          like: plus
          code: |
            %next = OpPtrAccessChain %global_T %from %uint_1
            %distance = OpPtrDiff %ulong %next %from
            %adjacent = OpIEqual %bool %distance %ulong_1
            %r = OpSelect %T %adjacent %a %T_0

  - <<: *structure
    name: spirv/loops-in-${version}
    description: A module of each later version has the meaning of the first
    spec: OpenCL SPIR-V Environment 3.0, Supported SPIR-V Versions
    matrix: {version: ["1.1", "1.2", "1.3", "1.5", "1.6"]}
    with:
      <<: *depth
      version: $version
      types: uint
      instructions:
        Unroll: {like: popcount, code: *loop}
        DontInline: {like: subtract, code: *call}
