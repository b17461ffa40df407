find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CORE_LIBS REQUIRED IMPORTED_TARGET yaml-0.1 jansson libxxhash mpfr>=4.2 expat
  libutf8proc)
pkg_check_modules(REPORT_LIBS REQUIRED IMPORTED_TARGET libxml-2.0 libcurl>=7.77 libcrypto sqlite3)
# Static where the system has that, since drivers bring a zstd of their own.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)
# Headers only: the worker opens the ICD loader at run time.
find_path(OPENCL_INCLUDE_DIR CL/cl.h REQUIRED)

include_directories(${CMAKE_CURRENT_SOURCE_DIR})
include_directories(SYSTEM ${OPENCL_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
add_compile_definitions(_GNU_SOURCE)
# Host references must round every operation, as the source says.
add_compile_options(-Wall -Wextra -ffp-contract=off $<$<BOOL:${CLGATE_WERROR}>:-Werror>)

# It takes a designated initializer that holds a compound literal for an incomplete one.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 12)
  add_compile_options(-Wno-missing-field-initializers)
endif()

if(CLGATE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(CLGATE_SANITIZE)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
  if(CLGATE_TESTS AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    set(fuzzing ON)
    add_compile_options(-fsanitize=fuzzer-no-link)
    # Tracing the edit distance of each suggestion would take most of the fuzzers' time.
    set_property(SOURCE base/text.c PROPERTY COMPILE_FLAGS -fno-sanitize-coverage=trace-cmp)
  endif()
endif()

set(conversion_warnings -Wconversion)
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
  # Unlike gcc's, it also objects to testing a double for zero.
  list(APPEND conversion_warnings -Wno-float-conversion)
endif()

function(clgate_sources variable)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${conversion_warnings}")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Shared with the worker, so it must bring in no C++ runtime: some drivers need their own.
clgate_sources(core_sources base os model opencl checks)
list(FILTER core_sources EXCLUDE REGEX /witness_library.c$)
add_library(clgate_core STATIC ${core_sources})
target_link_libraries(clgate_core PUBLIC
  PkgConfig::CORE_LIBS ${ZSTD_LIBRARY} Threads::Threads m ${CMAKE_DL_LIBS})
set_property(SOURCE os/install.c PROPERTY
  COMPILE_DEFINITIONS CLGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

include(opencl/c/embed.cmake)
include(checks/math/sleef.cmake)
include(os/witness.cmake)

clgate_sources(worker_sources worker)
add_executable(clgate-worker ${worker_sources})
target_link_libraries(clgate-worker PRIVATE clgate_core)

set(page ${PROJECT_SOURCE_DIR}/reports/page)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/* ${page}/../dashboard/*)
add_custom_command(OUTPUT page.c DEPENDS ${page_files} output/report/embed.cmake
  COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DOUTPUT=page.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/output/report/embed.cmake)

clgate_sources(supervisor_sources judge engine output tools)
add_library(clgate_supervisor STATIC ${supervisor_sources} page.c)
target_link_libraries(clgate_supervisor PUBLIC clgate_core PkgConfig::REPORT_LIBS)
# A libcurl from outside the system needs its own C++ runtime, before libxml2 loads the system's.
target_link_options(clgate_supervisor INTERFACE -Wl,--disable-new-dtags)
target_compile_definitions(clgate_supervisor PUBLIC CLGATE_VERSION="${PROJECT_VERSION}")
include(capture/recorder.cmake)

clgate_sources(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX /cli/main.c$)
add_library(clgate_cli STATIC ${cli_sources})
target_link_libraries(clgate_cli PUBLIC clgate_supervisor)
add_executable(clgate cli/main.c)
target_link_libraries(clgate PRIVATE clgate_cli)
add_dependencies(clgate clgate-worker)

set(man_page_writer ${PROJECT_SOURCE_DIR}/packaging/man-page)
set_target_properties(clgate PROPERTIES LINK_DEPENDS ${man_page_writer})
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET clgate POST_BUILD
    COMMAND ${man_page_writer} $<TARGET_FILE:clgate> ${PROJECT_BINARY_DIR}/clgate.1 VERBATIM)
endif()

if(CLGATE_TESTS)
  # Each bench/FOLDER/NAME/main.c is a program, clgate-NAME.
  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*/*/main.c)
  foreach(main ${benchmarks})
    get_filename_component(folder ${main} DIRECTORY)
    get_filename_component(name ${folder} NAME)
    clgate_sources(sources ${folder})
    add_executable(clgate-${name} ${sources})
    target_link_libraries(clgate-${name} PRIVATE clgate_supervisor)
  endforeach()
  add_subdirectory(tests)
  add_subdirectory(tests/integration)
  add_subdirectory(tests/fuzz)
endif()
