# The command line, the platform under it, and the C tests.

# Files, clocks and a GL context that needs no display.
weald_sources(platform_sources platform)
list(FILTER platform_sources EXCLUDE REGEX "/(window|browser/(page_readers|memory|script_calls)|assimp/[a-z_]+|decoders/(gdal[a-z_]*|exr))\\.c$")
add_library(weald_platform STATIC ${platform_sources})
target_compile_definitions(weald_platform PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(weald_platform PUBLIC weald_view ${CMAKE_DL_LIBS})

find_package(meshoptimizer REQUIRED)
target_link_libraries(weald_platform PRIVATE meshoptimizer::meshoptimizer)

# It opens the GL libraries itself, so the link to the one that weald_view names is dropped.
include(cmake/gl_functions.cmake)
target_include_directories(weald_platform SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_options(weald_platform INTERFACE LINKER:--as-needed)

# The way from the installed program to the browser files is relative, so a prefix can be moved.
file(RELATIVE_PATH installed_web
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/weald/web)
set_property(SOURCE src/platform/web_files.c APPEND
             PROPERTY COMPILE_DEFINITIONS INSTALLED_WEB_FOLDER="${installed_web}")

if(WEALD_MODELS)
  find_library(ASSIMP_LIBRARY assimp)
  find_path(ASSIMP_HEADERS assimp/cimport.h)
endif()
if(WEALD_MODELS AND ASSIMP_LIBRARY AND ASSIMP_HEADERS)
  weald_sources(assimp_sources platform/assimp)
  target_sources(weald_platform PRIVATE ${assimp_sources})
  target_compile_definitions(weald_platform PUBLIC WEALD_HAS_ASSIMP)
  target_include_directories(weald_platform SYSTEM PRIVATE ${ASSIMP_HEADERS})
  target_link_libraries(weald_platform PRIVATE ${ASSIMP_LIBRARY})
else()
  message(STATUS "Building without Assimp, so without glTF and OBJ import")
endif()

if(WEALD_GIS)
  find_library(GDAL_LIBRARY gdal)
  find_path(GDAL_HEADERS gdal.h PATH_SUFFIXES gdal)
  find_library(TINYEXR_LIBRARY tinyexr)
  find_path(TINYEXR_HEADERS tinyexr.h)
endif()
if(WEALD_GIS AND GDAL_LIBRARY AND GDAL_HEADERS)
  # GDAL is slow to load, so it is not linked, but opened by this name when a file needs it.
  file(REAL_PATH ${GDAL_LIBRARY} gdal_file)
  string(REGEX MATCH "libgdal[^/]*\\.so\\.[0-9]+" gdal_soname ${gdal_file})
  file(GLOB gdal_sources CONFIGURE_DEPENDS src/platform/decoders/gdal*.c)
  target_sources(weald_platform PRIVATE ${gdal_sources})
  set_property(SOURCE ${gdal_sources} src/platform/decoders/decoders.c APPEND
               PROPERTY COMPILE_DEFINITIONS WEALD_GDAL_SONAME="${gdal_soname}")
  target_include_directories(weald_platform SYSTEM PRIVATE ${GDAL_HEADERS})
else()
  message(STATUS "Building without GDAL, so without TIFF, WebP, HEIC, spreadsheets and GIS files")
endif()
if(WEALD_GIS AND TINYEXR_LIBRARY AND TINYEXR_HEADERS)
  target_sources(weald_platform PRIVATE src/platform/decoders/exr.c)
  set_property(SOURCE src/platform/decoders/decoders.c APPEND
               PROPERTY COMPILE_DEFINITIONS WEALD_HAS_TINYEXR)
  target_include_directories(weald_platform SYSTEM PRIVATE ${TINYEXR_HEADERS})
  target_link_libraries(weald_platform PRIVATE ${TINYEXR_LIBRARY})
else()
  message(STATUS "Building without tinyexr, so without EXR")
endif()

weald_sources(cli_sources cli)
add_executable(weald ${cli_sources})
target_link_libraries(weald PRIVATE weald_platform)

# For `weald addon`.
file(GLOB_RECURSE addon_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/addons/*)
# The three.js loader's shaders go as one module, with those of the renderer's that they use.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS src/render/*.glsl src/render/*.vert src/render/*.frag)
set(three_shaders ${PROJECT_BINARY_DIR}/addons/three/draw/shader-sources.js)
set(join_shaders ${PROJECT_SOURCE_DIR}/cmake/three-shaders.cmake)
add_custom_command(
  OUTPUT ${three_shaders}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${three_shaders} -P ${join_shaders}
  DEPENDS ${addon_files} ${shaders} ${join_shaders}
  VERBATIM)
list(FILTER addon_files EXCLUDE REGEX "/addons/three/shaders/")
list(APPEND addon_files ${three_shaders})
set(embed_addons ${PROJECT_SOURCE_DIR}/cmake/embed-addons.cmake)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/addon_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${addon_files}"
          -DOUTPUT=${PROJECT_BINARY_DIR}/addon_files.c -P ${embed_addons}
  DEPENDS ${addon_files} ${embed_addons}
  VERBATIM)
target_sources(weald PRIVATE ${PROJECT_BINARY_DIR}/addon_files.c)

if(WEALD_WINDOW)
  find_package(SDL2 2.0.18 QUIET)
endif()
if(SDL2_FOUND)
  target_sources(weald PRIVATE src/platform/gl/window.c)
  target_compile_definitions(weald PRIVATE WEALD_HAS_WINDOW)
  target_include_directories(weald SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
  target_link_libraries(weald PRIVATE ${SDL2_LIBRARIES})
else()
  message(STATUS "Building without SDL 2, so without `weald walk`")
endif()

# For `make reference`.
add_executable(schema scripts/schema.c)
target_link_libraries(schema PRIVATE weald_core)

add_executable(place EXCLUDE_FROM_ALL bench/place.c)
target_link_libraries(place PRIVATE weald_platform)

if(WEALD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WEALD_FUZZ)
  include(cmake/fuzz.cmake)
endif()

# For strcasestr(), which standard C lacks.
set_source_files_properties(src/platform/gl/headless.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
