# Each instruction is held against the host's model of the OpenCL C operator or function after it.
define:
  depth: &depth
    widths: {smoke: [1, 4], exhaustive: [1, 2, 3, 4, 8, 16]}
    values: {smoke: 512, exhaustive: 16384}
    pack: {smoke: 128, exhaustive: 16}
  shift: &shift |
    %count = OpBitwiseAnd %T %b %T_mask
    %r = this %T %a %count
  negated: &negated |
    %opposite = this %B %a %b
    %is = OpLogicalNot %B %opposite
  on_truths: &on_truths |
    %x = OpINotEqual %B %a %T_0
    %y = OpINotEqual %B %b %T_null
    %is = this %B %x %y
  top_bits: &top_bits |
    %negative = OpSLessThan %B %a %T_0
    %is = this %bool %negative
  high_half: &high_half |
    %pair = OpTypeStruct %T %T
    %both = this %pair %a %b
    %r = OpCompositeExtract %T %both 1

cases:
  - &instructions
    name: spirv/basic
    description: A module of scalar and vector arithmetic builds, and computes what it says
    spec: SPIR-V 1.0, Instructions; OpenCL SPIR-V Environment 3.0
    probe: spirv-instructions
    with:
      <<: *depth
      types: [int, float]
      instructions:
        OpIAdd: {like: add, types: int}
        OpSDiv: {like: divide, types: int}
        OpSLessThan: {like: less, types: int}
        s_mul_hi: mul_hi
        OpFMul: {like: multiply, types: float}
        OpFOrdLessThan: isless
        floor:

  - <<: *instructions
    name: spirv/unsigned
    description: Arithmetic, bit and comparison instructions wrap and compare without a sign
    tier: nightly
    with:
      <<: *depth
      types: [uchar, ushort, uint, ulong]
      instructions:
        OpIAdd: add
        OpISub: subtract
        OpIMul: multiply
        OpUDiv: divide
        OpUMod: remainder
        OpBitwiseAnd: and
        OpBitwiseOr: or
        OpBitwiseXor: xor
        OpNot: complement
        OpBitCount: popcount
        OpShiftLeftLogical: {like: shift-left, code: *shift, types: [uint, ulong]}
        OpShiftRightLogical: {like: shift-right, code: *shift, types: [uint, ulong]}
        OpIEqual: equal
        OpINotEqual: not-equal
        OpULessThan: less
        OpULessThanEqual: less-equal
        OpUGreaterThan: greater
        OpUGreaterThanEqual: greater-equal

  - <<: *instructions
    name: spirv/signed
    description: The signed instructions read a sign into types that have none
    tier: nightly
    with:
      <<: *depth
      types: [char, short, int, long]
      instructions:
        OpSNegate: negate
        OpSDiv: divide
        OpSRem: remainder
        OpSMod: modulo
        OpShiftRightArithmetic: {like: shift-right, code: *shift, types: [int, long]}
        OpSLessThan: less
        OpSLessThanEqual: less-equal
        OpSGreaterThan: greater
        OpSGreaterThanEqual: greater-equal

  - <<: *instructions
    name: spirv/floating
    description: Floating-point arithmetic, classes, and ordered and unordered comparisons
    tier: nightly
    with:
      <<: *depth
      types: [half, float, double]
      instructions:
        OpFAdd: add
        OpFSub: subtract
        OpFMul: multiply
        OpFDiv: divide
        OpFNegate: negate
        OpVectorTimesScalar: {like: multiply, overload: 1}
        OpIsNan: isnan
        OpIsInf: isinf
        OpIsFinite: isfinite
        OpIsNormal: isnormal
        OpSignBitSet: signbit
        OpLessOrGreater: islessgreater
        OpOrdered: isordered
        OpUnordered: isunordered
        OpFOrdEqual: isequal
        OpFOrdNotEqual: islessgreater
        OpFOrdLessThan: isless
        OpFOrdLessThanEqual: islessequal
        OpFOrdGreaterThan: isgreater
        OpFOrdGreaterThanEqual: isgreaterequal
        OpFUnordNotEqual: isnotequal
        OpFUnordEqual: {like: islessgreater, code: *negated}
        OpFUnordLessThan: {like: isgreaterequal, code: *negated}
        OpFUnordLessThanEqual: {like: isgreater, code: *negated}
        OpFUnordGreaterThan: {like: islessequal, code: *negated}
        OpFUnordGreaterThanEqual: {like: isless, code: *negated}

  - <<: *instructions
    name: spirv/logical
    description: Scalars and vectors of bool combine and select
    tier: nightly
    with:
      <<: *depth
      types: int
      instructions:
        OpLogicalAnd: {like: logical-and, code: *on_truths}
        OpLogicalOr: {like: logical-or, code: *on_truths}
        OpLogicalEqual:
          like: equal
          code: &both_orders |
            %x = OpSLessThan %B %a %b
            %y = OpSGreaterThan %B %a %b
            %is = this %B %x %y
        OpLogicalNotEqual: {like: not-equal, code: *both_orders}
        OpSelect:
          like: max
          code: |
            %less = OpSLessThan %B %a %b
            %r = OpSelect %T %less %b %a

  - <<: *instructions
    name: spirv/extended-arithmetic
    description: Carries, borrows and high halves come as the second member of a struct
    tier: nightly
    with:
      <<: *depth
      types: [int, uint, ulong]
      instructions:
        OpUMulExtended: {like: mul_hi, code: *high_half, types: [uint, ulong]}
        OpSMulExtended: {like: mul_hi, code: *high_half, types: int}
        OpIAddCarry:
          like: add_sat
          types: [uint, ulong]
          code: |
            %pair = OpTypeStruct %T %T
            %both = OpIAddCarry %pair %a %b
            %sum = OpCompositeExtract %T %both 0
            %carry = OpCompositeExtract %T %both 1
            %fill = OpSNegate %T %carry
            %r = OpBitwiseOr %T %sum %fill
        OpISubBorrow:
          like: sub_sat
          types: [uint, ulong]
          code: |
            %pair = OpTypeStruct %T %T
            %both = OpISubBorrow %pair %a %b
            %difference = OpCompositeExtract %T %both 0
            %borrow = OpCompositeExtract %T %both 1
            %keep = OpISub %T %borrow %T_1
            %r = OpBitwiseAnd %T %difference %keep

  - <<: *instructions
    name: spirv/vectors
    description: Instructions that work across the lanes of a vector
    tier: nightly
    with:
      <<: *depth
      widths: [4]
      types: [char, int, float, double]
      instructions:
        OpAny: {like: any, code: *top_bits}
        OpAll: {like: all, code: *top_bits}
        OpDot: {like: dot, types: [float, double]}
        OpVectorShuffle: {like: odd, code: "%r = OpVectorShuffle %R %a %a 1 7"}
        undefined-lane:
          like: hi
          code: |
            %nothing = OpUndef %T
            %some = OpVectorShuffle %T %nothing %a 6 4294967295 7 0
            %r = OpVectorShuffle %R %some %some 0 2
        OpCompositeConstruct:
          like: even
          code: |
            %x = OpCompositeExtract %S %a 0
            %z = OpCompositeExtract %S %a 2
            %r = OpCompositeConstruct %R %x %z
        OpCompositeInsert:
          like: lo
          code: |
            %y = OpCompositeExtract %S %a 1
            %evens = OpVectorShuffle %R %a %a 0 2
            %r = OpCompositeInsert %R %y %evens 1
        dynamic-lanes:
          like: plus
          types: int
          code: |
            %first = OpCompositeExtract %S %a 0
            %lane = OpBitwiseAnd %S %first %S_3
            %kept = OpVectorExtractDynamic %S %a %lane
            %spoilt = OpNot %S %kept
            %changed = OpVectorInsertDynamic %T %a %spoilt %lane
            %flipped = OpVectorInsertDynamic %T %T_null %S_ones %lane
            %r = OpBitwiseXor %T %changed %flipped
        shuffle: {overload: 2}
        shuffle2: {overload: 1}
        vloadn:
          like: plus
          code: |
            %first = OpBitcast %global_S %from
            %r = OpExtInst %T %std vloadn %ulong_0 %first lanes
        vstoren:
          like: plus
          code: |
            %first = OpBitcast %global_S %to
            %done = OpExtInst %void %std vstoren %a %ulong_0 %first

  - <<: *instructions
    name: spirv/odd-widths
    description: Vectors of 2, 3, 8 and 16 lanes load, compute and store
    tier: nightly
    with:
      <<: *depth
      widths: [2, 3, 8, 16]
      types: [uchar, ulong, float]
      instructions:
        OpIMul: {like: multiply, types: [uchar, ulong]}
        OpULessThan: {like: less, types: [uchar, ulong]}
        OpFSub: {like: subtract, types: float}
        OpIsNan: isnan
        bitselect:

  - &standard
    name: spirv/std/unsigned
    description: The unsigned integer instructions of OpenCL.std
    spec: OpenCL Extended Instruction Set 1.0
    tier: nightly
    probe: spirv-instructions
    with:
      <<: *depth
      types: {smoke: [uchar, uint], exhaustive: [uchar, ushort, uint, ulong]}
      instructions:
        {u_abs: abs, u_abs_diff: abs_diff, u_add_sat: add_sat, u_sub_sat: sub_sat, u_hadd: hadd,
         u_rhadd: rhadd, u_clamp: clamp, u_max: max, u_min: min, u_mul_hi: mul_hi,
         u_mad_hi: mad_hi, u_mad_sat: mad_sat, u_mul24: mul24, u_mad24: mad24,
         u_upsample: upsample, clz: clz, ctz: ctz, popcount: popcount, rotate: rotate,
         select: select, bitselect: bitselect}

  - <<: *standard
    name: spirv/std/signed
    description: The signed integer instructions of OpenCL.std
    with:
      <<: *depth
      types: {smoke: [int, long], exhaustive: [char, short, int, long]}
      instructions:
        {s_abs: abs, s_abs_diff: abs_diff, s_add_sat: add_sat, s_sub_sat: sub_sat, s_hadd: hadd,
         s_rhadd: rhadd, s_clamp: clamp, s_max: max, s_min: min, s_mul_hi: mul_hi,
         s_mad_hi: mad_hi, s_mad_sat: mad_sat, s_mul24: mul24, s_mad24: mad24,
         s_upsample: upsample}

  - <<: *standard
    name: spirv/std/common
    description: The common and geometric instructions of OpenCL.std
    with:
      <<: *depth
      types: {smoke: float, exhaustive: [float, double]}
      instructions:
        {fclamp: clamp, fmax_common: max, fmin_common: min, degrees, radians, step, sign, mix,
         smoothstep, cross, length, distance, normalize, fast_length, fast_distance,
         fast_normalize}

  - <<: *standard
    name: spirv/std/math
    description: Each math instruction of OpenCL.std is the function that it names
    with:
      <<: *depth
      widths: {smoke: [1], exhaustive: [1, 4]}
      types: {smoke: float, exhaustive: [float, double]}
      instructions:
        {acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, ceil, copysign, cos, cosh, erf, erfc,
         exp, exp2, exp10, expm1, fabs, fdim, floor, fmax, fmin, fmod, hypot, log, log2, log10,
         log1p, logb, pow, remainder, rint, round, rsqrt, sin, sinh, sqrt, tan, tanh, tgamma, trunc}

  - &conversions
    name: spirv/convert/integers
    description: Integers are cut or extended, or saturate by instruction or by decoration
    spec: SPIR-V 1.0, Conversion Instructions; OpenCL SPIR-V Environment 3.0, Rounding Modes
    tier: nightly
    probe: builtin-conversions
    with:
      <<: &converting
        <<: *depth
        spirv: "1.0"
        widths: {smoke: [1], exhaustive: [1, 3, 16]}
        styles: [convert, saturate]
      types: &some {smoke: [char, ushort, int, ulong],
                    exhaustive: [char, uchar, short, ushort, int, uint, long, ulong]}
      to: {smoke: [uchar, short, uint, long],
           exhaustive: [char, uchar, short, ushort, int, uint, long, ulong]}

  - <<: *conversions
    name: spirv/convert/to-integer
    description: FPRoundingMode and SaturatedConversion steer a conversion to an integer
    with:
      <<: *converting
      types: {smoke: [float], exhaustive: [half, float, double]}
      to: *some
      rounding: &modes [default, rte, rtz, rtp, rtn]

  - <<: *conversions
    name: spirv/convert/to-floating
    description: FPRoundingMode steers a conversion to floating point
    with:
      <<: *converting
      types: [int, uint, float, double]
      to: [half, float]
      rounding: *modes
