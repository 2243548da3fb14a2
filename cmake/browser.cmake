# The library as one JavaScript module with its WebAssembly inside, for web/engine to import.

# Emscripten must not see /usr/include, so it gets a folder of links to the header-only libraries.
set(header_links ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${header_links})
file(CREATE_LINK ${WEALD_CGLM_HEADERS}/cglm ${header_links}/cglm SYMBOLIC)
file(CREATE_LINK ${WEALD_STB_HEADERS}/stb ${header_links}/stb SYMBOLIC)
file(CREATE_LINK ${WEALD_JSMN_HEADERS}/jsmn.h ${header_links}/jsmn.h SYMBOLIC)
target_include_directories(weald_core SYSTEM PUBLIC ${header_links})

# A page waits for every byte, so only the folders that mesh trees and paint are built for speed.
weald_sources(seldom_run formats settings api export app platform gpu life
              world/defs world/inventory land/paths assets/prop assets/herb assets/stone
              render/pipelines render/post render/sky render/lighting)
weald_sources(often_run base sky land assets world render)
weald_sources(most_run assets/tree/mesh assets/textures assets/impostor)
list(REMOVE_ITEM often_run ${most_run} ${seldom_run})
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${often_run} PROPERTIES COMPILE_OPTIONS -Os)

# Makes NAME.js from the viewer's functions and any further sources.
function(weald_module name)
  add_executable(${name} src/platform/browser.c src/platform/report.c ${ARGN})
  target_link_libraries(${name} PRIVATE weald_view)
  target_link_options(${name} PRIVATE
    --no-entry -Os
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=4MB
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,GL)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND node ${PROJECT_SOURCE_DIR}/scripts/pack-wasm.js $<TARGET_FILE:${name}>)
endfunction()

weald_module(weald)
weald_module(page src/platform/browser_page.c)
weald_module(studio src/platform/browser_studio.c src/platform/browser_mesh_tools.c)
target_link_options(studio PRIVATE --js-library=${PROJECT_SOURCE_DIR}/cmake/mesh-tools.js)
weald_module(embed src/platform/browser_embed.c)

# Tree growth alone, for bench/trees.js.
add_executable(grow EXCLUDE_FROM_ALL bench/grow.c)
set_target_properties(grow PROPERTIES SUFFIX .mjs)
target_link_libraries(grow PRIVATE weald_core)
target_link_options(grow PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sSINGLE_FILE -sENVIRONMENT=web -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall)
