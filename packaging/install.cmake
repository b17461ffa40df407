# What `cmake --install` copies, and the Debian package made of it. The folders are fixed, since
# clgate finds its files relative to itself.
install(TARGETS clgate clgate-worker DESTINATION bin)
install(DIRECTORY cases kernels baselines DESTINATION share/clgate)
file(GLOB schemas CONFIGURE_DEPENDS schemas/*.schema.json reports/*.schema.json)
install(FILES ${schemas} DESTINATION share/clgate/schemas)
install(FILES README.md LICENSE DESTINATION share/doc/clgate)
install(DIRECTORY docs DESTINATION share/doc/clgate)
install(FILES ${PROJECT_BINARY_DIR}/clgate.1 DESTINATION share/man/man1 OPTIONAL)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME clgate)

# packaging/toolchain compiles it; as a target it is known to the linters.
add_library(old_glibc OBJECT EXCLUDE_FROM_ALL packaging/old_glibc.c)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "OpenCL conformance and regression harness")
set(CPACK_PACKAGE_CONTACT "The clgate project" CACHE STRING "The Debian package's maintainer")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "clgate tells whether an OpenCL driver is safe to roll out, and if not, what broke.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The worker opens the loader and OpenBLAS at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ocl-icd-libopencl1 | libopencl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, libopenblas0-pthread | libopenblas0, oclgrind")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pocl-opencl-icd | opencl-icd, cvise")
include(CPack)
