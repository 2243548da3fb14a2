# For find_package(weald). Gives weald::core, which needs no GL, and weald::view, which draws.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/weald-targets.cmake")
