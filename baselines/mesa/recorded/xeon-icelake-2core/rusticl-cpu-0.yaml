# Written by `clgate accept`, which replaces this file. Do not edit.
schema: 1
machine: xeon-icelake-2core
device:
  key: rusticl/cpu/0
  vendor: mesa
  family: rusticl
  type: cpu
  name: llvmpipe (LLVM 15.0.6, 256 bits)
  opencl_version: OpenCL 3.0
  driver_version: 22.3.6
  identity: 625470e59458971f
  os_kernel: 7.3.0-fc-v793
  libraries:
    libclang-cpp.so.15: 39c79f164f1c90a9
    libLLVM-15.so.1: 6298b5bfd72b2d7d
    libLLVMSPIRVLib.so.15: 81d7909bc5642946
    libRusticlOpenCL.so.1.0.0: 82d2ea752593ab48
    libbsd.so.0.11.7: 2ebe1b655ce1c244
    libdrm.so.2.4.0: f34df035d01a2ef7
    libdrm_nouveau.so.2.0.0: 4d31cd29d93d3f2f
    libedit.so.2.0.70: e7a4bcbc44d9ebaa
    libexpat.so.1.8.10: 2057a3985f4e4f1c
    libffi.so.8.1.2: 356ba9c78cf9b20c
    libgcc_s.so.1: 1ea823a7522231cb
    libicudata.so.72.1: 4f5ddf08752edbad
    libicuuc.so.72.1: e81f8e7e131a1b22
    liblzma.so.5.4.1: b6e7ea5f85c8da2c
    libmd.so.0.0.5: 99507ed627fedbd9
    libsensors.so.5.0.0: 8ccd038b0a2981d5
    libstdc++.so.6.0.30: ca91b4ebf3cfc477
    libtinfo.so.6.4: f6e1cc6a94ee0785
    libxml2.so.2.9.14: 1400f802da1a1f1b
    libz.so.1.2.13: 6e0732928fae963a
    libz3.so.4: 01c6b09bfa2c1330
    libzstd.so.1.5.4: 8978d5eaeeee449d
  extensions:
  - cl_khr_3d_image_writes
  - cl_khr_byte_addressable_store
  - cl_khr_global_int32_base_atomics
  - cl_khr_global_int32_extended_atomics
  - cl_khr_local_int32_base_atomics
  - cl_khr_local_int32_extended_atomics
  features:
  - __opencl_c_3d_image_writes
  - __opencl_c_images
  - __opencl_c_int64
