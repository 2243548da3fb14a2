# Each tests/unit/test_NAME.c is one cmocka program.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(file IN LISTS unit_tests)
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE weald_platform cmocka)
  add_test(NAME ${name} COMMAND ${name})
  # A driver's shader compiler allocates millions of times, and the sanitizer's long records of each
  # would take most of a test's time. The leak check guesses the extent of a loaded library's
  # thread-local storage from its address, and crashes when it guesses wrong, so that is off.
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "ASAN_OPTIONS=malloc_context_size=3:quarantine_size_mb=32:intercept_tls_get_addr=0")
endforeach()

# It compiles stb_image_write's JPEG writer, which shifts bits out of a signed int.
target_compile_options(test_own_images PRIVATE -fno-sanitize=shift-base)

target_link_options(test_out_of_memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
target_link_options(test_gl_use PRIVATE
  LINKER:--wrap=glGetError,--wrap=glReleaseShaderCompiler,--wrap=glTexStorage2D,--wrap=glTexSubImage2D)

# The slowest start first, so that no core is left idle at the end.
set_tests_properties(test_light test_update test_render PROPERTIES COST 100)
