# Finds H3 by its header and its library, and makes the target comarca::h3.
#
# H3's own CMake package is not used. Debian's names programs that libh3-dev lacks, and conda-forge's names a libm that
# exists only on the machine that built it.
set(h3_hints "$ENV{XDG_CACHE_HOME}/comarca/h3" "$ENV{HOME}/.cache/comarca/h3")
if(h3_DIR)
  string(REGEX REPLACE "/lib[^/]*(/[^/]+)?/cmake/h3/?$" "" h3_prefix "${h3_DIR}")
  list(PREPEND h3_hints "${h3_prefix}")
endif()
find_path(h3_INCLUDE_DIR h3api.h HINTS ${h3_hints} PATH_SUFFIXES include/h3 include h3)
find_library(h3_LIBRARY h3 HINTS ${h3_hints} PATH_SUFFIXES lib lib64 "lib/${CMAKE_LIBRARY_ARCHITECTURE}")

if(EXISTS "${h3_INCLUDE_DIR}/h3api.h")
  file(STRINGS "${h3_INCLUDE_DIR}/h3api.h" h3_VERSION REGEX "^#define H3_VERSION_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM h3_VERSION REPLACE ".* " "")
  list(JOIN h3_VERSION "." h3_VERSION)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(h3 REQUIRED_VARS h3_LIBRARY h3_INCLUDE_DIR h3_VERSION VERSION_VAR h3_VERSION
                                  HANDLE_VERSION_RANGE)

if(h3_FOUND AND NOT TARGET comarca::h3)
  add_library(comarca::h3 INTERFACE IMPORTED)
  target_include_directories(comarca::h3 INTERFACE "${h3_INCLUDE_DIR}")
  target_link_libraries(comarca::h3 INTERFACE "${h3_LIBRARY}" $<$<BOOL:${UNIX}>:m>)
endif()
