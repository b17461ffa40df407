<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="clgate">
 <testsuite name="epyc-milan.pocl/cpu/0" tests="28" failures="6" errors="0" skipped="2" time="60.864">
  <testcase classname="epyc-milan.pocl/cpu/0" name="images/basic/image-border-alpha" time="7.462">
   <skipped message="known failure (The border of a CL_R or CL_RG image has alpha 0. OpenCL C, Determining the Border Color or Value: it has alpha 1.): 1 of 8 elements differ; arg0[7]: expected 1 (0x3f800000), got 0 (0x00000000), off by 1065353216 ULP (0 allowed)"/>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="images/required-formats/depth" time="0.004">
   <skipped message="requires cl_khr_depth_images"/>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/reload/rotate" time="7.489">
   <failure message="1 of 32 elements differ; via_local[31]: expected 0 (0x00000000), got 1 (0x00000001) (passed on the old side)" type="fail">1 of 32 elements differ; via_local[31]: expected 0 (0x00000000), got 1 (0x00000001) (passed on the old side)
mismatches:
  via_global[31]: expected 0 (0x00000000), got 1 (0x00000001)
  via_argument[0]: expected 1 (0x00000001), got 0 (0x00000000)
  via_argument[1]: expected 2 (0x00000002), got 0 (0x00000000)
  via_argument[2]: expected 3 (0x00000003), got 0 (0x00000000)
  via_argument[3]: expected 4 (0x00000004), got 0 (0x00000000)
  via_argument[4]: expected 5 (0x00000005), got 0 (0x00000000)
  via_argument[5]: expected 6 (0x00000006), got 0 (0x00000000)
  via_argument[6]: expected 7 (0x00000007), got 0 (0x00000000)
  via_argument[7]: expected 8 (0x00000008), got 0 (0x00000000)
tries: failed 3 of 3
checks: a load stays before the barrier that lets other work-items overwrite its source
spec: OpenCL C 3.0, Synchronization Functions
baseline: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/reload/rotate --tier nightly --driver pocl-7.1 --device pocl/cpu/0
likely one cause: 4 results in language/barrier: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/reload/mirror" time="7.190">
   <failure message="16 of 32 elements differ; via_local[16]: expected 15 (0x0000000f), got 16 (0x00000010) (passed on the old side)" type="fail">16 of 32 elements differ; via_local[16]: expected 15 (0x0000000f), got 16 (0x00000010) (passed on the old side)
mismatches:
  via_local[17]: expected 14 (0x0000000e), got 17 (0x00000011)
  via_local[18]: expected 13 (0x0000000d), got 18 (0x00000012)
  via_local[19]: expected 12 (0x0000000c), got 19 (0x00000013)
  via_local[20]: expected 11 (0x0000000b), got 20 (0x00000014)
  via_local[21]: expected 10 (0x0000000a), got 21 (0x00000015)
  via_local[22]: expected 9 (0x00000009), got 22 (0x00000016)
  via_local[23]: expected 8 (0x00000008), got 23 (0x00000017)
  via_global[16]: expected 15 (0x0000000f), got 16 (0x00000010)
  via_global[17]: expected 14 (0x0000000e), got 17 (0x00000011)
  via_global[18]: expected 13 (0x0000000d), got 18 (0x00000012)
  via_global[19]: expected 12 (0x0000000c), got 19 (0x00000013)
  via_global[20]: expected 11 (0x0000000b), got 20 (0x00000014)
  via_global[21]: expected 10 (0x0000000a), got 21 (0x00000015)
  via_global[22]: expected 9 (0x00000009), got 22 (0x00000016)
  via_global[23]: expected 8 (0x00000008), got 23 (0x00000017)
  via_argument[0]: expected 31 (0x0000001f), got 0 (0x00000000)
  via_argument[1]: expected 30 (0x0000001e), got 0 (0x00000000)
  via_argument[2]: expected 29 (0x0000001d), got 0 (0x00000000)
  via_argument[3]: expected 28 (0x0000001c), got 0 (0x00000000)
  via_argument[4]: expected 27 (0x0000001b), got 0 (0x00000000)
  via_argument[5]: expected 26 (0x0000001a), got 0 (0x00000000)
  via_argument[6]: expected 25 (0x00000019), got 0 (0x00000000)
  via_argument[7]: expected 24 (0x00000018), got 0 (0x00000000)
tries: failed 3 of 3
checks: a load stays before the barrier that lets other work-items overwrite its source
spec: OpenCL C 3.0, Synchronization Functions
baseline: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/reload/mirror --tier nightly --driver pocl-7.1 --device pocl/cpu/0
likely one cause: 4 results in language/barrier: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/reload/broadcast" time="6.689"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/reload/swap-pairs" time="2.396">
   <failure message="16 of 32 elements differ; via_local[1]: expected 0 (0x00000000), got 1 (0x00000001) (passed on the old side)" type="fail">16 of 32 elements differ; via_local[1]: expected 0 (0x00000000), got 1 (0x00000001) (passed on the old side)
