pkg_check_modules(CUNIT REQUIRED IMPORTED_TARGET cunit)

# Each file is a program of its own.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} unit/unit.c)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE clgate_supervisor PkgConfig::CUNIT)
  add_test(NAME unit/${name} COMMAND ${name})
endforeach()
