cmake_minimum_required(VERSION 3.18)
project(clgate VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Libraries that the system lacks stay where they were brought.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()

option(CLGATE_WERROR "Treat compiler warnings as errors" OFF)
option(CLGATE_TESTS "Build the tests" OFF)
option(CLGATE_SANITIZE "Build with ASan and UBSan; with clang and the tests, the fuzzers too" OFF)

if(CLGATE_TESTS)
  enable_testing()
endif()
add_subdirectory(harness)
include(packaging/install.cmake)
