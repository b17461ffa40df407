# Written by `clgate accept`, which replaces this file. Do not edit.
schema: 1
machine: xeon-icelake-2core
device:
  key: pocl/cpu/0
  vendor: pocl
  family: pocl
  type: cpu
  name: pthread-skylake-avx512-Intel(R) Xeon(R) Processor @ 2.60GHz
  opencl_version: 'OpenCL 3.0 PoCL HSTR: pthread-x86_64-pc-linux-gnu-skylake-avx512'
  driver_version: 3.1+debian
  identity: 60ebe4346308d8c9
  os_kernel: 7.3.0-fc-v793
  libraries:
    libclang-cpp.so.15: 39c79f164f1c90a9
    libLLVM-15.so.1: 6298b5bfd72b2d7d
    libbsd.so.0.11.7: 2ebe1b655ce1c244
    libedit.so.2.0.70: e7a4bcbc44d9ebaa
    libffi.so.8.1.2: 356ba9c78cf9b20c
    libgcc_s.so.1: 1ea823a7522231cb
    libhwloc.so.15.6.1: 2659351cba112252
    libicudata.so.72.1: 4f5ddf08752edbad
    libicuuc.so.72.1: e81f8e7e131a1b22
    liblzma.so.5.4.1: b6e7ea5f85c8da2c
    libmd.so.0.0.5: 99507ed627fedbd9
    libpocl.so.2.10.0: 76618ea71ec21d72
    libstdc++.so.6.0.30: ca91b4ebf3cfc477
    libtinfo.so.6.4: f6e1cc6a94ee0785
    libudev.so.1.7.5: 332acaf5cb0f4f95
    libxml2.so.2.9.14: 1400f802da1a1f1b
    libz.so.1.2.13: 6e0732928fae963a
    libz3.so.4: 01c6b09bfa2c1330
    libpocl-devices-basic.so: ec0dc8d454004967
    libpocl-devices-pthread.so: f22241c13c17d980
  extensions:
  - cl_khr_3d_image_writes
  - cl_khr_byte_addressable_store
  - cl_khr_command_buffer
  - cl_khr_fp64
  - cl_khr_global_int32_base_atomics
  - cl_khr_global_int32_extended_atomics
  - cl_khr_int64_base_atomics
  - cl_khr_int64_extended_atomics
  - cl_khr_local_int32_base_atomics
  - cl_khr_local_int32_extended_atomics
  - cl_khr_spir
  features:
  - __opencl_c_3d_image_writes
  - __opencl_c_atomic_order_acq_rel
  - __opencl_c_atomic_order_seq_cst
  - __opencl_c_atomic_scope_device
  - __opencl_c_fp64
  - __opencl_c_images
  - __opencl_c_int64
  - __opencl_c_read_write_images
