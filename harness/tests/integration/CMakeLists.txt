# These need a server, a browser or other drivers, so ctest runs them only with `-C integration`.
file(GLOB scripts CONFIGURE_DEPENDS */test_*.py)
foreach(script ${scripts})
  clgate_test_name(name ${script})
  add_test(NAME ${name} COMMAND ${CLGATE_PYTHON} -B -m unittest ${script}
           CONFIGURATIONS integration WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS integration TIMEOUT 900 ENVIRONMENT
    "CLGATE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../e2e")
endforeach()

# The longest start first, so that none runs alone at the end.
set_tests_properties(integration/project/clean_root integration/engine/main_job
                     integration/tools/repro_drivers integration/project/tarball PROPERTIES COST 100)
