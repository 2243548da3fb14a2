# Builds the examples against an installed Weald:
#   cmake -S examples/c -B build/examples/c -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build/examples/c
cmake_minimum_required(VERSION 3.21)
project(weald_examples LANGUAGES C)

find_package(weald 0.1 REQUIRED)

add_executable(tree tree.c)
target_link_libraries(tree PRIVATE weald::core)

add_executable(world world.c)
target_link_libraries(world PRIVATE weald::core)

add_executable(draw draw.c)
target_link_libraries(draw PRIVATE weald::view EGL)
