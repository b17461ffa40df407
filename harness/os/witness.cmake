# The library that other programs' loaders are given. It is compiled into the worker, so there is
# nothing more to install.
add_library(clgate-witness MODULE os/witness_library.c)
target_link_libraries(clgate-witness PRIVATE ${CMAKE_DL_LIBS})
target_link_options(clgate-witness PRIVATE -s)
if(CLGATE_SANITIZE)
  target_compile_options(clgate-witness PRIVATE -fno-sanitize=all)
  target_link_options(clgate-witness PRIVATE -fno-sanitize=all)
endif()

set(witness ${CMAKE_CURRENT_BINARY_DIR}/libclgate-witness.so)
add_dependencies(clgate_core clgate-witness)
set_source_files_properties(os/witness.c PROPERTIES
  OBJECT_DEPENDS ${witness} COMPILE_DEFINITIONS WITNESS_LIBRARY="${witness}")
