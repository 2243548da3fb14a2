# weald::core and weald::view, the libraries that other projects link. They hold the same object
# files as weald_core and weald_view, but show only weald/weald.h and names that begin with weald_.

find_package(Threads REQUIRED)
target_include_directories(weald_core SYSTEM PUBLIC
  ${WEALD_CGLM_HEADERS} ${WEALD_STB_HEADERS} ${WEALD_JSMN_HEADERS})
# From zlib1g-dev and libturbojpeg0-dev, for src/formats/image/codecs.c.
find_path(WEALD_ZLIB_HEADERS zlib.h REQUIRED)
find_path(WEALD_TURBOJPEG_HEADERS turbojpeg.h REQUIRED)
set(codec_libraries z turbojpeg)
target_include_directories(weald_core SYSTEM PRIVATE ${WEALD_ZLIB_HEADERS} ${WEALD_TURBOJPEG_HEADERS})
target_link_libraries(weald_core PUBLIC Threads::Threads ${codec_libraries})
target_link_libraries(weald_view PUBLIC GLESv2)

# GCC packs the two halves of a Point into one register by way of memory, and the processor stalls
# on that at each call. These folders pass points everywhere, and write their own vector code.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  weald_sources(point_sources land world export)
  set_property(SOURCE ${point_sources} APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

if(NOT WEALD_SANITIZE)
  # An engine's plug-in is a shared library, so the code is position-independent. It is not left
  # for link-time optimisation, since objcopy can rename symbols only in machine code.
  set_target_properties(weald_core weald_view PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(weald_core PRIVATE -fno-semantic-interposition -fno-lto)
  target_compile_options(weald_view PRIVATE -fno-semantic-interposition -fno-lto)
endif()

# Makes weald::NAME from weald_NAME. `originals` are the archives whose names it may use.
function(weald_public_library name originals)
  set(target weald_public_${name})
  add_library(${target} STATIC $<TARGET_OBJECTS:weald_${name}>)
  add_library(weald::${name} ALIAS ${target})
  add_dependencies(${target} weald_${name})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME weald-${name} EXPORT_NAME ${name} LINKER_LANGUAGE C)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY}
            -DLIBRARY=$<TARGET_FILE:${target}> "-DORIGINALS=${originals}"
            -P ${PROJECT_SOURCE_DIR}/cmake/prefix-symbols.cmake)
endfunction()

weald_public_library(core "$<TARGET_FILE:weald_core>")
weald_public_library(view "$<TARGET_FILE:weald_core>;$<TARGET_FILE:weald_view>")
target_link_libraries(weald_public_core INTERFACE m Threads::Threads ${codec_libraries})
target_link_libraries(weald_public_view INTERFACE weald_public_core GLESv2)

# A parent project then builds only what it links, and the core alone needs no GL headers.
if(NOT WEALD_INSTALL)
  set_target_properties(weald_public_core weald_public_view PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
