cmake_minimum_required(VERSION 3.16)
project(clgate VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()

option(CLGATE_WERROR "Treat compiler warnings as errors" OFF)
option(CLGATE_TESTS "Build the tests" OFF)

if(CLGATE_TESTS)
  enable_testing()
endif()
add_subdirectory(harness)
