# Lists the functions of EGL and OpenGL ES 3.0 for src/platform/gl/gl_libraries.c, from Khronos's
# headers, which declare each on one line:
#   GL_APICALL void GL_APIENTRY glClear (GLbitfield mask);
set(forwards "")
foreach(header EGL/egl.h GLES3/gl3.h)
  find_file(path_of_${header} ${header} REQUIRED)
  file(STRINGS ${path_of_${header}} declarations REGEX "^(EGLAPI|GL_APICALL) ")
  foreach(declaration IN LISTS declarations)
    string(REGEX MATCH "^[A-Z_]+ (.+)(EGL|GL_)APIENTRY ((e?gl)[A-Za-z0-9_]+) *\\((.*)\\)" _ "${declaration}")
    set(opening "${CMAKE_MATCH_4}, ${CMAKE_MATCH_1}, ${CMAKE_MATCH_3}")
    set(parameters "${CMAKE_MATCH_5}")
    # The last word of each parameter is its name.
    string(REGEX REPLACE "[^,]*[ *]([A-Za-z0-9_]+)" "\\1" arguments "${parameters}")
    string(REGEX REPLACE "^void$" "" arguments "${arguments}")
    string(APPEND forwards "FORWARD(${opening}, (${parameters}), (${arguments}))\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/gl_functions.inc CONTENT "${forwards}")
