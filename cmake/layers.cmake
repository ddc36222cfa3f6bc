# The layers of src/. Each may include the layers on its line, and whatever those may include.
# The link graph and the include check (check_layers.cmake) both read this one table.

set(LAYER_platform "")
set(LAYER_core platform)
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
set(LAYER_workshop game lab)
set(LAYER_cli lab workshop)

# Where CMAKE_UNITY_BUILD is on, a layer is compiled as one file, since most of a cold build is spent reading the same
# headers again. So names in an anonymous namespace must be unique in their layer. TOTALITY_UNITY_BY_FOLDER makes a file
# of each folder instead, so that less is rebuilt after an edit.
function(group_unity_sources target)
    set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        set(group all)
        if(TOTALITY_UNITY_BY_FOLDER)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME group)
        endif()
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes the library totality_NAME from every source file under src/NAME. Further arguments are its private libraries.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(name STREQUAL platform) # each of its subfolders is one system's implementation
        set(folder ${PROJECT_SOURCE_DIR}/src/platform)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/${TOTALITY_PLATFORM}/*.cpp)
    endif()
    add_library(totality_${name} STATIC ${sources})
    group_unity_sources(totality_${name})
    target_include_directories(totality_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(totality_${name} PRIVATE ${ARGN})
    if(name IN_LIST TOTALITY_UNOPTIMISED)
        target_compile_options(totality_${name} PRIVATE -O0)
    endif()
    foreach(below IN LISTS LAYER_${name})
        if(TARGET totality_${below})
            target_link_libraries(totality_${name} PUBLIC totality_${below})
        endif()
    endforeach()
endfunction()

# The linker keeps the first copy that it sees of each inline function. Without this, an unoptimised layer or test would
# supply slow copies to the optimised layers beneath it.
function(link_optimised_layers_first target)
    foreach(layer core world sim bot schema content store)
        if(NOT layer IN_LIST TOTALITY_UNOPTIMISED)
            target_link_options(${target} PRIVATE $<TARGET_OBJECTS:totality_${layer}>)
        endif()
    endforeach()
endfunction()
