# The bulk math references: one copy for each vector unit, chosen at run time.
find_library(SLEEF_LIBRARY sleef REQUIRED)
find_path(SLEEF_INCLUDE_DIR sleef.h REQUIRED)
target_include_directories(clgate_core SYSTEM PUBLIC ${SLEEF_INCLUDE_DIR})
target_link_libraries(clgate_core PUBLIC ${SLEEF_LIBRARY})

# Neither flag changes a value; both let loops with comparisons and roots be vectorised.
set_property(SOURCE checks/math/vector_avx512.c checks/math/vector_avx2.c checks/math/vector_portable.c
  APPEND PROPERTY COMPILE_OPTIONS -O3 -fno-trapping-math -fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_property(SOURCE checks/math/vector_avx512.c APPEND PROPERTY COMPILE_OPTIONS
    -mavx512f -mavx512dq -mavx512bw -mavx512vl -mprefer-vector-width=512)
  set_property(SOURCE checks/math/vector_avx2.c APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mfma)
endif()
