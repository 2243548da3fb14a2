# The command line, the platform under it, and the C tests.

find_package(Threads REQUIRED)
target_link_libraries(weald_core PUBLIC Threads::Threads)
target_link_libraries(weald_view PUBLIC GLESv2)

# Files, clocks and a GL context that needs no display.
weald_sources(platform_sources platform)
list(FILTER platform_sources EXCLUDE REGEX "/window\\.c$")
add_library(weald_platform STATIC ${platform_sources})
target_compile_definitions(weald_platform PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(weald_platform PUBLIC weald_view EGL)

weald_sources(cli_sources cli)
add_executable(weald ${cli_sources})
target_link_libraries(weald PRIVATE weald_platform)

if(WEALD_WINDOW)
  find_package(SDL2 2.0.18 QUIET)
endif()
if(SDL2_FOUND)
  target_sources(weald PRIVATE src/platform/window.c)
  target_compile_definitions(weald PRIVATE WEALD_HAS_WINDOW)
  target_include_directories(weald SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
  target_link_libraries(weald PRIVATE ${SDL2_LIBRARIES})
else()
  message(STATUS "Building without SDL 2, so without `weald walk`")
endif()

if(WEALD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
