<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="clgate">
 <testsuite name="xeon-icelake.pocl/cpu/0" tests="4" failures="1" errors="0" skipped="1" time="0.729">
  <testcase classname="xeon-icelake.pocl/cpu/0" name="language/barrier/barrier-stale-load" time="0.285">
   <failure message="3 of 32 elements differ; out[29]: expected 100 (0x00000064), got 103 (0x00000067) (passed on the old side)" type="fail">3 of 32 elements differ; out[29]: expected 100 (0x00000064), got 103 (0x00000067) (passed on the old side)
mismatches:
  out[30]: expected 101 (0x00000065), got 104 (0x00000068)
  out[31]: expected 102 (0x00000066), got 105 (0x00000069)
tries: failed 3 of 3
checks: a value read from local memory before a barrier is not read again after it
spec: OpenCL C 3.0, Synchronization Functions
baseline: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/barrier-stale-load --tier nightly --driver pocl-7.1 --device pocl/cpu/0</failure>
  </testcase>
  <testcase classname="xeon-icelake.pocl/cpu/0" name="language/barrier/untaken-barrier-segfault" time="0.089"/>
  <testcase classname="xeon-icelake.pocl/cpu/0" name="language/conversion/convert-long-to-float" time="0.068"/>
  <testcase classname="xeon-icelake.pocl/cpu/0" name="math/edge/sinpi-zero-sign" time="0.287">
   <skipped message="known failure (sinpi, cospi and tanpi return zeros of the wrong sign, such as -0 for sinpi(1) and cospi(0.5). Each sign is prescribed (OpenCL C, Additional Requirements Beyond C99 TC2).): 2 of 2 elements differ; out[0]: expected 0 (0x00000000), got -0 (0x80000000), a zero of the wrong sign"/>
  </testcase>
 </testsuite>
</testsuites>
