# The client layer, with its fonts, and its shaders as strings.

add_layer(client)

# A native build reads the system's fonts. A cross build carries copies, in a folder beside the program.
function(add_font macro name)
    find_file(${macro} ${name} PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/ebgaramond opentype/inter OTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(path ${${macro}})
    if(CMAKE_CROSSCOMPILING)
        configure_file(${path} ${PROJECT_BINARY_DIR}/fonts/${name} COPYONLY)
        set(path ${name})
    endif()
    target_compile_definitions(totality_client PRIVATE ${macro}="${path}")
endfunction()
add_font(TOTALITY_SERIF EBGaramond12-Regular.otf)
add_font(TOTALITY_SANS Inter-SemiBold.otf)
add_font(TOTALITY_PLAIN Inter-Regular.otf)

file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/client/shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
set(shader_strings "")
foreach(file IN LISTS shader_files)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} text)
    string(APPEND shader_strings "constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shaders.h @ONLY
     CONTENT "#pragma once\nnamespace totality::shaders {\n@shader_strings@}\n")
target_include_directories(totality_client PRIVATE ${PROJECT_BINARY_DIR}/generated)