files:
  '@suite/builtins/conversions.yaml':
    builtins/convert/casts:
      hash: 0379d2b43e6c1ff6
      tier: nightly
      not_passing:
        cast_char/half: skip
        cast_double/half: skip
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
        cast_int/half: skip
        cast_long/half: skip
        cast_short/half: skip
        cast_uchar/half: skip
        cast_uint/half: skip
        cast_ulong/half: skip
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
        as_half/half: skip
        as_half/short: skip
        as_half/ushort: skip
        as_short/half: skip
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
        convert_double/half: skip
        convert_double_rte/half: skip
        convert_double_rtn/half: skip
        convert_double_rtp/half: skip
        convert_double_rtz/half: skip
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
        convert_float/half: skip
        convert_float_rte/half: skip
        convert_float_rtn/half: skip
        convert_float_rtp/half: skip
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
      checks: [clamp, degrees, max, min, mix, radians, sign, smoothstep, step]
    builtins/common/float:
      hash: dc61e3595cf140a5
      tier: nightly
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
        normalize-edge-cases: {status: fail, wrong: 262}
      checks: [cross, distance, dot, length, normalize, normalize-edge-cases]
    builtins/geometric/fast:
      hash: 3c0af7d575e4d92a
      tier: nightly
      checks: [fast_distance, fast_length, fast_normalize]
    builtins/geometric/float:
      hash: 1beebd5f723f6af9
      tier: nightly
      not_passing:
        normalize-edge-cases: {status: fail, wrong: 364}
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
        assign-odd/half: skip
        even/half: skip
        hi/half: skip
        lo/half: skip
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
        vload/half: skip
        vstore/half: skip
      checks:
      - [vload/char, vload/double, vload/float, vload/half, vload/int, vload/long, vload/short]
      - [vload/uchar, vload/uint, vload/ulong, vload/ushort, vstore/char, vstore/double]
      - [vstore/float, vstore/half, vstore/int, vstore/long, vstore/short, vstore/uchar]
      - [vstore/uint, vstore/ulong, vstore/ushort]
    builtins/vectors/load-store-half:
      hash: 65133bc221b72324
      tier: nightly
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
        shuffle/half: skip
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
      not_passing:
        read-and-invalidate: fail
        unknown-flag: fail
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
      checks:
      - [forbidden-to-host, null-buffer, null-pointer, offset-wraps, other-context, past-end]
      - [rect-empty, rect-forbidden-to-host, rect-null-pointer, rect-past-end, rect-short-host-row]
      - [rect-short-host-slice, rect-short-row, rect-short-slice]
    errors/buffer/sub-buffer:
      hash: 79ec01134defc4a3
      checks:
      - [copy-between-overlapping, host-pointer-flag, host-reads-no-access, misaligned, null-region]
      - [of-sub-buffer, past-end, read-past-its-end, reads-write-only, size-zero, unknown-type]
      - [writes-read-only]
    errors/buffer/write:
      hash: f0c1759a3c0a9fba
      checks:
      - [forbidden-to-host, null-buffer, null-pointer, offset-wraps, other-context, past-end]
      - [rect-empty, rect-forbidden-to-host, rect-null-pointer, rect-past-end, rect-short-host-row]
      - [rect-short-host-slice, rect-short-row, rect-short-slice]
    errors/fill-pattern-size-3: {hash: 11ff2e2b11d43653, status: pass}
    errors/pipe: {hash: 916540823c906c12, tier: nightly, status: skip}
    errors/svm:
      hash: 2fbe27d879e4c471
      tier: nightly
      checks:
      - [alloc-alignment-3, alloc-atomics-without-fine-grain, alloc-size-max, alloc-size-zero]
      - [copy-null, copy-overlap, fill-misaligned, fill-pattern-3, fill-uneven-size, free-null-list]
      - [map-null, map-size-zero, migrate-null-list, unmap-null]
  '@suite/errors/events.yaml':
    errors/event:
      hash: 213b41154ff8b24b
      not_passing:
        timer-null-output: skip
      checks:
      - [callback-null, callback-when-queued, info-unknown, marker-null-event]
      - [profiling-before-completion, profiling-unknown, profiling-user-event, status-of-command]
      - [status-running, status-twice, timer-null-output, wait-for-none, wait-null-event]
      - [wait-null-list, wait-two-contexts]
    errors/wait-list/count-without-list:
      hash: 5f941656f4b0c41a
      tier: nightly
      not_passing:
        launch: crash
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/list-without-count:
      hash: d3eda81e6ba67ecd
      tier: nightly
      not_passing:
        launch: fail
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/null-event:
      hash: c700e43051d7b487
      tier: nightly
      not_passing:
        launch: fail
      checks: [barrier, copy, fill, launch, map, marker, read, write]
    errors/wait-list/other-context:
      hash: d7a968fd44ec8ce3
      tier: nightly
      not_passing:
        launch: fail
      checks: [barrier, copy, fill, launch, map, marker, read, write]
  '@suite/errors/images.yaml':
    errors/image/commands:
      hash: 9023d932bef0bc49
      tier: nightly
      not_passing:
        copy-source-past-edge: fail
        copy-target-past-edge: fail
        from-buffer-past-edge: fail
        read-as-buffer: fail
        to-buffer-past-edge: fail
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
        2d-too-high: fail
        3d-too-wide: fail
        buffer-image-widens-access: fail
        buffer-image-without-buffer: fail
        buffer-type: fail
        packed-type-with-rgba: fail
        pitch-without-pointer: fail
        samples: crash
        short-row-pitch: fail
        short-slice-pitch: fail
        too-deep: fail
        too-many-layers: fail
        too-wide: fail
        unknown-channel-type: fail
        unknown-order: fail
        width-zero: fail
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
      checks: [buffer, depth-zero, forbidden-to-host, null-image, null-pointer, other-context, past-edge]
    errors/image/write:
      hash: e78f389cb22cf3ba
      tier: nightly
      checks: [buffer, depth-zero, forbidden-to-host, null-image, null-pointer, other-context, past-edge]
    errors/sampler:
      hash: ac226d7d210e832e
      tier: nightly
      not_passing:
        unknown-addressing: fail
        unknown-filter: fail
        unknown-property-value: fail
      checks:
      - [info-unknown, repeated-property, unknown-addressing, unknown-filter, unknown-property]
      - [unknown-property-value]
  '@suite/errors/platform.yaml':
    errors/absent-feature:
      hash: 5df8c2901f4033df
      tier: nightly
      not_passing:
        device-queue: crash
        images: skip
        specialization: crash
        svm: skip
      checks:
      - [default-device-queue, device-queue, image-from-buffer, images, intermediate-language]
      - [pipes, program-release-callback, specialization, sub-groups, svm, timers]
    errors/context:
      hash: 5d3ac128ed9d20f9
      tier: nightly
      not_passing:
        from-type-absent-type: fail
        from-type-unknown-type: fail
      checks:
      - [data-without-callback, destructor-null, from-type-absent-type]
      - [from-type-data-without-callback, from-type-unknown-type, info-unknown, no-devices]
      - [null-device, null-devices, repeated-property, unknown-property]
    errors/device:
      hash: 978437c7592d8110
      not_passing:
        devices-unknown-type: fail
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
        unsupported-out-of-order: skip
      checks:
      - [default-but-not-on-device, info-unknown, null-device, properties-null-device]
      - [properties-unknown-bit, properties-unknown-name, size-of-host-queue, unknown-bit]
      - [unsupported-out-of-order]
    errors/sub-device:
      hash: 696fc46dd6b519b1
      tier: nightly
      not_passing:
        unsupported-scheme: skip
      checks: [no-room, too-many-units, unknown-scheme, unsupported-scheme]
  '@suite/errors/programs.yaml':
    errors/kernel:
      hash: 6f0a74d6e4370c7e
      tier: nightly
      not_passing:
        buffer-as-image: fail
        exec-info-unknown: fail
        null-image: fail
        null-sampler: fail
        reads-write-only-image: fail
        sub-group-info-no-input: skip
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
        local-size-zero: skip
        null-kernel: crash
        offset-overflows: fail
      checks:
      - [argument-not-set, group-too-large, local-size-zero, no-dimensions, not-the-required-size]
      - [null-kernel, offset-overflows, other-context, side-too-long, task-argument-not-set]
      - [too-many-dimensions, uneven-groups]
    errors/native-kernel:
      hash: 3fe7960d387cda31
      tier: nightly
      not_passing:
        not-offered: skip
      checks:
      - [count-without-objects, not-offered, null-function, objects-without-count]
      - [size-without-arguments]
    errors/program:
      hash: 0d5fc1febe1d0cbf
      tier: nightly
      not_passing:
        build-null-device: crash
        compile-count-without-headers: crash
        compile-headers-without-count: fail
        link-null-program: crash
        null-strings: crash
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
        timers-advance: skip
      checks:
      - [complete-without-children, device-timer-is-the-profiling-clock, one-launch-after-another]
      - [timers-advance]
    execution/events:
      hash: 6af6f49d4b141bb7
      checks: [across-queues, in-order, user-event-holds-a-launch, wait-completes]
    execution/failed-event:
      hash: 1b05f26547c47cc1
      tier: nightly
      not_passing:
        callback-gets-it: fail
      checks: [callback-gets-it, ends-its-dependant, keeps-its-status, wait-reports-it]
    execution/failed-event-blocking-read: {hash: c125d8f6898dcb52, tier: nightly, status: timeout}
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
    execution/profiling-not-enabled: {hash: 89f5846f1e218dfb, status: pass}
    execution/profiling/copy: {hash: 2bb9c64b89f9b91b, status: pass}
    execution/profiling/fill: {hash: 2e2e4adc2d33bdc1, status: pass}
    execution/profiling/launch: {hash: 242a09233f96f364, status: pass}
    execution/profiling/read: {hash: 90e419f2440101da, status: pass}
    execution/profiling/write: {hash: 5c0c173189cf8276, status: pass}
  '@suite/execution/queues.yaml':
    execution/device-enqueue: {hash: 2248f17cd52cfd9f, tier: nightly, status: skip}
    execution/event-graph/four-out-of-order: {hash: 48897015ab4e4622, tier: nightly, status: pass}
    execution/event-graph/one-out-of-order: {hash: 3604d2d156b23dfd, status: pass}
    execution/event-graph/three-in-order: {hash: 6fd6ba42d922124e, status: pass}
    execution/native-kernel:
      hash: a357029715c82294
      tier: nightly
      checks: [buffer, copies-its-arguments]
    execution/out-of-order:
      hash: 18a8aada1d8bd8f9
      checks: [barrier, barrier-of-1.1, barrier-with-list, event, marker]
    execution/sub-devices:
      hash: e534a6c919087a28
      tier: nightly
      not_passing:
        context-lists-them: fail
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
        3d: {status: fail, wrong: 864}
      checks: [3d]
    execution/work-items/past-last-dimension/variable:
      hash: a7e7daa0595c6bdb
      tier: nightly
      not_passing:
        3d: {status: fail, wrong: 864}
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
    fp64/arithmetic/double: {hash: f05737fb7f700be4, status: pass}
    fp64/arithmetic/double16: {hash: 7eec281f7b1189e6, tier: nightly, status: pass}
    fp64/arithmetic/double2: {hash: c3e3379275971477, tier: nightly, status: pass}
    fp64/arithmetic/double3: {hash: cb4cd2966fba1c1f, tier: nightly, status: pass}
    fp64/arithmetic/double4: {hash: a135b67e444d59ad, tier: nightly, status: pass}
    fp64/arithmetic/double8: {hash: 64655d318409adf5, tier: nightly, status: pass}
    fp64/comparisons: {hash: 2621396557d51193, tier: nightly, status: pass}
    fp64/compensated-sum: {hash: 4d5b951550ad3631, tier: nightly, status: pass}
    fp64/constants: {hash: 521cee5adea40b36, tier: nightly, status: pass}
    fp64/contraction-off: {hash: 042f217a49fad707, tier: nightly, status: pass}
    fp64/denormals: {hash: 655ddebe1be98be5, status: pass}
    fp64/fma/double: {hash: 2000532e511a33d6, status: pass}
    fp64/fma/double16: {hash: 81617550035a4563, tier: nightly, status: pass}
    fp64/fma/double2: {hash: f3f0a8ebc266ed59, tier: nightly, status: pass}
    fp64/fma/double3: {hash: e1e92f234514b0e3, tier: nightly, status: pass}
    fp64/fma/double4: {hash: ae44126056315958, tier: nightly, status: pass}
    fp64/fma/double8: {hash: 01b3ca077162e34a, tier: nightly, status: pass}
    fp64/function/exact: {hash: 4d62aa20b62b113a, tier: nightly, status: pass}
    fp64/function/full-precision: {hash: 0d9e959f72e7016e, tier: nightly, status: pass}
    fp64/function/split: {hash: e62a8fbd1f5819dd, tier: nightly, status: pass}
    fp64/in-structs: {hash: 22922c4883b39883, tier: nightly, status: pass}
    fp64/integrate-pi: {hash: debee0b47cce0a68, tier: nightly, status: pass}
    fp64/no-unsafe-identities: {hash: 289138e3ebe28192, tier: nightly, status: pass}
  '@suite/fp64/claims.yaml':
    fp64/claims:
      hash: 4c54202dd8521492
      checks:
      - [configuration, extension-macro, feature, feature-macro, minimum-capabilities, native-width]
      - [preferred-width, type]
  '@suite/fp64/conversions.yaml':
    fp64/conversion/from-long: {hash: 53ec8d800411ac67, tier: nightly, status: pass}
    fp64/conversion/from-ulong: {hash: a14c41d8a39a59ee, tier: nightly, status: pass}
    fp64/conversion/implicit: {hash: f5db1a7a9dfa136b, tier: nightly, status: pass}
    fp64/conversion/saturate: {hash: fd1f19407b5af844, tier: nightly, status: pass}
    fp64/conversion/saturate-nan: {hash: 6deb51fd056fa93d, tier: nightly, status: pass}
    fp64/conversion/to-float: {hash: ad778d7ab9b40af4, status: pass}
    fp64/conversion/to-half: {hash: 8e09c20e3605cf47, tier: nightly, status: pass}
    fp64/conversion/to-long: {hash: 3377df46baf74cc5, tier: nightly, status: pass}
    fp64/rounding/to-whole: {hash: 3bca73dd69fd02ff, tier: nightly, status: pass}
  '@suite/fp64/reproducers.yaml':
    fp64/butterfly-across-barrier: {hash: a47bb1abfaf54398, status: pass}
  '@suite/generated/kernels.yaml':
    generated/barriers/doubles:
      hash: c7daf02f49ebd22c
      tier: nightly
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/barriers/exchange:
      hash: 4ee4f93654e9933e
      tier: nightly
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/barriers/exchange-in-loops:
      hash: 4ca37afca8fda445
      tier: nightly
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/barriers/private-arrays:
      hash: 3dfe538e62eb5fe1
      tier: nightly
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-4, seed-5, seed-6, seed-7]
      - [seed-8, seed-9]
    generated/barriers/returns:
      hash: 9250d7b99b4140b5
      tier: nightly
      not_passing:
        seed-12: {status: fail, wrong: 15}
        seed-15: {status: fail, wrong: 14}
        seed-16: {status: fail, wrong: 172}
        seed-5: {status: fail, wrong: 247}
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-2, seed-3]
      - [seed-4, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/loops-and-exits:
      hash: 0df42abc12360dea
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/private-arrays:
      hash: aec26c41078ffc2c
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/control/vectors:
      hash: 6b759f6e86913da3
      tier: nightly
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-33, seed-34, seed-35, seed-36]
      - [seed-37, seed-38, seed-39, seed-4, seed-40, seed-41, seed-42, seed-43, seed-44, seed-45]
      - [seed-46, seed-47, seed-48, seed-5, seed-6, seed-7, seed-8, seed-9]
    generated/mixed/everything:
      hash: a402ca7caeb2a670
      checks:
      - [seed-1, seed-10, seed-11, seed-12, seed-13, seed-14, seed-15, seed-16, seed-17, seed-18]
      - [seed-19, seed-2, seed-20, seed-21, seed-22, seed-23, seed-24, seed-25, seed-26, seed-27]
      - [seed-28, seed-29, seed-3, seed-30, seed-31, seed-32, seed-4, seed-5, seed-6, seed-7]
      - [seed-8, seed-9]
  '@suite/images/basic.yaml':
    images/basic/barrier: {hash: 55243546832a4e64, tier: nightly, status: pass}
    images/basic/fence: {hash: ae652377303d77ee, tier: nightly, status: pass}
    images/basic/half: {hash: 8afee3e6cee6785c, tier: nightly, status: skip}
    images/basic/image-border-alpha: {hash: c70abcac68a1ce1d, status: fail, wrong: 1}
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
    images/basic/sampler-per-branch: {hash: 7045da5410327e51, tier: nightly, status: crash}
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
      not_passing:
        kernel: crash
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
    images/required-formats/read-write: {hash: 2c640417082dd75a, status: pass}
    images/required-formats/rgba: {hash: 2cfe82777a222e13, status: pass}
  '@suite/images/sample.yaml':
    images/border/1d:
      hash: 40390e6f020ea80e
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 616}
        r: {status: fail, wrong: 4631}
      checks: [a, argb, bgra, r, rgba]
    images/border/1d-array:
      hash: d6930496f43b7f7d
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 586}
        r: {status: fail, wrong: 4896}
      checks: [a, argb, bgra, r, rgba]
    images/border/2d:
      hash: 513cb9be7b155f27
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 402}
        r: {status: fail, wrong: 5736}
      checks: [a, argb, bgra, r, rgba]
    images/border/2d-array:
      hash: 21161b3c069323f0
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 360}
        r: {status: fail, wrong: 6244}
      checks: [a, argb, bgra, r, rgba]
    images/border/3d:
      hash: 66f2526be30f82d6
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 225}
        r: {status: fail, wrong: 6902}
      checks: [a, argb, bgra, r, rgba]
    images/sample-orders/1d:
      hash: 4a9d956a7d248955
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 1792}
        r: {status: fail, wrong: 7936}
      checks: [a, argb, bgra, r, rgba]
    images/sample-orders/1d-array:
      hash: 0b99627c762fd31a
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 8196}
        argb: {status: fail, wrong: 9652}
        bgra: {status: fail, wrong: 9433}
        r: {status: fail, wrong: 14311}
        rgba: {status: fail, wrong: 28887}
      checks: [a, argb, bgra, r, rgba]
    images/sample-orders/2d:
      hash: 57f3a2ad7bae0e25
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 1792}
        r: {status: fail, wrong: 7936}
      checks: [a, argb, bgra, r, rgba]
    images/sample-orders/2d-array:
      hash: 83e3503ec6993187
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 5624}
        argb: {status: fail, wrong: 5687}
        bgra: {status: fail, wrong: 5805}
        r: {status: fail, wrong: 11862}
        rgba: {status: fail, wrong: 17579}
      checks: [a, argb, bgra, r, rgba]
    images/sample-orders/3d:
      hash: fbb98efc92700441
      tier: nightly
      not_passing:
        a: {status: fail, wrong: 1792}
        r: {status: fail, wrong: 7936}
      checks: [a, argb, bgra, r, rgba]
    images/sample/1d-array-host:
      hash: 65879d111a3c4d53
      tier: nightly
      not_passing:
        linear-normalized-border: {status: fail, wrong: 3588}
        linear-normalized-edge: {status: fail, wrong: 4653}
        linear-normalized-mirror: {status: fail, wrong: 4919}
        linear-normalized-none: {status: fail, wrong: 5712}
        linear-normalized-repeat: {status: fail, wrong: 4826}
        nearest-normalized-border: {status: fail, wrong: 7136}
        nearest-normalized-edge: {status: fail, wrong: 9629}
        nearest-normalized-mirror: {status: fail, wrong: 9603}
        nearest-normalized-none: {status: fail, wrong: 11591}
        nearest-normalized-repeat: {status: fail, wrong: 9539}
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/1d-array-kernel:
      hash: f0513f6909ef2ee8
      tier: nightly
      not_passing:
        linear-normalized-border: {status: fail, wrong: 3588}
        linear-normalized-edge: {status: fail, wrong: 4653}
        linear-normalized-mirror: {status: fail, wrong: 4919}
        linear-normalized-none: {status: fail, wrong: 5712}
        linear-normalized-repeat: {status: fail, wrong: 4826}
        nearest-normalized-border: {status: fail, wrong: 7136}
        nearest-normalized-edge: {status: fail, wrong: 9629}
        nearest-normalized-mirror: {status: fail, wrong: 9603}
        nearest-normalized-none: {status: fail, wrong: 11591}
        nearest-normalized-repeat: {status: fail, wrong: 9539}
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
      not_passing:
        linear-normalized-border: {status: fail, wrong: 1471}
        linear-normalized-edge: {status: fail, wrong: 2896}
        linear-normalized-mirror: {status: fail, wrong: 2810}
        linear-normalized-none: {status: fail, wrong: 4823}
        linear-normalized-repeat: {status: fail, wrong: 2788}
        nearest-normalized-border: {status: fail, wrong: 2400}
        nearest-normalized-edge: {status: fail, wrong: 5883}
        nearest-normalized-mirror: {status: fail, wrong: 6082}
        nearest-normalized-none: {status: fail, wrong: 10001}
        nearest-normalized-repeat: {status: fail, wrong: 5899}
      checks:
      - [integer-border, integer-edge, integer-none, linear-border, linear-edge, linear-none]
      - [linear-normalized-border, linear-normalized-edge, linear-normalized-mirror]
      - [linear-normalized-none, linear-normalized-repeat, nearest-border, nearest-edge]
      - [nearest-none, nearest-normalized-border, nearest-normalized-edge]
      - [nearest-normalized-mirror, nearest-normalized-none, nearest-normalized-repeat]
    images/sample/2d-array-kernel:
      hash: f5b80a8327662416
      tier: nightly
      not_passing:
        linear-normalized-border: {status: fail, wrong: 1471}
        linear-normalized-edge: {status: fail, wrong: 2896}
        linear-normalized-mirror: {status: fail, wrong: 2810}
        linear-normalized-none: {status: fail, wrong: 4823}
        linear-normalized-repeat: {status: fail, wrong: 2788}
        nearest-normalized-border: {status: fail, wrong: 2400}
        nearest-normalized-edge: {status: fail, wrong: 5883}
        nearest-normalized-mirror: {status: fail, wrong: 6082}
        nearest-normalized-none: {status: fail, wrong: 10001}
        nearest-normalized-repeat: {status: fail, wrong: 5899}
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
      not_passing:
        nearest-edge: {status: fail, wrong: 96}
      checks: [nearest-edge]
    images/sample/layer-ties-2d-array:
      hash: adb844db12b75cc9
      tier: nightly
      not_passing:
        nearest-edge: {status: fail, wrong: 60}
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
        rgba: crash
      checks: [rgba]
    images/fill/2d:
      hash: 18aa479023674866
      tier: nightly
      not_passing:
        a-snorm-int16: {status: fail, wrong: 33}
        a-unorm-int16: {status: fail, wrong: 53}
        a-unorm-int8: {status: fail, wrong: 105}
        argb-snorm-int8: {status: fail, wrong: 219}
        argb-unorm-int8: {status: fail, wrong: 276}
        bgra-snorm-int8: {status: fail, wrong: 181}
        bgra-unorm-int8: {status: fail, wrong: 309}
        r-snorm-int16: {status: fail, wrong: 247}
        r-unorm-int16: {status: fail, wrong: 42}
        r-unorm-int8: {status: fail, wrong: 27}
        rgba-snorm-int16: {status: fail, wrong: 233}
        rgba-snorm-int8: {status: fail, wrong: 252}
        rgba-unorm-int16: {status: fail, wrong: 246}
        rgba-unorm-int8: {status: fail, wrong: 221}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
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
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/read/1d-array:
      hash: 17261bb5ac0d73c4
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/read/1d-buffer:
      hash: 5aa4994b89505cfd
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/read/2d:
      hash: 7544b31ec09a2612
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/read/2d-array:
      hash: 5dfe67ba5ccb7346
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/read/2d-array-depth: {hash: 953aed32acd11ddd, tier: nightly, status: skip}
    images/read/2d-buffer: {hash: bc49979235e11330, tier: nightly, status: skip}
    images/read/2d-depth: {hash: 355e849c411f5981, tier: nightly, status: skip}
    images/read/3d:
      hash: bde7aa2abc66481e
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 315}
        r-signed-int16: {status: fail, wrong: 315}
        r-signed-int32: {status: fail, wrong: 315}
        r-signed-int8: {status: fail, wrong: 315}
        r-unsigned-int16: {status: fail, wrong: 315}
        r-unsigned-int32: {status: fail, wrong: 315}
        r-unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/update/1d:
      hash: 4394d32666293369
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/update/1d-array:
      hash: 963b2cf6f5488443
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/update/1d-buffer:
      hash: c5ea8eaea122e44c
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/update/2d:
      hash: 9f7f214df81791b4
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/update/2d-array:
      hash: c28c007e497dba95
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/update/3d:
      hash: c2f5d7f0c143b5d8
      tier: nightly
      not_passing:
        half-float: {status: fail, wrong: 630}
        signed-int16: {status: fail, wrong: 315}
        signed-int32: {status: fail, wrong: 315}
        signed-int8: {status: fail, wrong: 315}
        unsigned-int16: {status: fail, wrong: 315}
        unsigned-int32: {status: fail, wrong: 315}
        unsigned-int8: {status: fail, wrong: 315}
      checks:
      - [float, half-float, signed-int16, signed-int32, signed-int8, snorm-int16, snorm-int8]
      - [unorm-int16, unorm-int8, unsigned-int16, unsigned-int32, unsigned-int8]
    images/write/1d:
      hash: 8bd3f7b125e82a41
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/1d-array:
      hash: a88fed5da0009375
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/1d-buffer:
      hash: ccfa9e2de492bf42
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/2d:
      hash: 9d8c84f209ab3e95
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/2d-array:
      hash: ebaacb07c281dd8e
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/2d-array-depth: {hash: 5bd4c304c52eaa67, tier: nightly, status: skip}
    images/write/2d-buffer: {hash: 338f1ce5ec80059d, tier: nightly, status: skip}
    images/write/2d-depth: {hash: deeaa3d2cd40fab8, tier: nightly, status: skip}
    images/write/3d:
      hash: 2bb941b5092eb99c
      tier: nightly
      not_passing:
        a-half-float: {status: fail, wrong: 315}
        r-half-float: {status: fail, wrong: 314}
      checks:
      - [a-float, a-half-float, a-signed-int16, a-signed-int32, a-signed-int8, a-snorm-int16]
      - [a-snorm-int8, a-unorm-int16, a-unorm-int8, a-unsigned-int16, a-unsigned-int32]
      - [a-unsigned-int8, argb-signed-int8, argb-snorm-int8, argb-unorm-int8, argb-unsigned-int8]
      - [bgra-signed-int8, bgra-snorm-int8, bgra-unorm-int8, bgra-unsigned-int8, r-float]
      - [r-half-float, r-signed-int16, r-signed-int32, r-signed-int8, r-snorm-int16, r-snorm-int8]
      - [r-unorm-int16, r-unorm-int8, r-unsigned-int16, r-unsigned-int32, r-unsigned-int8]
      - [rgba-float, rgba-half-float, rgba-signed-int16, rgba-signed-int32, rgba-signed-int8]
      - [rgba-snorm-int16, rgba-snorm-int8, rgba-unorm-int16, rgba-unorm-int8, rgba-unsigned-int16]
      - [rgba-unsigned-int32, rgba-unsigned-int8]
    images/write/nan:
      hash: 920ce5497fba45ca
      tier: nightly
      checks: [snorm-int16, snorm-int8, unorm-int16, unorm-int8]
  '@suite/images/transfer.yaml':
    images/copy/1d-array-to-1d:
      hash: c148be531b7621b0
      checks: [copy]
    images/copy/1d-buffer-to-1d:
      hash: b6791d2a39f75b12
      not_passing:
        copy: fail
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
        copy: fail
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
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy, create-use]
      - [create-with-properties, map-invalidate, map-read, map-write, read, read-row-pitch, write]
      - [write-row-pitch]
    images/transfer/1d-array:
      hash: 26895ac1b0563b54
      tier: nightly
      not_passing:
        create-alloc: {status: fail, wrong: 52038}
        create-copy: {status: fail, wrong: 52103}
        create-use: {status: fail, wrong: 4694}
        create-with-properties: {status: fail, wrong: 52089}
        read-slice-pitch: {status: fail, wrong: 89229}
        write-slice-pitch: {status: fail, wrong: 52112}
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, create-alloc, create-copy, create-use]
      - [create-with-properties, map-invalidate, map-read, map-write, read, read-row-pitch]
      - [read-slice-pitch, write, write-row-pitch, write-slice-pitch]
    images/transfer/1d-buffer:
      hash: 8c3cc3063fde5144
      tier: nightly
      not_passing:
        copy: fail
        copy-to-buffer: crash
        copy-within: fail
        map-invalidate: fail
        map-read: fail
        map-write: fail
      checks:
      - [copy, copy-from-buffer, copy-to-buffer, copy-within, map-invalidate, map-read, map-write]
      - [read, read-row-pitch, share-buffer, write, write-row-pitch]
    images/transfer/2d:
      hash: ad6f8899a571b8b9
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
    language/address-space/constant-pointer: {hash: 5b2051e973313db5, tier: nightly, status: pass}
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
    language/async-copy/type/double4: {hash: 2dcffe8aca42471f, tier: nightly, status: pass}
    language/async-copy/type/float3: {hash: e6ed04f1ca3c8184, tier: nightly, status: pass}
    language/async-copy/type/half: {hash: 8246aed60cab9738, tier: nightly, status: skip}
    language/async-copy/type/int: {hash: 6e80a8885d56181c, status: pass}
    language/async-copy/type/long16: {hash: 302e01d70ef19a09, tier: nightly, status: pass}
    language/async-copy/type/short2: {hash: fe34dc99a6c75c8b, tier: nightly, status: pass}
    language/async-copy/type/uchar3: {hash: 8fc7b41333c7ca0f, tier: nightly, status: pass}
    language/async-copy/type/uint8: {hash: c30c857963d02364, tier: nightly, status: pass}
  '@suite/language/atomics.yaml':
    language/atomic/core/global-int: {hash: 0685a86ce45ef3e2, tier: nightly, status: pass}
    language/atomic/core/global-uint: {hash: 1de710e497773c28, tier: nightly, status: pass}
    language/atomic/core/local-int: {hash: 4f60ab7951121cf2, tier: nightly, status: pass}
    language/atomic/core/local-uint: {hash: 3735281a8357e9aa, tier: nightly, status: pass}
    language/atomic/default-order-and-scope: {hash: 489dbc45d3c93c96, tier: nightly, status: pass}
    language/atomic/divergent: {hash: e684d107ba6344a9, tier: nightly, status: pass}
    language/atomic/exchange-float: {hash: f978c75784d12b87, tier: nightly, status: pass}
    language/atomic/explicit/global-int: {hash: 27333907af12de97, tier: nightly, status: pass}
    language/atomic/explicit/global-long: {hash: 227924ea5d90ec9c, tier: nightly, status: pass}
    language/atomic/explicit/global-uint: {hash: e09c9598fe5137b5, tier: nightly, status: pass}
    language/atomic/explicit/global-ulong: {hash: 6aed62ae4720d7d6, tier: nightly, status: pass}
    language/atomic/explicit/local-int: {hash: 4d45f6d57b49ba5d, tier: nightly, status: pass}
    language/atomic/explicit/local-long: {hash: 6feebeaac00aabe5, tier: nightly, status: pass}
    language/atomic/explicit/local-uint: {hash: f232bec3ae299386, tier: nightly, status: pass}
    language/atomic/explicit/local-ulong: {hash: fa12c226416a79f8, tier: nightly, status: pass}
    language/atomic/flag: {hash: dd1213ad6da850bc, tier: nightly, status: pass}
    language/atomic/floating/double: {hash: 2c4c29c162ece747, tier: nightly, status: pass}
    language/atomic/floating/float: {hash: a3caf21295346481, tier: nightly, status: pass}
    language/atomic/histogram: {hash: e87bb196c9d3c0ed, tier: nightly, status: pass}
    language/atomic/int32-extensions/global-int: {hash: 3f50702b59f24405, tier: nightly, status: pass}
    language/atomic/int32-extensions/global-uint: {hash: a247505eda047f29, tier: nightly, status: pass}
    language/atomic/int32-extensions/local-int: {hash: e04417be7b583b41, tier: nightly, status: pass}
    language/atomic/int32-extensions/local-uint: {hash: 8a4464939051dc62, tier: nightly, status: pass}
    language/atomic/int64-extensions/global-long: {hash: 79d8dacc4c4494cb, tier: nightly, status: pass}
    language/atomic/int64-extensions/global-ulong: {hash: adb6b06bb9b4c868, tier: nightly, status: pass}
    language/atomic/int64-extensions/local-long: {hash: 5135575846dc07b5, tier: nightly, status: pass}
    language/atomic/int64-extensions/local-ulong: {hash: 82291e3a7a390cdd, tier: nightly, status: pass}
    language/atomic/order/acq-rel-global: {hash: 4ced4e3cf2651945, tier: nightly, status: pass}
    language/atomic/order/acq-rel-local: {hash: 79568ece0751cdd8, tier: nightly, status: pass}
    language/atomic/order/seq-cst-global: {hash: d3197787070df33e, tier: nightly, status: pass}
    language/atomic/order/seq-cst-local: {hash: 451f35575be759cd, tier: nightly, status: pass}
    language/atomic/release-acquire/fence: {hash: 231ec9c4c0971126, tier: nightly, status: pass}
    language/atomic/release-acquire/operation: {hash: 119644102f1faf21, tier: nightly, status: pass}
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
    language/barrier/group-shape/1x33: {hash: e3f661174c16264f, tier: nightly, status: pass}
    language/barrier/group-shape/256: {hash: e350bf5c71b9fe6e, tier: nightly, status: pass}
    language/barrier/group-shape/5x3x7: {hash: 6f0d218a9efaf2b9, tier: nightly, status: pass}
    language/barrier/group-shape/65: {hash: 924395d9e1814fa4, tier: nightly, status: pass}
    language/barrier/group-shape/7: {hash: ba3708e29e3e37c2, tier: nightly, status: pass}
    language/barrier/guarded/return-after-last-barrier/first-in: {hash: bbd932983b07c398, tier: nightly, status: pass}
    language/barrier/guarded/return-after-last-barrier/first-out: {hash: 2c11755abe2468f1, tier: nightly, status: pass}
    language/barrier/guarded/return-from-function/first-in: {hash: 3b4a1598f72084c6, tier: nightly, status: pass}
    language/barrier/guarded/return-from-function/first-out: {hash: ab82585b7a3d2a1f, tier: nightly, status: pass}
    language/barrier/guarded/untaken-break/first-in: {hash: ed745663110c191d, tier: nightly, status: fail, wrong: 9}
    language/barrier/guarded/untaken-break/first-out: {hash: 5dac99259428be76, tier: nightly, status: fail, wrong: 8}
    language/barrier/guarded/untaken-goto/first-in: {hash: e90c647e8753359c, tier: nightly, status: fail, wrong: 9}
    language/barrier/guarded/untaken-goto/first-out: {hash: 5944a7410a6fdaf5, tier: nightly, status: fail, wrong: 8}
    language/barrier/guarded/untaken-return-in-loop/first-in: {hash: 00f9077f386bc7c9, tier: nightly, status: pass}
    language/barrier/guarded/untaken-return-in-loop/first-out: {hash: 71314a41bb886d22, tier: nightly, status: fail, wrong: 8}
    language/barrier/guarded/untaken-return-in-switch/first-in: {hash: a024a01ae0b9d418, tier: nightly, status: fail, wrong: 9}
    language/barrier/guarded/untaken-return-in-switch/first-out: {hash: 105ce2dd63d67971, tier: nightly, status: fail, wrong: 8}
    language/barrier/guarded/untaken-return/first-in: {hash: b1b3366f294cd830, tier: nightly, status: fail, wrong: 9}
    language/barrier/guarded/untaken-return/first-out: {hash: 21eb7931ac697d89, tier: nightly, status: fail, wrong: 8}
    language/barrier/live-values/double: {hash: c5232d9729791871, tier: nightly, status: pass}
    language/barrier/live-values/double2: {hash: 820e8978d6395c75, tier: nightly, status: pass}
    language/barrier/live-values/float: {hash: 5352b628de4f802f, tier: nightly, status: pass}
    language/barrier/live-values/float4: {hash: 865f6302235e1938, tier: nightly, status: pass}
    language/barrier/live-values/half: {hash: bde11901a2fe5064, tier: nightly, status: skip}
    language/barrier/live-values/int: {hash: ac227c122534ca11, tier: nightly, status: pass}
    language/barrier/loop/bitonic-sort: {hash: b5f4036fbcbace2a, tier: nightly, status: pass}
    language/barrier/loop/continue: {hash: f53d43694c2bbed1, tier: nightly, status: pass}
    language/barrier/loop/one-at-a-time: {hash: 62596b35f9ef3919, tier: nightly, status: pass}
    language/barrier/loop/prefix-sum: {hash: f52ef668eda9fba0, status: pass}
    language/barrier/loop/tree-sum: {hash: 138a1d6b1994dbf7, tier: nightly, status: pass}
    language/barrier/loop/until-settled: {hash: 649365327c7a13db, tier: nightly, status: pass}
    language/barrier/loop/varying-inner-loop: {hash: cd9e354584b68098, tier: nightly, status: pass}
    language/barrier/reload-type/double: {hash: bc007957a1cd3155, tier: nightly, status: pass}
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
    language/attribute/aligned-variables: {hash: ef16c7da98c3a9ab, tier: nightly, status: pass}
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
    language/printf/doubles: {hash: d5f23aa5b74b23b5, tier: nightly, status: fail}
    language/printf/float-vectors: {hash: 8ca79c19b96d0234, tier: nightly, status: pass}
    language/printf/floats: {hash: e88d61e48e36c2a9, tier: nightly, status: pass}
    language/printf/halves: {hash: 567a60d245e9201f, tier: nightly, status: skip}
    language/printf/integer-corners: {hash: f901b8770b41bb86, tier: nightly, status: fail}
    language/printf/integer-flags: {hash: bbcb092d4934a3ec, tier: nightly, status: pass}
    language/printf/integer-vectors: {hash: 1e9cee3df1b7ba8c, tier: nightly, status: pass}
    language/printf/integers: {hash: 9fcbd713a1c8c0eb, tier: nightly, status: pass}
    language/printf/many-work-items: {hash: f050f27bb8e0be56, tier: nightly, status: pass}
    language/printf/several-launches: {hash: 310f1d6f3c50e4bc, tier: nightly, status: pass}
    language/printf/shortest: {hash: b503f61394f14390, tier: nightly, status: pass}
    language/printf/text: {hash: ce0fd3a90b8abc37, tier: nightly, status: pass}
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
    language/barrier/guarded-return-between-barriers: {hash: 66063a178164fab4, status: fail, wrong: 8}
    language/barrier/skipped-barrier-lost-store: {hash: f9031f43aec1afc0, tier: nightly, status: pass}
    language/barrier/untaken-barrier-segfault: {hash: c017318771f83481, status: pass}
    language/control/private-store-in-varying-loop: {hash: b4466072ad8e164c, status: pass}
    language/conversion/convert-long-to-float: {hash: 6242d7e3927aa50e, status: pass}
    language/conversion/convert-uint-sat-nan: {hash: 08369932f674d014, status: pass}
    language/printf/printf-vectors: {hash: 947b7cdb9653f807, status: pass}
    language/vector/char3-increment-hang: {hash: 284cacc55a749cdb, tier: nightly, status: pass}
  '@suite/language/structs.yaml':
    language/struct/across-address-spaces: {hash: 119d77f1b2e66ff5, tier: nightly, status: pass}
    language/struct/by-value: {hash: eae6fddad8140765, status: pass}
    language/struct/initialisers: {hash: dccd3df14ea510d1, tier: nightly, status: pass}
    language/struct/kernel-argument: {hash: 960c030d0b219633, tier: nightly, status: pass}
    language/struct/layout: {hash: 9956330d3605dbfd, tier: nightly, status: pass}
    language/struct/member-stores: {hash: 981b454ded47b9b9, tier: nightly, status: pass}
    language/struct/swap-and-select: {hash: 16bfa9475c07de3d, tier: nightly, status: pass}
    language/struct/unions: {hash: 28629ee96770d787, tier: nightly, status: pass}
  '@suite/language/vectors.yaml':
    language/vector/components/char: {hash: d53735a43b4388a0, tier: nightly, status: pass}
    language/vector/components/double: {hash: 2a68ff771f1afe08, tier: nightly, status: pass}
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
    launch/argument/by-value/double: {hash: 332b4e52d8629e97, tier: nightly, status: pass}
    launch/argument/by-value/double3: {hash: dc760acdbb549c29, tier: nightly, status: pass}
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
    launch/local/large/15k: {hash: b9fd731c7852d8ac, tier: nightly, status: pass}
    launch/local/large/31k: {hash: 88e6550963d9c9b4, tier: nightly, status: pass}
    launch/local/several-blocks: {hash: 957414c66a8a9e90, status: pass}
  '@suite/launch/buffers.yaml':
    launch/buffer/crc-of-file: {hash: 2b2129dcf5cdd583, tier: nightly, status: pass}
    launch/buffer/narrow-stores: {hash: f88d25636ed8ca8c, tier: nightly, status: pass}
    launch/buffer/random-copy: {hash: f175be7eb497f1a7, tier: nightly, status: pass}
    launch/buffer/saxpy: {hash: 9d65c7c180b9891b, status: pass}
    launch/sequence/in-order: {hash: 7bf3201b281cc428, status: pass}
    launch/sequence/ping-pong: {hash: 7befc82263989325, tier: nightly, status: pass}
    launch/sequence/two-pass-sum: {hash: 38a1220c9825ba45, tier: nightly, status: pass}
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
    math/edge/mixed-lanes/cos-float4: {hash: af5394d71a5709c7, tier: nightly, status: fail, wrong: 32}
    math/edge/mixed-lanes/sin-float: {hash: 4e75cb3daef4a565, tier: nightly, status: pass}
    math/edge/mixed-lanes/sin-float4: {hash: cbf0cef5be00c206, tier: nightly, status: fail, wrong: 32}
    math/edge/mixed-lanes/tan-float: {hash: 7ad402d68b97ad00, tier: nightly, status: pass}
    math/edge/mixed-lanes/tan-float4: {hash: 35602fbc2eca50fb, tier: nightly, status: fail, wrong: 32}
    math/edge/relaxed-sin: {hash: c59f5ebac3d7c34d, tier: nightly, status: pass}
  '@suite/math/reproducers.yaml':
    math/edge/sin-lane-crosstalk: {hash: 45e3da5c4a9ec29d, status: fail, wrong: 1}
    math/edge/sinpi-zero-sign: {hash: dc744dbd9b74858f, status: fail, wrong: 2}
  '@suite/math/special-values.yaml':
    math/edge/half-functions: {hash: 3de5896a832a0dc2, tier: nightly, status: pass}
    math/edge/native-functions: {hash: 5aa9cd20055d230b, tier: nightly, status: pass}
    math/edge/special-values/error-and-gamma-double: {hash: 4992fcfd46070975, tier: nightly, status: pass}
    math/edge/special-values/error-and-gamma-float: {hash: e5c49cc83e43af67, tier: nightly, status: pass}
    math/edge/special-values/exact-arithmetic-double: {hash: ed1e182b4476e40d, tier: nightly, status: pass}
    math/edge/special-values/exact-arithmetic-float: {hash: 0992f48a16f0c483, tier: nightly, status: pass}
    math/edge/special-values/exponentials-double: {hash: 8632f22d361138cc, tier: nightly, status: pass}
    math/edge/special-values/exponentials-float: {hash: d7bce983ae2521e7, tier: nightly, status: pass}
    math/edge/special-values/half-turns-double: {hash: 87cb8c7b870f3db3, tier: nightly, status: fail, wrong: 2}
    math/edge/special-values/half-turns-float: {hash: 84f9824e33f850d0, tier: nightly, status: fail, wrong: 2}
    math/edge/special-values/hyperbolic-double: {hash: 5169808966fbaf71, tier: nightly, status: pass}
    math/edge/special-values/hyperbolic-float: {hash: 73814635f106bdc5, tier: nightly, status: fail, wrong: 1}
    math/edge/special-values/inverse-half-turns-double: {hash: de242e56004be8e7, tier: nightly, status: fail, wrong: 1}
    math/edge/special-values/inverse-half-turns-float: {hash: 4554fd3e43b71bc5, tier: nightly, status: pass}
    math/edge/special-values/inverse-trigonometric-double: {hash: e93dc90e6ec3fba6, tier: nightly, status: pass}
    math/edge/special-values/inverse-trigonometric-float: {hash: e2eb6c396c8dfedd, tier: nightly, status: pass}
    math/edge/special-values/magnitudes-double: {hash: 7b742c515aa4f4bd, tier: nightly, status: pass}
    math/edge/special-values/magnitudes-float: {hash: 206f662fce13db81, tier: nightly, status: pass}
    math/edge/special-values/powers-double: {hash: 955b0d3a0acf92e3, tier: nightly, status: crash}
    math/edge/special-values/powers-float: {hash: 50898d9a4b3fc131, tier: nightly, status: pass}
    math/edge/special-values/second-outputs-double: {hash: 3c84e63494750760, tier: nightly, status: fail, wrong: 1}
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
    memory/mixed/every-command: {hash: 4aec45cd48d8e440, tier: nightly, status: crash}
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
      not_passing:
        copy-rect-in: crash
        copy-rect-out: crash
        copy-rect-within: crash
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/device:
      hash: 10c71d426c4b3269
      not_passing:
        copy-rect-in: crash
        copy-rect-out: crash
        copy-rect-within: crash
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/use-host:
      hash: 0bedd3a3bb45893b
      tier: nightly
      not_passing:
        copy-rect-in: crash
        copy-rect-out: crash
        copy-rect-within: crash
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
    memory/sub-buffer/use-host-unaligned:
      hash: 9ab8779db03902d6
      tier: nightly
      not_passing:
        copy-rect-in: crash
        copy-rect-out: crash
        copy-rect-within: crash
      checks:
      - [copy-in, copy-out, copy-rect-in, copy-rect-out, copy-rect-within, copy-within, fill]
      - [kernel, map-invalidate, map-neighbours, map-read, map-write, migrate, migrate-undefined]
      - [read, read-rect, write, write-rect]
  '@suite/memory/large.yaml':
    memory/large/across-2gib/fill: {hash: 820d128efe4a6e0e, tier: nightly, status: pass}
    memory/large/across-2gib/linear: {hash: 4a6809397a6e62ff, tier: nightly, status: pass}
    memory/large/across-2gib/rect: {hash: 665e5b5e6f9f4224, tier: nightly, status: pass}
    memory/large/across-4gib/fill: {hash: 6dc46317c2751e25, tier: nightly, status: pass}
    memory/large/across-4gib/linear: {hash: f363e93c3c8884d4, tier: nightly, status: pass}
    memory/large/across-4gib/rect: {hash: 53f0742588c0f8b4, tier: nightly, status: pass}
    memory/large/sub-buffer-past-4gib/fill: {hash: 65000deee9ec843b, tier: nightly, status: pass}
    memory/large/sub-buffer-past-4gib/linear: {hash: 86ea3f44a59c4ed0, tier: nightly, status: pass}
    memory/large/sub-buffer-past-4gib/rect: {hash: 712834c7c212021e, tier: nightly, status: crash}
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
    memory/svm/coarse:
      hash: eed868f2bc76b058
      checks: [alignment, buffer, copy, enqueue-free, fill, follow-pointer, host-write, kernel, migrate]
    memory/svm/fine:
      hash: a3e3c319ae6641b7
      tier: nightly
      checks: [alignment, buffer, copy, enqueue-free, fill, follow-pointer, host-write, kernel, migrate]
    memory/svm/system: {hash: 2f7b97922a61bde4, tier: nightly, status: skip}
  '@suite/perf/launch.yaml':
    perf/launch/empty-kernel:
      hash: b779685ca4aa7907
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004276
        calibration_drift: 1.036
        load_drift: 0
      timings:
        round_trip: [1.777e-05, 1.46e-05, 1.384e-05, 1.772e-05, 1.387e-05, 1.743e-05, 2.123e-05]
        enqueue: [2.161e-06, 1.701e-06, 1.789e-06, 2.253e-06, 2e-06, 1.969e-06, 2.141e-06]
        batched_rate: [1.851e+05, 2.476e+05, 3.542e+05, 1.883e+05, 2.257e+05, 1.959e+05, 2.065e+05]
        queued_to_submit: [8.1e-08, 3.6e-08, 4.5e-08, 3.9e-08, 5.85e-08, 4.3e-08, 9.95e-08]
        submit_to_start: [1.17e-05, 1.281e-05, 6.96e-06, 9.254e-06, 1.249e-05, 9.092e-06, 1.023e-05]
        start_to_end: [3.717e-06, 2.994e-06, 3.27e-07, 4.082e-06, 3.269e-06, 4.078e-06, 6.55e-07]
    perf/launch/gemv:
      hash: 538c11380732facc
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004253
      timings:
        device_with_transfers@512B: [1.928e-05, 1.539e-05, 1.591e-05, 1.539e-05, 2e-05]
        device@512B: [1.494e-05, 1.341e-05, 1.458e-05, 1.381e-05, 1.708e-05]
        device_with_transfers@2KiB: [1.918e-05, 1.524e-05, 1.625e-05, 1.601e-05, 2.01e-05]
        device@2KiB: [1.458e-05, 1.362e-05, 1.48e-05, 1.448e-05, 1.742e-05]
        device_with_transfers@8KiB: [1.912e-05, 1.556e-05, 1.661e-05, 1.588e-05, 2.026e-05]
        device@8KiB: [1.535e-05, 1.386e-05, 1.494e-05, 1.419e-05, 1.823e-05]
        device_with_transfers@32KiB: [1.979e-05, 1.617e-05, 1.734e-05, 1.661e-05, 2.194e-05]
        device@32KiB: [1.564e-05, 1.457e-05, 1.533e-05, 1.464e-05, 1.888e-05]
        device_with_transfers@128KiB: [2.144e-05, 2.234e-05, 2.056e-05, 2.064e-05, 2.138e-05]
        device@128KiB: [1.716e-05, 2.087e-05, 1.672e-05, 1.628e-05, 1.692e-05]
        device_with_transfers@512KiB: [3.786e-05, 4.897e-05, 4.712e-05, 3.673e-05, 3.94e-05]
        device@512KiB: [2.544e-05, 3.04e-05, 2.338e-05, 2.238e-05, 2.249e-05]
        device_with_transfers@2MiB: [0.0002836, 0.0002817, 0.0002319, 0.0002233, 0.0002271]
        device@2MiB: [8.658e-05, 9.78e-05, 8.334e-05, 7.435e-05, 7.551e-05]
        device_with_transfers@8MiB: [0.0013, 0.001302, 0.0008083, 0.001366, 0.000905]
        device@8MiB: [0.0003117, 0.0002908, 0.0002883, 0.0002733, 0.0002899]
        device_with_transfers@32MiB: [0.004989, 0.004491, 0.00447, 0.004363, 0.004449]
        device@32MiB: [0.002885, 0.001913, 0.00248, 0.00199, 0.00247]
        device_with_transfers@128MiB: [0.01892, 0.01874, 0.01818, 0.017, 0.0179]
        device@128MiB: [0.006385, 0.006606, 0.006138, 0.005776, 0.006379]
        largest: [0.006385, 0.006606, 0.006138, 0.005776, 0.006379]
        host@512B: [7.2e-08, 6.9e-08, 6.7e-08, 6.6e-08, 6.8e-08]
        host@2KiB: [8.4e-08, 1.63e-07, 8e-08, 8e-08, 8.3e-08]
        host@8KiB: [1.69e-07, 3.32e-07, 1.57e-07, 1.56e-07, 1.6e-07]
        host@32KiB: [4.61e-07, 8.17e-07, 4.27e-07, 4.32e-07, 4.29e-07]
        host@128KiB: [1.953e-06, 2.293e-06, 1.914e-06, 1.857e-06, 1.916e-06]
        host@512KiB: [4.834e-06, 6.013e-06, 4.655e-06, 4.563e-06, 4.792e-06]
        host@2MiB: [1.69e-05, 2.038e-05, 1.811e-05, 1.531e-05, 1.962e-05]
        host@8MiB: [0.0001436, 0.0001419, 0.000148, 0.0001352, 0.0001605]
        host@32MiB: [0.001082, 0.0009561, 0.001005, 0.0008084, 0.001018]
        host@128MiB: [0.005409, 0.005137, 0.005455, 0.005034, 0.006336]
  '@suite/perf/leaks.yaml':
    perf/leaks/builds:
      hash: 084fa680487bb569
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004202
      timings:
        memory_each: [2632, 5120, 5120, 1.331e+04, 9216]
        threads_each: [0, 0, 0, 0, 0]
        descriptors_each: [0, 0, 0, 0, 0]
    perf/leaks/contexts:
      hash: 2c16f3ca4b1cc100
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004219
      timings:
        memory_each: [2612, 2420, 4100, 2608, 2904]
        threads_each: [0, 0, 0, 0, 0]
        descriptors_each: [0, 0, 0, 0, 0]
    perf/leaks/launches:
      hash: ba225199a0eff625
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        calibration_s: 0.0004227
      timings:
        memory_each: [0.128, 0, 0.272, 0.304, 0.24]
        threads_each: [0, 0, 0, 0, 0]
        descriptors_each: [0, 0, 0, 0, 0]
  '@suite/perf/start.yaml':
    perf/binary-load/1-kernel:
      hash: 923f5560e71a0de2
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004302
        calibration_drift: 1.066
        load_drift: 0.01
      timings:
        source_create: [6.69e-06, 2.814e-06, 2.496e-06, 5.962e-06, 5.923e-06, 6.368e-06, 9.856e-06]
        source_build: [0.8331, 0.7558, 0.6427, 0.6334, 0.6996, 0.733, 1.148]
        source_kernels: [3.294e-06, 3.403e-06, 2.942e-06, 3.584e-06, 3.805e-06, 4.62e-06, 4.922e-06]
        source_launch: [0.09335, 0.05752, 0.06135, 0.05693, 0.06356, 0.1251, 0.09323]
        source_total: [0.9265, 0.8134, 0.7041, 0.6903, 0.7632, 0.8582, 1.241]
        get_binary: [0.09492, 0.06705, 0.06775, 0.06621, 0.09964, 0.08678, 0.1155]
        binary_size: [6.267e+04, 6.267e+04, 6.267e+04, 6.267e+04, 6.267e+04, 6.267e+04, 6.267e+04]
        warm_source_create: [2.26e-06, 5.87e-06, 2.202e-06, 5.723e-06, 5.306e-06, 8.274e-06, 2.573e-06]
        warm_source_build: [0.05962, 0.03158, 0.03204, 0.0315, 0.03259, 0.04297, 0.06709]
        warm_source_kernels: [3.202e-06, 3.129e-06, 3.224e-06, 3.074e-06, 3.231e-06, 3.112e-06, 6.013e-06]
        warm_source_launch: [0.0001792, 0.0001575, 0.0001379, 0.0001908, 0.0001878, 0.0001394, 0.0002784]
        warm_source_total: [0.0598, 0.03174, 0.03219, 0.0317, 0.03279, 0.04312, 0.06738]
        load_create: [0.001445, 0.001448, 0.001657, 0.001693, 0.002237, 0.002015, 0.002364]
        load_build: [0.001329, 0.001468, 0.001251, 0.00114, 0.001923, 0.001281, 0.00251]
        load_kernels: [2.548e-06, 2.183e-06, 3.255e-06, 2.287e-06, 3.534e-06, 3.027e-06, 4.297e-06]
        load_launch: [0.0002322, 0.000125, 0.0001898, 0.0001366, 0.0001715, 0.0001514, 0.0002005]
        load_total: [0.003009, 0.003043, 0.0031, 0.002972, 0.004335, 0.003451, 0.005078]
        load_share: [0.003248, 0.003741, 0.004404, 0.004305, 0.005681, 0.004021, 0.004091]
        warm_load_create: [0.0001041, 8.643e-05, 0.0001071, 8.728e-05, 0.0001424, 0.0001373, 0.0001739]
        warm_load_build: [0.00116, 0.001118, 0.001093, 0.001098, 0.001253, 0.001899, 0.002207]
        warm_load_kernels: [2.426e-06, 2.788e-06, 2.446e-06, 2.895e-06, 3.021e-06, 3.846e-06, 3.674e-06]
        warm_load_launch: [0.0001729, 0.0001757, 0.0001664, 0.0001453, 0.0001603, 0.0002379, 0.0001988]
        warm_load_total: [0.00144, 0.001383, 0.001369, 0.001333, 0.001559, 0.002278, 0.002583]
    perf/binary-load/50-kernels:
      hash: bc148a1679e21709
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004199
        calibration_drift: 1.011
        load_drift: 0.01
      timings:
        source_create: [4.142e-06]
        source_build: [0.8153]
        source_kernels: [3.24e-05]
        source_launch: [0.06142]
        source_total: [0.8768]
        get_binary: [3.9]
        binary_size: [7.47e+05]
        warm_source_create: [6.37e-06]
        warm_source_build: [0.03768]
        warm_source_kernels: [2.733e-05]
        warm_source_launch: [0.00013]
        warm_source_total: [0.03785]
        load_create: [0.01781, 0.01353, 0.01563, 0.01363, 0.01951, 0.02081]
        load_build: [0.00171, 0.001699, 0.001777, 0.001702, 0.003038, 0.002858]
        load_kernels: [2.475e-05, 2.491e-05, 2.507e-05, 2.516e-05, 4.597e-05, 4.442e-05]
        load_launch: [0.0001741, 0.0002143, 0.0002471, 0.0001568, 0.0002186, 0.0001935]
        load_total: [0.01972, 0.01547, 0.01768, 0.01552, 0.02281, 0.02391]
        load_share: [0.02249, 0.01764, 0.02016, 0.0177, 0.02602, 0.02727]
        warm_load_create: [0.0005609, 0.0005604, 0.0005498, 0.0005257, 0.0005926, 0.0008803]
        warm_load_build: [0.001646, 0.001612, 0.001613, 0.001562, 0.001749, 0.003268]
        warm_load_kernels: [2.405e-05, 2.345e-05, 2.201e-05, 2.368e-05, 2.451e-05, 4.932e-05]
        warm_load_launch: [0.000148, 0.0001631, 0.0001827, 0.0001539, 0.0001418, 0.0002455]
        warm_load_total: [0.002379, 0.002359, 0.002368, 0.002266, 0.002508, 0.004443]
    perf/binary-load/500-kernels:
      hash: fb03d30693a2e313
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004249
        calibration_drift: 1.033
        load_drift: 0.01
      timings:
        source_create: [2.464e-05]
        source_build: [0.8254]
        source_kernels: [0.0006389]
        source_launch: [0.06539]
        source_total: [0.8914]
        get_binary: [36.24]
        binary_size: [7.035e+06]
        warm_source_create: [4.064e-05]
        warm_source_build: [0.04103]
        warm_source_kernels: [0.0005704]
        warm_source_launch: [0.0001516]
        warm_source_total: [0.04179]
        load_create: [0.1566, 0.1559, 0.1498, 0.1536, 0.1437]
        load_build: [0.006497, 0.006525, 0.006998, 0.006259, 0.006561]
        load_kernels: [0.000616, 0.0006476, 0.0006344, 0.0006346, 0.0006224]
        load_launch: [0.0001889, 0.0002209, 0.0002773, 0.0002465, 0.0002042]
        load_total: [0.1639, 0.1633, 0.1577, 0.1607, 0.1511]
        load_share: [0.1838, 0.1832, 0.1769, 0.1803, 0.1695]
        warm_load_create: [0.005111, 0.006355, 0.005413, 0.005052, 0.005195]
        warm_load_build: [0.006325, 0.01061, 0.006637, 0.006434, 0.006271]
        warm_load_kernels: [0.0006207, 0.001076, 0.0006119, 0.0006289, 0.0006169]
        warm_load_launch: [0.0004016, 0.00026, 0.0004843, 0.0002153, 0.0007005]
        warm_load_total: [0.01246, 0.01831, 0.01315, 0.01233, 0.01278]
    perf/binary-load/8-kernels:
      hash: ad9a28419268d634
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004218
        calibration_drift: 1.014
        load_drift: 0.01
      timings:
        source_create: [2.101e-06]
        source_build: [0.681]
        source_kernels: [8.304e-06]
        source_launch: [0.05985]
        source_total: [0.7408]
        get_binary: [0.6238]
        binary_size: [1.604e+05]
        warm_source_create: [2.006e-06]
        warm_source_build: [0.03271]
        warm_source_kernels: [6.425e-06]
        warm_source_launch: [0.0002231]
        warm_source_total: [0.03294]
        load_create: [0.00387, 0.003615, 0.003482, 0.003266, 0.004319]
        load_build: [0.001281, 0.001197, 0.001271, 0.001224, 0.00135]
        load_kernels: [7.478e-06, 6.514e-06, 6.338e-06, 6.264e-06, 6.462e-06]
        load_launch: [0.0001525, 0.0002065, 0.0002164, 0.000186, 0.0002275]
        load_total: [0.00531, 0.005025, 0.004976, 0.004682, 0.005903]
        load_share: [0.007168, 0.006783, 0.006717, 0.006319, 0.007968]
        warm_load_create: [0.0002062, 0.0001606, 0.0001622, 0.0001579, 0.000181]
        warm_load_build: [0.001226, 0.001184, 0.001202, 0.001172, 0.001211]
        warm_load_kernels: [5.668e-06, 5.522e-06, 6.087e-06, 4.928e-06, 5.318e-06]
        warm_load_launch: [0.000163, 0.0006214, 0.0001623, 0.0001547, 0.0001718]
        warm_load_total: [0.001601, 0.001971, 0.001533, 0.001489, 0.001569]
    perf/compile/sorting-network:
      hash: 8e490d9475da94aa
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004161
      timings:
        compile_time: [0.71, 0.7229, 0.7266, 0.6803, 0.7836]
        kernel_time: [1.493e-05, 1.394e-05, 1.351e-05, 1.352e-05, 1.424e-05]
        device_time: [5.17e-07, 5.039e-06, 4.98e-07, 5.65e-07, 2.478e-06]
    perf/startup:
      hash: 66179483afbe3297
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        calibration_s: 0.0004227
        calibration_drift: 1.074
      timings:
        platform: [0.019, 0.02606, 0.02283, 0.0242, 0.01985, 0.03099]
        context: [0.0009248, 0.001147, 0.001027, 0.001171, 0.0008934, 0.001375]
        queue: [1.287e-06, 1.393e-06, 1.085e-06, 7.74e-07, 9.45e-07, 1.776e-06]
        total: [0.01993, 0.02721, 0.02386, 0.02537, 0.02074, 0.03236]
  '@suite/perf/throughput.yaml':
    perf/throughput/double:
      hash: 8534cc2213cdeddb
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.000421
      timings:
        rate: [1.824e+09, 3.31e+09, 3.206e+09, 3.302e+09, 3.176e+09]
    perf/throughput/double8:
      hash: 660ae246d54460ba
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004189
      timings:
        rate: [2.568e+10, 2.617e+10, 2.617e+10, 2.611e+10, 2.519e+10]
    perf/throughput/float:
      hash: 262400a8d40735e9
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0.01
        calibration_s: 0.0004197
      timings:
        rate: [3.198e+09, 3.23e+09, 3.277e+09, 3.344e+09, 3.238e+09]
    perf/throughput/float16:
      hash: 733bf81ba7a77aae
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004236
      timings:
        rate: [3.757e+10, 5.112e+10, 5.125e+10, 5.25e+10, 4.909e+10]
    perf/throughput/global-atomics:
      hash: 6b9d7f918bc7c54a
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004195
      timings:
        rate: [1.994e+08, 2.947e+08, 3.015e+08, 3.228e+08, 3.11e+08]
    perf/throughput/global-memory:
      hash: ce66ee3be65247ef
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0.01
        calibration_s: 0.0004232
      timings:
        rate: [3.045e+10, 2.615e+10, 2.484e+10, 2.841e+10, 2.57e+10]
    perf/throughput/image3d-sampling:
      hash: bdffe54c17e4407d
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004277
        calibration_drift: 1.035
        load_drift: 0
      timings:
        rate: [1.865e+07, 2.526e+07, 1.898e+07, 2.577e+07, 2.392e+07, 1.683e+07]
    perf/throughput/int:
      hash: b8795ebc22217790
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004178
      timings:
        rate: [2.081e+09, 3.302e+09, 3.204e+09, 3.293e+09, 3.153e+09]
    perf/throughput/int16:
      hash: c9f18a25f2228d11
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.000423
      timings:
        rate: [1.309e+10, 1.665e+10, 1.634e+10, 1.653e+10, 1.562e+10]
    perf/throughput/local-atomics:
      hash: 9c539dd8ded78679
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.000424
        calibration_drift: 1.106
        load_drift: 0
      timings:
        rate: [1.793e+08, 3.16e+08, 3.064e+08, 3.113e+08, 2.72e+08, 2.038e+08]
    perf/throughput/local-memory:
      hash: 6175b9e4005968dd
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004253
        calibration_drift: 1.062
        load_drift: 0
      timings:
        rate: [5.909e+10, 1.146e+11, 5.805e+10, 1.126e+11, 1.04e+11, 9.019e+10]
  '@suite/perf/transfers.yaml':
    perf/allocation/64KiB:
      hash: 07b46b33c52e0b0f
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004233
      timings:
        lifetime: [2.596e-05, 3.349e-05, 2.788e-05, 2.926e-05, 2.76e-05]
    perf/allocation/64MiB:
      hash: efa348994490deeb
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0.01
        calibration_s: 0.0004211
      timings:
        lifetime: [0.03484, 0.04098, 0.0355, 0.0386, 0.03675]
    perf/bandwidth/large:
      hash: f38a00347a064395
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004214
      timings:
        write@32MiB: [1.354e+10, 1.12e+10, 9.846e+09, 1.204e+10, 9.447e+09]
        write@64MiB: [1.263e+10, 1.115e+10, 1.033e+10, 1.195e+10, 9.886e+09]
        write@128MiB: [1.33e+10, 1.128e+10, 9.909e+09, 1.206e+10, 1.025e+10]
        write@256MiB: [1.252e+10, 1.126e+10, 1.152e+10, 1.19e+10, 1.095e+10]
        write: [1.282e+10, 1.123e+10, 1.057e+10, 1.197e+10, 1.035e+10]
        write_latency: [0.002477, 0.002997, 0.003408, 0.002787, 0.003552]
        read@32MiB: [1.175e+10, 1.049e+10, 9.196e+09, 1.054e+10, 8.846e+09]
        read@64MiB: [1.185e+10, 1.067e+10, 9.252e+09, 1.037e+10, 1.001e+10]
        read@128MiB: [1.19e+10, 1.03e+10, 9.165e+09, 1.023e+10, 1.013e+10]
        read@256MiB: [1.199e+10, 1.063e+10, 1.065e+10, 1.03e+10, 1.047e+10]
        read: [1.192e+10, 1.053e+10, 9.667e+09, 1.03e+10, 1.02e+10]
        read_latency: [0.002856, 0.0032, 0.003649, 0.003182, 0.003793]
    perf/bandwidth/mapped:
      hash: ca65f4977ab95141
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004217
      timings:
        mapped_write_time: [2.35e-05, 2.481e-05, 2.696e-05, 2.568e-05, 2.494e-05]
        mapped_read_time: [2.275e-05, 2.408e-05, 2.79e-05, 2.315e-05, 2.508e-05]
        pinned_mapped_write_time: [2.333e-05, 2.435e-05, 2.42e-05, 2.447e-05, 3.089e-05]
        pinned_mapped_read_time: [2.316e-05, 2.392e-05, 2.371e-05, 2.296e-05, 3.096e-05]
    perf/bandwidth/on-device:
      hash: 0da936dc4a834ae7
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004149
      timings:
        copy@1KiB: [7.221e+07, 6.698e+07, 8.425e+07, 8.179e+07, 7.269e+07]
        copy@2KiB: [1.496e+08, 1.358e+08, 1.664e+08, 1.647e+08, 1.423e+08]
        copy@4KiB: [2.971e+08, 2.723e+08, 3.312e+08, 3.302e+08, 2.854e+08]
        copy@8KiB: [5.807e+08, 5.396e+08, 6.504e+08, 6.809e+08, 5.723e+08]
        copy@16KiB: [1.179e+09, 1.059e+09, 1.264e+09, 1.327e+09, 1.236e+09]
        copy@32KiB: [2.264e+09, 2.096e+09, 2.42e+09, 2.543e+09, 2.429e+09]
        copy@64KiB: [4.208e+09, 3.963e+09, 4.574e+09, 4.773e+09, 4.683e+09]
        copy@128KiB: [7.496e+09, 7.227e+09, 8.146e+09, 8.559e+09, 7.326e+09]
        copy@256KiB: [1.288e+10, 1.199e+10, 1.368e+10, 1.426e+10, 1.23e+10]
        copy@512KiB: [1.661e+10, 1.431e+10, 1.837e+10, 1.903e+10, 1.714e+10]
        copy@1MiB: [1.111e+10, 1.105e+10, 1.222e+10, 1.247e+10, 1.227e+10]
        copy@2MiB: [1.214e+10, 1.005e+10, 1.287e+10, 1.276e+10, 1.259e+10]
        copy@4MiB: [1.242e+10, 1.007e+10, 1.23e+10, 1.185e+10, 1.105e+10]
        copy@8MiB: [1.259e+10, 9.758e+09, 1.167e+10, 1.175e+10, 1.052e+10]
        copy@16MiB: [7.937e+09, 6.969e+09, 7.639e+09, 8.063e+09, 7.083e+09]
        copy@32MiB: [1.048e+10, 1.062e+10, 1.052e+10, 1.065e+10, 1.082e+10]
        copy@64MiB: [1.145e+10, 1.028e+10, 1.06e+10, 1.066e+10, 1.043e+10]
        copy@128MiB: [1.151e+10, 1.043e+10, 1.066e+10, 1.092e+10, 1.037e+10]
        copy: [1.113e+10, 1.045e+10, 1.06e+10, 1.074e+10, 1.054e+10]
        copy_latency: [1.418e-05, 1.529e-05, 1.215e-05, 1.252e-05, 1.409e-05]
    perf/bandwidth/pageable:
      hash: 1b536b812563f756
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004276
      timings:
        write@1KiB: [8.898e+07, 8.124e+07, 8.365e+07, 6.829e+07, 7.989e+07]
        write@2KiB: [1.782e+08, 1.64e+08, 1.635e+08, 1.431e+08, 1.412e+08]
        write@4KiB: [3.587e+08, 3.274e+08, 3.298e+08, 2.735e+08, 3.159e+08]
        write@8KiB: [7.029e+08, 6.492e+08, 6.491e+08, 5.568e+08, 5.59e+08]
        write@16KiB: [1.338e+09, 1.269e+09, 1.274e+09, 1.224e+09, 1.231e+09]
        write@32KiB: [2.655e+09, 2.567e+09, 2.452e+09, 2.45e+09, 2.096e+09]
        write@64KiB: [4.937e+09, 4.709e+09, 4.808e+09, 4.736e+09, 4.503e+09]
        write@128KiB: [8.919e+09, 8.421e+09, 8.683e+09, 8.473e+09, 7.156e+09]
        write@256KiB: [1.476e+10, 1.443e+10, 1.462e+10, 1.433e+10, 1.153e+10]
        write@512KiB: [1.913e+10, 1.923e+10, 1.849e+10, 2.007e+10, 1.493e+10]
        write@1MiB: [1.344e+10, 1.236e+10, 1.137e+10, 1.237e+10, 1.083e+10]
        write@2MiB: [1.285e+10, 1.262e+10, 1.15e+10, 1.226e+10, 1.106e+10]
        write@4MiB: [1.284e+10, 1.211e+10, 1.287e+10, 1.243e+10, 1.089e+10]
        write@8MiB: [1.298e+10, 1.048e+10, 1.263e+10, 1.126e+10, 8.511e+09]
        write@16MiB: [9.483e+09, 6.783e+09, 8.271e+09, 7.536e+09, 7.627e+09]
        write@32MiB: [1.308e+10, 1.014e+10, 1.067e+10, 1.11e+10, 1.071e+10]
        write@64MiB: [1.262e+10, 1.098e+10, 1.041e+10, 1.093e+10, 1.076e+10]
        write: [1.161e+10, 9.107e+09, 9.72e+09, 9.707e+09, 9.578e+09]
        write_latency: [1.151e-05, 1.26e-05, 1.224e-05, 1.499e-05, 1.282e-05]
        read@1KiB: [8.816e+07, 7.304e+07, 8.166e+07, 8.325e+07, 8.315e+07]
        read@2KiB: [1.747e+08, 1.454e+08, 1.646e+08, 1.666e+08, 1.671e+08]
        read@4KiB: [3.498e+08, 3.28e+08, 3.294e+08, 3.25e+08, 2.98e+08]
        read@8KiB: [7.049e+08, 5.816e+08, 6.44e+08, 6.498e+08, 6.688e+08]
        read@16KiB: [1.358e+09, 1.318e+09, 1.264e+09, 1.263e+09, 1.173e+09]
        read@32KiB: [2.615e+09, 2.511e+09, 2.484e+09, 2.441e+09, 2.228e+09]
        read@64KiB: [4.939e+09, 4.669e+09, 4.624e+09, 4.545e+09, 4.238e+09]
        read@128KiB: [8.817e+09, 8.444e+09, 8.357e+09, 8.159e+09, 7.958e+09]
        read@256KiB: [1.42e+10, 1.41e+10, 1.368e+10, 1.332e+10, 1.201e+10]
        read@512KiB: [1.875e+10, 1.914e+10, 1.808e+10, 1.87e+10, 1.742e+10]
        read@1MiB: [1.339e+10, 1.206e+10, 1.225e+10, 1.26e+10, 9.84e+09]
        read@2MiB: [1.396e+10, 1.23e+10, 1.236e+10, 1.215e+10, 1.17e+10]
        read@4MiB: [1.347e+10, 1.241e+10, 9.908e+09, 1.107e+10, 9.986e+09]
        read@8MiB: [1.22e+10, 1.032e+10, 9.956e+09, 1.059e+10, 8.681e+09]
        read@16MiB: [7.859e+09, 7.174e+09, 6.718e+09, 7.29e+09, 6.558e+09]
        read@32MiB: [1.137e+10, 1.012e+10, 1.007e+10, 1.025e+10, 9.037e+09]
        read@64MiB: [1.077e+10, 1.024e+10, 9.95e+09, 9.821e+09, 8.848e+09]
        read: [9.874e+09, 9.057e+09, 8.763e+09, 9.019e+09, 8.064e+09]
        read_latency: [1.162e-05, 1.402e-05, 1.254e-05, 1.23e-05, 1.232e-05]
    perf/bandwidth/pinned:
      hash: aa94572491554d8b
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004191
      timings:
        pinned_write@1KiB: [7.504e+07, 7.326e+07, 6.906e+07, 7.339e+07, 6.595e+07]
        pinned_write@2KiB: [1.484e+08, 1.481e+08, 1.425e+08, 1.439e+08, 1.298e+08]
        pinned_write@4KiB: [2.958e+08, 2.76e+08, 2.838e+08, 3.28e+08, 2.599e+08]
        pinned_write@8KiB: [5.891e+08, 4.424e+08, 5.623e+08, 6.484e+08, 5.414e+08]
        pinned_write@16KiB: [1.124e+09, 1.024e+09, 1.111e+09, 1.212e+09, 1.081e+09]
        pinned_write@32KiB: [2.198e+09, 2.642e+09, 2.143e+09, 2.32e+09, 2.294e+09]
        pinned_write@64KiB: [4.259e+09, 4.394e+09, 4.184e+09, 4.415e+09, 4.267e+09]
        pinned_write@128KiB: [6.696e+09, 7.158e+09, 7.551e+09, 7.984e+09, 7.719e+09]
        pinned_write@256KiB: [1.167e+10, 1.677e+10, 1.287e+10, 1.255e+10, 1.269e+10]
        pinned_write@512KiB: [1.472e+10, 1.333e+10, 1.766e+10, 2.019e+10, 1.682e+10]
        pinned_write@1MiB: [1.418e+10, 1.158e+10, 1.232e+10, 1.204e+10, 1.157e+10]
        pinned_write@2MiB: [1.411e+10, 1.145e+10, 1.308e+10, 1.253e+10, 1.147e+10]
        pinned_write@4MiB: [1.361e+10, 1.084e+10, 1.349e+10, 1.276e+10, 1.153e+10]
        pinned_write@8MiB: [1.081e+10, 1.194e+10, 8.786e+09, 1.115e+10, 9.179e+09]
        pinned_write@16MiB: [7.574e+09, 6.954e+09, 7.875e+09, 7.694e+09, 6.886e+09]
        pinned_write@32MiB: [1.085e+10, 1.14e+10, 1.092e+10, 1.132e+10, 9.261e+09]
        pinned_write@64MiB: [1.189e+10, 1.044e+10, 1.13e+10, 1.098e+10, 9.253e+09]
        pinned_write@128MiB: [1.124e+10, 9.557e+09, 1.116e+10, 1.066e+10, 9.353e+09]
        pinned_write: [1.132e+10, 1.044e+10, 1.113e+10, 1.098e+10, 9.289e+09]
        pinned_write_latency: [1.365e-05, 1.398e-05, 1.483e-05, 1.395e-05, 1.553e-05]
        pinned_read@1KiB: [6.488e+07, 7.215e+07, 8.145e+07, 8.28e+07, 7.786e+07]
        pinned_read@2KiB: [1.351e+08, 1.449e+08, 1.661e+08, 1.705e+08, 1.558e+08]
        pinned_read@4KiB: [3.014e+08, 3.162e+08, 3.268e+08, 3.447e+08, 3.094e+08]
        pinned_read@8KiB: [5.899e+08, 5.765e+08, 6.49e+08, 6.994e+08, 6.088e+08]
        pinned_read@16KiB: [1.174e+09, 1.12e+09, 1.286e+09, 1.374e+09, 1.2e+09]
        pinned_read@32KiB: [2.249e+09, 2.204e+09, 2.512e+09, 2.632e+09, 2.295e+09]
        pinned_read@64KiB: [4.236e+09, 4.226e+09, 4.65e+09, 4.96e+09, 4.299e+09]
        pinned_read@128KiB: [7.646e+09, 7.655e+09, 8.608e+09, 8.329e+09, 7.702e+09]
        pinned_read@256KiB: [1.168e+10, 1.303e+10, 1.413e+10, 1.341e+10, 1.263e+10]
        pinned_read@512KiB: [1.64e+10, 1.432e+10, 1.956e+10, 2.152e+10, 1.5e+10]
        pinned_read@1MiB: [1.418e+10, 9.989e+09, 1.319e+10, 1.335e+10, 1.148e+10]
        pinned_read@2MiB: [1.521e+10, 1.006e+10, 1.384e+10, 1.19e+10, 1.206e+10]
        pinned_read@4MiB: [1.471e+10, 1.12e+10, 1.269e+10, 1.148e+10, 9.296e+09]
        pinned_read@8MiB: [1.289e+10, 9.747e+09, 1.192e+10, 1.023e+10, 9.398e+09]
        pinned_read@16MiB: [8.509e+09, 7.17e+09, 7.426e+09, 7.684e+09, 6.959e+09]
        pinned_read@32MiB: [1.141e+10, 1.055e+10, 1.16e+10, 1.069e+10, 1.057e+10]
        pinned_read@64MiB: [1.156e+10, 1.042e+10, 1.084e+10, 1.126e+10, 9.977e+09]
        pinned_read@128MiB: [1.112e+10, 1.034e+10, 1.145e+10, 1.074e+10, 9.969e+09]
        pinned_read: [1.136e+10, 1.044e+10, 1.129e+10, 1.089e+10, 1.017e+10]
        pinned_read_latency: [1.578e-05, 1.419e-05, 1.257e-05, 1.237e-05, 1.315e-05]
    perf/chain/8-kernels:
      hash: 6ad5c4459b4a0e84
      tier: nightly
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004266
        calibration_drift: 1.101
        load_drift: 0
      timings:
        on_device: [0.004705, 0.003563, 0.003597, 0.004211, 0.00622, 0.008232]
        through_host: [0.007389, 0.008323, 0.008065, 0.009044, 0.01013, 0.0136]
    perf/readback/4MiB:
      hash: 05000002771ff518
      status: pass
      conditions:
        settings:
          cpu: 2 x Intel(R) Xeon(R) Processor @ 2.60GHz
        load: 0
        calibration_s: 0.0004303
        calibration_drift: 1.112
        load_drift: 0
      timings:
        kernel_time: [0.003503, 0.001829, 0.003571, 0.001848, 0.003683, 0.003633]
        kernel_event_time: [0.003416, 0.001805, 0.003499, 0.00183, 0.003613, 0.003538]
        read_time: [0.0004259, 0.0004409, 0.0005476, 0.0004665, 0.0006843, 0.0007999]
        read_event_time: [0.0003946, 0.0004072, 0.0005087, 0.0004538, 0.000636, 0.0007542]
        undrained_read_time: [0.003904, 0.002173, 0.004667, 0.002364, 0.004114, 0.004311]
  '@suite/programs/binaries.yaml':
    programs/binary:
      hash: 362296359d683197
      tier: nightly
      checks:
      - [cannot-be-compiled, is-copied, keeps-kernel-properties, second-trip-in-another-context]
      - [status-of-junk]
    programs/binary/round-trip: {hash: af265ae0629aea37, status: pass}
    programs/damaged-binary/first-half: {hash: 815dcab1cc7cde9d, tier: nightly, status: crash}
    programs/damaged-binary/header-only: {hash: bc18bd288faea26d, tier: nightly, status: crash}
    programs/damaged-binary/noise: {hash: 0c6415fabf5da111, tier: nightly, status: pass}
    programs/damaged-binary/one-byte: {hash: 9710884387bbb3b0, tier: nightly, status: pass}
    programs/damaged-binary/zeros: {hash: 8a50937b60831fcd, tier: nightly, status: pass}
    programs/junk-binary-abort: {hash: f00752d96ff12c21, status: pass}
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
        built-in: fail
      checks: [all-at-once, argument-is-copied, built-in, clone-keeps-arguments, null-buffer]
    programs/options/correctly-rounded: {hash: 76b9473d56288b84, tier: nightly, status: pass}
    programs/options/debug: {hash: 7621ae856f3dfc18, tier: nightly, status: pass}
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
        math-options: fail
        no-signed-zeros-option: fail
        object-has-no-kernels: fail
      checks:
      - [callbacks, compile-error, embedded-headers, extern-constant, first-header-of-a-name-wins]
      - [function-defined-twice, library, library-options, math-options, no-signed-zeros-option]
      - [object-has-no-kernels, saved-object, static-functions-stay-apart, undefined-function]
    programs/link/two-objects: {hash: 680bc07bfd570ddf, status: pass}
  '@suite/queries/device.yaml':
    queries/claims:
      hash: b93631903988bf0b
      not_passing:
        atomic-scopes: fail
        device-enqueue: fail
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
    queries/features/atomic-order-acq-rel: {hash: 74248b23a391c73e, tier: nightly, status: pass}
    queries/features/atomic-order-seq-cst: {hash: 91e726f23bc9495a, tier: nightly, status: pass}
    queries/features/atomic-scope-all-devices: {hash: b8120deeacc6fb6d, tier: nightly, status: skip}
    queries/features/atomic-scope-device: {hash: 42cba541e28fa877, tier: nightly, status: pass}
    queries/features/generic-address-space: {hash: 3c353edbef42bd83, tier: nightly, status: skip}
    queries/features/int64: {hash: dfabbe819afb8bdf, tier: nightly, status: pass}
    queries/features/program-scope-global-variables: {hash: 68495d3b6ec56237, tier: nightly, status: skip}
    queries/features/subgroups: {hash: 430f63976828aa76, tier: nightly, status: skip}
    queries/features/work-group-collective-functions: {hash: 41d1cb44ac13bfce, tier: nightly, status: skip}
    queries/limits/memory:
      hash: 98d1ef910ec6a182
      tier: nightly
      checks: [base-alignment, constant-arguments, constant-buffer, local-memory, parameter-size]
    queries/limits/work-group-along-0: {hash: a18e9f839f6f67f1, tier: nightly, status: pass}
    queries/limits/work-group-along-1: {hash: 306361394cf27fbb, tier: nightly, status: pass}
    queries/limits/work-group-along-2: {hash: 579b7aa3d2ddc45e, tier: nightly, status: pass}
    queries/macros/device:
      hash: f35f8c977eb04b3d
      tier: nightly
      not_passing:
        default-language: fail
      checks:
      - [address-bits, default-language, embedded-profile, endianness, fast-relaxed-math]
      - [image-support, opencl-version]
    queries/macros/extensions:
      hash: 07313343a4fe7fad
      tier: nightly
      not_passing:
        cl-khr-depth-images: fail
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
      checks:
      - [default-device, device-by-type, extension-functions, extension-lists, listed]
      - [numeric-version, profile, unknown-function, version-form]
  '@suite/queries/objects.yaml':
    queries/context:
      hash: f4e829c6cdadbce4
      checks:
      - [devices, from-default-type, from-type, properties, queue, queue-properties]
      - [queue-property-list, queue-without-property-list, repeated-device-ignored]
    queries/event:
      hash: 434650e18cd21ba4
      tier: nightly
      not_passing:
        task: fail
      checks:
      - [barrier, buffer-to-image, copy, copy-image, copy-rect, fill, fill-image, image-to-buffer]
      - [launch, map-and-unmap, marker, migrate, owner, read, read-image, read-rect, task, user]
      - [write, write-image, write-rect]
    queries/kernel:
      hash: 697011dc442970c2
      tier: nightly
      not_passing:
        attributes: fail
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
      checks:
      - [buffer, empty-properties, host-pointer, image-2d, image-3d, image-array, map-count]
      - [no-host-pointer, no-properties, sampler, sampler-defaults, sub-buffer]
      - [sub-buffer-host-pointer]
    queries/program:
      hash: 889ab47c38046e18
      tier: nightly
      not_passing:
        before-build: fail
        binary-size-before-build: fail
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
      not_passing:
        device-device-enqueue-capabilities: fail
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
