# HarfBuzz, FriBidi, and the line breaking of libunistring.

add_headers(. harfbuzz/src/hb*.h)
# HB_TINY leaves out all but OpenType shaping. The game draws outlines too.
file(CONFIGURE OUTPUT ${generated}/harfbuzz_options.h CONTENT "#undef HB_NO_DRAW\n#undef HB_NO_CFF\n#undef HB_NO_OT_FONT_CFF\n")
add_package(harfbuzz FILES src/harfbuzz.cc INCLUDE ${generated}
            OPTIONS -DHB_TINY [[-DHB_CONFIG_OVERRIDE_H="harfbuzz_options.h"]] -fno-rtti)

# The installed headers hold these two libraries' generated ones.
add_headers(. /usr/include/fribidi /usr/include/unilbrk.h /usr/include/unitypes.h)
add_headers(unistring /usr/include/unistring/cdefs.h /usr/include/unistring/localcharset.h)
file(CONFIGURE OUTPUT ${include}/unistring/stdint.h CONTENT "#include <stdint.h>\n") # the installed one is for glibc alone
add_package(fribidi FILES lib/fribidi.c lib/fribidi-bidi*.c lib/fribidi-brackets.c lib/fribidi-mirroring.c lib/fribidi-run.c
                          lib/fribidi-arabic.c lib/fribidi-joining*.c lib/fribidi-shape.c
            INCLUDE lib ${include}/fribidi OPTIONS -DFRIBIDI_LIB_STATIC -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE -DSTDC_HEADERS)
file(CONFIGURE OUTPUT ${generated}/unistring/config.h CONTENT "")
add_package(libunistring FILES lib/unilbrk/u32-possible-linebreaks.c lib/unilbrk/lbrktables.c INCLUDE ${generated}/unistring
            OPTIONS -iquote ${SOURCES}/libunistring/lib)
