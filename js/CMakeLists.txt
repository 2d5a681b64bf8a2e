# The C API as WebAssembly (target `wasm`), and the npm package around it (target `npm_package`).
#
# CMake has one toolchain to a build, so these are plain commands. They share Ninja's jobs and the compiler's cache, and
# take none of a preset's flags, so the module is the same under every preset.
find_program(COMARCA_WASM_CXX NAMES clang++-19 clang++ DOC "A Clang, 19 or later, with libraries for wasm32-wasi" REQUIRED)
find_program(COMARCA_WASM_OPT wasm-opt DOC "Binaryen's optimiser" REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

# The host's other headers must stay out of sight, so each library gets a link of its own.
set(borrowed "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${borrowed}")
function(borrow_headers name)
  foreach(parent IN LISTS ARGN)
    if(EXISTS "${parent}/${name}")
      file(CREATE_LINK "${parent}/${name}" "${borrowed}/${name}" SYMBOLIC)
    endif()
  endforeach()
endfunction()
borrow_headers(fast_float "${FAST_FLOAT_INCLUDE_DIR}")
borrow_headers(h3api.h "${h3_INCLUDE_DIR}")
get_target_property(parents Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
borrow_headers(boost ${parents})

# Every browser since Safari 16.4 has these features.
set(machine --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint)
set(options ${machine} -std=c++23 -fno-exceptions -fno-rtti -ffp-contract=off -fvisibility=hidden -DNDEBUG
    -DBOOST_JSON_NO_LIB -DBOOST_DISABLE_THREADS -DBOOST_SYSTEM_DISABLE_THREADS -DBOOST_NO_CXX11_HDR_MUTEX
    "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/src" "-I${PROJECT_SOURCE_DIR}" -isystem include)

# wasm_batch(NAME [OPTIONS flags...] FILES patterns...) compiles the files as one, which reads the headers only once.
# It leaves out those that an earlier batch has taken.
set(objects "")
set(taken "")
function(wasm_batch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;FILES")
  list(TRANSFORM arg_FILES PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${arg_FILES})
  list(REMOVE_ITEM files "" ${taken})
  set(taken ${taken} ${files} PARENT_SCOPE)
  list(TRANSFORM files REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" text ${files})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}")
  add_custom_command(
    OUTPUT ${name}.o
    COMMAND "$<$<BOOL:${CCACHE}>:${CCACHE}>" "${COMARCA_WASM_CXX}" ${options} ${arg_OPTIONS}
            -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp"
    DEPFILE ${name}.d
    COMMENT "Compiling ${name} to WebAssembly"
    COMMAND_EXPAND_LISTS VERBATIM)
  set(objects ${objects} ${name}.o PARENT_SCOPE)
endfunction()

# What checks and prepares a map or a level is compiled for size, like dungeons and delves.
foreach(file checks holders map outlines script terrain turns)
  list(APPEND set_up src/engine/borders/${file}.cpp)
endforeach()
foreach(file level odd_keys par_runs run sight_lines survey)
  list(APPEND set_up src/engine/stealth/${file}.cpp)
endforeach()
wasm_batch(small OPTIONS -Oz FILES ${set_up} src/engine/dungeon/*.cpp src/engine/delve/*.cpp src/engine/delve/tight/*.cpp)

# The solver is compiled for speed, and borders and conquest for both speed and size.
wasm_batch(territory OPTIONS -Os FILES src/engine/board/*/*.cpp src/engine/borders/*.cpp src/engine/conquest/*.cpp
           js/module/*.cpp)
wasm_batch(solver OPTIONS -O2 FILES src/engine/stealth/*.cpp)
# Of a template that several use, the linker keeps the first copy, which should be the fast one.
list(REMOVE_ITEM objects small.o)
list(APPEND objects small.o)

# Boost.JSON compiles only with exceptions on; see module/runtime.cpp.
wasm_batch(json OPTIONS -Oz -fexceptions FILES src/json/document/*.cpp)
wasm_batch(api OPTIONS -Oz -DCOMARCA_WITH_H3=1 "-DCOMARCA_VERSION=\"${PROJECT_VERSION}\""
           FILES src/json/forms/*/*.cpp src/capi/*.cpp src/capi/*/*.cpp)

# Never built. It tells clang-tidy and editors how to read these files.
add_library(wasm_glue OBJECT EXCLUDE_FROM_ALL module/h3.cpp module/runtime.cpp)
comarca_compile_options(wasm_glue)
target_link_libraries(wasm_glue PRIVATE comarca::h3)

# The header's functions are exported by name. Exporting all that is visible would bring in the whole of libc++.
# Those that take C's arrays and builders are left out, since JavaScript does the same with JSON.
set(header "${PROJECT_SOURCE_DIR}/include/comarca/comarca.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "\nCOMARCA_API [^)]+" exports "${declarations}")
list(FILTER exports EXCLUDE REGEX "capacity|comarca_(scenario|blueprint|tile_set|dungeon|fix|player)\\*")
list(TRANSFORM exports REPLACE "[^(]*[^a-z0-9_(](comarca_[a-z0-9_]+)\\(.*" "--export=\\1\n")
string(JOIN "" exports ${exports})
file(CONFIGURE OUTPUT exports.txt CONTENT "${exports}")

set(module "${CMAKE_CURRENT_BINARY_DIR}/comarca.wasm")
# With the stack first, an overflow stops the module before it can spoil any data.
add_custom_command(
  OUTPUT "${module}"
  COMMAND "${COMARCA_WASM_CXX}" ${machine} -fno-exceptions -mexec-model=reactor ${objects} -o linked.wasm
          -Wl,@exports.txt,--export=malloc,--export=free,--strip-all,--compress-relocations
          -Wl,--wrap=_ZNSt3__220__d2fixed_buffered_nEPcS0_dj
          -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648
  # Long functions are not inlined, since they compress better apart.
  COMMAND "${COMARCA_WASM_OPT}" -Os --one-caller-inline-max-function-size 40 --enable-simd --enable-bulk-memory
          --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals linked.wasm -o "${module}"
  DEPENDS ${objects} "${CMAKE_CURRENT_BINARY_DIR}/exports.txt"
  COMMENT "Linking comarca.wasm"
  VERBATIM)
add_custom_target(wasm DEPENDS "${module}")

# The package is made with the web app's tools.
set(web "${PROJECT_SOURCE_DIR}/web")
add_custom_command(
  OUTPUT web_tools.stamp
  COMMAND sh -c "test -d node_modules/h3-js || npm ci --include=dev"
  COMMAND "${CMAKE_COMMAND}" -E touch "${CMAKE_CURRENT_BINARY_DIR}/web_tools.stamp"
  DEPENDS "${web}/package-lock.json"
  WORKING_DIRECTORY "${web}"
  COMMENT "Checking the npm packages of web/"
  VERBATIM)
add_custom_target(web_tools DEPENDS web_tools.stamp)

set(tarball "${PROJECT_BINARY_DIR}/packages/comarca-${PROJECT_VERSION}.tgz")
file(GLOB sources CONFIGURE_DEPENDS src/*.ts *.json *.md *.mjs)
add_custom_command(
  OUTPUT "${tarball}"
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/pack.mjs" "${PROJECT_BINARY_DIR}" ${PROJECT_VERSION}
  DEPENDS web_tools wasm "${module}" ${sources} "${web}/package-lock.json"
  COMMENT "Packing the npm package"
  VERBATIM)
add_custom_target(npm_package ALL DEPENDS "${tarball}")
