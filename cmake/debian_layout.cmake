# CPack runs this on the staged tree. Debian keeps a game's program in /usr/games, which is as far from its content.

if(CPACK_GENERATOR STREQUAL DEB)
    file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/usr/bin ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
endif()
