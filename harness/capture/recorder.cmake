# The library that `clgate capture` gives to a program's loader. It is compiled into clgate, so there
# is nothing more to install. It needs only the C library: the linker drops what would need more.
clgate_sources(recorder_sources capture opencl/source)
add_library(clgate-recorder MODULE ${recorder_sources}
  base/hash.c base/map.c base/pool.c base/text.c model/data/scalar.c
  opencl/api.c opencl/device.c opencl/entry.c opencl/extent.c
  opencl/clcap/chunk.c opencl/clcap/launch.c opencl/clcap/stream.c
  opencl/record/call.c opencl/record/encoding.c opencl/record/memory.c opencl/record/record.c
  opencl/record/recorder.c os/append_file.c os/disk.c os/files.c os/library.c os/self.c)
target_include_directories(clgate-recorder SYSTEM PRIVATE ${CORE_LIBS_INCLUDE_DIRS})
target_compile_definitions(clgate-recorder PRIVATE XXH_INLINE_ALL)
target_compile_options(clgate-recorder PRIVATE -fvisibility=hidden -ffunction-sections -fdata-sections)
target_link_libraries(clgate-recorder PRIVATE Threads::Threads m ${CMAKE_DL_LIBS})
target_link_options(clgate-recorder PRIVATE -s -Wl,--gc-sections,--no-undefined,-Bsymbolic,-z,nodelete)
if(CLGATE_SANITIZE)
  target_compile_options(clgate-recorder PRIVATE -fno-sanitize=all)
  target_link_options(clgate-recorder PRIVATE -fno-sanitize=all)
endif()

set(recorder ${CMAKE_CURRENT_BINARY_DIR}/libclgate-recorder.so)
add_dependencies(clgate_supervisor clgate-recorder)
set_source_files_properties(tools/capture/recorders.c PROPERTIES
  OBJECT_DEPENDS ${recorder} COMPILE_DEFINITIONS RECORDER_LIBRARY="${recorder}")
