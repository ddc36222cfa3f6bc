# The layers of src/. Each may include the layers on its line, and whatever those may include.
# The link graph and the include check (check_layers.cmake) both read this one table.

set(LAYER_core "")
set(LAYER_schema core)
set(LAYER_content schema)
set(LAYER_world content)
set(LAYER_protocol schema)
set(LAYER_sim world protocol)
set(LAYER_store content protocol)
set(LAYER_bot world protocol)
set(LAYER_client world protocol)
set(LAYER_runner sim store)
set(LAYER_lab runner bot)
set(LAYER_game client runner bot)
set(LAYER_cli lab game)

# Where CMAKE_UNITY_BUILD is on, each folder is compiled as one file, since most of a build is spent reading the same
# headers again. So the names that a file keeps to itself must still be unique in its folder.
function(compile_by_folder target)
    set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes the library totality_NAME from every source file under src/NAME. Further arguments are its private libraries.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(totality_${name} STATIC ${sources})
    compile_by_folder(totality_${name})
    target_include_directories(totality_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(totality_${name} PRIVATE ${ARGN})
    foreach(below IN LISTS LAYER_${name})
        if(TARGET totality_${below})
            target_link_libraries(totality_${name} PUBLIC totality_${below})
        endif()
    endforeach()
endfunction()
