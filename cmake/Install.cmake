# What `cmake --install` puts in place: the component `library` always, and `program` where it is built.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/comarca")
set(private_lib_dir "${CMAKE_INSTALL_LIBDIR}/comarca")

# A shared H3 that is not the system's own would be missing on another machine, so it travels with us.
set(bundled_h3 "")
if(h3_FOUND AND h3_LIBRARY MATCHES "\\${CMAKE_SHARED_LIBRARY_SUFFIX}$" AND NOT h3_LIBRARY MATCHES "^/(usr/)?lib")
  file(REAL_PATH "${h3_LIBRARY}" h3_location)
  cmake_path(GET h3_location FILENAME h3_file)
  install(FILES "${h3_location}" DESTINATION "${private_lib_dir}" COMPONENT library)
  set(bundled_h3 "${private_lib_dir}/${h3_file}")
endif()

get_property(library_targets GLOBAL PROPERTY COMARCA_LIBRARY_TARGETS)
install(TARGETS ${library_targets} EXPORT comarca COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/comarca TYPE INCLUDE COMPONENT library)
install(EXPORT comarca NAMESPACE comarca:: FILE comarcaTargets.cmake DESTINATION "${config_dir}" COMPONENT library)
configure_package_config_file(cmake/comarcaConfig.cmake.in comarcaConfig.cmake INSTALL_DESTINATION "${config_dir}")
write_basic_package_version_file(comarcaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/comarcaConfig.cmake" "${PROJECT_BINARY_DIR}/comarcaConfigVersion.cmake"
              cmake/Findh3.cmake
        DESTINATION "${config_dir}" COMPONENT library)
install(FILES LICENSE THIRD_PARTY_NOTICES.md TYPE DOC COMPONENT library)
install(DIRECTORY packaging/licences DESTINATION "${CMAKE_INSTALL_DOCDIR}/packaging" COMPONENT library)

if(NOT COMARCA_PROGRAM)
  return()
endif()

# Everything that is installed or packed, and nothing else.
add_custom_target(shipped DEPENDS comarca ${library_targets})

if(bundled_h3)
  file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/comarca")
  set_target_properties(comarca PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
endif()
install(TARGETS comarca COMPONENT program)
install(FILES packaging/comarca.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
install(FILES packaging/comarca.service DESTINATION lib/systemd/system COMPONENT program)
install(FILES packaging/sysusers.conf DESTINATION lib/sysusers.d RENAME comarca.conf COMPONENT program)
if(COMARCA_WEB)
  add_dependencies(shipped npm_package)
  install(FILES "${PROJECT_BINARY_DIR}/web/licences.txt" TYPE DOC RENAME web-app-licences.txt COMPONENT program)
  install(FILES web/public/font-licence.txt TYPE DOC COMPONENT program)
endif()
install(FILES README.md TYPE DOC COMPONENT program)
install(DIRECTORY docs examples TYPE DOC COMPONENT program PATTERN build EXCLUDE)

include(cmake/Package.cmake)
