# CPack runs this on the staged tree.

set(tree ${CPACK_TEMPORARY_DIRECTORY})
set(runtime share/totality/runtimes/linux)
if(CPACK_GENERATOR STREQUAL DEB)
    # Debian keeps a game's program in /usr/games, which is as far from its content.
    file(RENAME ${tree}/usr/bin ${tree}/usr/games)
elseif(EXISTS ${tree}/${runtime})
    # A tarball cannot ask for other packages, so it carries what an exported game does, where the program looks for it.
    foreach(folder fonts lib)
        file(GLOB links ${tree}/${runtime}/${folder}/*)
        foreach(link IN LISTS links)
            file(REAL_PATH ${link} target)
            file(REMOVE ${link})
            file(COPY_FILE ${target} ${link})
        endforeach()
        file(CREATE_LINK ../${runtime}/${folder} ${tree}/bin/${folder} SYMBOLIC)
    endforeach()
endif()
