layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case: fp64/conversion/saturate-nan
        reason: >-
          convert_int_sat of a double NaN returns INT_MIN. NaN converts to 0 (OpenCL C, Out-of-Range
          Behavior and Saturated Conversions).
