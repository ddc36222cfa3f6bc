# Builds every library that the game needs for another system, from Debian's source packages, as static libraries and
# one folder of headers. tools/build runs this. The file lists are written out because the libraries' own build scripts
# spend minutes testing a cross compiler.
cmake_minimum_required(VERSION 3.25)
project(TotalityLibraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "Holds each source package, unpacked in a folder of its name")
option(CLIENT "Also build SDL and Dear ImGui" ON)
set(CMAKE_CXX_STANDARD 17)
set(include ${PROJECT_BINARY_DIR}/include)
set(generated ${PROJECT_BINARY_DIR}/generated)
include_directories(${include} ${include}/stb)
add_compile_options(-w -Os -ffp-contract=off -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)
add_library(totality_libraries STATIC)

# FILES and EXCLUDE are patterns, and INCLUDE is folders, within the package.
function(add_package name)
    cmake_parse_arguments(the "" "" "FILES;EXCLUDE;INCLUDE;OPTIONS" ${ARGN})
    foreach(list FILES EXCLUDE INCLUDE)
        list(TRANSFORM the_${list} PREPEND ${SOURCES}/${name}/ REGEX "^[^/]")
    endforeach()
    file(GLOB files ${the_FILES})
    if(the_EXCLUDE)
        file(GLOB excluded ${the_EXCLUDE})
        list(REMOVE_ITEM files ${excluded})
    endif()
    add_library(${name} OBJECT ${files})
    target_include_directories(${name} BEFORE PRIVATE ${the_INCLUDE})
    target_compile_options(${name} PRIVATE ${the_OPTIONS})
    target_sources(totality_libraries PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

function(add_headers folder)
    list(TRANSFORM ARGN PREPEND ${SOURCES}/ REGEX "^[^/]")
    file(GLOB headers ${ARGN})
    file(COPY ${headers} DESTINATION ${include}/${folder})
endfunction()

# The headers that the system has installed serve any target. The rest of its include folder does not.
set(portable CLI fast_float fmt glm hwy nlohmann stb tao tiny_gltf.h toml++ xxhash.h)
if(NOT EMSCRIPTEN)
    list(APPEND portable GLES3 KHR)
endif()
list(TRANSFORM portable PREPEND /usr/include/)
add_headers(. ${portable})

file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
]])
file(CONFIGURE OUTPUT ${generated}/xxhash.c CONTENT [[
#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#include <xxhash.h>
]])
add_package(stb FILES ${generated}/stb.c)
add_package(xxhash FILES ${generated}/xxhash.c OPTIONS -O2)
add_package(tinygltf FILES tiny_gltf.cpp)
add_package(fmtlib FILES src/format.cc OPTIONS -std=c++20)

add_headers(. libcsv/csv.h libzstd/lib/zstd.h libzstd/lib/zstd_errors.h pugixml/src/*.hpp sqlite3/sqlite3.h
            utf8proc/utf8proc.h zlib/zconf.h zlib/zlib.h)
add_headers(minizip minizip/ioapi.h minizip/unzip.h minizip/zip.h)
add_package(libcsv FILES libcsv.c)
add_package(libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c OPTIONS -O2 -DZSTD_DISABLE_ASM)
add_package(minizip FILES ioapi.c unzip.c zip.c OPTIONS -DUSE_FILE32API -DNOCRYPT)
add_package(pugixml FILES src/pugixml.cpp)
add_package(utf8proc FILES utf8proc.c OPTIONS -DUTF8PROC_STATIC)
add_package(zlib FILES *.c EXCLUDE gz*.c)
if(EMSCRIPTEN)
    set(sqlite_options -DSQLITE_THREADSAFE=0)
endif()
add_package(sqlite3 FILES sqlite3.c OPTIONS -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED ${sqlite_options})

include(meshes.cmake)
include(sound_files.cmake)
if(NOT EMSCRIPTEN)
    include(network.cmake)
endif()
if(CLIENT)
    include(client.cmake)
    include(text.cmake)
endif()
