# Uber's H3 carries the globe board and conquest. The other rule systems build without it.
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_package(h3 4...<5 MODULE QUIET)

if(COMARCA_PROGRAM AND NOT h3_FOUND)
  message(FATAL_ERROR "H3 4 was not found: run scripts/build, which installs it, or set CMAKE_PREFIX_PATH to a copy.")
endif()