mismatches:
  via_local[3]: expected 2 (0x00000002), got 3 (0x00000003)
  via_local[5]: expected 4 (0x00000004), got 5 (0x00000005)
  via_local[7]: expected 6 (0x00000006), got 7 (0x00000007)
  via_local[9]: expected 8 (0x00000008), got 9 (0x00000009)
  via_local[11]: expected 10 (0x0000000a), got 11 (0x0000000b)
  via_local[13]: expected 12 (0x0000000c), got 13 (0x0000000d)
  via_local[15]: expected 14 (0x0000000e), got 15 (0x0000000f)
  via_argument[0]: expected 1 (0x00000001), got 0 (0x00000000)
  via_argument[2]: expected 3 (0x00000003), got 0 (0x00000000)
  via_argument[3]: expected 2 (0x00000002), got 0 (0x00000000)
  via_argument[4]: expected 5 (0x00000005), got 0 (0x00000000)
  via_argument[5]: expected 4 (0x00000004), got 0 (0x00000000)
  via_argument[6]: expected 7 (0x00000007), got 0 (0x00000000)
  via_argument[7]: expected 6 (0x00000006), got 0 (0x00000000)
  via_argument[8]: expected 9 (0x00000009), got 0 (0x00000000)
tries: failed 3 of 3
checks: a load stays before the barrier that lets other work-items overwrite its source
spec: OpenCL C 3.0, Synchronization Functions
baseline: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/reload/swap-pairs --tier nightly --driver pocl-7.1 --device pocl/cpu/0
likely one cause: 4 results in language/barrier: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/barrier-stale-load" time="7.084">
   <failure message="3 of 32 elements differ; out[29]: expected 100 (0x00000064), got 103 (0x00000067) (passed on the old side)" type="fail">3 of 32 elements differ; out[29]: expected 100 (0x00000064), got 103 (0x00000067) (passed on the old side)
mismatches:
  out[30]: expected 101 (0x00000065), got 104 (0x00000068)
  out[31]: expected 102 (0x00000066), got 105 (0x00000069)
tries: failed 3 of 3
checks: a value read from local memory before a barrier is not read again after it
spec: OpenCL C 3.0, Synchronization Functions
baseline: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it. The barrier orders the load before their stores (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/barrier-stale-load --tier nightly --driver pocl-7.1 --device pocl/cpu/0
likely one cause: 4 results in language/barrier: A value loaded before a barrier is loaded again after it, when other work-items have overwritten it</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/untaken-barrier-segfault" time="6.515"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/skipped-barrier-lost-store" time="2.232">
   <failure message="1 of 8 elements differ; out[0]: expected 0 (0x00000000), got 2779096485 (0xa5a5a5a5), never written (passed on the old side)" type="fail">1 of 8 elements differ; out[0]: expected 0 (0x00000000), got 2779096485 (0xa5a5a5a5), never written (passed on the old side)
tries: failed 3 of 3
checks: every work-item goes on after a barrier that its whole group skips
spec: OpenCL C 3.0, Synchronization Functions
baseline: The first work-item never makes its store after a barrier that its group skips. Such a barrier is legal when all work-items agree (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/skipped-barrier-lost-store --tier nightly --driver pocl-7.1 --device pocl/cpu/0</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="language/barrier/barrier-in-switch-abort" time="6.978">
   <failure message="killed by SIGABRT (Aborted); last OpenCL call: clFinish (passed on the old side)" type="crash">killed by SIGABRT (Aborted); last OpenCL call: clFinish (passed on the old side)
stderr: Could not find a dominating alternative variable.
tries: failed 3 of 3
symptoms: crash/launch
checks: a barrier may stand in one arm of a switch that the whole group takes
spec: OpenCL C 3.0, Synchronization Functions
baseline: The compiler aborts on a barrier in one arm of a switch. It is legal when all work-items take that arm (OpenCL C, Synchronization Functions).
again: clgate run --filter language/barrier/barrier-in-switch-abort --tier nightly --driver pocl-7.1 --device pocl/cpu/0</failure>
  </testcase>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/read" time="0.033"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/write" time="0.022"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-in" time="0.041"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-out" time="0.026"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-within" time="0.010"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/fill" time="0.063"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/map-read" time="0.035"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/map-write" time="0.003"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/map-invalidate" time="0.008"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/map-neighbours" time="0.056"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/read-rect" time="0.041"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/write-rect" time="0.011"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-rect-in" time="0.016"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-rect-out" time="0.028"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/copy-rect-within" time="0.011"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/kernel" time="6.372"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/migrate" time="0.025"/>
  <testcase classname="epyc-milan.pocl/cpu/0" name="memory/sub-buffer/device/migrate-undefined" time="0.021"/>
 </testsuite>
</testsuites>
