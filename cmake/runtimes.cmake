# The folders that `totality export` makes games from, in `runtimes` beside the content. A runtime holds one platform's
# program, fonts, libraries and notices. Linux's are links, and it uses the running program; tools/build makes the others.

set(runtimes ${PROJECT_BINARY_DIR}/runtimes)
file(MAKE_DIRECTORY ${runtimes})
foreach(platform web windows)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/${platform}/runtime ${runtimes}/${platform} SYMBOLIC)
    install(CODE "
        if(EXISTS \"${runtimes}/${platform}/version.txt\")
            file(INSTALL \"${PROJECT_SOURCE_DIR}/build/${platform}/runtime/\"
                 DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/totality/runtimes/${platform}\")
        endif()")
endforeach()
if(NOT TOTALITY_CLIENT)
    return()
endif()

set(own ${runtimes}/linux)
file(MAKE_DIRECTORY ${own}/fonts ${own}/lib)
file(WRITE ${own}/version.txt "linux ${PROJECT_VERSION}\n")
file(WRITE ${own}/own-program "This runtime uses a copy of the program that exports.\n")
foreach(name IN LISTS TOTALITY_FONTS)
    file(CREATE_LINK ${FONT_${name}} ${own}/fonts/${name} SYMBOLIC)
endforeach()

# A desktop system has its own C and C++ libraries, zlib, OpenSSL, HarfBuzz, SDL and OpenGL. It may lack these, or have other versions.
foreach(library csv FLAC fmt meshoptimizer minizip mp3lame mpg123 ogg opus pugixml sndfile sqlite3 stb tinygltf utf8proc
                vorbis vorbisenc webp webpmux xxhash zstd)
    # By the name that the program asks for, which has only the first part of the version.
    file(GLOB names /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/lib${library}.so.*)
    list(FILTER names INCLUDE REGEX "\\.so\\.[0-9a-z]+$")
    foreach(file ${names})
        cmake_path(GET file FILENAME name)
        file(CREATE_LINK ${file} ${own}/lib/${name} SYMBOLIC)
    endforeach()
endforeach()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
foreach(package fonts-ebgaramond fonts-inter fonts-noto-core fonts-wqy-microhei libfribidi-dev libunistring-dev
                libcli11-dev libcsv-dev libdraco-dev libfast-float-dev libflac-dev
                libfmt-dev libglm-dev libhwy-dev libimgui-dev libmeshoptimizer-dev libminizip-dev libmp3lame0 libmpg123-dev
                libogg-dev libopus-dev libpugixml-dev libsndfile1-dev libsqlite3-dev libstb-dev libtinygltf-dev
                libtomlplusplus-dev libutf8proc-dev libvorbis-dev libwebp-dev
                libxxhash-dev libzstd-dev nlohmann-json3-dev tao-pegtl-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright notice)
        string(APPEND notices "\n\n==== ${package} ====\n\n${notice}")
    endif()
endforeach()
foreach(license Apache-2.0 GPL-3 LGPL-2 LGPL-2.1 LGPL-3)
    if(EXISTS /usr/share/common-licenses/${license})
        file(READ /usr/share/common-licenses/${license} notice)
        string(APPEND notices "\n\n==== ${license} ====\n\n${notice}")
    endif()
endforeach()
file(WRITE ${own}/licenses.txt "${notices}")
install(DIRECTORY ${own} DESTINATION ${CMAKE_INSTALL_DATADIR}/totality/runtimes)
