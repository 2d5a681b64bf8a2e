# comarca_embed(TARGET NAME FILE) gives TARGET a function `std::string_view comarca::embedded::NAME()`, the file's bytes.
#
# The assembler takes the file in at once, where an array would keep the compiler busy for many seconds. The source is
# written at build time, by this same file run as a script. It holds the file's hash, or a compiler cache could miss a change.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(comarca_embed target name file)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp")
    add_custom_command(
      OUTPUT "${source}"
      COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dfile=${file}" "-Dsource=${source}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

file(SHA1 "${file}" hash)
set(symbol "comarca_${name}_${hash}")
string(CONFIGURE [[
#include <string_view>

asm(R"(
.pushsection .rodata
.globl @symbol@, @symbol@_end
@symbol@:
.incbin "@file@"
@symbol@_end:
.popsection
)");
extern "C" const char @symbol@[], @symbol@_end[];

namespace comarca::embedded {
std::string_view @name@() { return {@symbol@, @symbol@_end}; }
}
]] text @ONLY)
file(WRITE "${source}" "${text}")
