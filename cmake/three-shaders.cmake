# Writes the three.js loader's shaders as a JavaScript module, so that any bundler can take them.
#   cmake -DOUTPUT=shader-sources.js -P three-shaders.cmake
# It holds those that the loader's code names, and all that they include. One of the loader's own
# stands in for the renderer's of the same name.
cmake_minimum_required(VERSION 3.16)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

foreach(folder src/render addons/three/shaders)
  file(GLOB_RECURSE paths "${root}/${folder}/*.glsl" "${root}/${folder}/*.vert" "${root}/${folder}/*.frag")
  foreach(path IN LISTS paths)
    get_filename_component(name "${path}" NAME)
    set("path_of_${name}" "${path}")
  endforeach()
endforeach()

set(pending "")
macro(add_names_in text)
  string(REGEX MATCHALL "['\"][a-z_]+\\.(glsl|vert|frag)['\"]" quoted "${text}")
  list(TRANSFORM quoted REPLACE "['\"]" "")
  list(APPEND pending ${quoted})
endmacro()

file(GLOB_RECURSE scripts "${root}/addons/three/*.ts")
foreach(script IN LISTS scripts)
  file(READ "${script}" text)
  add_names_in("\${text}")
endforeach()

set(code "// Generated from the shaders in Weald's addons/three/shaders and src/render.\n")
string(APPEND code "export const SHADER_SOURCES = {\n")
while(pending)
  list(POP_FRONT pending name)
  if(NOT written_${name})
    set(written_${name} ON)
    file(READ "${path_of_${name}}" text)
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n" text "${text}")
    string(APPEND code "'${name}': String.raw`${text}`,\n")
    add_names_in("\${text}")
  endif()
endwhile()
file(WRITE "${OUTPUT}" "${code}};\n")
