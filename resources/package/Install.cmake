include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Tarn)
write_basic_package_version_file(TarnConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS tarn_runtime EXPORT TarnTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT TarnTargets NAMESPACE Tarn:: DESTINATION ${config})
install(FILES ${here}/TarnConfig.cmake ${PROJECT_BINARY_DIR}/TarnConfigVersion.cmake DESTINATION ${config})
install(DIRECTORY runtime/include/ TYPE INCLUDE)

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/tarn)
install(FILES README.md CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/tarn)

if(TARGET tarn_sample_game)
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(tarn_sample_game PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${libraries})
    install(TARGETS tarn_sample_game)
endif()

if(NOT TARN_EDITOR)
    return()
endif()

install(TARGETS tarn)
configure_file(${here}/tarn.1 tarn.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/tarn.1.gz PATHS ${PROJECT_BINARY_DIR}/tarn.1 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${PROJECT_BINARY_DIR}/tarn.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/tarn.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME tarn-sample-game.1.gz)
install(FILES ${here}/tarn.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${here}/tarn.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES resources/icons/tarn.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tarn)
set(CPACK_PACKAGE_CONTACT "The Tarn project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor with live reflections and light")
set(CPACK_PACKAGE_DESCRIPTION "Tarn shows painted water, true mirrors and lights while a 2D or 3D level is
being edited. It comes with a library that draws the same picture in a game.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6sql6-sqlite, libqt6svg6, libegl1, libgl1, libgl1-mesa-dri, hicolor-icon-theme, shared-mime-info")
# What a game's build needs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libglm-dev, libexpected-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libsdl2-dev")
include(CPack)
