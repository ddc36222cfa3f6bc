# libsndfile, with Vorbis and Opus. It has no FLAC, which the game refuses, and no MP3.

file(CONFIGURE OUTPUT ${include}/ogg/config_types.h CONTENT [[
#include <stdint.h>
typedef int16_t ogg_int16_t;
typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t;
typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t;
typedef uint64_t ogg_uint64_t;
]])
add_headers(ogg libogg/include/ogg/*.h)
add_headers(vorbis libvorbis/include/vorbis/*.h)
add_headers(opus opus/include/*.h)
add_headers(. libsndfile/include/sndfile.h)

add_package(libogg FILES src/*.c)
add_package(libvorbis FILES lib/*.c EXCLUDE lib/barkmel.c lib/psytune.c lib/tone.c lib/vorbisfile.c INCLUDE lib)
add_package(opus FILES celt/*.c silk/*.c silk/float/*.c src/*.c EXCLUDE */*_demo.c src/opus_compare.c
            INCLUDE include celt silk silk/float OPTIONS -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINT -DHAVE_LRINTF)

function(configure_sndfile)
    foreach(feature COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN HAVE_FSTAT HAVE_FTRUNCATE HAVE_GMTIME HAVE_INTTYPES_H HAVE_LRINT
                    HAVE_LRINTF HAVE_SSIZE_T HAVE_STDBOOL_H HAVE_STDINT_H HAVE_SYS_TYPES_H HAVE_UNISTD_H)
        set(${feature} 1)
    endforeach()
    set(OS_IS_WIN32 ${WIN32})
    set(USE_WINDOWS_API ${WIN32})
    set(PACKAGE_NAME libsndfile)
    configure_file(${SOURCES}/libsndfile/src/config.h.cmake ${generated}/no_codecs/config.h)
    set(HAVE_EXTERNAL_XIPH_LIBS 1)
    configure_file(${SOURCES}/libsndfile/src/config.h.cmake ${generated}/codecs/config.h)
endfunction()
configure_sndfile()
add_package(libsndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c
            EXCLUDE src/test_*.c src/*/*_test.c src/new.c src/flac.c INCLUDE ${generated}/codecs src)
add_package(no_flac FILES ${SOURCES}/libsndfile/src/flac.c INCLUDE ${generated}/no_codecs)
