# Each fuzz/fuzz_NAME.c is one libFuzzer program. None opens a GL context.

# The unit tests share this core. Counting edges slows them little, but tracing every comparison
# would, so only the code that reads files does that.
set(count_edges -fsanitize-coverage=inline-8bit-counters,pc-table)
target_compile_options(weald_core PRIVATE ${count_edges})
weald_sources(beyond_core app/tour platform/assimp)
set_property(SOURCE ${beyond_core} APPEND PROPERTY COMPILE_OPTIONS ${count_edges})
weald_sources(readers settings api world/inventory platform/assimp formats/decode formats/grid
              formats/model formats/table formats/zip)
set_property(SOURCE ${readers} src/formats/image/metadata.c APPEND
             PROPERTY COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)

set(fuzz_folder ${PROJECT_BINARY_DIR}/fuzz)

add_library(fuzzing OBJECT fuzz/fuzzing.c)
target_link_libraries(fuzzing PUBLIC weald_core)

file(GLOB seed_sources CONFIGURE_DEPENDS fuzz/seeds/*.c)
add_executable(make_seeds ${seed_sources})
target_link_libraries(make_seeds PRIVATE fuzzing meshoptimizer::meshoptimizer)
target_compile_definitions(make_seeds PRIVATE _XOPEN_SOURCE=700)
add_custom_command(
  OUTPUT ${fuzz_folder}/seeds/dictionary
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${fuzz_folder}/seeds
  COMMAND ${CMAKE_COMMAND} -E make_directory ${fuzz_folder}/seeds
  COMMAND make_seeds ${fuzz_folder}/seeds
  DEPENDS make_seeds
  VERBATIM)
add_custom_target(fuzzers ALL DEPENDS ${fuzz_folder}/seeds/dictionary)

# As a test, it makes the same `runs` inputs every time. -use_cmp would mix in addresses, which vary.
function(weald_fuzzer name runs)
  add_executable(fuzz_${name} fuzz/fuzz_${name}.c ${ARGN})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${fuzz_folder})
  target_link_libraries(fuzz_${name} PRIVATE fuzzing)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
  # Without a folder to keep them in, libFuzzer would add its new inputs to the seeds.
  add_test(NAME fuzz_${name} WORKING_DIRECTORY ${fuzz_folder} COMMAND sh -c
    "rm -rf brief/${name} && mkdir -p brief/${name} && ./fuzz_${name} -seed=1 -runs=${runs} -reload=0 \
     -use_cmp=0 -verbosity=0 -print_funcs=0 -dict=seeds/dictionary brief/${name} seeds/${name}")
endfunction()

weald_fuzzer(settings 1500 fuzz/number_mutator.c)
weald_fuzzer(set 2000)
weald_fuzzer(tree 600 fuzz/number_mutator.c)
weald_fuzzer(prop 1000 fuzz/number_mutator.c)
weald_fuzzer(scene 500 fuzz/number_mutator.c)
weald_fuzzer(image 300)
weald_fuzzer(model 5000)
weald_fuzzer(survey 3000)
target_link_libraries(fuzz_scene PRIVATE weald_view)
target_link_libraries(fuzz_model PRIVATE weald_platform)
