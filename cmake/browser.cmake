# The library as WebAssembly, with a JavaScript module for web/engine to import.

# Emscripten must not see /usr/include, so it gets a folder of links to the header-only libraries.
set(header_links ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${header_links})
file(CREATE_LINK ${WEALD_CGLM_HEADERS}/cglm ${header_links}/cglm SYMBOLIC)
file(CREATE_LINK ${WEALD_STB_HEADERS}/stb ${header_links}/stb SYMBOLIC)
file(CREATE_LINK ${WEALD_JSMN_HEADERS}/jsmn.h ${header_links}/jsmn.h SYMBOLIC)
target_include_directories(weald_core SYSTEM PUBLIC ${header_links})

# A page waits for every byte, so only what meshes trees and paints their pictures is built for
# speed. The rest is built for size, and what seldom runs at any cost in speed.
weald_sources(seldom_run formats settings api export app platform gpu life sky assets world render
              land/paths)
weald_sources(often_run land world/placement world/ground assets/tree/growth render/ground
              render/vegetation/grass)
weald_sources(most_run base assets/ez_tree assets/tree/mesh assets/textures assets/impostor)
# Emscripten turns inlining off with -Os and -Oz, even where a call is larger than what it calls.
target_compile_options(weald_core PUBLIC -finline-functions)
list(APPEND most_run ${PROJECT_SOURCE_DIR}/src/assets/tree/leaf_density_grid.c)
# A later list takes a file from an earlier one.
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${often_run} PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(${most_run} PROPERTIES COMPILE_OPTIONS -O2)
# The linker must see these from the start, and the compiler must not make them call themselves.
set_source_files_properties(src/platform/browser/memory.c PROPERTIES
                            COMPILE_OPTIONS "-Oz;-fno-lto;-fno-builtin")

set(pack_wasm ${PROJECT_SOURCE_DIR}/scripts/pack-wasm.js)

# Makes NAME.js from the viewer's functions and any further sources.
function(weald_module name)
  add_executable(${name} src/platform/browser/viewer.c src/platform/browser/memory.c
                 src/platform/output/report.c ${ARGN})
  target_link_libraries(${name} PRIVATE weald_view)
  target_link_options(${name} PRIVATE
    --no-entry -Oz --js-library=${PROJECT_SOURCE_DIR}/cmake/script-calls.js
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=4MB
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,GL)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/web/engine/streams.ts)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND node ${pack_wasm} ${name}.wasm ${name}.wasm.xz)
endfunction()

weald_module(weald)

# A page has its own copy of each table of settings, without the help.
weald_sources(tables sky land assets world)
foreach(source IN LISTS tables)
  file(STRINGS ${source} help REGEX "\\.help =" LIMIT_COUNT 1)
  if(NOT help)
    list(REMOVE_ITEM tables ${source})
  endif()
endforeach()
weald_module(page src/platform/browser/page_readers.c ${tables})
target_compile_definitions(page PRIVATE WEALD_WITHOUT_HELP)

weald_sources(studio_sources platform/browser/studio)
weald_module(studio ${studio_sources} src/platform/browser/update.c
             src/platform/browser/script_calls.c src/platform/gl/offscreen.c
             src/platform/output/page.c src/platform/output/picture.c)

# The port of libjpeg-turbo that the studio and the element export with.
set(jpeg_wasm ${PROJECT_SOURCE_DIR}/node_modules/@cornerstonejs/codec-libjpeg-turbo-8bit/dist/libjpegturbowasm.wasm)
add_custom_command(OUTPUT jpeg.wasm.xz VERBATIM
  COMMAND node ${pack_wasm} ${jpeg_wasm} jpeg.wasm.xz
  DEPENDS ${jpeg_wasm} ${PROJECT_SOURCE_DIR}/web/engine/streams.ts)
target_sources(studio PRIVATE jpeg.wasm.xz)

weald_module(embed src/platform/browser/update.c src/platform/browser/embed.c src/platform/browser/land.c)

# Tree growth alone, for bench/trees.js.
add_executable(grow EXCLUDE_FROM_ALL bench/grow.c)
set_target_properties(grow PROPERTIES SUFFIX .mjs)
target_link_libraries(grow PRIVATE weald_core)
target_link_options(grow PRIVATE
  --no-entry --js-library=${PROJECT_SOURCE_DIR}/cmake/script-calls.js
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sSINGLE_FILE -sENVIRONMENT=web -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall)
