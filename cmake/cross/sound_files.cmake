# libsndfile, with Vorbis, Opus, FLAC, and a decoder for MP3.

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

add_headers(FLAC flac/include/FLAC/*.h)
if(WIN32)
    set(flac_files src/share/win_utf8_io/*.c)
endif()
add_package(flac FILES src/libFLAC/*.c ${flac_files} EXCLUDE src/libFLAC/*intrin*.c src/libFLAC/metadata_iterators.c src/libFLAC/ogg_*.c
            INCLUDE include src/libFLAC/include
            OPTIONS -DFLAC__NO_DLL -DFLAC__NO_ASM -DFLAC__HAS_OGG=0 -DHAVE_FSEEKO -DHAVE_LROUND -DHAVE_STDINT_H -DHAVE_INTTYPES_H
                    -DHAVE_SYS_PARAM_H -DCPU_IS_BIG_ENDIAN=0 -DENABLE_64_BIT_WORDS=0 "-DPACKAGE_VERSION=\"1.4\"")

file(GLOB mpg123_header /usr/include/mpg123.h /usr/include/*/mpg123.h)
list(GET mpg123_header 0 mpg123_header)
add_headers(. ${mpg123_header} mpg123/src/libmpg123/fmt123.h)
if(WIN32)
    set(off_t_size 4)
else()
    set(off_t_size 8)
endif()
file(CONFIGURE OUTPUT ${generated}/mpg123/config.h CONTENT [[
#define PACKAGE_NAME "mpg123"
#define PACKAGE_VERSION "1"
#define OPT_GENERIC
#define REAL_IS_FLOAT
#define IEEE_FLOAT
#define GAPLESS
#define FRAME_INDEX
#define INDEX_SIZE 1000
#define NO_ICY
#define NO_NTOM
#define NO_DOWNSAMPLE
#define NO_8BIT
#define NO_WARNING
#define NO_ERRORMSG
#define HAVE_STRERROR
#define HAVE_INTTYPES_H
#define HAVE_LIMITS_H
#define HAVE_STDINT_H
#define HAVE_STDIO_H
#define HAVE_STDLIB_H
#define HAVE_STRING_H
#define HAVE_STRINGS_H
#define HAVE_SYS_STAT_H
#define HAVE_SYS_TYPES_H
#define HAVE_UNISTD_H
#define HAVE_SIGNAL_H
#define HAVE_DIRENT_H
#define SIZEOF_OFF_T @off_t_size@
#define lfs_alias_t long
]] @ONLY)
set(mpg123_files dct64 equalizer format frame id3 index layer1 layer2 layer3 libmpg123 optimize parse readers stringbuf synth
                 synth_real synth_s32 tabinit)
list(TRANSFORM mpg123_files REPLACE "(.+)" "src/libmpg123/\\1.c")
add_package(mpg123 FILES ${mpg123_files} src/compat/compat.c src/compat/compat_str.c
            INCLUDE ${generated}/mpg123 src src/compat src/libmpg123 OPTIONS -O2)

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
    set(HAVE_MPEG 1)
    configure_file(${SOURCES}/libsndfile/src/config.h.cmake ${generated}/codecs/config.h)
endfunction()
configure_sndfile()
add_package(libsndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c
            EXCLUDE src/test_*.c src/*/*_test.c src/new.c src/id3.c src/mpeg_l3_encode.c INCLUDE ${generated}/codecs src
            OPTIONS -DFLAC__NO_DLL)
# MP3 is only read, so LAME is left out. libsndfile stubs the function that starts its encoder, but not these.
file(CONFIGURE OUTPUT ${generated}/no_codecs/encoder_settings.c CONTENT [[
int mpeg_l3_encoder_write_id3tag(void* file) { return 0; }
int mpeg_l3_encoder_set_quality(void* file, double compression) { return 0; }
int mpeg_l3_encoder_set_bitrate_mode(void* file, int mode) { return 0; }
int mpeg_l3_encoder_get_bitrate_mode(void* file) { return 0; }
]])
add_package(no_mp3_encoder FILES ${SOURCES}/libsndfile/src/id3.c ${SOURCES}/libsndfile/src/mpeg_l3_encode.c
                                 ${generated}/no_codecs/encoder_settings.c
            INCLUDE ${generated}/no_codecs)
