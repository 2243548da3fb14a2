cmake_minimum_required(VERSION 3.21)
project(weald VERSION 0.2.0 LANGUAGES C)

option(WEALD_PROGRAM "Build the command line, which needs EGL and GLES" ${PROJECT_IS_TOP_LEVEL})
option(WEALD_INSTALL "Have `cmake --install` install Weald" ${PROJECT_IS_TOP_LEVEL})
option(WEALD_WINDOW "Build `weald walk`, if SDL 2 is installed" ON)
option(WEALD_MODELS "Read glTF and OBJ models, if Assimp is installed" ON)
option(WEALD_GIS "Read TIFF, EXR, WebP, HEIC and GIS files, if GDAL and tinyexr are installed" ON)
option(WEALD_TESTS "Build the C tests" OFF)
option(WEALD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WEALD_FUZZ "Build the libFuzzer targets; needs clang and WEALD_SANITIZE" OFF)
option(WEALD_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  add_compile_options(-Wall -Wextra -Wshadow -Wvla)
else()
  # The parent project's flags reach here too, and Weald needs infinities and exact rounding.
  add_compile_options(-fno-fast-math)
endif()

# Fused multiply-adds round differently, and a seed must give the same world everywhere.
add_compile_options(-ffp-contract=off)
# These change no result. They let the compiler do without branches, and so vectorise more loops.
add_compile_options(-fno-math-errno -fno-trapping-math)
if(WEALD_STRICT)
  add_compile_options(-Werror)
endif()
if(WEALD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g1 -UNDEBUG)
  add_link_options(${sanitizers})
endif()
if(EMSCRIPTEN)
  # Every browser that has SIMD has the other two, which make casts to integers much cheaper.
  set(wasm_options -msimd128 -mnontrapping-fptoint -msign-ext -flto)
  add_compile_options(${wasm_options})
  add_link_options(${wasm_options})
  # Binaryen would merge every function into its only caller, and V8 runs such giants slowly.
  add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30)
endif()

# Sets `variable` to the C files in the given folders of src.
function(weald_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Compiles the files that match the patterns into `target`, as the list `symbol`.
function(weald_embed target symbol strip_comments)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(output ${PROJECT_BINARY_DIR}/${symbol}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DOUTPUT=${output} "-DFILES=${files}"
            -DSTRIP_COMMENTS=${strip_comments} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# From libcglm-dev, libstb-dev and libjsmn-dev. All three are used as headers only.
set(system_headers /usr/local/include /usr/include)
find_path(WEALD_CGLM_HEADERS cglm/cglm.h PATHS ${system_headers}
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(WEALD_STB_HEADERS stb/stb_image.h PATHS ${system_headers}
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(WEALD_JSMN_HEADERS jsmn.h PATHS ${system_headers}
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Everything that needs no GPU or window. Other projects link weald::core (cmake/libraries.cmake).
weald_sources(core_sources base formats settings sky land assets world life export api)
if(EMSCRIPTEN)
  list(FILTER core_sources EXCLUDE REGEX "/formats/image/codecs\\.c$") # see cmake/script-calls.js
endif()
add_library(weald_core STATIC EXCLUDE_FROM_ALL ${core_sources})
weald_embed(weald_core content_files OFF content/*.json)
target_include_directories(weald_core PUBLIC include src)
target_link_libraries(weald_core PUBLIC m)

# Drawing, in a GL context that the caller makes.
weald_sources(view_sources gpu render app)
add_library(weald_view STATIC EXCLUDE_FROM_ALL ${view_sources})
weald_embed(weald_view shader_files ON src/render/*.glsl src/render/*.vert src/render/*.frag)
target_link_libraries(weald_view PUBLIC weald_core)

# For sbrk(), which standard C lacks.
set_source_files_properties(src/platform/browser/land.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)

if(EMSCRIPTEN)
  include(cmake/browser.cmake)
else()
  include(GNUInstallDirs)
  include(cmake/libraries.cmake)
  if(WEALD_PROGRAM)
    include(cmake/native.cmake)
  endif()
  if(WEALD_INSTALL)
    include(cmake/install.cmake)
  endif()
endif()
