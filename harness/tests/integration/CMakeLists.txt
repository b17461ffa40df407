# These need a server, a browser or other drivers, so ctest runs them only with `-C integration`.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
  get_filename_component(module ${script} NAME_WE)
  string(REGEX REPLACE "^test_" "integration/" name ${module})
  add_test(NAME ${name} COMMAND ${CLGATE_PYTHON} -B -m unittest ${module}
           CONFIGURATIONS integration WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS integration TIMEOUT 900 ENVIRONMENT
    "CLGATE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../e2e")
endforeach()

# The longest start first, so that none runs alone at the end.
set_tests_properties(integration/clean_root integration/main_job integration/repro_drivers
                     integration/tarball PROPERTIES COST 100)
