# Finds the built-in fonts, and lists them for the content layer. A native build reads the system's. A cross build carries
# copies, in a folder beside the program.

set(TOTALITY_MAIN_FONTS EBGaramond12-Regular.otf Inter-SemiBold.otf Inter-Regular.otf)
# The source says which characters each of the others is for.
set(font_table ${PROJECT_SOURCE_DIR}/src/content/assets/built_in_fonts.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${font_table})
file(READ ${font_table} table)
string(REGEX MATCHALL "[A-Za-z0-9-]+\\.tt[fc]" TOTALITY_FALLBACK_FONTS "${table}")
list(REMOVE_DUPLICATES TOTALITY_FALLBACK_FONTS)

set(TOTALITY_FONTS ${TOTALITY_MAIN_FONTS} ${TOTALITY_FALLBACK_FONTS} CACHE INTERNAL "Each one's path is in FONT_name")

set(rows "")
foreach(name IN LISTS TOTALITY_FONTS)
    find_file(FONT_${name} ${name} PATHS /usr/share/fonts /usr/local/share/fonts NO_CMAKE_FIND_ROOT_PATH
              PATH_SUFFIXES opentype/ebgaramond opentype/inter truetype/noto truetype/wqy OTF noto wenquanyi/wqy-microhei)
    if(NOT FONT_${name})
        if(TOTALITY_CLIENT)
            message(FATAL_ERROR "The font ${name} is missing. tools/install-packages lists the packages that have the fonts")
        endif()
    elseif(NOT CMAKE_CROSSCOMPILING)
        string(APPEND rows "\"${FONT_${name}}\",\n")
    elseif(TOTALITY_CLIENT)
        configure_file(${FONT_${name}} ${PROJECT_BINARY_DIR}/fonts/${name} COPYONLY)
    endif()
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/system_fonts.h @ONLY
     CONTENT "#pragma once\nnamespace totality {\nconstexpr const char* system_fonts[] = {\n@rows@\"\"};\n}\n")
target_include_directories(totality_content PRIVATE ${PROJECT_BINARY_DIR}/generated)
