file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(comarca_cli OBJECT ${sources})
comarca_compile_options(comarca_cli)
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS "COMARCA_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(comarca_cli PRIVATE
  CLI11::CLI11
  comarca::formats_borders
  comarca::formats_calls
  comarca::formats_common
  comarca::formats_conquest
  comarca::formats_dungeon
  comarca::formats_rules
  comarca::formats_stealth
  comarca::formats_streets
  comarca::formats_tracks
  comarca::http
  comarca::log
  tomlplusplus::tomlplusplus
)

# The commands are a target of their own so that they compile without waiting for the web app.
add_executable(comarca)
comarca_compile_options(comarca)
set_target_properties(comarca PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include("${PROJECT_SOURCE_DIR}/cmake/WebApp.cmake")
comarca_embed_web_app(comarca)
target_link_libraries(comarca PRIVATE comarca_cli)
