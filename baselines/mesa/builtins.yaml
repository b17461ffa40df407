layers:
  - match: {family: rusticl, driver: ">=22.3"}
    known_failures:
      - case: builtins/sample/floating-point/sign/float
        reason: >-
          sign(-0.0f) returns +0. OpenCL C, Common Functions: sign returns -0.0 for -0.0.
      - case: builtins/sample/conversions/convert_uint_sat*/float
        reason: >-
          convert_uint_sat turns NaN into 0x80000000, in every rounding mode tried. OpenCL C,
          Out-of-Range Behavior and Saturated Conversions: NaN is converted to 0.
