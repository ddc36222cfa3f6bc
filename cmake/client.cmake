# The client layer, with its shaders as strings.

add_layer(client)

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
