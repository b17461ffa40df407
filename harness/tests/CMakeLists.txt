pkg_check_modules(CUNIT REQUIRED IMPORTED_TARGET cunit)

# The test in KIND/FOLDER/test_NAME.* is called KIND/FOLDER/NAME, after the folder that it tests.
function(clgate_test_name variable file)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_FUNCTION_LIST_DIR} ${file})
  string(REGEX REPLACE "test_([^/]*)\\.[a-z]+$" "\\1" name ${name})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

# Each file is a program of its own.
add_library(unit_main OBJECT unit/unit.c)
target_link_libraries(unit_main PUBLIC clgate_supervisor PkgConfig::CUNIT)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE unit_main)
  clgate_test_name(test ${source})
  add_test(NAME ${test} COMMAND ${name})
endforeach()

# Each NAME_icd folder is a driver of our own: build/tests/libNAME_icd.so.
file(GLOB drivers CONFIGURE_DEPENDS *_icd)
foreach(folder ${drivers})
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(${name} MODULE ${sources})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE Threads::Threads m ${CMAKE_DL_LIBS})
  # The loader exports the same names, and must not capture the driver's own.
  target_link_options(${name} PRIVATE -Wl,-Bsymbolic)
  # Their faults are deliberate.
  if(CLGATE_SANITIZE)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
  endif()
endforeach()

# The tests that record it link it themselves. This lets the compilers and linters see it.
add_library(captured_application OBJECT e2e/application/application.c)

# The distribution's Python, which is the one that sees its packages.
find_program(CLGATE_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/*/test_*.py)
foreach(script ${e2e_tests})
  clgate_test_name(test ${script})
  add_test(NAME ${test} COMMAND ${CLGATE_PYTHON} -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
  set_tests_properties(${test} PROPERTIES
    ENVIRONMENT CLGATE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 900)
endforeach()

# The longest start first, so that none runs alone at the end.
set_tests_properties(e2e/judge/timing_verdicts e2e/checks/measures PROPERTIES COST 100)
