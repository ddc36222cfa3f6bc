# What `cmake --install` lays out, and the packages that CPack makes of it. The program finds its content from its own
# place, so the tree can be moved.

set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/totality)
install(TARGETS totality)
install(DIRECTORY content templates translations DESTINATION ${CMAKE_INSTALL_DATADIR}/totality)
install(DIRECTORY docs examples DESTINATION ${docs})
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${docs})
# The manual links to these.
foreach(file crowd/README.md packaging/notices.txt translations/interface.pot content/translations/template.pot)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${file} DESTINATION ${docs}/${folder})
endforeach()
install(FILES packaging/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME totality)
if(TOTALITY_CLIENT)
    install(FILES packaging/totality.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/totality.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES packaging/game.totality.Totality.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
endif()

set(made ${PROJECT_BINARY_DIR}/packaging)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE packaging/notices.txt packaging/changelog)
file(READ LICENSE licence)
file(READ packaging/notices.txt notices)
file(WRITE ${made}/copyright "${licence}\n${notices}")
install(FILES ${made}/copyright DESTINATION ${docs})

install(CODE "
    execute_process(COMMAND \"$<TARGET_FILE:totality>\" man COMMAND gzip -9n OUTPUT_FILE \"${made}/totality.6.gz\"
                    COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip -9n INPUT_FILE \"${PROJECT_SOURCE_DIR}/packaging/changelog\"
                    OUTPUT_FILE \"${made}/changelog.gz\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${made}/totality.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/changelog.gz DESTINATION ${docs})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME totality)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Totality developers <developers@totality.example>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "horde-survival roguelite, with a workshop for mods")
set(CPACK_PACKAGE_DESCRIPTION "A witch aims, dodges and builds her arsenal against growing hordes, until a
total eclipse brings the boss. Every creature, weapon and stage is a text
file, and bots play the game to say what a change to one does.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/package_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates) # for wss://
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
if(TOTALITY_CLIENT)
    # These are opened as it runs, so nothing finds them in the program.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-ebgaramond, fonts-inter, fonts-noto-core, fonts-wqy-microhei, libegl1, libgl1")
else()
    set(CPACK_PACKAGE_FILE_NAME totality-windowless-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME})
    set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