files:
  '@suite/builtins/conversions.yaml':
    builtins/convert/casts:
      hash: 0379d2b43e6c1ff6
      tier: nightly
      not_passing:
        cast_char/double: skip
        cast_char/half: skip
        cast_double/char: skip
        cast_double/double: skip
        cast_double/float: skip
        cast_double/half: skip
        cast_double/int: skip
        cast_double/long: skip
        cast_double/short: skip
        cast_double/uchar: skip
        cast_double/uint: skip
        cast_double/ulong: skip
        cast_double/ushort: skip
        cast_float/double: skip
        cast_float/half: skip
        cast_half/char: skip
        cast_half/double: skip
        cast_half/float: skip
        cast_half/half: skip
        cast_half/int: skip
        cast_half/long: skip
        cast_half/short: skip
        cast_half/uchar: skip
        cast_half/uint: skip
        cast_half/ulong: skip
        cast_half/ushort: skip
        cast_int/double: skip
        cast_int/half: skip
        cast_long/double: skip
        cast_long/half: skip
        cast_short/double: skip
        cast_short/half: skip
        cast_uchar/double: skip
        cast_uchar/half: skip
        cast_uint/double: skip
        cast_uint/half: skip
        cast_ulong/double: skip
        cast_ulong/half: skip
        cast_ushort/double: skip
        cast_ushort/half: skip
      checks:
      - [cast_char/char, cast_char/double, cast_char/float, cast_char/half, cast_char/int]
      - [cast_char/long, cast_char/short, cast_char/uchar, cast_char/uint, cast_char/ulong]
      - [cast_char/ushort, cast_double/char, cast_double/double, cast_double/float]
      - [cast_double/half, cast_double/int, cast_double/long, cast_double/short, cast_double/uchar]
      - [cast_double/uint, cast_double/ulong, cast_double/ushort, cast_float/char]
      - [cast_float/double, cast_float/float, cast_float/half, cast_float/int, cast_float/long]
      - [cast_float/short, cast_float/uchar, cast_float/uint, cast_float/ulong, cast_float/ushort]
      - [cast_half/char, cast_half/double, cast_half/float, cast_half/half, cast_half/int]
      - [cast_half/long, cast_half/short, cast_half/uchar, cast_half/uint, cast_half/ulong]
      - [cast_half/ushort, cast_int/char, cast_int/double, cast_int/float, cast_int/half]
      - [cast_int/int, cast_int/long, cast_int/short, cast_int/uchar, cast_int/uint, cast_int/ulong]
      - [cast_int/ushort, cast_long/char, cast_long/double, cast_long/float, cast_long/half]
      - [cast_long/int, cast_long/long, cast_long/short, cast_long/uchar, cast_long/uint]
      - [cast_long/ulong, cast_long/ushort, cast_short/char, cast_short/double, cast_short/float]
      - [cast_short/half, cast_short/int, cast_short/long, cast_short/short, cast_short/uchar]
      - [cast_short/uint, cast_short/ulong, cast_short/ushort, cast_uchar/char, cast_uchar/double]
      - [cast_uchar/float, cast_uchar/half, cast_uchar/int, cast_uchar/long, cast_uchar/short]
      - [cast_uchar/uchar, cast_uchar/uint, cast_uchar/ulong, cast_uchar/ushort, cast_uint/char]
      - [cast_uint/double, cast_uint/float, cast_uint/half, cast_uint/int, cast_uint/long]
      - [cast_uint/short, cast_uint/uchar, cast_uint/uint, cast_uint/ulong, cast_uint/ushort]
      - [cast_ulong/char, cast_ulong/double, cast_ulong/float, cast_ulong/half, cast_ulong/int]
      - [cast_ulong/long, cast_ulong/short, cast_ulong/uchar, cast_ulong/uint, cast_ulong/ulong]
      - [cast_ulong/ushort, cast_ushort/char, cast_ushort/double, cast_ushort/float]
      - [cast_ushort/half, cast_ushort/int, cast_ushort/long, cast_ushort/short, cast_ushort/uchar]
      - [cast_ushort/uint, cast_ushort/ulong, cast_ushort/ushort]
    builtins/convert/integers/char:
      hash: 95e628c7e1541ce6
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/int:
      hash: b741d857a8e44a2e
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/long:
      hash: 9872d830049668ba
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/short:
      hash: 34d36b2ebbb140b1
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/uchar:
      hash: 4865cdc950f092b9
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/uint:
      hash: 12ead35274203ca7
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/ulong:
      hash: 5def14fdc7b18a06
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/integers/ushort:
      hash: 1ded1630b788d697
      tier: nightly
      checks:
      - [convert_char, convert_char_sat, convert_int, convert_int_sat, convert_long]
      - [convert_long_sat, convert_short, convert_short_sat, convert_uchar, convert_uchar_sat]
      - [convert_uint, convert_uint_sat, convert_ulong, convert_ulong_sat, convert_ushort]
      - [convert_ushort_sat]
    builtins/convert/reinterpret:
      hash: cf5ed284b7854697
      tier: nightly
      not_passing:
        as_double/double: skip
        as_double/long: skip
        as_double/ulong: skip
        as_half/half: skip
        as_half/short: skip
        as_half/ushort: skip
        as_long/double: skip
        as_short/half: skip
        as_ulong/double: skip
        as_ushort/half: skip
      checks:
      - [as_char/char, as_char/uchar, as_double/double, as_double/long, as_double/ulong]
      - [as_float/float, as_float/int, as_float/uint, as_half/half, as_half/short, as_half/ushort]
      - [as_int/float, as_int/int, as_int/uint, as_long/double, as_long/long, as_long/ulong]
      - [as_short/half, as_short/short, as_short/ushort, as_uchar/char, as_uchar/uchar]
      - [as_uint/float, as_uint/int, as_uint/uint, as_ulong/double, as_ulong/long, as_ulong/ulong]
      - [as_ushort/half, as_ushort/short, as_ushort/ushort]
    builtins/convert/to-double:
      hash: 25d368ef6c1daa11
      tier: nightly
      not_passing:
        convert_double/char: skip
        convert_double/double: skip
        convert_double/float: skip
        convert_double/half: skip
        convert_double/int: skip
        convert_double/long: skip
        convert_double/short: skip
        convert_double/uchar: skip
        convert_double/uint: skip
        convert_double/ulong: skip
        convert_double/ushort: skip
        convert_double_rte/char: skip
        convert_double_rte/double: skip
        convert_double_rte/float: skip
        convert_double_rte/half: skip
        convert_double_rte/int: skip
        convert_double_rte/long: skip
        convert_double_rte/short: skip
        convert_double_rte/uchar: skip
        convert_double_rte/uint: skip
        convert_double_rte/ulong: skip
        convert_double_rte/ushort: skip
        convert_double_rtn/char: skip
        convert_double_rtn/double: skip
        convert_double_rtn/float: skip
        convert_double_rtn/half: skip
        convert_double_rtn/int: skip
        convert_double_rtn/long: skip
        convert_double_rtn/short: skip
        convert_double_rtn/uchar: skip
        convert_double_rtn/uint: skip
        convert_double_rtn/ulong: skip
        convert_double_rtn/ushort: skip
        convert_double_rtp/char: skip
        convert_double_rtp/double: skip
        convert_double_rtp/float: skip
        convert_double_rtp/half: skip
        convert_double_rtp/int: skip
        convert_double_rtp/long: skip
        convert_double_rtp/short: skip
        convert_double_rtp/uchar: skip
        convert_double_rtp/uint: skip
        convert_double_rtp/ulong: skip
        convert_double_rtp/ushort: skip
        convert_double_rtz/char: skip
        convert_double_rtz/double: skip
        convert_double_rtz/float: skip
        convert_double_rtz/half: skip
        convert_double_rtz/int: skip
        convert_double_rtz/long: skip
        convert_double_rtz/short: skip
        convert_double_rtz/uchar: skip
        convert_double_rtz/uint: skip
        convert_double_rtz/ulong: skip
        convert_double_rtz/ushort: skip
      checks:
      - [convert_double/char, convert_double/double, convert_double/float, convert_double/half]
      - [convert_double/int, convert_double/long, convert_double/short, convert_double/uchar]
      - [convert_double/uint, convert_double/ulong, convert_double/ushort, convert_double_rte/char]
      - [convert_double_rte/double, convert_double_rte/float, convert_double_rte/half]
      - [convert_double_rte/int, convert_double_rte/long, convert_double_rte/short]
      - [convert_double_rte/uchar, convert_double_rte/uint, convert_double_rte/ulong]
      - [convert_double_rte/ushort, convert_double_rtn/char, convert_double_rtn/double]
      - [convert_double_rtn/float, convert_double_rtn/half, convert_double_rtn/int]
      - [convert_double_rtn/long, convert_double_rtn/short, convert_double_rtn/uchar]
      - [convert_double_rtn/uint, convert_double_rtn/ulong, convert_double_rtn/ushort]
      - [convert_double_rtp/char, convert_double_rtp/double, convert_double_rtp/float]
      - [convert_double_rtp/half, convert_double_rtp/int, convert_double_rtp/long]
      - [convert_double_rtp/short, convert_double_rtp/uchar, convert_double_rtp/uint]
      - [convert_double_rtp/ulong, convert_double_rtp/ushort, convert_double_rtz/char]
      - [convert_double_rtz/double, convert_double_rtz/float, convert_double_rtz/half]
      - [convert_double_rtz/int, convert_double_rtz/long, convert_double_rtz/short]
      - [convert_double_rtz/uchar, convert_double_rtz/uint, convert_double_rtz/ulong]
      - [convert_double_rtz/ushort]
    builtins/convert/to-float:
      hash: 94d93879b9a6a7d0
      tier: nightly
      not_passing:
        convert_float/double: skip
        convert_float/half: skip
        convert_float_rte/double: skip
        convert_float_rte/half: skip
        convert_float_rtn/double: skip
        convert_float_rtn/half: skip
        convert_float_rtp/double: skip
        convert_float_rtp/half: skip
        convert_float_rtz/double: skip
        convert_float_rtz/half: skip
      checks:
      - [convert_float/char, convert_float/double, convert_float/float, convert_float/half]
      - [convert_float/int, convert_float/long, convert_float/short, convert_float/uchar]
      - [convert_float/uint, convert_float/ulong, convert_float/ushort, convert_float_rte/char]
      - [convert_float_rte/double, convert_float_rte/float, convert_float_rte/half]
      - [convert_float_rte/int, convert_float_rte/long, convert_float_rte/short]
      - [convert_float_rte/uchar, convert_float_rte/uint, convert_float_rte/ulong]
      - [convert_float_rte/ushort, convert_float_rtn/char, convert_float_rtn/double]
      - [convert_float_rtn/float, convert_float_rtn/half, convert_float_rtn/int]
      - [convert_float_rtn/long, convert_float_rtn/short, convert_float_rtn/uchar]
      - [convert_float_rtn/uint, convert_float_rtn/ulong, convert_float_rtn/ushort]
      - [convert_float_rtp/char, convert_float_rtp/double, convert_float_rtp/float]
      - [convert_float_rtp/half, convert_float_rtp/int, convert_float_rtp/long]
      - [convert_float_rtp/short, convert_float_rtp/uchar, convert_float_rtp/uint]
      - [convert_float_rtp/ulong, convert_float_rtp/ushort, convert_float_rtz/char]
      - [convert_float_rtz/double, convert_float_rtz/float, convert_float_rtz/half]
      - [convert_float_rtz/int, convert_float_rtz/long, convert_float_rtz/short]
      - [convert_float_rtz/uchar, convert_float_rtz/uint, convert_float_rtz/ulong]
      - [convert_float_rtz/ushort]
    builtins/convert/to-half:
      hash: ed13b1eb6316bbc1
      tier: nightly
      not_passing:
        convert_half/char: skip
        convert_half/double: skip
        convert_half/float: skip
        convert_half/half: skip
        convert_half/int: skip
        convert_half/long: skip
        convert_half/short: skip
        convert_half/uchar: skip
        convert_half/uint: skip
        convert_half/ulong: skip
        convert_half/ushort: skip
        convert_half_rte/char: skip
        convert_half_rte/double: skip
        convert_half_rte/float: skip
        convert_half_rte/half: skip
        convert_half_rte/int: skip
        convert_half_rte/long: skip
        convert_half_rte/short: skip
        convert_half_rte/uchar: skip
        convert_half_rte/uint: skip
        convert_half_rte/ulong: skip
        convert_half_rte/ushort: skip
        convert_half_rtn/char: skip
        convert_half_rtn/double: skip
        convert_half_rtn/float: skip
        convert_half_rtn/half: skip
        convert_half_rtn/int: skip
        convert_half_rtn/long: skip
        convert_half_rtn/short: skip
        convert_half_rtn/uchar: skip
        convert_half_rtn/uint: skip
        convert_half_rtn/ulong: skip
        convert_half_rtn/ushort: skip
        convert_half_rtp/char: skip
        convert_half_rtp/double: skip
        convert_half_rtp/float: skip
        convert_half_rtp/half: skip
        convert_half_rtp/int: skip
        convert_half_rtp/long: skip
        convert_half_rtp/short: skip
        convert_half_rtp/uchar: skip
        convert_half_rtp/uint: skip
        convert_half_rtp/ulong: skip
        convert_half_rtp/ushort: skip
        convert_half_rtz/char: skip
        convert_half_rtz/double: skip
        convert_half_rtz/float: skip
        convert_half_rtz/half: skip
        convert_half_rtz/int: skip
        convert_half_rtz/long: skip
        convert_half_rtz/short: skip
        convert_half_rtz/uchar: skip
        convert_half_rtz/uint: skip
        convert_half_rtz/ulong: skip
        convert_half_rtz/ushort: skip
      checks:
      - [convert_half/char, convert_half/double, convert_half/float, convert_half/half]
      - [convert_half/int, convert_half/long, convert_half/short, convert_half/uchar]
      - [convert_half/uint, convert_half/ulong, convert_half/ushort, convert_half_rte/char]
      - [convert_half_rte/double, convert_half_rte/float, convert_half_rte/half]
      - [convert_half_rte/int, convert_half_rte/long, convert_half_rte/short]
      - [convert_half_rte/uchar, convert_half_rte/uint, convert_half_rte/ulong]
      - [convert_half_rte/ushort, convert_half_rtn/char, convert_half_rtn/double]
      - [convert_half_rtn/float, convert_half_rtn/half, convert_half_rtn/int, convert_half_rtn/long]
      - [convert_half_rtn/short, convert_half_rtn/uchar, convert_half_rtn/uint]
      - [convert_half_rtn/ulong, convert_half_rtn/ushort, convert_half_rtp/char]
      - [convert_half_rtp/double, convert_half_rtp/float, convert_half_rtp/half]
      - [convert_half_rtp/int, convert_half_rtp/long, convert_half_rtp/short]
      - [convert_half_rtp/uchar, convert_half_rtp/uint, convert_half_rtp/ulong]
      - [convert_half_rtp/ushort, convert_half_rtz/char, convert_half_rtz/double]
      - [convert_half_rtz/float, convert_half_rtz/half, convert_half_rtz/int, convert_half_rtz/long]
      - [convert_half_rtz/short, convert_half_rtz/uchar, convert_half_rtz/uint]
      - [convert_half_rtz/ulong, convert_half_rtz/ushort]
    builtins/convert/to-integer/double:
      hash: 22763a2ba421f0bd
      tier: nightly
      not_passing:
        convert_char: skip
        convert_char_rte: skip
        convert_char_rtn: skip
        convert_char_rtp: skip
        convert_char_rtz: skip
        convert_char_sat: skip
        convert_char_sat_rte: skip
        convert_char_sat_rtn: skip
        convert_char_sat_rtp: skip
        convert_char_sat_rtz: skip
        convert_int: skip
        convert_int_rte: skip
        convert_int_rtn: skip
        convert_int_rtp: skip
        convert_int_rtz: skip
        convert_int_sat: skip
        convert_int_sat_rte: skip
        convert_int_sat_rtn: skip
        convert_int_sat_rtp: skip
        convert_int_sat_rtz: skip
        convert_long: skip
        convert_long_rte: skip
        convert_long_rtn: skip
        convert_long_rtp: skip
        convert_long_rtz: skip
        convert_long_sat: skip
        convert_long_sat_rte: skip
        convert_long_sat_rtn: skip
        convert_long_sat_rtp: skip
        convert_long_sat_rtz: skip
        convert_short: skip
        convert_short_rte: skip
        convert_short_rtn: skip
        convert_short_rtp: skip
        convert_short_rtz: skip
        convert_short_sat: skip
        convert_short_sat_rte: skip
        convert_short_sat_rtn: skip
        convert_short_sat_rtp: skip
        convert_short_sat_rtz: skip
        convert_uchar: skip
        convert_uchar_rte: skip
        convert_uchar_rtn: skip
        convert_uchar_rtp: skip
        convert_uchar_rtz: skip
        convert_uchar_sat: skip
        convert_uchar_sat_rte: skip
        convert_uchar_sat_rtn: skip
        convert_uchar_sat_rtp: skip
        convert_uchar_sat_rtz: skip
        convert_uint: skip
        convert_uint_rte: skip
        convert_uint_rtn: skip
        convert_uint_rtp: skip
        convert_uint_rtz: skip
        convert_uint_sat: skip
        convert_uint_sat_rte: skip
        convert_uint_sat_rtn: skip
        convert_uint_sat_rtp: skip
        convert_uint_sat_rtz: skip
        convert_ulong: skip
        convert_ulong_rte: skip
        convert_ulong_rtn: skip
        convert_ulong_rtp: skip
        convert_ulong_rtz: skip
        convert_ulong_sat: skip
        convert_ulong_sat_rte: skip
        convert_ulong_sat_rtn: skip
        convert_ulong_sat_rtp: skip
        convert_ulong_sat_rtz: skip
        convert_ushort: skip
        convert_ushort_rte: skip
        convert_ushort_rtn: skip
        convert_ushort_rtp: skip
        convert_ushort_rtz: skip
        convert_ushort_sat: skip
        convert_ushort_sat_rte: skip
        convert_ushort_sat_rtn: skip
        convert_ushort_sat_rtp: skip
        convert_ushort_sat_rtz: skip
      checks:
      - [convert_char, convert_char_rte, convert_char_rtn, convert_char_rtp, convert_char_rtz]
      - [convert_char_sat, convert_char_sat_rte, convert_char_sat_rtn, convert_char_sat_rtp]
      - [convert_char_sat_rtz, convert_int, convert_int_rte, convert_int_rtn, convert_int_rtp]
      - [convert_int_rtz, convert_int_sat, convert_int_sat_rte, convert_int_sat_rtn]
      - [convert_int_sat_rtp, convert_int_sat_rtz, convert_long, convert_long_rte, convert_long_rtn]
      - [convert_long_rtp, convert_long_rtz, convert_long_sat, convert_long_sat_rte]
      - [convert_long_sat_rtn, convert_long_sat_rtp, convert_long_sat_rtz, convert_short]
      - [convert_short_rte, convert_short_rtn, convert_short_rtp, convert_short_rtz]
      - [convert_short_sat, convert_short_sat_rte, convert_short_sat_rtn, convert_short_sat_rtp]
      - [convert_short_sat_rtz, convert_uchar, convert_uchar_rte, convert_uchar_rtn]
      - [convert_uchar_rtp, convert_uchar_rtz, convert_uchar_sat, convert_uchar_sat_rte]
      - [convert_uchar_sat_rtn, convert_uchar_sat_rtp, convert_uchar_sat_rtz, convert_uint]
      - [convert_uint_rte, convert_uint_rtn, convert_uint_rtp, convert_uint_rtz, convert_uint_sat]
      - [convert_uint_sat_rte, convert_uint_sat_rtn, convert_uint_sat_rtp, convert_uint_sat_rtz]
      - [convert_ulong, convert_ulong_rte, convert_ulong_rtn, convert_ulong_rtp, convert_ulong_rtz]
      - [convert_ulong_sat, convert_ulong_sat_rte, convert_ulong_sat_rtn, convert_ulong_sat_rtp]
      - [convert_ulong_sat_rtz, convert_ushort, convert_ushort_rte, convert_ushort_rtn]
      - [convert_ushort_rtp, convert_ushort_rtz, convert_ushort_sat, convert_ushort_sat_rte]
      - [convert_ushort_sat_rtn, convert_ushort_sat_rtp, convert_ushort_sat_rtz]
    builtins/convert/to-integer/float:
      hash: 9f880ebc79a98bb5
      tier: nightly
      not_passing:
        convert_int_sat: {status: fail, wrong: 86}
        convert_int_sat_rte: {status: fail, wrong: 108}
        convert_int_sat_rtn: {status: fail, wrong: 92}
        convert_int_sat_rtp: {status: fail, wrong: 95}
        convert_int_sat_rtz: {status: fail, wrong: 125}
        convert_long_sat: {status: fail, wrong: 102}
        convert_long_sat_rte: {status: fail, wrong: 108}
        convert_long_sat_rtn: {status: fail, wrong: 101}
        convert_long_sat_rtp: {status: fail, wrong: 101}
        convert_long_sat_rtz: {status: fail, wrong: 95}
        convert_uint_sat: {status: fail, wrong: 96}
        convert_uint_sat_rte: {status: fail, wrong: 93}
        convert_uint_sat_rtn: {status: fail, wrong: 106}
        convert_uint_sat_rtp: {status: fail, wrong: 76}
        convert_uint_sat_rtz: {status: fail, wrong: 97}
        convert_ulong_sat: {status: fail, wrong: 98}
        convert_ulong_sat_rte: {status: fail, wrong: 106}
        convert_ulong_sat_rtn: {status: fail, wrong: 112}
        convert_ulong_sat_rtp: {status: fail, wrong: 98}
        convert_ulong_sat_rtz: {status: fail, wrong: 106}
      checks:
      - [convert_char, convert_char_rte, convert_char_rtn, convert_char_rtp, convert_char_rtz]
      - [convert_char_sat, convert_char_sat_rte, convert_char_sat_rtn, convert_char_sat_rtp]
      - [convert_char_sat_rtz, convert_int, convert_int_rte, convert_int_rtn, convert_int_rtp]
      - [convert_int_rtz, convert_int_sat, convert_int_sat_rte, convert_int_sat_rtn]
      - [convert_int_sat_rtp, convert_int_sat_rtz, convert_long, convert_long_rte, convert_long_rtn]
      - [convert_long_rtp, convert_long_rtz, convert_long_sat, convert_long_sat_rte]
      - [convert_long_sat_rtn, convert_long_sat_rtp, convert_long_sat_rtz, convert_short]
      - [convert_short_rte, convert_short_rtn, convert_short_rtp, convert_short_rtz]
      - [convert_short_sat, convert_short_sat_rte, convert_short_sat_rtn, convert_short_sat_rtp]
      - [convert_short_sat_rtz, convert_uchar, convert_uchar_rte, convert_uchar_rtn]
      - [convert_uchar_rtp, convert_uchar_rtz, convert_uchar_sat, convert_uchar_sat_rte]
      - [convert_uchar_sat_rtn, convert_uchar_sat_rtp, convert_uchar_sat_rtz, convert_uint]
      - [convert_uint_rte, convert_uint_rtn, convert_uint_rtp, convert_uint_rtz, convert_uint_sat]
      - [convert_uint_sat_rte, convert_uint_sat_rtn, convert_uint_sat_rtp, convert_uint_sat_rtz]
      - [convert_ulong, convert_ulong_rte, convert_ulong_rtn, convert_ulong_rtp, convert_ulong_rtz]
      - [convert_ulong_sat, convert_ulong_sat_rte, convert_ulong_sat_rtn, convert_ulong_sat_rtp]
      - [convert_ulong_sat_rtz, convert_ushort, convert_ushort_rte, convert_ushort_rtn]
      - [convert_ushort_rtp, convert_ushort_rtz, convert_ushort_sat, convert_ushort_sat_rte]
      - [convert_ushort_sat_rtn, convert_ushort_sat_rtp, convert_ushort_sat_rtz]
    builtins/convert/to-integer/half:
      hash: df8bfa102dd0393e
      tier: nightly
      not_passing:
        convert_char: skip
        convert_char_rte: skip
        convert_char_rtn: skip
        convert_char_rtp: skip
        convert_char_rtz: skip
        convert_char_sat: skip
        convert_char_sat_rte: skip
        convert_char_sat_rtn: skip
        convert_char_sat_rtp: skip
        convert_char_sat_rtz: skip
        convert_int: skip
        convert_int_rte: skip
        convert_int_rtn: skip
        convert_int_rtp: skip
        convert_int_rtz: skip
        convert_int_sat: skip
        convert_int_sat_rte: skip
        convert_int_sat_rtn: skip
        convert_int_sat_rtp: skip
        convert_int_sat_rtz: skip
        convert_long: skip
        convert_long_rte: skip
        convert_long_rtn: skip
        convert_long_rtp: skip
        convert_long_rtz: skip
        convert_long_sat: skip
        convert_long_sat_rte: skip
        convert_long_sat_rtn: skip
        convert_long_sat_rtp: skip
        convert_long_sat_rtz: skip
        convert_short: skip
        convert_short_rte: skip
        convert_short_rtn: skip
        convert_short_rtp: skip
        convert_short_rtz: skip
        convert_short_sat: skip
        convert_short_sat_rte: skip
        convert_short_sat_rtn: skip
        convert_short_sat_rtp: skip
        convert_short_sat_rtz: skip
        convert_uchar: skip
        convert_uchar_rte: skip
        convert_uchar_rtn: skip
        convert_uchar_rtp: skip
        convert_uchar_rtz: skip
        convert_uchar_sat: skip
        convert_uchar_sat_rte: skip
        convert_uchar_sat_rtn: skip
        convert_uchar_sat_rtp: skip
        convert_uchar_sat_rtz: skip
        convert_uint: skip
        convert_uint_rte: skip
        convert_uint_rtn: skip
        convert_uint_rtp: skip
        convert_uint_rtz: skip
        convert_uint_sat: skip
        convert_uint_sat_rte: skip
        convert_uint_sat_rtn: skip
        convert_uint_sat_rtp: skip
        convert_uint_sat_rtz: skip
        convert_ulong: skip
        convert_ulong_rte: skip
        convert_ulong_rtn: skip
        convert_ulong_rtp: skip
        convert_ulong_rtz: skip
        convert_ulong_sat: skip
        convert_ulong_sat_rte: skip
        convert_ulong_sat_rtn: skip
        convert_ulong_sat_rtp: skip
        convert_ulong_sat_rtz: skip
        convert_ushort: skip
        convert_ushort_rte: skip
        convert_ushort_rtn: skip
        convert_ushort_rtp: skip
        convert_ushort_rtz: skip
        convert_ushort_sat: skip
        convert_ushort_sat_rte: skip
        convert_ushort_sat_rtn: skip
        convert_ushort_sat_rtp: skip
        convert_ushort_sat_rtz: skip
      checks:
      - [convert_char, convert_char_rte, convert_char_rtn, convert_char_rtp, convert_char_rtz]
      - [convert_char_sat, convert_char_sat_rte, convert_char_sat_rtn, convert_char_sat_rtp]
      - [convert_char_sat_rtz, convert_int, convert_int_rte, convert_int_rtn, convert_int_rtp]
      - [convert_int_rtz, convert_int_sat, convert_int_sat_rte, convert_int_sat_rtn]
      - [convert_int_sat_rtp, convert_int_sat_rtz, convert_long, convert_long_rte, convert_long_rtn]
      - [convert_long_rtp, convert_long_rtz, convert_long_sat, convert_long_sat_rte]
      - [convert_long_sat_rtn, convert_long_sat_rtp, convert_long_sat_rtz, convert_short]
      - [convert_short_rte, convert_short_rtn, convert_short_rtp, convert_short_rtz]
      - [convert_short_sat, convert_short_sat_rte, convert_short_sat_rtn, convert_short_sat_rtp]
      - [convert_short_sat_rtz, convert_uchar, convert_uchar_rte, convert_uchar_rtn]
      - [convert_uchar_rtp, convert_uchar_rtz, convert_uchar_sat, convert_uchar_sat_rte]
      - [convert_uchar_sat_rtn, convert_uchar_sat_rtp, convert_uchar_sat_rtz, convert_uint]
      - [convert_uint_rte, convert_uint_rtn, convert_uint_rtp, convert_uint_rtz, convert_uint_sat]
      - [convert_uint_sat_rte, convert_uint_sat_rtn, convert_uint_sat_rtp, convert_uint_sat_rtz]
      - [convert_ulong, convert_ulong_rte, convert_ulong_rtn, convert_ulong_rtp, convert_ulong_rtz]
      - [convert_ulong_sat, convert_ulong_sat_rte, convert_ulong_sat_rtn, convert_ulong_sat_rtp]
      - [convert_ulong_sat_rtz, convert_ushort, convert_ushort_rte, convert_ushort_rtn]
      - [convert_ushort_rtp, convert_ushort_rtz, convert_ushort_sat, convert_ushort_sat_rte]
      - [convert_ushort_sat_rtn, convert_ushort_sat_rtp, convert_ushort_sat_rtz]
  '@suite/builtins/floating-point.yaml':
    builtins/common/double:
      hash: 310d361747048111
      tier: nightly
      not_passing:
        clamp: skip
        degrees: skip
        max: skip
        min: skip
        mix: skip
        radians: skip
        sign: skip
        smoothstep: skip
        step: skip
      checks: [clamp, degrees, max, min, mix, radians, sign, smoothstep, step]
    builtins/common/float:
      hash: dc61e3595cf140a5
      tier: nightly
      not_passing:
        sign: {status: fail, wrong: 36}
      checks: [clamp, degrees, max, min, mix, radians, sign, smoothstep, step]
    builtins/common/half:
      hash: 925f7fc80d574fd7
      tier: nightly
      not_passing:
        clamp: skip
        degrees: skip
        max: skip
        min: skip
        mix: skip
        radians: skip
        sign: skip
        smoothstep: skip
        step: skip
      checks: [clamp, degrees, max, min, mix, radians, sign, smoothstep, step]
    builtins/geometric/double:
      hash: 0283e6ad72dfa1c3
      tier: nightly
      not_passing:
        cross: skip
        distance: skip
        dot: skip
        length: skip
        normalize: skip
        normalize-edge-cases: skip
      checks: [cross, distance, dot, length, normalize, normalize-edge-cases]
    builtins/geometric/fast:
      hash: 3c0af7d575e4d92a
      tier: nightly
      checks: [fast_distance, fast_length, fast_normalize]
    builtins/geometric/float:
      hash: 1beebd5f723f6af9
      tier: nightly
      not_passing:
        normalize-edge-cases: {status: fail, wrong: 1067}
      checks: [cross, distance, dot, length, normalize, normalize-edge-cases]
    builtins/geometric/half:
      hash: bb5999bb93fbe1f9
      tier: nightly
      not_passing:
        cross: skip
        distance: skip
        dot: skip
        length: skip
        normalize: skip
        normalize-edge-cases: skip
      checks: [cross, distance, dot, length, normalize, normalize-edge-cases]
  '@suite/builtins/integer.yaml':
    builtins/integer/bit-fields: {hash: 1c9af3f92bd454ef, tier: nightly, status: skip}
    builtins/integer/char:
      hash: bc10d7f40a7aae90
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/dot-product: {hash: 15ab9fb958f402b7, tier: nightly, status: skip}
    builtins/integer/int:
      hash: 4321020ccf241a3e
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/long:
      hash: c99796694967492e
      tier: nightly
      not_passing:
        mad_sat: {status: fail, wrong: 526}
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/packed-dot-product: {hash: 43aca933c4c6a07c, tier: nightly, status: skip}
    builtins/integer/short:
      hash: 2abe6138eb909a21
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/trailing-zeros:
      hash: 5a1823acfbe9d4ae
      tier: nightly
      checks: [ctz/char, ctz/int, ctz/long, ctz/short, ctz/uchar, ctz/uint, ctz/ulong, ctz/ushort]
    builtins/integer/uchar:
      hash: 65706d5197002fcb
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/uint:
      hash: ba466c71c847897c
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/ulong:
      hash: 0885f3045e06a3ff
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/ushort:
      hash: 0af4a893d30a9d8c
      tier: nightly
      checks:
      - [abs, abs_diff, add_sat, clamp, clz, hadd, mad_hi, mad_sat, max, min, mul_hi, popcount]
      - [rhadd, rotate, sub_sat]
    builtins/integer/widening:
      hash: 2f2a3e6cba705ebb
      tier: nightly
      checks:
      - [mad24/int, mad24/uint, mul24/int, mul24/uint, upsample/char, upsample/int, upsample/short]
      - [upsample/uchar, upsample/uint, upsample/ushort]
  '@suite/builtins/operators.yaml':
    builtins/operators/char:
      hash: c7f5fb1a6b9dfcdd
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/division-never-traps: {hash: b61b475ef8a702d1, tier: nightly, status: pass}
    builtins/operators/double:
      hash: 79510eeac09f873d
      tier: nightly
      not_passing:
        add: skip
        divide: skip
        equal: skip
        greater: skip
        greater-equal: skip
        less: skip
        less-equal: skip
        logical-and: skip
        logical-not: skip
        logical-or: skip
        multiply: skip
        negate: skip
        not-equal: skip
        plus: skip
        subtract: skip
        subtract-assign: skip
        ternary: skip
      checks:
      - [add, divide, equal, greater, greater-equal, less, less-equal, logical-and, logical-not]
      - [logical-or, multiply, negate, not-equal, plus, subtract, subtract-assign, ternary]
    builtins/operators/float:
      hash: 3df62cf41aba6a20
      tier: nightly
      checks:
      - [add, divide, equal, greater, greater-equal, less, less-equal, logical-and, logical-not]
      - [logical-or, multiply, negate, not-equal, plus, subtract, subtract-assign, ternary]
    builtins/operators/half:
      hash: 90f2a326b97440fc
      tier: nightly
      not_passing:
        add: skip
        divide: skip
        equal: skip
        greater: skip
        greater-equal: skip
        less: skip
        less-equal: skip
        logical-and: skip
        logical-not: skip
        logical-or: skip
        multiply: skip
        negate: skip
        not-equal: skip
        plus: skip
        subtract: skip
        subtract-assign: skip
        ternary: skip
      checks:
      - [add, divide, equal, greater, greater-equal, less, less-equal, logical-and, logical-not]
      - [logical-or, multiply, negate, not-equal, plus, subtract, subtract-assign, ternary]
    builtins/operators/int:
      hash: 7a050e77cfaacac9
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/long:
      hash: 618753aa314a8df6
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/short:
      hash: 02583d786e825900
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/three-bytes:
      hash: e84aa1545b0800f6
      tier: nightly
      checks:
      - [add/char, add/uchar, and/char, and/uchar, divide/char, divide/uchar, equal/char]
      - [equal/uchar, less/char, less/uchar, logical-and/char, logical-and/uchar, logical-not/char]
      - [logical-not/uchar, multiply/char, multiply/uchar, or/char, or/uchar, remainder/char]
      - [remainder/uchar, shift-left/char, shift-left/uchar, shift-right/char, shift-right/uchar]
      - [subtract/char, subtract/uchar, ternary/char, ternary/uchar, xor/char, xor/uchar]
    builtins/operators/uchar:
      hash: 5ed0a8ac8c30cc49
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/uint:
      hash: d309e8f3dd73b8bb
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/ulong:
      hash: bcc216aa21ab1d6a
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
    builtins/operators/ushort:
      hash: 348fccdb62dded26
      tier: nightly
      checks:
      - [add, and, complement, divide, divide-by-7, equal, greater, greater-equal, less, less-equal]
      - [logical-and, logical-not, logical-or, multiply, negate, not-equal, or, plus]
      - [post-decrement, post-increment, pre-decrement, pre-increment, remainder, remainder-by-8]
      - [shift-left, shift-right, shift-right-assign, subtract, subtract-assign, ternary, xor]
  '@suite/builtins/relational.yaml':
    builtins/relational/double:
      hash: 04da469814969005
      tier: nightly
      not_passing:
        bitselect: skip
        isequal: skip
        isfinite: skip
        isgreater: skip
        isgreaterequal: skip
        isinf: skip
        isless: skip
        islessequal: skip
        islessgreater: skip
        isnan: skip
        isnormal: skip
        isnotequal: skip
        isordered: skip
        isunordered: skip
        select: skip
        signbit: skip
      checks:
      - [bitselect, isequal, isfinite, isgreater, isgreaterequal, isinf, isless, islessequal]
      - [islessgreater, isnan, isnormal, isnotequal, isordered, isunordered, select, signbit]
    builtins/relational/float:
      hash: 21dc2c1aa6810d89
      tier: nightly
      checks:
      - [bitselect, isequal, isfinite, isgreater, isgreaterequal, isinf, isless, islessequal]
      - [islessgreater, isnan, isnormal, isnotequal, isordered, isunordered, select, signbit]
    builtins/relational/half:
      hash: aa11ec1995731844
      tier: nightly
      not_passing:
        bitselect: skip
        isequal: skip
        isfinite: skip
        isgreater: skip
        isgreaterequal: skip
        isinf: skip
        isless: skip
        islessequal: skip
        islessgreater: skip
        isnan: skip
        isnormal: skip
        isnotequal: skip
        isordered: skip
        isunordered: skip
        select: skip
        signbit: skip
      checks:
      - [bitselect, isequal, isfinite, isgreater, isgreaterequal, isinf, isless, islessequal]
      - [islessgreater, isnan, isnormal, isnotequal, isordered, isunordered, select, signbit]
    builtins/relational/integers:
      hash: ed3e2d2ef6104223
      tier: nightly
      checks:
      - [all/char, all/int, all/long, all/short, any/char, any/int, any/long, any/short]
      - [bitselect/char, bitselect/int, bitselect/long, bitselect/short, bitselect/uchar]
      - [bitselect/uint, bitselect/ulong, bitselect/ushort, select/char, select/int, select/long]
      - [select/short, select/uchar, select/uint, select/ulong, select/ushort]
  '@suite/builtins/sample.yaml':
    builtins/sample/conversions:
      hash: f6ba3e8b4aed05a3
      not_passing:
        convert_uint_sat/float: {status: fail, wrong: 32}
        convert_uint_sat_rtp/float: {status: fail, wrong: 25}
        convert_uint_sat_rtz/float: {status: fail, wrong: 29}
      checks:
      - [convert_float/float, convert_float/long, convert_float_rtp/float, convert_float_rtp/long]
      - [convert_float_rtz/float, convert_float_rtz/long, convert_uchar/float, convert_uchar/long]
      - [convert_uchar_rtp/float, convert_uchar_rtp/long, convert_uchar_rtz/float]
      - [convert_uchar_rtz/long, convert_uchar_sat/float, convert_uchar_sat/long]
      - [convert_uchar_sat_rtp/float, convert_uchar_sat_rtp/long, convert_uchar_sat_rtz/float]
      - [convert_uchar_sat_rtz/long, convert_uint/float, convert_uint/long, convert_uint_rtp/float]
      - [convert_uint_rtp/long, convert_uint_rtz/float, convert_uint_rtz/long]
      - [convert_uint_sat/float, convert_uint_sat/long, convert_uint_sat_rtp/float]
      - [convert_uint_sat_rtp/long, convert_uint_sat_rtz/float, convert_uint_sat_rtz/long]
    builtins/sample/floating-point:
      hash: 50d3b9a10ec5b498
      not_passing:
        add/double: skip
        bitselect/double: skip
        clamp/double: skip
        cross/double: skip
        divide/double: skip
        dot/double: skip
        isnan/double: skip
        length/double: skip
        mix/double: skip
        not-equal/double: skip
        shuffle/double: skip
        sign/double: skip
        sign/float: {status: fail, wrong: 8}
        signbit/double: skip
      checks:
      - [add/double, add/float, bitselect/double, bitselect/float, clamp/double, clamp/float]
      - [cross/double, cross/float, divide/double, divide/float, dot/double, dot/float]
      - [isnan/double, isnan/float, length/double, length/float, mix/double, mix/float]
      - [not-equal/double, not-equal/float, shuffle/double, shuffle/float, sign/double, sign/float]
      - [signbit/double, signbit/float]
    builtins/sample/integer:
      hash: d8c452269f771625
      checks:
      - [abs_diff/char, abs_diff/ulong, add/char, add/ulong, add_sat/char, add_sat/ulong, any/char]
      - [clamp/char, clamp/ulong, clz/char, clz/ulong, divide/char, divide/ulong, less/char]
      - [less/ulong, mad_sat/char, mad_sat/ulong, mul_hi/char, mul_hi/ulong, multiply/char]
      - [multiply/ulong, rhadd/char, rhadd/ulong, rotate/char, rotate/ulong, select/char]
      - [select/ulong, shift-right/char, shift-right/ulong, upsample/char]
    builtins/sample/loads-and-stores:
      hash: bd578b9461830601
      checks:
      - [vload/float, vload/short, vload_half/float, vstore/float, vstore/short, vstore_half/float]
      - [vstore_half_rtn/float]
  '@suite/builtins/vectors.yaml':
    builtins/vectors/components/char: {hash: e00d9882e5dfbd62, tier: nightly, status: pass}
    builtins/vectors/components/float: {hash: 7a897763ffef9bd2, tier: nightly, status: pass}
    builtins/vectors/components/int: {hash: ba750d2dcc47e02d, tier: nightly, status: pass}
    builtins/vectors/halves:
      hash: d08fc81d7bb08941
      tier: nightly
      not_passing:
        assign-odd/double: skip
        assign-odd/half: skip
        even/double: skip
        even/half: skip
        hi/double: skip
        hi/half: skip
        lo/double: skip
        lo/half: skip
        odd/double: skip
        odd/half: skip
      checks:
      - [assign-odd/char, assign-odd/double, assign-odd/float, assign-odd/half, assign-odd/int]
      - [assign-odd/long, assign-odd/short, assign-odd/uchar, assign-odd/uint, assign-odd/ulong]
      - [assign-odd/ushort, even/char, even/double, even/float, even/half, even/int, even/long]
      - [even/short, even/uchar, even/uint, even/ulong, even/ushort, hi/char, hi/double, hi/float]
      - [hi/half, hi/int, hi/long, hi/short, hi/uchar, hi/uint, hi/ulong, hi/ushort, lo/char]
      - [lo/double, lo/float, lo/half, lo/int, lo/long, lo/short, lo/uchar, lo/uint, lo/ulong]
      - [lo/ushort, odd/char, odd/double, odd/float, odd/half, odd/int, odd/long, odd/short]
      - [odd/uchar, odd/uint, odd/ulong, odd/ushort]
    builtins/vectors/load-store:
      hash: 0c41aba32e97841e
      tier: nightly
      not_passing:
        vload/double: skip
        vload/half: skip
        vstore/double: skip
        vstore/half: skip
      checks:
      - [vload/char, vload/double, vload/float, vload/half, vload/int, vload/long, vload/short]
      - [vload/uchar, vload/uint, vload/ulong, vload/ushort, vstore/char, vstore/double]
      - [vstore/float, vstore/half, vstore/int, vstore/long, vstore/short, vstore/uchar]
      - [vstore/uint, vstore/ulong, vstore/ushort]
    builtins/vectors/load-store-half:
      hash: 65133bc221b72324
      tier: nightly
      not_passing:
        vstore_half/double: skip
        vstore_half_rte/double: skip
        vstore_half_rtn/double: skip
        vstore_half_rtp/double: skip
        vstore_half_rtz/double: skip
        vstorea_half/double: skip
        vstorea_half_rte/double: skip
        vstorea_half_rtn/double: skip
        vstorea_half_rtp/double: skip
        vstorea_half_rtz/double: skip
      checks:
      - [vload_half/float, vloada_half/float, vstore_half/double, vstore_half/float]
      - [vstore_half_rte/double, vstore_half_rte/float, vstore_half_rtn/double]
      - [vstore_half_rtn/float, vstore_half_rtp/double, vstore_half_rtp/float]
      - [vstore_half_rtz/double, vstore_half_rtz/float, vstorea_half/double, vstorea_half/float]
      - [vstorea_half_rte/double, vstorea_half_rte/float, vstorea_half_rtn/double]
      - [vstorea_half_rtn/float, vstorea_half_rtp/double, vstorea_half_rtp/float]
      - [vstorea_half_rtz/double, vstorea_half_rtz/float]
    builtins/vectors/shuffles:
      hash: 5ea04e0d6217d441
      tier: nightly
      not_passing:
        shuffle/double: skip
        shuffle/half: skip
        shuffle2/double: skip
        shuffle2/half: skip
      checks:
      - [shuffle/char, shuffle/double, shuffle/float, shuffle/half, shuffle/int, shuffle/long]
      - [shuffle/short, shuffle/uchar, shuffle/uint, shuffle/ulong, shuffle/ushort, shuffle2/char]
      - [shuffle2/double, shuffle2/float, shuffle2/half, shuffle2/int, shuffle2/long]
      - [shuffle2/short, shuffle2/uchar, shuffle2/uint, shuffle2/ulong, shuffle2/ushort]
  '@suite/errors/buffers.yaml':
    errors/buffer/copy:
      hash: be7381c19fec56bb
      checks:
      - [null-source, null-target, other-context, overlap, rect-empty, rect-overlap, rect-past-end]
      - [rect-short-row, source-past-end, target-past-end]
    errors/buffer/create:
      hash: ab92cd218f3d52cd
      checks:
      - [copy-without-pointer, host-read-and-write-only, pointer-without-flag]
      - [read-only-and-write-only, read-write-and-read-only, size-max, size-past-limit, size-zero]
      - [unknown-flag, unknown-property, use-and-alloc, use-and-copy, use-without-pointer]
    errors/buffer/fill:
      hash: 33c3f00405e93bd9
      checks:
      - [null-buffer, null-pattern, other-context, past-end, pattern-size-0, pattern-size-12]
      - [pattern-size-256, uneven-offset, uneven-size]
    errors/buffer/map:
      hash: c3eb67ef50240077
      tier: nightly
      checks:
      - [null-buffer, other-context, past-end, read-and-invalidate, read-forbidden, size-zero]
      - [unknown-flag, unmap-never-mapped, unmap-null-object, write-forbidden]
    errors/buffer/object:
      hash: 5a0801d15b01656c
      tier: nightly
      not_passing:
        image-info: fail
      checks:
      - [destructor-null, image-info, info-unknown, migrate-none, migrate-null-list]
      - [migrate-null-object, migrate-other-context, migrate-unknown-flag, pipe-info]
    errors/buffer/read:
      hash: 734997eff1b3afcc
      not_passing:
        offset-wraps: crash
      checks:
      - [forbidden-to-host, null-buffer, null-pointer, offset-wraps, other-context, past-end]
      - [rect-empty, rect-forbidden-to-host, rect-null-pointer, rect-past-end, rect-short-host-row]
      - [rect-short-host-slice, rect-short-row, rect-short-slice]
    errors/buffer/sub-buffer:
      hash: 79ec01134defc4a3
      not_passing:
        misaligned: fail
      checks:
      - [copy-between-overlapping, host-pointer-flag, host-reads-no-access, misaligned, null-region]
      - [of-sub-buffer, past-end, read-past-its-end, reads-write-only, size-zero, unknown-type]
      - [writes-read-only]
    errors/buffer/write:
      hash: f0c1759a3c0a9fba
      not_passing:
        offset-wraps: crash
      checks:
      - [forbidden-to-host, null-buffer, null-pointer, offset-wraps, other-context, past-end]
      - [rect-empty, rect-forbidden-to-host, rect-null-pointer, rect-past-end, rect-short-host-row]
      - [rect-short-host-slice, rect-short-row, rect-short-slice]
    errors/fill-pattern-size-3: {hash: 11ff2e2b11d43653, status: pass}
    errors/pipe: {hash: 916540823c906c12, tier: nightly, status: skip}
    errors/svm:
      hash: 2fbe27d879e4c471
      tier: nightly
      not_passing:
        alloc-alignment-3: skip
        alloc-atomics-without-fine-grain: skip
        alloc-size-max: skip
        alloc-size-zero: skip
        copy-null: skip
        copy-overlap: skip
        fill-misaligned: skip
        fill-pattern-3: skip
        fill-uneven-size: skip
        free-null-list: skip
        map-null: skip
        map-size-zero: skip
        migrate-null-list: skip
        unmap-null: skip
      checks:
      - [alloc-alignment-3, alloc-atomics-without-fine-grain, alloc-size-max, alloc-size-zero]
      - [copy-null, copy-overlap, fill-misaligned, fill-pattern-3, fill-uneven-size, free-null-list]
      - [map-null, map-size-zero, migrate-null-list, unmap-null]
  '@suite/errors/events.yaml':
    errors/event:
      hash: 213b41154ff8b24b
      not_passing:
        marker-null-event: fail
        profiling-before-completion: fail
        status-of-command: fail
        timer-null-output: skip
      checks:
      - [callback-null, callback-when-queued, info-unknown, marker-null-event]
      - [profiling-before-completion, profiling-unknown, profiling-user-event, status-of-command]
      - [status-running, status-twice, timer-null-output, wait-for-none, wait-null-event]
      - [wait-null-list, wait-two-contexts]
    errors/wait-list/count-without-list:
      hash: 5f941656f4b0c41a
      tier: nightly
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/list-without-count:
      hash: d3eda81e6ba67ecd
      tier: nightly
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/null-event:
      hash: c700e43051d7b487
      tier: nightly
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/other-context:
      hash: d7a968fd44ec8ce3
      tier: nightly
      checks: [barrier, copy, fill, launch, map, marker, read, write]
  '@suite/errors/images.yaml':
    errors/image/commands:
      hash: 9023d932bef0bc49
      tier: nightly
      not_passing:
        copy-from-buffer: fail
        copy-overlap: fail
        fill-buffer: crash
        from-buffer-past-edge: fail
        from-buffer-past-end: fail
        read-as-buffer: crash
        to-buffer-past-edge: fail
        to-buffer-past-end: fail
        to-buffer-that-is-an-image: fail
      checks:
      - [copy-format-mismatch, copy-from-buffer, copy-overlap, copy-source-past-edge]
      - [copy-target-past-edge, fill-buffer, fill-null-colour, fill-past-edge]
      - [from-buffer-past-edge, from-buffer-past-end, info-unknown, map-3d-null-slice-pitch]
      - [map-null-row-pitch, map-past-edge, read-as-buffer, to-buffer-past-edge, to-buffer-past-end]
      - [to-buffer-that-is-an-image]
    errors/image/create:
      hash: bc441712c59dc44b
      tier: nightly
      not_passing:
        short-row-pitch: fail
      checks:
      - [2d-null-format, 2d-too-high, 3d-too-wide, buffer-image-widens-access]
      - [buffer-image-without-buffer, buffer-type, copy-without-pointer, formats-no-room]
      - [formats-unknown-type, null-descriptor, null-format, packed-type-with-rgba]
      - [pitch-without-pointer, pointer-without-flag, read-only-and-write-only, samples]
      - [short-row-pitch, short-slice-pitch, too-deep, too-many-layers, too-wide]
      - [unknown-channel-type, unknown-order, unknown-property, width-zero]
    errors/image/read:
      hash: 3c641ceb8262371f
      tier: nightly
      not_passing:
        buffer: crash
        depth-zero: fail
      checks: [buffer, depth-zero, forbidden-to-host, null-image, null-pointer, other-context, past-edge]
    errors/image/write:
      hash: e78f389cb22cf3ba
      tier: nightly
      not_passing:
        buffer: crash
        depth-zero: fail
      checks: [buffer, depth-zero, forbidden-to-host, null-image, null-pointer, other-context, past-edge]
    errors/sampler:
      hash: ac226d7d210e832e
      tier: nightly
      checks:
      - [info-unknown, repeated-property, unknown-addressing, unknown-filter, unknown-property]
      - [unknown-property-value]
  '@suite/errors/platform.yaml':
    errors/absent-feature:
      hash: 5df8c2901f4033df
      tier: nightly
      not_passing:
        device-queue: fail
        images: skip
      checks:
      - [default-device-queue, device-queue, image-from-buffer, images, intermediate-language]
      - [pipes, program-release-callback, specialization, sub-groups, svm, timers]
    errors/context:
      hash: 5d3ac128ed9d20f9
      tier: nightly
      checks:
      - [data-without-callback, destructor-null, from-type-absent-type]
      - [from-type-data-without-callback, from-type-unknown-type, info-unknown, no-devices]
      - [null-device, null-devices, repeated-property, unknown-property]
    errors/device:
      hash: 978437c7592d8110
      checks:
      - [device-info-unknown, devices-no-output, devices-no-room, devices-unknown-type]
      - [platform-info-unknown, platforms-no-output, platforms-no-room]
    errors/null-handle:
      hash: f9b364ecea8c47a8
      tier: nightly
      checks: [context, device, event, kernel, memory, program, queue, sampler]
    errors/queue:
      hash: d255c9c3f94af06b
      tier: nightly
      not_passing:
        default-but-not-on-device: fail
        properties-unknown-bit: fail
        properties-unknown-name: fail
      checks:
      - [default-but-not-on-device, info-unknown, null-device, properties-null-device]
      - [properties-unknown-bit, properties-unknown-name, size-of-host-queue, unknown-bit]
      - [unsupported-out-of-order]
    errors/sub-device:
      hash: 696fc46dd6b519b1
      tier: nightly
      not_passing:
        no-room: skip
        too-many-units: skip
        unknown-scheme: crash
        unsupported-scheme: crash
      checks: [no-room, too-many-units, unknown-scheme, unsupported-scheme]
  '@suite/errors/programs.yaml':
    errors/kernel:
      hash: 6f0a74d6e4370c7e
      tier: nightly
      not_passing:
        buffer-as-image: fail
        exec-info-unknown: skip
        null-sampler: fail
        reads-write-only-image: fail
        sub-group-info-no-input: skip
        svm-argument-index: skip
        writes-read-only-image: fail
      checks:
      - [all-before-build, all-no-room, argument-index, argument-info-index, before-build]
      - [buffer-as-image, exec-info-unknown, global-size-of-ordinary-kernel, group-info-unknown]
      - [info-unknown, local-size-zero, local-with-value, long-scalar, null-image, null-name]
      - [null-sampler, null-scalar, reads-write-only-image, short-buffer, short-scalar]
      - [sub-group-info-no-input, svm-argument-index, unknown-name, writes-read-only-image]
    errors/launch:
      hash: b86c4f052358cf07
      not_passing:
        group-too-large: fail
        local-size-zero: skip
      checks:
      - [argument-not-set, group-too-large, local-size-zero, no-dimensions, not-the-required-size]
      - [null-kernel, offset-overflows, other-context, side-too-long, task-argument-not-set]
      - [too-many-dimensions, uneven-groups]
    errors/native-kernel:
      hash: 3fe7960d387cda31
      tier: nightly
      not_passing:
        count-without-objects: skip
        not-offered: crash
        null-function: skip
        objects-without-count: skip
        size-without-arguments: skip
      checks:
      - [count-without-objects, not-offered, null-function, objects-without-count]
      - [size-without-arguments]
    errors/program:
      hash: 0d5fc1febe1d0cbf
      tier: nightly
      not_passing:
        build-unknown-option: fail
        built-in-null-names: crash
        built-in-unknown-name: crash
        compile-unknown-option: fail
        kernel-count-before-build: fail
        link-unknown-option: fail
      checks:
      - [binary-length-zero, binary-no-devices, binary-null, binary-null-lengths]
      - [build-count-without-devices, build-data-without-callback, build-devices-without-count]
      - [build-info-null-device, build-info-unknown, build-null-device, build-unknown-language]
      - [build-unknown-option, build-with-kernel-attached, built-in-null-names]
      - [built-in-unknown-name, compile-count-without-headers, compile-data-without-callback]
      - [compile-headers-without-count, compile-unknown-option, info-unknown]
      - [kernel-count-before-build, link-no-programs, link-null-program, link-partly-compiled]
      - [link-unknown-option, no-strings, null-string, null-strings]
  '@suite/execution/events.yaml':
    execution/callbacks:
      hash: 6706da955303d45a
      checks:
      - [after-completion, complete, context-destructors-newest-first]
      - [memory-destructors-newest-first, released-event, several, submitted-and-running]
      - [user-event]
    execution/clocks:
      hash: 0498c483fd8281a9
      tier: nightly
      not_passing:
        device-timer-is-the-profiling-clock: skip
        one-launch-after-another: fail
        timers-advance: skip
      checks:
      - [complete-without-children, device-timer-is-the-profiling-clock, one-launch-after-another]
      - [timers-advance]
    execution/events:
      hash: 6af6f49d4b141bb7
      not_passing:
        user-event-holds-a-launch: flaky
      checks: [across-queues, in-order, user-event-holds-a-launch, wait-completes]
    execution/failed-event:
      hash: 1b05f26547c47cc1
      tier: nightly
      not_passing:
        callback-gets-it: fail
      checks: [callback-gets-it, ends-its-dependant, keeps-its-status, wait-reports-it]
    execution/failed-event-blocking-read: {hash: c125d8f6898dcb52, tier: nightly, status: pass}
    execution/lifetime:
      hash: 74c3137ed7d7618b
      checks: [buffer, event, kernel, program, queue]
    execution/ordering:
      hash: f6bbde8464c627ef
      tier: nightly
      not_passing:
        wait-for-events-of-1.1: crash
      checks:
      - [arguments-are-taken-at-enqueue, empty-range, held-command-holds-the-next, long-chain]
      - [marker-of-1.1, marker-waits-for-its-list, null-range, same-event-twice, task]
      - [wait-for-events-of-1.1, wait-list-is-copied, waits-for-every-event]
    execution/profiling-not-enabled: {hash: 89f5846f1e218dfb, status: fail}
    execution/profiling/copy: {hash: 2bb9c64b89f9b91b, status: pass}
    execution/profiling/fill: {hash: 2e2e4adc2d33bdc1, status: pass}
    execution/profiling/launch: {hash: 242a09233f96f364, status: pass}
    execution/profiling/read: {hash: 90e419f2440101da, status: pass}
    execution/profiling/write: {hash: 5c0c173189cf8276, status: pass}
  '@suite/execution/queues.yaml':
    execution/device-enqueue: {hash: 2248f17cd52cfd9f, tier: nightly, status: skip}
    execution/event-graph/four-out-of-order: {hash: 48897015ab4e4622, tier: nightly, status: skip}
    execution/event-graph/one-out-of-order: {hash: 3604d2d156b23dfd, status: skip}
    execution/event-graph/three-in-order: {hash: 6fd6ba42d922124e, status: fail}
    execution/native-kernel:
      hash: a357029715c82294
      tier: nightly
      not_passing:
        buffer: skip
        copies-its-arguments: skip
      checks: [buffer, copies-its-arguments]
    execution/out-of-order:
      hash: 18a8aada1d8bd8f9
      not_passing:
        barrier: skip
        barrier-of-1.1: skip
        barrier-with-list: skip
        event: skip
        marker: skip
      checks: [barrier, barrier-of-1.1, barrier-with-list, event, marker]
    execution/sub-devices:
      hash: e534a6c919087a28
      tier: nightly
      not_passing:
        by-counts: skip
        context-lists-them: skip
        equally: skip
        references: skip
        share-a-buffer: skip
      checks: [by-counts, context-lists-them, equally, references, share-a-buffer]
    execution/threads/sharing-context: {hash: 7db00ff6c603fad6, tier: nightly, status: pass}
    execution/threads/sharing-device: {hash: 074b3574810c5378, tier: nightly, status: pass}
    execution/threads/sharing-program: {hash: 3f24940d506d583c, status: pass}
    execution/threads/sharing-queue: {hash: e126cd86bf502ee2, tier: nightly, status: pass}
  '@suite/execution/work_items.yaml':
    execution/suggested-local-size/1d: {hash: 91374e2701f63bf9, tier: nightly, status: skip}
    execution/suggested-local-size/3d: {hash: f3b5d07907e3b417, tier: nightly, status: skip}
    execution/work-items/basic:
      hash: a77d0daa53efdadb
      checks: [1d, 2d-offset, 3d-offset-any-group]
    execution/work-items/many-groups/y:
      hash: 311f08ddb82c1e89
      tier: nightly
      checks: [ids]
    execution/work-items/many-groups/z:
      hash: c2dbe5d705477520
      tier: nightly
      checks: [ids]
    execution/work-items/opencl-c-2:
      hash: a9508ea2af16a492
      tier: nightly
      not_passing:
        non-uniform-1d: skip
        non-uniform-2d-offset: skip
        non-uniform-3d: skip
        non-uniform-smaller-than-group: skip
      checks:
      - [non-uniform-1d, non-uniform-2d-offset, non-uniform-3d, non-uniform-smaller-than-group]
      - [prime-any-group, uniform-3d]
    execution/work-items/past-last-dimension/constant:
      hash: 855e175be07d3b8c
      tier: nightly
      not_passing:
        3d: crash
      checks: [3d]
    execution/work-items/past-last-dimension/variable:
      hash: a7e7daa0595c6bdb
      tier: nightly
      not_passing:
        3d: {status: fail, wrong: 1728}
      checks: [3d]
    execution/work-items/shapes:
      hash: adfd81f4422cde62
      tier: nightly
      checks:
      - [1d-across-32-bits, 1d-offset-past-32-bits, 1d-prime-any-group, 2d-one-column, 3d]
      - [3d-offset-past-32-bits, one-item]
    execution/work-items/variable-dimension:
      hash: a8dd319be93d9502
      tier: nightly
      checks: [1d, 3d]
  '@suite/fp64/arithmetic.yaml':
    fp64/arithmetic/double: {hash: f05737fb7f700be4, status: skip}
    fp64/arithmetic/double16: {hash: 7eec281f7b1189e6, tier: nightly, status: skip}
    fp64/arithmetic/double2: {hash: c3e3379275971477, tier: nightly, status: skip}
    fp64/arithmetic/double3: {hash: cb4cd2966fba1c1f, tier: nightly, status: skip}
    fp64/arithmetic/double4: {hash: a135b67e444d59ad, tier: nightly, status: skip}
    fp64/arithmetic/double8: {hash: 64655d318409adf5, tier: nightly, status: skip}
    fp64/comparisons: {hash: 2621396557d51193, tier: nightly, status: skip}
    fp64/compensated-sum: {hash: 4d5b951550ad3631, tier: nightly, status: skip}
    fp64/constants: {hash: 521cee5adea40b36, tier: nightly, status: skip}
    fp64/contraction-off: {hash: 042f217a49fad707, tier: nightly, status: skip}
    fp64/denormals: {hash: 655ddebe1be98be5, status: skip}
    fp64/fma/double: {hash: 2000532e511a33d6, status: skip}
    fp64/fma/double16: {hash: 81617550035a4563, tier: nightly, status: skip}
    fp64/fma/double2: {hash: f3f0a8ebc266ed59, tier: nightly, status: skip}
    fp64/fma/double3: {hash: e1e92f234514b0e3, tier: nightly, status: skip}
    fp64/fma/double4: {hash: ae44126056315958, tier: nightly, status: skip}
    fp64/fma/double8: {hash: 01b3ca077162e34a, tier: nightly, status: skip}
    fp64/function/exact: {hash: 4d62aa20b62b113a, tier: nightly, status: skip}
    fp64/function/full-precision: {hash: 0d9e959f72e7016e, tier: nightly, status: skip}
    fp64/function/split: {hash: e62a8fbd1f5819dd, tier: nightly, status: skip}
    fp64/in-structs: {hash: 22922c4883b39883, tier: nightly, status: skip}
    fp64/integrate-pi: {hash: debee0b47cce0a68, tier: nightly, status: skip}
    fp64/no-unsafe-identities: {hash: 289138e3ebe28192, tier: nightly, status: skip}
  '@suite/fp64/claims.yaml':
    fp64/claims:
      hash: 4c54202dd8521492
      not_passing:
        minimum-capabilities: skip
        type: skip
      checks:
      - [configuration, extension-macro, feature, feature-macro, minimum-capabilities, native-width]
      - [preferred-width, type]
  '@suite/fp64/conversions.yaml':
    fp64/conversion/from-long: {hash: 53ec8d800411ac67, tier: nightly, status: skip}
    fp64/conversion/from-ulong: {hash: a14c41d8a39a59ee, tier: nightly, status: skip}
    fp64/conversion/implicit: {hash: f5db1a7a9dfa136b, tier: nightly, status: skip}
    fp64/conversion/saturate: {hash: fd1f19407b5af844, tier: nightly, status: skip}
    fp64/conversion/saturate-nan: {hash: 6deb51fd056fa93d, tier: nightly, status: skip}
    fp64/conversion/to-float: {hash: ad778d7ab9b40af4, status: skip}
    fp64/conversion/to-half: {hash: 8e09c20e3605cf47, tier: nightly, status: skip}
    fp64/conversion/to-long: {hash: 3377df46baf74cc5, tier: nightly, status: skip}
    fp64/rounding/to-whole: {hash: 3bca73dd69fd02ff, tier: nightly, status: skip}
  '@suite/fp64/reproducers.yaml':
    fp64/butterfly-across-barrier: {hash: a47bb1abfaf54398, status: skip}
  '@suite/generated/kernels.yaml':
    generated/barriers/doubles: {hash: c7daf02f49ebd22c, tier: nightly, status: skip}
    generated/barriers/exchange:
      hash: 4ee4f93654e9933e
      tier: nightly
      not_passing:
        seed-11: skip
        seed-13: skip
        seed-2: skip
        seed-3: skip
        seed-9: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/barriers/exchange-in-loops:
      hash: 4ca37afca8fda445
      tier: nightly
      not_passing:
        seed-11: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/barriers/private-arrays:
      hash: 3dfe538e62eb5fe1
      tier: nightly
      not_passing:
        seed-13: skip
        seed-2: skip
        seed-20: skip
        seed-25: skip
        seed-5: skip
        seed-9: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-4, seed-5, seed-6, seed-7]
      - [seed-8, seed-9]
    generated/barriers/returns:
      hash: 9250d7b99b4140b5
      tier: nightly
      not_passing:
        seed-16: skip
        seed-5: skip
        seed-8: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/loops-and-exits:
      hash: 0df42abc12360dea
      not_passing:
        seed-11: skip
        seed-16: skip
        seed-19: skip
        seed-35: skip
        seed-46: skip
        seed-6: skip
        seed-7: skip
        seed-8: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/private-arrays:
      hash: aec26c41078ffc2c
      not_passing:
        seed-17: skip
        seed-21: skip
        seed-23: skip
        seed-29: skip
        seed-32: skip
        seed-35: skip
        seed-44: skip
        seed-46: skip
        seed-5: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/vectors:
      hash: 6b759f6e86913da3
      tier: nightly
      not_passing:
        seed-15: skip
        seed-30: skip
        seed-32: skip
        seed-42: skip
        seed-44: skip
        seed-48: skip
        seed-9: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/mixed/everything:
      hash: a402ca7caeb2a670
      not_passing:
        seed-14: skip
        seed-2: skip
        seed-24: skip
        seed-32: skip
        seed-8: skip
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-4, seed-5, seed-6, seed-7]
      - [seed-8, seed-9]
  '@suite/images/basic.yaml':
    images/basic/barrier: {hash: 55243546832a4e64, tier: nightly, status: skip}
    images/basic/fence: {hash: ae652377303d77ee, tier: nightly, status: skip}
    images/basic/half: {hash: 8afee3e6cee6785c, tier: nightly, status: skip}
    images/basic/image-border-alpha: {hash: c70abcac68a1ce1d, status: pass}
    images/basic/read-2d: {hash: 42153633ffab7269, status: pass}
    images/basic/read-3d: {hash: b12dc94625cb6397, status: pass}
    images/basic/sample-2d-border: {hash: e8ce7046732c0450, status: pass}
    images/basic/sample-2d-edge: {hash: 874527bdc76fcb48, status: pass}
    images/basic/sample-2d-linear: {hash: 4231fe21caf2ae84, status: pass}
    images/basic/sample-2d-mirror: {hash: 7b2a6518b4f587bc, status: pass}
    images/basic/sample-2d-repeat: {hash: 4761d56b2ce0f81f, status: pass}
    images/basic/sample-3d-border: {hash: 357eac5195898588, status: pass}
    images/basic/sample-3d-linear: {hash: 3eec4de03224ed67, status: pass}
    images/basic/sample-3d-repeat: {hash: 4533b39d484c992a, status: pass}
    images/basic/sampler-per-branch: {hash: 7045da5410327e51, tier: nightly, status: pass}
    images/basic/transpose-2d: {hash: 019611e518acff4e, status: pass}
    images/basic/two-kinds-of-sampler: {hash: 6dd54fdeba4d48e8, tier: nightly, status: pass}
    images/basic/write-2d: {hash: 1b58d011844a8d5a, status: pass}
    images/basic/write-3d: {hash: 372d55be03084d94, status: pass}
  '@suite/images/info.yaml':
    images/info/1d:
      hash: e25c2a6b4d86b7ea
      tier: nightly
      checks: [host, kernel, pitches]
    images/info/1d-array:
      hash: d6f1231d451eea29
      tier: nightly
      checks: [host, kernel, pitches]
    images/info/1d-buffer:
      hash: 3ca48b61d4a70019
      tier: nightly
      checks: [host, kernel, pitches]
    images/info/2d:
      hash: 9ef0d88b7f67e327
      tier: nightly
      checks: [host, kernel, pitches]
    images/info/2d-array:
      hash: 903cbce106523b6b
      tier: nightly
      checks: [host, kernel, pitches]
    images/info/2d-buffer: {hash: cd3f2a8860b16c33, tier: nightly, status: skip}
    images/info/2d-depth: {hash: 7ac20fd60e78b15f, tier: nightly, status: skip}
    images/info/3d:
      hash: bb975e4078b73248
      tier: nightly
      checks: [host, kernel, pitches]
    images/required-formats/bgra: {hash: 823f422ee36065c7, status: pass}
    images/required-formats/depth: {hash: 9e9967a4cd321d02, status: skip}
    images/required-formats/opencl-2-channels: {hash: 3c8fe97f6171d561, tier: nightly, status: skip}
    images/required-formats/opencl-2-srgb: {hash: efe7da04be4ec35d, tier: nightly, status: skip}
    images/required-formats/read-write: {hash: 2c640417082dd75a, status: skip}
    images/required-formats/rgba: {hash: 2cfe82777a222e13, status: pass}
  '@suite/images/sample.yaml':
    images/border/1d:
      hash: 40390e6f020ea80e
      tier: nightly
      checks: [bgra, r, rgba]
    images/border/1d-array:
      hash: d6930496f43b7f7d
      tier: nightly
      checks: [bgra, r, rgba]
    images/border/2d:
      hash: 513cb9be7b155f27
      tier: nightly
      checks: [bgra, r, rgba]
    images/border/2d-array:
      hash: 21161b3c069323f0
      tier: nightly
      checks: [bgra, r, rgba]
    images/border/3d:
      hash: 66f2526be30f82d6
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample-orders/1d:
      hash: 4a9d956a7d248955
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample-orders/1d-array:
      hash: 0b99627c762fd31a
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample-orders/2d:
      hash: 57f3a2ad7bae0e25
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample-orders/2d-array:
      hash: 83e3503ec6993187
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample-orders/3d:
      hash: fbb98efc92700441
      tier: nightly
      checks: [bgra, r, rgba]
    images/sample/1d-array-host:
      hash: 65879d111a3c4d53
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/1d-array-kernel:
      hash: f0513f6909ef2ee8
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/1d-host:
      hash: 730a6f0e427874ac
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/1d-kernel:
      hash: 275f16915d53f51f
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-array-host:
      hash: bad92dd426a97e24
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-array-kernel:
      hash: f5b80a8327662416
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-depth-host: {hash: 45b7cf4af19373b2, tier: nightly, status: skip}
    images/sample/2d-depth-kernel: {hash: 544fe699080259db, tier: nightly, status: skip}
    images/sample/2d-host:
      hash: e2d73decf4430154
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-kernel:
      hash: 3923d0623c1d90f6
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-one-texel:
      hash: ccc8c46e70090319
      tier: nightly
      checks: [rgba-float]
    images/sample/2d-properties:
      hash: 4c5e6b4e2e491482
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/3d-float:
      hash: 54ebcdd8b3c72226
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/3d-host:
      hash: ee589e182f59ea69
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/3d-kernel:
      hash: 907992a9f7aa3fd7
      tier: nightly
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/3d-power-of-two:
      hash: 856583b6693cb7be
      tier: nightly
      checks: [rgba-float]
    images/sample/layer-ties-1d-array:
      hash: 01e7701661cc03a6
      tier: nightly
      checks: [nearest-edge]
    images/sample/layer-ties-2d-array:
      hash: adb844db12b75cc9
      tier: nightly
      checks: [nearest-edge]
  '@suite/images/texels.yaml':
    images/fill/1d:
      hash: 5fe31cc125236be7
      checks: [rgba]
    images/fill/1d-array:
      hash: c3dafe5051e05f02
      checks: [rgba]
    images/fill/1d-buffer:
      hash: 4d9b7001386a464d
      tier: nightly
      not_passing:
        rgba: {status: fail, wrong: 863}
      checks: [rgba]
    images/fill/2d:
      hash: 18aa479023674866
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/fill/2d-array:
      hash: 963f621a0e25ce61
      checks: [rgba]
    images/fill/2d-buffer: {hash: 7732d6a2a655aef0, tier: nightly, status: skip}
    images/fill/2d-depth: {hash: 11df0247eb9d0beb, tier: nightly, status: skip}
    images/fill/3d:
      hash: fbc66b0e77a004d9
      checks: [rgba]
    images/limits/read-2d-array-layers:
      hash: fcfbfba80e914008
      tier: nightly
      checks: [rgba-float]
    images/limits/read-2d-height:
      hash: 0c1b9e94167ca270
      tier: nightly
      checks: [rgba-float]
    images/limits/read-2d-width:
      hash: afc961150ef6389e
      tier: nightly
      checks: [rgba-float]
    images/limits/read-3d-depth:
      hash: 6ea14638c06098b0
      tier: nightly
      checks: [rgba-float]
    images/limits/read-3d-height:
      hash: e5060a686ba1a67a
      tier: nightly
      checks: [rgba-float]
    images/limits/read-3d-width:
      hash: 3ff01cb905bf5e22
      tier: nightly
      checks: [rgba-float]
    images/limits/write-2d-array-layers:
      hash: 0d8fd47e8b6f0242
      tier: nightly
      checks: [rgba-float]
    images/limits/write-2d-height:
      hash: 6f57c78238b6912c
      tier: nightly
      checks: [rgba-float]
    images/limits/write-2d-width:
      hash: a9bbfac2e3adae9d
      tier: nightly
      checks: [rgba-float]
    images/limits/write-3d-depth:
      hash: f967d96b8541a0e7
      tier: nightly
      checks: [rgba-float]
    images/limits/write-3d-height:
      hash: 9653533b6b3221df
      tier: nightly
      checks: [rgba-float]
    images/limits/write-3d-width:
      hash: 4d6f979b1825d923
      tier: nightly
      checks: [rgba-float]
    images/read/1d:
      hash: d25bf94a2b375275
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/read/1d-array:
      hash: 17261bb5ac0d73c4
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/read/1d-buffer:
      hash: 5aa4994b89505cfd
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/read/2d:
      hash: 7544b31ec09a2612
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/read/2d-array:
      hash: 5dfe67ba5ccb7346
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/read/2d-array-depth: {hash: 953aed32acd11ddd, tier: nightly, status: skip}
    images/read/2d-buffer: {hash: bc49979235e11330, tier: nightly, status: skip}
    images/read/2d-depth: {hash: 355e849c411f5981, tier: nightly, status: skip}
    images/read/3d:
      hash: bde7aa2abc66481e
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/update/1d: {hash: 4394d32666293369, tier: nightly, status: skip}
    images/update/1d-array: {hash: 963b2cf6f5488443, tier: nightly, status: skip}
    images/update/1d-buffer: {hash: c5ea8eaea122e44c, tier: nightly, status: skip}
    images/update/2d: {hash: 9f7f214df81791b4, tier: nightly, status: skip}
    images/update/2d-array: {hash: c28c007e497dba95, tier: nightly, status: skip}
    images/update/3d: {hash: c2f5d7f0c143b5d8, tier: nightly, status: skip}
    images/write/1d:
      hash: 8bd3f7b125e82a41
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/1d-array:
      hash: a88fed5da0009375
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/1d-buffer:
      hash: ccfa9e2de492bf42
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/2d:
      hash: 9d8c84f209ab3e95
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/2d-array:
      hash: ebaacb07c281dd8e
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/2d-array-depth: {hash: 5bd4c304c52eaa67, tier: nightly, status: skip}
    images/write/2d-buffer: {hash: 338f1ce5ec80059d, tier: nightly, status: skip}
    images/write/2d-depth: {hash: deeaa3d2cd40fab8, tier: nightly, status: skip}
    images/write/3d:
      hash: 2bb941b5092eb99c
      tier: nightly
      checks:
      - [bgra-unorm-int8, r-float, r-half-float, r-signed-int16, r-signed-int32, r-signed-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16, rgba-unsigned-int32]
      - [rgba-unsigned-int8]
    images/write/nan:
      hash: 920ce5497fba45ca
      tier: nightly
      not_passing:
        unorm-int16: {status: fail, wrong: 7}
        unorm-int8: {status: fail, wrong: 11}
      checks: [unorm-int16, unorm-int8]
  '@suite/images/transfer.yaml':
    images/copy/1d-array-to-1d:
      hash: c148be531b7621b0
      checks: [copy]
    images/copy/1d-buffer-to-1d:
      hash: b6791d2a39f75b12
      not_passing:
        copy: {status: fail, wrong: 32447}
      checks: [copy]
    images/copy/1d-to-1d-array:
      hash: 6c2b5171713f21b7
      checks: [copy]
    images/copy/1d-to-2d:
      hash: d1e3592c0d4548bf
      checks: [copy]
    images/copy/2d-array-to-2d:
      hash: de7f68364667960a
      checks: [copy]
    images/copy/2d-array-to-3d:
      hash: 209d79111a30fa85
      checks: [copy]
    images/copy/2d-to-1d-buffer:
      hash: 34a98221ac27c620
      not_passing:
        copy: {status: fail, wrong: 4470}
      checks: [copy]
    images/copy/2d-to-2d-array:
      hash: 9838c8a04634c4fd
      checks: [copy]
    images/copy/2d-to-3d:
      hash: 8295107a05c1b5a9
      checks: [copy]
    images/copy/3d-to-1d:
      hash: 6b7e8fcbb7da999d
      checks: [copy]
    images/copy/3d-to-2d:
      hash: 0093f613f13fb782
      checks: [copy]
    images/copy/3d-to-2d-array:
      hash: 9371214926344d58
      checks: [copy]
    images/transfer/1d:
      hash: 31f4620fb8be0915
      tier: nightly
      not_passing:
        create-use: fail
        map-invalidate: fail
        map-read: fail
        map-write: fail
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy, create-use]
      - [create-with-properties, map-invalidate, map-read, map-write, read, read-row-pitch, write]
      - [write-row-pitch]
    images/transfer/1d-array:
      hash: 26895ac1b0563b54
      tier: nightly
      not_passing:
        create-use: {status: fail, wrong: 2069}
        map-invalidate: fail
        map-read: fail
        map-write: fail
        read-slice-pitch: {status: fail, wrong: 55453}
        write-slice-pitch: {status: fail, wrong: 32385}
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy, create-use]
      - [create-with-properties, map-invalidate, map-read, map-write, read, read-row-pitch]
      - [read-slice-pitch, write, write-row-pitch, write-slice-pitch]
    images/transfer/1d-buffer:
      hash: 8c3cc3063fde5144
      tier: nightly
      not_passing:
        copy: {status: fail, wrong: 19027}
        copy-from-buffer: {status: fail, wrong: 28388}
        copy-to-buffer: {status: fail, wrong: 21156}
        copy-within: {status: fail, wrong: 10729}
        map-invalidate: fail
        map-read: fail
        map-write: fail
        read: {status: fail, wrong: 8207}
        read-row-pitch: {status: fail, wrong: 12689}
        share-buffer: {status: fail, wrong: 28361}
        write: {status: fail, wrong: 28359}
        write-row-pitch: {status: fail, wrong: 28380}
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, map-invalidate, map-read, map-write]
      - [read, read-row-pitch, share-buffer, write, write-row-pitch]
    images/transfer/2d:
      hash: ad6f8899a571b8b9
      not_passing:
        map-invalidate: fail
        map-read: fail
        map-write: fail
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy]
      - [create-legacy, create-use, create-with-properties, map-invalidate, map-read, map-write]
      - [read, read-row-pitch, write, write-row-pitch]
    images/transfer/2d-array:
      hash: dfd4f48571898c96
      tier: nightly
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy, create-use]
      - [create-with-properties, map-invalidate, map-read, map-write, read, read-row-pitch]
      - [read-slice-pitch, write, write-row-pitch, write-slice-pitch]
    images/transfer/2d-buffer: {hash: 1cd7622ccbe8bd5e, tier: nightly, status: skip}
    images/transfer/3d:
      hash: 8c2669d3559ab23f
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy]
      - [create-legacy, create-use, create-with-properties, map-invalidate, map-read, map-write]
      - [read, read-row-pitch, read-slice-pitch, write, write-row-pitch, write-slice-pitch]
    images/view/srgb: {hash: 89d65b1369ff46fd, tier: nightly, status: skip}
  '@suite/installed/application.yaml':
    installed/all-drivers: {hash: 406eb667b61c58e0, status: pass}
    installed/system-libstdc++: {hash: c47d9aaad7f75cd8, status: pass}
  '@suite/language/address-spaces.yaml':
    language/address-space/constant-arguments: {hash: 5ab2d62db463e46e, tier: nightly, status: pass}
    language/address-space/constant-pointer: {hash: 5b2051e973313db5, tier: nightly, status: crash}
    language/address-space/constant-tables: {hash: 5d7e535501498c17, status: pass}
    language/address-space/generic/access: {hash: 05c153811029bf45, tier: nightly, status: skip}
    language/address-space/generic/builtins: {hash: 6ab2eb1d3f5277b5, tier: nightly, status: skip}
    language/address-space/generic/cast: {hash: 32d868300fb88285, tier: nightly, status: skip}
    language/address-space/generic/convert: {hash: 21f9994392bcc579, tier: nightly, status: skip}
    language/address-space/generic/fence: {hash: dc3bef1cd236eb9b, tier: nightly, status: skip}
    language/address-space/local-variables: {hash: c6042d06dc815353, tier: nightly, status: pass}
    language/address-space/private-array: {hash: 076fa8192f7d2b4c, tier: nightly, status: pass}
    language/address-space/private-pointers: {hash: 3e72018a12c66bec, tier: nightly, status: pass}
    language/address-space/program-scope: {hash: d7e5cdff21f8e621, tier: nightly, status: skip}
  '@suite/language/async-copies.yaml':
    language/async-copy/double-buffer: {hash: d990a8a7b8b481e6, tier: nightly, status: pass}
    language/async-copy/event-list: {hash: 05ffcab40b817abd, tier: nightly, status: pass}
    language/async-copy/shared-event: {hash: 0c263315781c816d, tier: nightly, status: pass}
    language/async-copy/type/char: {hash: 60278abb530ec141, tier: nightly, status: pass}
    language/async-copy/type/double4: {hash: 2dcffe8aca42471f, tier: nightly, status: skip}
    language/async-copy/type/float3: {hash: e6ed04f1ca3c8184, tier: nightly, status: pass}
    language/async-copy/type/half: {hash: 8246aed60cab9738, tier: nightly, status: skip}
    language/async-copy/type/int: {hash: 6e80a8885d56181c, status: pass}
    language/async-copy/type/long16: {hash: 302e01d70ef19a09, tier: nightly, status: pass}
    language/async-copy/type/short2: {hash: fe34dc99a6c75c8b, tier: nightly, status: pass}
    language/async-copy/type/uchar3: {hash: 8fc7b41333c7ca0f, tier: nightly, status: pass}
    language/async-copy/type/uint8: {hash: c30c857963d02364, tier: nightly, status: pass}
  '@suite/language/atomics.yaml':
    language/atomic/core/global-int: {hash: 0685a86ce45ef3e2, tier: nightly, status: skip}
    language/atomic/core/global-uint: {hash: 1de710e497773c28, tier: nightly, status: skip}
    language/atomic/core/local-int: {hash: 4f60ab7951121cf2, tier: nightly, status: skip}
    language/atomic/core/local-uint: {hash: 3735281a8357e9aa, tier: nightly, status: skip}
    language/atomic/default-order-and-scope: {hash: 489dbc45d3c93c96, tier: nightly, status: skip}
    language/atomic/divergent: {hash: e684d107ba6344a9, tier: nightly, status: pass}
    language/atomic/exchange-float: {hash: f978c75784d12b87, tier: nightly, status: pass}
    language/atomic/explicit/global-int: {hash: 27333907af12de97, tier: nightly, status: skip}
    language/atomic/explicit/global-long: {hash: 227924ea5d90ec9c, tier: nightly, status: skip}
    language/atomic/explicit/global-uint: {hash: e09c9598fe5137b5, tier: nightly, status: skip}
    language/atomic/explicit/global-ulong: {hash: 6aed62ae4720d7d6, tier: nightly, status: skip}
    language/atomic/explicit/local-int: {hash: 4d45f6d57b49ba5d, tier: nightly, status: skip}
    language/atomic/explicit/local-long: {hash: 6feebeaac00aabe5, tier: nightly, status: skip}
    language/atomic/explicit/local-uint: {hash: f232bec3ae299386, tier: nightly, status: skip}
    language/atomic/explicit/local-ulong: {hash: fa12c226416a79f8, tier: nightly, status: skip}
    language/atomic/flag: {hash: dd1213ad6da850bc, tier: nightly, status: skip}
    language/atomic/floating/double: {hash: 2c4c29c162ece747, tier: nightly, status: skip}
    language/atomic/floating/float: {hash: a3caf21295346481, tier: nightly, status: pass}
    language/atomic/histogram: {hash: e87bb196c9d3c0ed, tier: nightly, status: skip}
    language/atomic/int32-extensions/global-int: {hash: 3f50702b59f24405, tier: nightly, status: skip}
    language/atomic/int32-extensions/global-uint: {hash: a247505eda047f29, tier: nightly, status: skip}
    language/atomic/int32-extensions/local-int: {hash: e04417be7b583b41, tier: nightly, status: skip}
    language/atomic/int32-extensions/local-uint: {hash: 8a4464939051dc62, tier: nightly, status: skip}
    language/atomic/int64-extensions/global-long: {hash: 79d8dacc4c4494cb, tier: nightly, status: skip}
    language/atomic/int64-extensions/global-ulong: {hash: adb6b06bb9b4c868, tier: nightly, status: skip}
    language/atomic/int64-extensions/local-long: {hash: 5135575846dc07b5, tier: nightly, status: skip}
    language/atomic/int64-extensions/local-ulong: {hash: 82291e3a7a390cdd, tier: nightly, status: skip}
    language/atomic/order/acq-rel-global: {hash: 4ced4e3cf2651945, tier: nightly, status: skip}
    language/atomic/order/acq-rel-local: {hash: 79568ece0751cdd8, tier: nightly, status: skip}
    language/atomic/order/seq-cst-global: {hash: d3197787070df33e, tier: nightly, status: skip}
    language/atomic/order/seq-cst-local: {hash: 451f35575be759cd, tier: nightly, status: skip}
    language/atomic/release-acquire/fence: {hash: 231ec9c4c0971126, tier: nightly, status: skip}
    language/atomic/release-acquire/operation: {hash: 119644102f1faf21, tier: nightly, status: skip}
    language/atomic/tickets: {hash: a83a3190dc85dd56, status: pass}
  '@suite/language/barriers.yaml':
    language/barrier/conditional/after-return/skipped: {hash: 11dd241b25c336b1, tier: nightly, status: pass}
    language/barrier/conditional/after-return/taken: {hash: 0c1a029603e808aa, tier: nightly, status: pass}
    language/barrier/conditional/both-branches/skipped: {hash: 0d68db3ff2149c4a, tier: nightly, status: pass}
    language/barrier/conditional/both-branches/taken: {hash: 07a5b9bad0396e43, tier: nightly, status: pass}
    language/barrier/conditional/if/skipped: {hash: 87b501854b0bdba6, tier: nightly, status: pass}
    language/barrier/conditional/if/taken: {hash: 81f1e0002930ad9f, tier: nightly, status: pass}
    language/barrier/conditional/loop/skipped: {hash: 3add453d4987c959, tier: nightly, status: pass}
    language/barrier/conditional/loop/taken: {hash: 351a23b827ac9b52, tier: nightly, status: pass}
    language/barrier/conditional/pointer/skipped: {hash: 8cbce9351ce6ab01, tier: nightly, status: pass}
    language/barrier/conditional/pointer/taken: {hash: 86f9c7affb0b7cfa, tier: nightly, status: pass}
    language/barrier/conditional/short-circuit/skipped: {hash: c3df768a6adeda35, tier: nightly, status: pass}
    language/barrier/conditional/short-circuit/taken: {hash: be1c55054903ac2e, tier: nightly, status: pass}
    language/barrier/conditional/struct/skipped: {hash: db08f77abaa842e8, tier: nightly, status: pass}
    language/barrier/conditional/struct/taken: {hash: d545d5f598cd14e1, tier: nightly, status: pass}
    language/barrier/conditional/switch/skipped: {hash: df4b7c994abe6c89, tier: nightly, status: pass}
    language/barrier/conditional/switch/taken: {hash: d9885b1428e33e82, tier: nightly, status: pass}
    language/barrier/fences: {hash: fd0138eb72eb951c, status: pass}
    language/barrier/group-shape/1: {hash: 0795e664f2c2b138, tier: nightly, status: pass}
    language/barrier/group-shape/1x33: {hash: e3f661174c16264f, tier: nightly, status: skip}
    language/barrier/group-shape/256: {hash: e350bf5c71b9fe6e, tier: nightly, status: skip}
    language/barrier/group-shape/5x3x7: {hash: 6f0d218a9efaf2b9, tier: nightly, status: skip}
    language/barrier/group-shape/65: {hash: 924395d9e1814fa4, tier: nightly, status: skip}
    language/barrier/group-shape/7: {hash: ba3708e29e3e37c2, tier: nightly, status: pass}
    language/barrier/guarded/return-after-last-barrier/first-in: {hash: bbd932983b07c398, tier: nightly, status: pass}
    language/barrier/guarded/return-after-last-barrier/first-out: {hash: 2c11755abe2468f1, tier: nightly, status: pass}
    language/barrier/guarded/return-from-function/first-in: {hash: 3b4a1598f72084c6, tier: nightly, status: pass}
    language/barrier/guarded/return-from-function/first-out: {hash: ab82585b7a3d2a1f, tier: nightly, status: pass}
    language/barrier/guarded/untaken-break/first-in: {hash: ed745663110c191d, tier: nightly, status: pass}
    language/barrier/guarded/untaken-break/first-out: {hash: 5dac99259428be76, tier: nightly, status: pass}
    language/barrier/guarded/untaken-goto/first-in: {hash: e90c647e8753359c, tier: nightly, status: pass}
    language/barrier/guarded/untaken-goto/first-out: {hash: 5944a7410a6fdaf5, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return-in-loop/first-in: {hash: 00f9077f386bc7c9, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return-in-loop/first-out: {hash: 71314a41bb886d22, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return-in-switch/first-in: {hash: a024a01ae0b9d418, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return-in-switch/first-out: {hash: 105ce2dd63d67971, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return/first-in: {hash: b1b3366f294cd830, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return/first-out: {hash: 21eb7931ac697d89, tier: nightly, status: pass}
    language/barrier/live-values/double: {hash: c5232d9729791871, tier: nightly, status: skip}
    language/barrier/live-values/double2: {hash: 820e8978d6395c75, tier: nightly, status: skip}
    language/barrier/live-values/float: {hash: 5352b628de4f802f, tier: nightly, status: skip}
    language/barrier/live-values/float4: {hash: 865f6302235e1938, tier: nightly, status: skip}
    language/barrier/live-values/half: {hash: bde11901a2fe5064, tier: nightly, status: skip}
    language/barrier/live-values/int: {hash: ac227c122534ca11, tier: nightly, status: skip}
    language/barrier/loop/bitonic-sort: {hash: b5f4036fbcbace2a, tier: nightly, status: pass}
    language/barrier/loop/continue: {hash: f53d43694c2bbed1, tier: nightly, status: pass}
    language/barrier/loop/one-at-a-time: {hash: 62596b35f9ef3919, tier: nightly, status: pass}
    language/barrier/loop/prefix-sum: {hash: f52ef668eda9fba0, status: pass}
    language/barrier/loop/tree-sum: {hash: 138a1d6b1994dbf7, tier: nightly, status: pass}
    language/barrier/loop/until-settled: {hash: 649365327c7a13db, tier: nightly, status: pass}
    language/barrier/loop/varying-inner-loop: {hash: cd9e354584b68098, tier: nightly, status: pass}
    language/barrier/reload-type/double: {hash: bc007957a1cd3155, tier: nightly, status: skip}
    language/barrier/reload-type/float: {hash: 4912afc4bebeee95, tier: nightly, status: pass}
    language/barrier/reload-type/half: {hash: df695a914c7c17da, tier: nightly, status: skip}
    language/barrier/reload-type/long: {hash: 92e9163e979fb4c3, tier: nightly, status: pass}
    language/barrier/reload-type/uchar: {hash: 64955125907549c2, tier: nightly, status: pass}
    language/barrier/reload/broadcast: {hash: bc4bf8e5c0e0db16, tier: nightly, status: pass}
    language/barrier/reload/mirror: {hash: 9931c135c42f3779, tier: nightly, status: pass}
    language/barrier/reload/rotate: {hash: 6b2dca43d087bb26, tier: nightly, status: pass}
    language/barrier/reload/swap-pairs: {hash: 6f007bc301a90086, tier: nightly, status: pass}
    language/barrier/rounds-by-group: {hash: e6eae9dfa9e5d399, tier: nightly, status: pass}
    language/barrier/tiled-product: {hash: be050f6a9d11adaf, tier: nightly, status: pass}
    language/barrier/work-group-barrier: {hash: 0966a23fac21656c, tier: nightly, status: pass}
  '@suite/language/collectives.yaml':
    language/sub-group/arithmetic/double: {hash: 4a246aeeb661a794, tier: nightly, status: skip}
    language/sub-group/arithmetic/float: {hash: 51046d66ce8ac853, tier: nightly, status: skip}
    language/sub-group/arithmetic/half: {hash: e195c583e88ffa6f, tier: nightly, status: skip}
    language/sub-group/arithmetic/int: {hash: b841cd03efd450cb, tier: nightly, status: skip}
    language/sub-group/arithmetic/long: {hash: 54527e8de9f30a6a, tier: nightly, status: skip}
    language/sub-group/arithmetic/uint: {hash: af9258f96f6ed0bc, tier: nightly, status: skip}
    language/sub-group/arithmetic/ulong: {hash: 47fac3b1189164e1, tier: nightly, status: skip}
    language/sub-group/ballot: {hash: 6d3d85ade03582fa, tier: nightly, status: skip}
    language/sub-group/barrier: {hash: e15df80554d0e2ec, tier: nightly, status: skip}
    language/sub-group/clustered: {hash: d2e582ea375dfd7f, tier: nightly, status: skip}
    language/sub-group/non-uniform-arithmetic: {hash: 083cda87c10e2db4, tier: nightly, status: skip}
    language/sub-group/non-uniform-vote: {hash: 65bd27b0d8c51411, tier: nightly, status: skip}
    language/sub-group/queries: {hash: 0ee5df0983e7d486, tier: nightly, status: skip}
    language/sub-group/rotate: {hash: 5faa0a3c2a5e3feb, tier: nightly, status: skip}
    language/sub-group/shuffle: {hash: 3aeb81d6a2376bc7, tier: nightly, status: skip}
    language/sub-group/shuffle-relative: {hash: 2eb6bb2d8442700c, tier: nightly, status: skip}
    language/sub-group/vote: {hash: 209cee7d74425071, tier: nightly, status: skip}
    language/work-group/arithmetic/double: {hash: cd42fdd2bd1515c7, tier: nightly, status: skip}
    language/work-group/arithmetic/float: {hash: 984241f360a7cb0f, tier: nightly, status: skip}
    language/work-group/arithmetic/half: {hash: f4cf733268c35b76, tier: nightly, status: skip}
    language/work-group/arithmetic/int: {hash: fd411ca942fa125c, status: skip}
    language/work-group/arithmetic/long: {hash: 3b837622f66baa5c, tier: nightly, status: skip}
    language/work-group/arithmetic/uint: {hash: 03cb3c909380cb3a, tier: nightly, status: skip}
    language/work-group/arithmetic/ulong: {hash: 356adf0b39bae325, tier: nightly, status: skip}
    language/work-group/broadcast-2d: {hash: 04295261cca84c9d, tier: nightly, status: skip}
    language/work-group/broadcast-3d: {hash: cdad64c4819687ee, tier: nightly, status: skip}
    language/work-group/in-loop: {hash: 531fcdef1f03d54c, tier: nightly, status: skip}
    language/work-group/scan-order-3d: {hash: f7402ec786a7d382, tier: nightly, status: skip}
    language/work-group/vote: {hash: 510674d392a1c738, tier: nightly, status: skip}
  '@suite/language/control-flow.yaml':
    language/control/counter-after-loop: {hash: fe708344a224b492, status: pass}
    language/control/goto-out-of-loops: {hash: ee1fb3dcb31d85f8, status: pass}
    language/control/guarded-division: {hash: c967579e3ff68614, status: pass}
    language/control/kernel-calls-kernel: {hash: 1967dbdd4d1973a4, tier: nightly, status: pass}
    language/control/nested-break-continue: {hash: 43108e5737b065d1, status: pass}
    language/control/private-sort: {hash: 9e8c662f04d9fa8c, status: pass}
    language/control/private-stores: {hash: 72d661880695add0, status: pass}
    language/control/short-circuit: {hash: fbe33ed1731d9f88, status: pass}
    language/control/switch-fall-through: {hash: ed35e020647aaab6, status: pass}
    language/control/switch-in-loop: {hash: 2e42f73237b458ba, status: pass}
    language/control/switch-on-long: {hash: cf8800f0a7ea8c0d, status: pass}
    language/control/varying-loop: {hash: e6869627b5eaf6fa, status: pass}
    language/control/wrapping-counter: {hash: 70e96349429690ce, status: pass}
  '@suite/language/halves.yaml':
    language/half/constants: {hash: 971898a7cdae5141, tier: nightly, status: skip}
    language/half/in-structs: {hash: ccead3aefffe92ee, tier: nightly, status: skip}
    language/half/storage: {hash: d1fd00bb9cd00c8e, status: pass}
  '@suite/language/preprocessor.yaml':
    language/attribute/aligned-variables: {hash: ef16c7da98c3a9ab, tier: nightly, status: fail, wrong: 6}
    language/attribute/hints: {hash: 47d4e2de0f0f6716, tier: nightly, status: pass}
    language/attribute/layout: {hash: 3481ff6e25f68e91, tier: nightly, status: pass}
    language/attribute/packed-access: {hash: ce7ae78ab94c8a19, tier: nightly, status: pass}
    language/attribute/required-size: {hash: 1a803bf980f9a578, tier: nightly, status: pass}
    language/attribute/unroll-hint: {hash: 5f68bdc37a3d9c24, tier: nightly, status: pass}
    language/preprocessor/define-option: {hash: 73e0dc65bea5c630, tier: nightly, status: pass}
    language/preprocessor/literals: {hash: 5e222bbbf95dc360, tier: nightly, status: pass}
    language/preprocessor/macros: {hash: 0fb19fc4456f1cbc, status: pass}
    language/preprocessor/predefined: {hash: e94e3aa6bb585716, tier: nightly, status: pass}
    language/preprocessor/unknown-pragma: {hash: 913f68e548c3b993, tier: nightly, status: pass}
    language/preprocessor/variadic-macro: {hash: dd0c0c4b03b0a6c5, tier: nightly, status: pass}
  '@suite/language/printf.yaml':
    language/printf/doubles: {hash: d5f23aa5b74b23b5, tier: nightly, status: skip}
    language/printf/float-vectors: {hash: 8ca79c19b96d0234, tier: nightly, status: pass}
    language/printf/floats: {hash: e88d61e48e36c2a9, tier: nightly, status: pass}
    language/printf/halves: {hash: 567a60d245e9201f, tier: nightly, status: skip}
    language/printf/integer-corners: {hash: f901b8770b41bb86, tier: nightly, status: pass}
    language/printf/integer-flags: {hash: bbcb092d4934a3ec, tier: nightly, status: pass}
    language/printf/integer-vectors: {hash: 1e9cee3df1b7ba8c, tier: nightly, status: fail}
    language/printf/integers: {hash: 9fcbd713a1c8c0eb, tier: nightly, status: pass}
    language/printf/many-work-items: {hash: f050f27bb8e0be56, tier: nightly, status: pass}
    language/printf/several-launches: {hash: 310f1d6f3c50e4bc, tier: nightly, status: pass}
    language/printf/shortest: {hash: b503f61394f14390, tier: nightly, status: pass}
    language/printf/text: {hash: ce0fd3a90b8abc37, tier: nightly, status: fail}
  '@suite/language/rejected.yaml':
    language/reject/address-of-lane: {hash: f7ebe471ebeb5636, tier: nightly, status: pass}
    language/reject/bit-field: {hash: d51e421de17af082, tier: nightly, status: pass}
    language/reject/bool-argument: {hash: 01594afd29681a7c, tier: nightly, status: pass}
    language/reject/control: {hash: 0bead75bbcdd02cd, tier: nightly, status: pass}
    language/reject/error-directive: {hash: 750c1c5bd81a3615, status: pass}
    language/reject/event-argument: {hash: 079e8b17831649b2, tier: nightly, status: pass}
    language/reject/function-pointer: {hash: 98a4703682e9b2ab, tier: nightly, status: pass}
    language/reject/global-to-local-pointer: {hash: 8f6e1768f0697e86, tier: nightly, status: pass}
    language/reject/global-variable-in-1.2: {hash: 5204edc66e619aa6, tier: nightly, status: pass}
    language/reject/initialised-local: {hash: 2b0ef550a6504497, tier: nightly, status: pass}
    language/reject/kernel-returns-value: {hash: 8cec77b981e414ee, tier: nightly, status: pass}
    language/reject/lane-out-of-range: {hash: 5f771f5e6c2aac20, tier: nightly, status: pass}
    language/reject/lane-stored-twice: {hash: 27e1b79fb4831a0f, tier: nightly, status: pass}
    language/reject/local-in-inner-block: {hash: 9548b9742193b8f3, tier: nightly, status: pass}
    language/reject/mixed-lane-names: {hash: 72f5179fe2cee38f, tier: nightly, status: pass}
    language/reject/private-pointer-argument: {hash: 41a288504cd8ad07, tier: nightly, status: pass}
    language/reject/reinterpret-other-size: {hash: 7f1a3d9590ccc419, tier: nightly, status: pass}
    language/reject/scalar-of-higher-rank: {hash: a0fd6f148e24c8da, tier: nightly, status: pass}
    language/reject/short-literal: {hash: bd206e340a0fbbee, tier: nightly, status: pass}
    language/reject/size-t-argument: {hash: 5751b94f136ba77a, tier: nightly, status: pass}
    language/reject/store-to-constant: {hash: f943e74e993014f6, tier: nightly, status: pass}
    language/reject/undeclared-function: {hash: d93320a88e68110c, tier: nightly, status: pass}
    language/reject/uninitialised-constant: {hash: 08977c266a3fdfda, tier: nightly, status: pass}
    language/reject/variable-length-array: {hash: 31f7486644b73b42, tier: nightly, status: pass}
    language/reject/variadic-function: {hash: b705718c3fb662c4, tier: nightly, status: pass}
    language/reject/vector-cast: {hash: b1c116cedf86f772, tier: nightly, status: pass}
    language/reject/vector-conversion: {hash: 90c5bed64655d325, tier: nightly, status: pass}
  '@suite/language/reproducers.yaml':
    language/barrier/barrier-in-switch-abort: {hash: c3659402a629a277, tier: nightly, status: pass}
    language/barrier/barrier-stale-load: {hash: e87059378cf52cba, status: pass}
    language/barrier/guarded-return-between-barriers: {hash: 66063a178164fab4, status: pass}
    language/barrier/skipped-barrier-lost-store: {hash: f9031f43aec1afc0, tier: nightly, status: pass}
    language/barrier/untaken-barrier-segfault: {hash: c017318771f83481, status: pass}
    language/control/private-store-in-varying-loop: {hash: b4466072ad8e164c, status: pass}
    language/conversion/convert-long-to-float: {hash: 6242d7e3927aa50e, status: pass}
    language/conversion/convert-uint-sat-nan: {hash: 08369932f674d014, status: fail, wrong: 4}
    language/printf/printf-vectors: {hash: 947b7cdb9653f807, status: fail}
    language/vector/char3-increment-hang: {hash: 284cacc55a749cdb, tier: nightly, status: pass}
  '@suite/language/structs.yaml':
    language/struct/across-address-spaces: {hash: 119d77f1b2e66ff5, tier: nightly, status: fail, wrong: 16}
    language/struct/by-value: {hash: eae6fddad8140765, status: fail, wrong: 16}
    language/struct/initialisers: {hash: dccd3df14ea510d1, tier: nightly, status: pass}
    language/struct/kernel-argument: {hash: 960c030d0b219633, tier: nightly, status: crash}
    language/struct/layout: {hash: 9956330d3605dbfd, tier: nightly, status: pass}
    language/struct/member-stores: {hash: 981b454ded47b9b9, tier: nightly, status: pass}
    language/struct/swap-and-select: {hash: 16bfa9475c07de3d, tier: nightly, status: pass}
    language/struct/unions: {hash: 28629ee96770d787, tier: nightly, status: pass}
  '@suite/language/vectors.yaml':
    language/vector/components/char: {hash: d53735a43b4388a0, tier: nightly, status: pass}
    language/vector/components/double: {hash: 2a68ff771f1afe08, tier: nightly, status: skip}
    language/vector/components/float: {hash: e3c0274107d12e75, status: pass}
    language/vector/components/half: {hash: 956c3c4b5dd8c4cf, tier: nightly, status: skip}
    language/vector/components/int: {hash: 6c1790e0ccb244fa, tier: nightly, status: pass}
    language/vector/components/ulong: {hash: 0c4a4b85410e51a8, tier: nightly, status: pass}
    language/vector/components/ushort: {hash: 10e5ae0561793c18, tier: nightly, status: pass}
    language/vector/from-bool: {hash: 26b8a5bda9cd1375, tier: nightly, status: pass}
    language/vector/from-scalars: {hash: 58a4e0a32e2fb095, tier: nightly, status: pass}
    language/vector/lane-stores: {hash: 7c38ab3a54abcff3, tier: nightly, status: pass}
    language/vector/rgba: {hash: af3beaaad91a5357, tier: nightly, status: pass}
    language/vector/sizes: {hash: 5189bf23f25b7ad2, tier: nightly, status: pass}
  '@suite/launch/arguments.yaml':
    launch/argument/by-value/char2: {hash: 34dab58d5e0e1d18, tier: nightly, status: pass}
    launch/argument/by-value/double: {hash: 332b4e52d8629e97, tier: nightly, status: skip}
    launch/argument/by-value/double3: {hash: dc760acdbb549c29, tier: nightly, status: skip}
    launch/argument/by-value/float2: {hash: 8e8cebd3c838563e, tier: nightly, status: pass}
    launch/argument/by-value/float3: {hash: 8f390fea8225d34f, tier: nightly, status: pass}
    launch/argument/by-value/half4: {hash: e96cf7d5ac1e4056, tier: nightly, status: skip}
    launch/argument/by-value/int8: {hash: 6b9c5f909f9a0828, tier: nightly, status: pass}
    launch/argument/by-value/short4: {hash: 969132701b63b745, tier: nightly, status: pass}
    launch/argument/by-value/uchar3: {hash: f45913c3d836e529, tier: nightly, status: pass}
    launch/argument/by-value/ulong16: {hash: 458f5896d3650113, tier: nightly, status: pass}
    launch/argument/many: {hash: 3a9c4a69d66381c8, tier: nightly, status: pass}
    launch/argument/same-buffer-twice: {hash: c4bee51251f30f83, tier: nightly, status: pass}
    launch/argument/scalars: {hash: 0a10c31855bb9f7a, status: pass}
    launch/argument/unused: {hash: 0e0c98f29d3d3f6f, tier: nightly, status: pass}
    launch/local/large/15k: {hash: b9fd731c7852d8ac, tier: nightly, status: skip}
    launch/local/large/31k: {hash: 88e6550963d9c9b4, tier: nightly, status: skip}
    launch/local/several-blocks: {hash: 957414c66a8a9e90, status: pass}
  '@suite/launch/buffers.yaml':
    launch/buffer/crc-of-file: {hash: 2b2129dcf5cdd583, tier: nightly, status: pass}
    launch/buffer/narrow-stores: {hash: f88d25636ed8ca8c, tier: nightly, status: pass}
    launch/buffer/random-copy: {hash: f175be7eb497f1a7, tier: nightly, status: pass}
    launch/buffer/saxpy: {hash: 9d65c7c180b9891b, status: pass}
    launch/sequence/in-order: {hash: 7bf3201b281cc428, status: pass}
    launch/sequence/ping-pong: {hash: 7befc82263989325, tier: nightly, status: pass}
    launch/sequence/two-pass-sum: {hash: 38a1220c9825ba45, tier: nightly, status: skip}
  '@suite/launch/ranges.yaml':
    launch/offset/3d: {hash: f8194c2e5766e133, tier: nightly, status: pass}
    launch/offset/across-2-to-31: {hash: dab96b5b107d8847, tier: nightly, status: pass}
    launch/offset/across-2-to-32: {hash: 01ede97a95ccc6d0, tier: nightly, status: pass}
    launch/offset/ids: {hash: 2c4a9a9ee08c6e49, status: pass}
    launch/offset/tiles: {hash: 800832289537671b, tier: nightly, status: pass}
    launch/offset/window: {hash: 717e1434beb6d009, tier: nightly, status: pass}
    launch/range/2d: {hash: 7b9a86ea2a012b9b, status: pass}
    launch/range/3d: {hash: 05575835bb793807, status: pass}
    launch/range/deep: {hash: a1a4a724d3d535da, status: pass}
    launch/range/many-groups/x: {hash: 2bddbd23662247e6, tier: nightly, status: pass}
    launch/range/many-groups/y: {hash: d436836256a02553, tier: nightly, status: pass}
    launch/range/many-groups/z: {hash: 9036a5f188831ee9, tier: nightly, status: pass}
    launch/range/prime: {hash: b00baf28cd19e522, status: pass}
    launch/range/single: {hash: c3adc6fe5fdf1bd9, status: pass}
  '@suite/math/edges.yaml':
    math/edge/mixed-lanes/cos-float: {hash: fd69d94cdb15cbde, tier: nightly, status: pass}
    math/edge/mixed-lanes/cos-float4: {hash: af5394d71a5709c7, tier: nightly, status: pass}
    math/edge/mixed-lanes/sin-float: {hash: 4e75cb3daef4a565, tier: nightly, status: pass}
    math/edge/mixed-lanes/sin-float4: {hash: cbf0cef5be00c206, tier: nightly, status: pass}
    math/edge/mixed-lanes/tan-float: {hash: 7ad402d68b97ad00, tier: nightly, status: pass}
    math/edge/mixed-lanes/tan-float4: {hash: 35602fbc2eca50fb, tier: nightly, status: pass}
    math/edge/relaxed-sin: {hash: c59f5ebac3d7c34d, tier: nightly, status: pass}
  '@suite/math/reproducers.yaml':
    math/edge/sin-lane-crosstalk: {hash: 45e3da5c4a9ec29d, status: pass}
    math/edge/sinpi-zero-sign: {hash: dc744dbd9b74858f, status: fail, wrong: 2}
  '@suite/math/special-values.yaml':
    math/edge/half-functions: {hash: 3de5896a832a0dc2, tier: nightly, status: pass}
    math/edge/native-functions: {hash: 5aa9cd20055d230b, tier: nightly, status: pass}
    math/edge/special-values/error-and-gamma-double: {hash: 4992fcfd46070975, tier: nightly, status: skip}
    math/edge/special-values/error-and-gamma-float: {hash: e5c49cc83e43af67, tier: nightly, status: fail, wrong: 1}
    math/edge/special-values/exact-arithmetic-double: {hash: ed1e182b4476e40d, tier: nightly, status: skip}
    math/edge/special-values/exact-arithmetic-float: {hash: 0992f48a16f0c483, tier: nightly, status: pass}
    math/edge/special-values/exponentials-double: {hash: 8632f22d361138cc, tier: nightly, status: skip}
    math/edge/special-values/exponentials-float: {hash: d7bce983ae2521e7, tier: nightly, status: pass}
    math/edge/special-values/half-turns-double: {hash: 87cb8c7b870f3db3, tier: nightly, status: skip}
    math/edge/special-values/half-turns-float: {hash: 84f9824e33f850d0, tier: nightly, status: fail, wrong: 2}
    math/edge/special-values/hyperbolic-double: {hash: 5169808966fbaf71, tier: nightly, status: skip}
    math/edge/special-values/hyperbolic-float: {hash: 73814635f106bdc5, tier: nightly, status: pass}
    math/edge/special-values/inverse-half-turns-double: {hash: de242e56004be8e7, tier: nightly, status: skip}
    math/edge/special-values/inverse-half-turns-float: {hash: 4554fd3e43b71bc5, tier: nightly, status: pass}
    math/edge/special-values/inverse-trigonometric-double: {hash: e93dc90e6ec3fba6, tier: nightly, status: skip}
    math/edge/special-values/inverse-trigonometric-float: {hash: e2eb6c396c8dfedd, tier: nightly, status: pass}
    math/edge/special-values/magnitudes-double: {hash: 7b742c515aa4f4bd, tier: nightly, status: skip}
    math/edge/special-values/magnitudes-float: {hash: 206f662fce13db81, tier: nightly, status: pass}
    math/edge/special-values/powers-double: {hash: 955b0d3a0acf92e3, tier: nightly, status: skip}
    math/edge/special-values/powers-float: {hash: 50898d9a4b3fc131, tier: nightly, status: pass}
    math/edge/special-values/second-outputs-double: {hash: 3c84e63494750760, tier: nightly, status: skip}
    math/edge/special-values/second-outputs-float: {hash: 9d7fcb3c1afbc298, tier: nightly, status: fail, wrong: 1}
  '@suite/memory/arguments.yaml':
    memory/argument/constant-table: {hash: a3dec655abf1a6fc, tier: nightly, status: pass}
    memory/argument/ping-pong: {hash: 58db2190714a4b4a, tier: nightly, status: pass}
    memory/argument/same-buffer-twice: {hash: d36695ab20339b7f, status: pass}
  '@suite/memory/buffers.yaml':
    memory/buffer/alloc-host:
      hash: 7e223a1a8d4cf0ae
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/buffer/device:
      hash: 8891f9b7b91b6f08
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/buffer/use-host:
      hash: 0d9322441aef8daf
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/buffer/use-host-unaligned:
      hash: 898f240b2c81a07d
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/mixed/alloc-copy-host: {hash: ff11bff1a00340b7, status: pass}
    memory/mixed/alloc-host: {hash: 1a87327cc78dfd81, status: pass}
    memory/mixed/copy-host: {hash: 5ab4671db020c270, status: pass}
    memory/mixed/device: {hash: 81c9d1f0ba8ea2a0, status: pass}
    memory/mixed/every-command: {hash: 4aec45cd48d8e440, tier: nightly, status: pass}
    memory/mixed/use-host: {hash: 4efe43976d84fb71, status: pass}
    memory/mixed/use-host-unaligned: {hash: 01f743923d522bdc, status: pass}
    memory/mixed/with-properties: {hash: 807ab26edec59215, status: pass}
    memory/object/copy-between-siblings: {hash: 22bf688fd372dc15, status: pass}
    memory/object/copy-despite-flags: {hash: 5856c2189765e2e4, status: pass}
    memory/object/describe: {hash: 52e78466c379e962, status: pass}
    memory/object/describe-sub-buffer: {hash: b3354d9f2e3601f8, status: pass}
    memory/object/destroy-at-last-release: {hash: 775af7d8f1d40f81, status: pass}
    memory/object/outlive-parent: {hash: 38e0c0da4fcea495, status: pass}
    memory/object/release-while-queued: {hash: 3866b9cb8dca1952, status: pass}
    memory/sub-buffer/alloc-host:
      hash: cf57f62eaf807711
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/device:
      hash: 10c71d426c4b3269
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/use-host:
      hash: 0bedd3a3bb45893b
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/use-host-unaligned:
      hash: 9ab8779db03902d6
      tier: nightly
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
  '@suite/memory/large.yaml':
    memory/large/across-2gib/fill: {hash: 820d128efe4a6e0e, tier: nightly, status: skip}
    memory/large/across-2gib/linear: {hash: 4a6809397a6e62ff, tier: nightly, status: skip}
    memory/large/across-2gib/rect: {hash: 665e5b5e6f9f4224, tier: nightly, status: skip}
    memory/large/across-4gib/fill: {hash: 6dc46317c2751e25, tier: nightly, status: skip}
    memory/large/across-4gib/linear: {hash: f363e93c3c8884d4, tier: nightly, status: skip}
    memory/large/across-4gib/rect: {hash: 53f0742588c0f8b4, tier: nightly, status: skip}
    memory/large/sub-buffer-past-4gib/fill: {hash: 65000deee9ec843b, tier: nightly, status: skip}
    memory/large/sub-buffer-past-4gib/linear: {hash: 86ea3f44a59c4ed0, tier: nightly, status: skip}
    memory/large/sub-buffer-past-4gib/rect: {hash: 712834c7c212021e, tier: nightly, status: skip}
    memory/large/transfers-device: {hash: cdb08fab906aaff6, tier: nightly, status: pass}
    memory/large/transfers-use-host-unaligned: {hash: c73c4a43414efdd0, tier: nightly, status: pass}
  '@suite/memory/pipes.yaml':
    memory/pipe/each-1-words: {hash: 642e3c48a322b75a, tier: nightly, status: skip}
    memory/pipe/each-256-words: {hash: 0fac93149935dc06, tier: nightly, status: skip}
    memory/pipe/each-3-words: {hash: c78ad4679089851e, tier: nightly, status: skip}
    memory/pipe/grouped-1-words: {hash: bda04531e947cbe9, tier: nightly, status: skip}
    memory/pipe/grouped-256-words: {hash: eed3e152b88a3bbd, tier: nightly, status: skip}
    memory/pipe/grouped-3-words: {hash: ec816452e9cf9de5, tier: nightly, status: skip}
    memory/pipe/one-work-item: {hash: 792cd622548acff1, status: skip}
    memory/pipe/reserved-1-words: {hash: eb31c5879f05e78d, tier: nightly, status: skip}
    memory/pipe/reserved-256-words: {hash: c36497c79648ab41, tier: nightly, status: skip}
    memory/pipe/reserved-3-words: {hash: a91ab35a10c23025, tier: nightly, status: skip}
    memory/pipe/sub-grouped: {hash: 0347985e302d8660, tier: nightly, status: skip}
    memory/pipe/wraps-around: {hash: ab3179240f8074a5, tier: nightly, status: skip}
  '@suite/memory/svm.yaml':
    memory/svm/atomics: {hash: 08cb1be43fe5b412, tier: nightly, status: skip}
    memory/svm/coarse: {hash: eed868f2bc76b058, status: skip}
    memory/svm/fine: {hash: a3e3c319ae6641b7, tier: nightly, status: skip}
    memory/svm/system: {hash: 2f7b97922a61bde4, tier: nightly, status: skip}
  '@suite/perf/launch.yaml':
    perf/launch/empty-kernel:
      hash: b779685ca4aa7907
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004142
      timings:
        round_trip: [0.0002923, 0.0003041, 0.0002978, 0.0002898, 0.0002873]
        enqueue: [1.448e-05, 1.484e-05, 1.479e-05, 1.481e-05, 1.461e-05]
        batched_rate: [3753, 3831, 3822, 3786, 3823]
        queued_to_submit: [1e-09, 1e-09, 1e-09, 1e-09, 1e-09]
        submit_to_start: [1e-09, 1e-09, 1e-09, 1e-09, 1e-09]
        start_to_end: [1e-09, 1e-09, 1e-09, 1e-09, 1e-09]
  '@suite/perf/leaks.yaml':
    perf/leaks/launches:
      hash: ba225199a0eff625
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004142
      timings:
        memory_each: [0, 0, 0, 0.592, 0]
        threads_each: [0, 0, 0, 0, 0]
        descriptors_each: [0, 0, 0, 0, 0]
  '@suite/perf/start.yaml':
    perf/binary-load/8-kernels:
      hash: ad9a28419268d634
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0.01
        calibration_s: 0.0004151
        calibration_drift: 1.01
        load_drift: 0.01
      timings:
        source_create: [2.309e-05]
        source_build: [0.009453]
        source_kernels: [0.005475]
        source_launch: [0.01383]
        source_total: [0.02878]
        get_binary: [3.282e-05]
        binary_size: [7204]
        warm_source_create: [2.399e-05]
        warm_source_build: [0.002567]
        warm_source_kernels: [0.001033]
        warm_source_launch: [0.001129]
        warm_source_total: [0.004754]
        load_create: [0.0004983, 0.0004399, 0.0004652, 0.0004686, 0.0004222]
        load_build: [9.726e-06, 7.648e-06, 7.249e-06, 6.792e-06, 6.727e-06]
        load_kernels: [0.005727, 0.005324, 0.006203, 0.005656, 0.005357]
        load_launch: [0.01458, 0.02026, 0.0141, 0.01609, 0.01429]
        load_total: [0.02082, 0.02603, 0.02078, 0.02222, 0.02007]
        load_share: [0.7233, 0.9047, 0.7219, 0.772, 0.6975]
        warm_load_create: [0.0004548, 0.0004387, 0.0004369, 0.0004452, 0.0004938]
        warm_load_build: [6.478e-06, 8.526e-06, 5.893e-06, 7.252e-06, 8.322e-06]
        warm_load_kernels: [0.001023, 0.0009798, 0.0009691, 0.001014, 0.001022]
        warm_load_launch: [0.001129, 0.001103, 0.0008821, 0.0009785, 0.00118]
        warm_load_total: [0.002613, 0.00253, 0.002294, 0.002445, 0.002704]
  '@suite/perf/transfers.yaml':
    perf/bandwidth/pageable:
      hash: 1b536b812563f756
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004178
      timings:
        write@1KiB: [9.586e+07, 9.679e+07, 9.318e+07, 9.312e+07, 5.293e+07]
        write@2KiB: [1.895e+08, 1.859e+08, 1.848e+08, 1.895e+08, 1.107e+08]
        write@4KiB: [3.76e+08, 3.772e+08, 3.659e+08, 3.774e+08, 2.112e+08]
        write@8KiB: [7.466e+08, 7.463e+08, 7.206e+08, 7.478e+08, 4.276e+08]
        write@16KiB: [1.464e+09, 1.465e+09, 1.417e+09, 1.435e+09, 8.419e+08]
        write@32KiB: [2.811e+09, 2.811e+09, 2.704e+09, 2.799e+09, 1.643e+09]
        write@64KiB: [5.25e+09, 5.207e+09, 5.158e+09, 5.207e+09, 3.117e+09]
        write@128KiB: [9.465e+09, 9.194e+09, 9.174e+09, 9.363e+09, 5.797e+09]
        write@256KiB: [1.556e+10, 1.539e+10, 1.508e+10, 1.487e+10, 1.064e+10]
        write@512KiB: [1.871e+10, 1.854e+10, 1.94e+10, 1.86e+10, 1.438e+10]
        write@1MiB: [1.415e+10, 1.419e+10, 1.262e+10, 5.252e+09, 1.202e+10]
        write@2MiB: [1.344e+10, 1.437e+10, 1.283e+10, 1.448e+10, 1.344e+10]
        write@4MiB: [1.453e+10, 1.401e+10, 1.266e+10, 1.451e+10, 1.243e+10]
        write@8MiB: [1.271e+10, 1.287e+10, 1.205e+10, 1.397e+10, 1.232e+10]
        write@16MiB: [9.091e+09, 9.413e+09, 8.584e+09, 9.16e+09, 8.947e+09]
        write@32MiB: [1.364e+10, 1.347e+10, 1.208e+10, 1.353e+10, 1.299e+10]
        write@64MiB: [1.294e+10, 1.268e+10, 1.145e+10, 1.316e+10, 1.243e+10]
        write: [1.171e+10, 1.171e+10, 1.059e+10, 1.177e+10, 1.13e+10]
        write_latency: [1.068e-05, 1.058e-05, 1.099e-05, 1.1e-05, 1.934e-05]
        read@1KiB: [9.219e+07, 9.234e+07, 9.029e+07, 5.204e+07, 9.142e+07]
        read@2KiB: [1.842e+08, 1.843e+08, 1.806e+08, 1.022e+08, 1.803e+08]
        read@4KiB: [3.634e+08, 3.696e+08, 3.612e+08, 1.999e+08, 3.596e+08]
        read@8KiB: [7.248e+08, 7.411e+08, 7.106e+08, 7.16e+08, 7.053e+08]
        read@16KiB: [1.435e+09, 1.431e+09, 1.393e+09, 1.44e+09, 1.406e+09]
        read@32KiB: [2.765e+09, 2.723e+09, 2.684e+09, 2.718e+09, 2.71e+09]
        read@64KiB: [5.141e+09, 5.171e+09, 5.009e+09, 5.106e+09, 5.032e+09]
        read@128KiB: [9.138e+09, 9.144e+09, 8.956e+09, 9.021e+09, 8.999e+09]
        read@256KiB: [1.512e+10, 1.519e+10, 1.493e+10, 1.494e+10, 1.489e+10]
        read@512KiB: [1.845e+10, 1.377e+10, 1.892e+10, 1.797e+10, 1.889e+10]
        read@1MiB: [1.416e+10, 1.27e+10, 1.277e+10, 1.402e+10, 1.334e+10]
        read@2MiB: [1.492e+10, 1.37e+10, 1.313e+10, 1.507e+10, 1.363e+10]
        read@4MiB: [1.403e+10, 1.207e+10, 1.243e+10, 1.44e+10, 1.29e+10]
        read@8MiB: [1.335e+10, 1.216e+10, 1.211e+10, 1.353e+10, 1.238e+10]
        read@16MiB: [9.122e+09, 8.175e+09, 8.083e+09, 8.924e+09, 8.413e+09]
        read@32MiB: [1.22e+10, 1.179e+10, 1.079e+10, 1.256e+10, 1.199e+10]
        read@64MiB: [1.185e+10, 1.117e+10, 1.063e+10, 1.172e+10, 1.14e+10]
        read: [1.097e+10, 1.025e+10, 9.751e+09, 1.095e+10, 1.048e+10]
        read_latency: [1.111e-05, 1.109e-05, 1.134e-05, 1.968e-05, 1.12e-05]
    perf/readback/4MiB:
      hash: 05000002771ff518
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004163
        calibration_drift: 1.012
        load_drift: 0
      timings:
        kernel_time: [0.008402, 0.01169, 0.01126, 0.008537, 0.008525, 0.01128]
        kernel_event_time: [1e-09, 1e-09, 1e-09, 1e-09, 1e-09, 1e-09]
        read_time: [0.000569, 0.0006685, 0.0005856, 0.0006787, 0.0006489, 0.0007593]
        read_event_time: [1e-09, 1e-09, 1e-09, 1e-09, 1e-09, 1e-09]
        undrained_read_time: [0.008929, 0.01086, 0.00888, 0.009001, 0.008956, 0.01082]
  '@suite/programs/binaries.yaml':
    programs/binary:
      hash: 362296359d683197
      tier: nightly
      not_passing:
        status-of-junk: crash
      checks:
      - [cannot-be-compiled, is-copied, keeps-kernel-properties, second-trip-in-another-context]
      - [status-of-junk]
    programs/binary/round-trip: {hash: af265ae0629aea37, status: pass}
    programs/damaged-binary/first-half: {hash: 815dcab1cc7cde9d, tier: nightly, status: crash}
    programs/damaged-binary/header-only: {hash: bc18bd288faea26d, tier: nightly, status: crash}
    programs/damaged-binary/noise: {hash: 0c6415fabf5da111, tier: nightly, status: crash}
    programs/damaged-binary/one-byte: {hash: 9710884387bbb3b0, tier: nightly, status: crash}
    programs/damaged-binary/zeros: {hash: 8a50937b60831fcd, tier: nightly, status: crash}
    programs/junk-binary-abort: {hash: f00752d96ff12c21, status: crash}
    programs/spirv:
      hash: e14b941490d341e3
      tier: nightly
      not_passing:
        binary: skip
        compile-and-link: skip
        constant-of-wrong-size: skip
        cut-short: skip
        empty-module: skip
        null-module: skip
        query: skip
        specialization: skip
        unknown-constant: skip
        wrong-magic-number: skip
      checks:
      - [binary, compile-and-link, constant-of-wrong-size, cut-short, empty-module, null-module]
      - [query, specialization, unknown-constant, wrong-magic-number]
    programs/spirv/version-1.0: {hash: 5927e332a7123aa6, status: skip}
    programs/spirv/version-1.1: {hash: d6c4c9d89630a07e, tier: nightly, status: skip}
    programs/spirv/version-1.2: {hash: 6cbf10b76678970b, tier: nightly, status: skip}
    programs/spirv/version-1.3: {hash: 6fe9542fa1314f75, tier: nightly, status: skip}
    programs/spirv/version-1.4: {hash: 8f7432948ac60ce0, tier: nightly, status: skip}
  '@suite/programs/building.yaml':
    programs/build:
      hash: 63819e7763c478d2
      tier: nightly
      checks:
      - [after-unloading-the-compiler, callback, callback-after-failure, define-without-value]
      - [error-directive, include-folder, pieces, rebuild, rebuild-after-failure]
      - [unload-compiler-of-1.1]
    programs/kernels:
      hash: f7db1c281b4c892d
      tier: nightly
      not_passing:
        built-in: skip
      checks: [all-at-once, argument-is-copied, built-in, clone-keeps-arguments, null-buffer]
    programs/options/correctly-rounded: {hash: 76b9473d56288b84, tier: nightly, status: fail}
    programs/options/debug: {hash: 7621ae856f3dfc18, tier: nightly, status: fail}
    programs/options/fast-relaxed-math: {hash: 071301170f67a5a4, tier: nightly, status: pass}
    programs/options/language-1.1: {hash: e0f9b8bbe6929a1f, tier: nightly, status: pass}
    programs/options/language-1.2: {hash: 5b47daffcd0368d9, tier: nightly, status: pass}
    programs/options/language-2.0: {hash: 55bde9dd07422433, tier: nightly, status: skip}
    programs/options/language-3.0: {hash: dc6ffd9c815dc017, tier: nightly, status: pass}
    programs/options/language-3.1: {hash: de40ff06ccf8b3fb, tier: nightly, status: skip}
    programs/options/math-intrinsics: {hash: fed3b42a81afe2d3, tier: nightly, status: pass}
    programs/options/no-sub-group-progress: {hash: 1cf8d91a703840dc, tier: nightly, status: fail}
    programs/options/opt-disable: {hash: 36ea22d5299b6a54, tier: nightly, status: pass}
    programs/options/optimizations: {hash: d3dae36180734874, tier: nightly, status: pass}
    programs/options/single-precision-constant: {hash: 9f509a75827c8927, tier: nightly, status: pass}
    programs/options/uniform-work-groups: {hash: 898dc4d7c69ab6ce, tier: nightly, status: pass}
    programs/options/unsafe-math: {hash: c1eac689f3896bf0, tier: nightly, status: pass}
    programs/options/warnings: {hash: 66e6acb38a135bd9, tier: nightly, status: pass}
    programs/source:
      hash: 74c6ed3d6cfbb547
      checks: [defines, syntax-error]
  '@suite/programs/linking.yaml':
    programs/link:
      hash: feb05693cd00a80a
      tier: nightly
      not_passing:
        extern-constant: crash
        first-header-of-a-name-wins: fail
      checks:
      - [callbacks, compile-error, embedded-headers, extern-constant, first-header-of-a-name-wins]
      - [function-defined-twice, library, library-options, math-options, no-signed-zeros-option]
      - [object-has-no-kernels, saved-object, static-functions-stay-apart, undefined-function]
    programs/link/two-objects: {hash: 680bc07bfd570ddf, status: pass}
  '@suite/queries/device.yaml':
    queries/claims:
      hash: b93631903988bf0b
      not_passing:
        extensions-of-2.0: skip
        extensions-of-3.1: skip
      checks:
      - [3d-image-writes, atomic-orders, atomic-scopes, built-in-kernel-lists]
      - [conformance-version-form, device-enqueue, extension-lists, extensions-of-1.1]
      - [extensions-of-2.0, extensions-of-3.1, extensions-once, generic-address-space]
      - [global-variables, half-widths, image-from-buffer, images, int64]
      - [intermediate-language-lists, intermediate-languages-required, language-list]
      - [language-version, numeric-version, pipes, profile, read-write-images, root-device]
      - [sub-groups, svm, type, version-form, work-group-functions]
    queries/features/atomic-order-acq-rel: {hash: 74248b23a391c73e, tier: nightly, status: skip}
    queries/features/atomic-order-seq-cst: {hash: 91e726f23bc9495a, tier: nightly, status: skip}
    queries/features/atomic-scope-all-devices: {hash: b8120deeacc6fb6d, tier: nightly, status: skip}
    queries/features/atomic-scope-device: {hash: 42cba541e28fa877, tier: nightly, status: skip}
    queries/features/generic-address-space: {hash: 3c353edbef42bd83, tier: nightly, status: skip}
    queries/features/int64: {hash: dfabbe819afb8bdf, tier: nightly, status: pass}
    queries/features/program-scope-global-variables: {hash: 68495d3b6ec56237, tier: nightly, status: skip}
    queries/features/subgroups: {hash: 430f63976828aa76, tier: nightly, status: skip}
    queries/features/work-group-collective-functions: {hash: 41d1cb44ac13bfce, tier: nightly, status: skip}
    queries/limits/memory:
      hash: 98d1ef910ec6a182
      tier: nightly
      not_passing:
        base-alignment: fail
        parameter-size: crash
      checks: [base-alignment, constant-arguments, constant-buffer, local-memory, parameter-size]
    queries/limits/work-group-along-0: {hash: a18e9f839f6f67f1, tier: nightly, status: pass}
    queries/limits/work-group-along-1: {hash: 306361394cf27fbb, tier: nightly, status: pass}
    queries/limits/work-group-along-2: {hash: 579b7aa3d2ddc45e, tier: nightly, status: pass}
    queries/macros/device:
      hash: f35f8c977eb04b3d
      tier: nightly
      checks:
      - [address-bits, default-language, embedded-profile, endianness, fast-relaxed-math]
      - [image-support, opencl-version]
    queries/macros/extensions:
      hash: 07313343a4fe7fad
      tier: nightly
      checks:
      - [cl-khr-3d-image-writes, cl-khr-byte-addressable-store, cl-khr-depth-images]
      - [cl-khr-extended-bit-ops, cl-khr-fp16, cl-khr-fp64, cl-khr-gl-msaa-sharing]
      - [cl-khr-global-int32-base-atomics, cl-khr-global-int32-extended-atomics]
      - [cl-khr-int64-base-atomics, cl-khr-int64-extended-atomics, cl-khr-integer-dot-product]
      - [cl-khr-local-int32-base-atomics, cl-khr-local-int32-extended-atomics, cl-khr-mipmap-image]
      - [cl-khr-mipmap-image-writes, cl-khr-srgb-image-writes, cl-khr-subgroup-ballot]
      - [cl-khr-subgroup-clustered-reduce, cl-khr-subgroup-extended-types]
      - [cl-khr-subgroup-non-uniform-arithmetic, cl-khr-subgroup-non-uniform-vote]
      - [cl-khr-subgroup-rotate, cl-khr-subgroup-shuffle, cl-khr-subgroup-shuffle-relative]
      - [cl-khr-subgroups]
    queries/macros/features:
      hash: 9e1e4bc89580af46
      tier: nightly
      checks:
      - [opencl-c-3d-image-writes, opencl-c-atomic-order-acq-rel, opencl-c-atomic-order-seq-cst]
      - [opencl-c-atomic-scope-all-devices, opencl-c-atomic-scope-device, opencl-c-device-enqueue]
      - [opencl-c-fp64, opencl-c-generic-address-space, opencl-c-images, opencl-c-int64]
      - [opencl-c-pipes, opencl-c-program-scope-global-variables, opencl-c-read-write-images]
      - [opencl-c-subgroups, opencl-c-work-group-collective-functions]
    queries/minimum:
      hash: ed06e1937ec10cf6
      checks:
      - [address-bits, allocation, atomics, base-alignment, compiler, compute-units]
      - [constant-memory, execution, image-arguments, image-sizes, local-memory, parameter-size]
      - [printf-buffer, single-precision, work-items]
    queries/platform:
      hash: 5bcf121c2be36923
      not_passing:
        default-device: fail
      checks:
      - [default-device, device-by-type, extension-functions, extension-lists, listed]
      - [numeric-version, profile, unknown-function, version-form]
  '@suite/queries/objects.yaml':
    queries/context:
      hash: f4e829c6cdadbce4
      not_passing:
        from-default-type: fail
      checks:
      - [devices, from-default-type, from-type, properties, queue, queue-properties]
      - [queue-property-list, queue-without-property-list, repeated-device-ignored]
    queries/event:
      hash: 434650e18cd21ba4
      tier: nightly
      not_passing:
        fill-image: fail
        task: fail
        write-image: fail
      checks:
      - [barrier, buffer-to-image, copy, copy-image, copy-rect, fill, fill-image, image-to-buffer]
      - [launch, map-and-unmap, marker, migrate, owner, read, read-image, read-rect, task, user]
      - [write, write-image, write-rect]
    queries/kernel:
      hash: 697011dc442970c2
      tier: nightly
      not_passing:
        sub-groups: skip
      checks:
      - [attributes, identity, local-memory, only-device-implied, required-size, sub-groups]
      - [work-group-size]
    queries/kernel-arguments:
      hash: 3400bd480d30fbd4
      tier: nightly
      checks: [access, address-spaces, names, type-qualifiers, types]
    queries/memory:
      hash: 9ac6995cf0206cfe
      not_passing:
        image-2d: fail
        map-count: fail
      checks:
      - [buffer, empty-properties, host-pointer, image-2d, image-3d, image-array, map-count]
      - [no-host-pointer, no-properties, sampler, sampler-defaults, sub-buffer]
      - [sub-buffer-host-pointer]
    queries/program:
      hash: 889ab47c38046e18
      tier: nightly
      not_passing:
        global-variable-size: skip
      checks:
      - [after-build, before-build, binary-size-before-build, global-variable-size, kernels]
      - [no-intermediate-language, options, owner, source]
    queries/references/context: {hash: 90a78b2d56f6a580, tier: nightly, status: pass}
    queries/references/event: {hash: bb18b1067b1e8e81, tier: nightly, status: pass}
    queries/references/kernel: {hash: 9928b238f0a5e34a, tier: nightly, status: pass}
    queries/references/memory: {hash: 6b3053ba2b3e8654, tier: nightly, status: pass}
    queries/references/program: {hash: e3c4994276325517, tier: nightly, status: pass}
    queries/references/queue: {hash: 74a01029bc118259, tier: nightly, status: pass}
    queries/references/sampler: {hash: 304ad55bf609b496, tier: nightly, status: pass}
  '@suite/queries/sizes.yaml':
    queries/sizes/argument:
      hash: dff478a0cffb0c7c
      tier: nightly
      checks:
      - [kernel-arg-access-qualifier, kernel-arg-address-qualifier, kernel-arg-name]
      - [kernel-arg-type-name, kernel-arg-type-qualifier]
    queries/sizes/build:
      hash: 98875e453da2af33
      tier: nightly
      checks:
      - [program-binary-type, program-build-global-variable-total-size, program-build-log]
      - [program-build-options, program-build-status]
    queries/sizes/context:
      hash: 940cec5f85b579d4
      tier: nightly
      checks: [context-devices, context-num-devices, context-properties, context-reference-count]
    queries/sizes/device:
      hash: 39d7a90663b50ba7
      tier: nightly
      checks:
      - [device-address-bits, device-atomic-fence-capabilities, device-atomic-memory-capabilities]
      - [device-available, device-built-in-kernels, device-built-in-kernels-with-version]
      - [device-compiler-available, device-device-enqueue-capabilities, device-double-fp-config]
      - [device-endian-little, device-error-correction-support, device-execution-capabilities]
      - [device-extensions, device-extensions-with-version, device-generic-address-space-support]
      - [device-global-mem-cache-size, device-global-mem-cache-type]
      - [device-global-mem-cacheline-size, device-global-mem-size]
      - [device-global-variable-preferred-total-size, device-host-unified-memory, device-il-version]
      - [device-ils-with-version, device-image-base-address-alignment, device-image-max-array-size]
      - [device-image-max-buffer-size, device-image-pitch-alignment, device-image-support]
      - [device-image2d-max-height, device-image2d-max-width, device-image3d-max-depth]
      - [device-image3d-max-height, device-image3d-max-width]
      - [device-latest-conformance-version-passed, device-linker-available, device-local-mem-size]
      - [device-local-mem-type, device-max-clock-frequency, device-max-compute-units]
      - [device-max-constant-args, device-max-constant-buffer-size, device-max-global-variable-size]
      - [device-max-mem-alloc-size, device-max-num-sub-groups, device-max-on-device-events]
      - [device-max-on-device-queues, device-max-parameter-size, device-max-pipe-args]
      - [device-max-read-image-args, device-max-read-write-image-args, device-max-samplers]
      - [device-max-work-group-size, device-max-work-item-dimensions, device-max-work-item-sizes]
      - [device-max-write-image-args, device-mem-base-addr-align, device-min-data-type-align-size]
      - [device-name, device-native-vector-width-char, device-native-vector-width-double]
      - [device-native-vector-width-float, device-native-vector-width-half]
      - [device-native-vector-width-int, device-native-vector-width-long]
      - [device-native-vector-width-short, device-non-uniform-work-group-support]
      - [device-numeric-version, device-opencl-c-all-versions, device-opencl-c-features]
      - [device-opencl-c-version, device-parent-device, device-partition-affinity-domain]
      - [device-partition-max-sub-devices, device-partition-properties, device-partition-type]
      - [device-pipe-max-active-reservations, device-pipe-max-packet-size, device-pipe-support]
      - [device-platform, device-preferred-global-atomic-alignment]
      - [device-preferred-interop-user-sync, device-preferred-local-atomic-alignment]
      - [device-preferred-platform-atomic-alignment, device-preferred-vector-width-char]
      - [device-preferred-vector-width-double, device-preferred-vector-width-float]
      - [device-preferred-vector-width-half, device-preferred-vector-width-int]
      - [device-preferred-vector-width-long, device-preferred-vector-width-short]
      - [device-preferred-work-group-size-multiple, device-printf-buffer-size, device-profile]
      - [device-profiling-timer-resolution, device-queue-on-device-max-size]
      - [device-queue-on-device-preferred-size, device-queue-on-device-properties]
      - [device-queue-on-host-properties, device-queue-properties, device-reference-count]
      - [device-single-fp-config, device-sub-group-independent-forward-progress]
      - [device-svm-capabilities, device-type, device-vendor, device-vendor-id, device-version]
      - [device-work-group-collective-functions-support, driver-version]
    queries/sizes/event:
      hash: b08c913b5d01a3bb
      tier: nightly
      checks:
      - [event-command-execution-status, event-command-queue, event-command-type, event-context]
      - [event-reference-count]
    queries/sizes/image:
      hash: cb63b98f87d49bb4
      tier: nightly
      checks:
      - [image-array-size, image-buffer, image-depth, image-element-size, image-format]
      - [image-height, image-num-mip-levels, image-num-samples, image-row-pitch, image-slice-pitch]
      - [image-width]
    queries/sizes/kernel:
      hash: b9f9c1baf2e59ca8
      tier: nightly
      checks:
      - [kernel-attributes, kernel-context, kernel-function-name, kernel-num-args, kernel-program]
      - [kernel-reference-count]
    queries/sizes/memory:
      hash: ef826355bb201fbd
      tier: nightly
      checks:
      - [mem-associated-memobject, mem-context, mem-flags, mem-host-ptr, mem-map-count, mem-offset]
      - [mem-properties, mem-reference-count, mem-size, mem-type, mem-uses-svm-pointer]
    queries/sizes/platform:
      hash: 4924a3200445e8e5
      tier: nightly
      checks:
      - [platform-extensions, platform-extensions-with-version, platform-host-timer-resolution]
      - [platform-name, platform-numeric-version, platform-profile, platform-vendor]
      - [platform-version]
    queries/sizes/profiling:
      hash: 97947c4270b3162e
      tier: nightly
      checks:
      - [profiling-command-complete, profiling-command-end, profiling-command-queued]
      - [profiling-command-start, profiling-command-submit]
    queries/sizes/program:
      hash: 5df2981e93a66ac4
      tier: nightly
      checks:
      - [program-binary-sizes, program-context, program-devices, program-il, program-kernel-names]
      - [program-num-devices, program-num-kernels, program-reference-count]
      - [program-scope-global-ctors-present, program-scope-global-dtors-present, program-source]
    queries/sizes/queue:
      hash: a88b290c199134f4
      tier: nightly
      checks:
      - [queue-context, queue-device, queue-device-default, queue-properties]
      - [queue-properties-array, queue-reference-count]
    queries/sizes/sampler:
      hash: 4300de794ac845ed
      tier: nightly
      checks:
      - [sampler-addressing-mode, sampler-context, sampler-filter-mode, sampler-normalized-coords]
      - [sampler-properties, sampler-reference-count]
    queries/sizes/work-group:
      hash: 638476eecf851ca4
      tier: nightly
      checks:
      - [kernel-compile-work-group-size, kernel-local-mem-size]
      - [kernel-preferred-work-group-size-multiple, kernel-private-mem-size, kernel-work-group-size]
end: true
