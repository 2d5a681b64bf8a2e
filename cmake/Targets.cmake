# How every target of the project is declared. A target is one directory: all its sources, and a few lines of CMake.

# The layers, lowest first. Code may include and link only its own layer and those before it.
set(COMARCA_LAYERS engine json formats store game http cli)

# Adds each subdirectory of PARENT that declares a target and has not been added yet.
function(comarca_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH directory)
    get_directory_property(added SUBDIRECTORIES)
    if(NOT directory IN_LIST added)
      add_subdirectory("${directory}")
    endif()
  endforeach()
endfunction()

function(comarca_compile_options target)
  # Under CMAKE_UNITY_BUILD, this many sources are compiled as one file, which reads their headers and makes their
  # templates once. So a name that is private to a file must be the only one of its kind in its target.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 48)
  target_compile_features(${target} PUBLIC cxx_std_23)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)
  if(MSVC)
    return()
  endif()
  # Without fused multiply-add, every machine rounds alike.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-semantic-interposition
                         -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ raises this for the half of a std::optional or std::expected that is not in use.
    target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
      # g++ 12 raises these inside its own std::string and std::vector when it optimises.
      target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
    endif()
    if(CMAKE_UNITY_BUILD)
      # These would take one file's private names for another's, and a source for a header.
      target_compile_options(${target} PRIVATE -Wno-shadow -Wshadow=local -Wno-subobject-linkage)
    endif()
  endif()
  if(COMARCA_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(COMARCA_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE ${sanitizers})
  endif()
  # Engines and formats share nothing between threads. Left as they are, they come from the compiler's cache.
  # But libosmium reads streets on threads of its own, whose hand-overs the sanitizer must see.
  if(COMARCA_SANITIZE_THREADS AND (NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/src/(engine|json|formats|capi)(/|$)"
                                   OR target STREQUAL "comarca_formats_streets"))
    # It cannot model Asio's fences, and says so.
    target_compile_options(${target} PRIVATE -fsanitize=thread -Og -g1 -UNDEBUG $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
    target_link_options(${target} PRIVATE -fsanitize=thread)
  endif()
  if(COMARCA_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# Stops the configuration if this directory reaches into a layer above its own, or from http into the store.
function(comarca_check_layer files links)
  file(RELATIVE_PATH place "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REGEX MATCH "^[a-z]+" layer "${place}")
  list(FIND COMARCA_LAYERS "${layer}" rank)
  list(SUBLIST COMARCA_LAYERS ${rank} -1 above)
  list(POP_FRONT above)
  foreach(higher IN LISTS above)
    if(links MATCHES "comarca::${higher}")
      message(FATAL_ERROR "src/${place} links ${higher}, a layer above it")
    endif()
    foreach(file IN LISTS files)
      file(STRINGS "${file}" upward REGEX "^#include \"${higher}/")
      if(upward)
        message(FATAL_ERROR "${file} includes from ${higher}, a layer above it")
      endif()
    endforeach()
  endforeach()
  if(layer STREQUAL "http")
    foreach(file IN LISTS files)
      file(STRINGS "${file}" direct REGEX "^#include \"store/|[^_a-z]store::")
      if(direct)
        message(FATAL_ERROR "${file} uses the store, which only game/ may do for it: see game/records.hpp")
      endif()
    endforeach()
  endif()
endfunction()

# comarca_library(NAME [PUBLIC targets...] [PRIVATE targets...]) makes comarca::NAME from this directory's sources.
function(comarca_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ENGINE" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  comarca_check_layer("${files}" "${arg_PUBLIC};${arg_PRIVATE}")
  add_library(comarca_${name} STATIC ${files})
  add_library(comarca::${name} ALIAS comarca_${name})
  comarca_compile_options(comarca_${name})
  target_link_libraries(comarca_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_include_directories(comarca_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  if(NOT arg_ENGINE)
    target_include_directories(comarca_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  endif()
endfunction()

# Makes comarca::NAME part of the installed library.
function(comarca_publish name)
  set_target_properties(comarca_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY COMARCA_LIBRARY_TARGETS comarca_${name})
  if(NOT PROJECT_IS_TOP_LEVEL)
    # A project that fetches this one compiles only the systems that it links.
    set_target_properties(comarca_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# A rule system. It sees only the public headers and its own directory, and cannot throw.
function(comarca_engine name)
  comarca_library(${name} ENGINE ${ARGN})
  if(NOT MSVC)
    target_compile_options(comarca_${name} PRIVATE -fno-exceptions)
  endif()
  comarca_publish(${name})
endfunction()

# comarca_benchmark(NAME targets...) makes build/bin/bench_NAME from this directory's sources, when asked for.
function(comarca_benchmark name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
  comarca_compile_options(bench_${name})
  target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(bench_${name} PRIVATE fmt::fmt ${ARGN})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
