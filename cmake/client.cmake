# The client layer: its libraries, its fonts, and its shaders as strings.

find_package(glm REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET epoxy imgui stb)
add_layer(client fmt::fmt glm::glm SDL2::SDL2 PkgConfig::drawing)

set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders opentype/ebgaramond opentype/inter OTF)
find_file(TOTALITY_SERIF EBGaramond12-Regular.otf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(TOTALITY_SANS Inter-SemiBold.otf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(TOTALITY_PLAIN Inter-Regular.otf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
target_compile_definitions(totality_client PRIVATE
                           TOTALITY_SERIF="${TOTALITY_SERIF}" TOTALITY_SANS="${TOTALITY_SANS}" TOTALITY_PLAIN="${TOTALITY_PLAIN}")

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
