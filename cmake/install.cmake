# What `cmake --install` installs. No file holds the prefix, so it can be chosen late, or moved.

include(CMakePackageConfigHelpers)

install(TARGETS weald_public_core weald_public_view EXPORT weald)
install(DIRECTORY include/weald TYPE INCLUDE)
install(FILES LICENSE packaging/NOTICE TYPE DOC)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/weald)
# A program that asks for 0.1 builds with any later 0.x.
write_basic_package_version_file(weald-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT weald NAMESPACE weald:: FILE weald-targets.cmake DESTINATION ${cmake_folder})
install(FILES packaging/weald-config.cmake ${PROJECT_BINARY_DIR}/weald-config-version.cmake
        DESTINATION ${cmake_folder})

file(RELATIVE_PATH headers_from_pkgconfig
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(file weald.pc weald-view.pc)
  configure_file(packaging/${file}.in ${file} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

if(WEALD_PROGRAM)
  install(TARGETS weald)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC)

  # `make web` and `make manual` make these with Node, which a build by CMake alone goes without.
  set(web ${PROJECT_SOURCE_DIR}/build/web)
  set(manual ${PROJECT_SOURCE_DIR}/build/manual)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${web}/page.html ${web}/studio.html ${web}/weald-forest.js ${web}/weald-forest.d.ts
          DESTINATION ${data}/weald/web OPTIONAL)
  install(FILES ${manual}/weald.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
  install(FILES ${manual}/weald.bash DESTINATION ${data}/bash-completion/completions
          RENAME weald OPTIONAL)
  install(FILES ${manual}/_weald DESTINATION ${data}/zsh/site-functions OPTIONAL)
  install(FILES ${manual}/weald.fish DESTINATION ${data}/fish/vendor_completions.d OPTIONAL)
endif()
