layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: fp64/conversion/saturate-nan
        symptoms: values
        reason: >-
          convert_int_sat of a double NaN returns INT_MIN. NaN converts to 0 (OpenCL C, Out-of-Range
          Behavior and Saturated Conversions).
