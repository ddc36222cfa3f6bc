include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)

foreach(layer platform core schema content packaging world protocol sim store bot runner relay net lab)
    add_layer(${layer})
endforeach()
target_compile_definitions(totality_content PUBLIC TOTALITY_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/fonts.cmake)
if(TARGET fmt::fmt)
    target_link_libraries(totality_schema PUBLIC fmt::fmt)
    target_link_libraries(totality_relay PUBLIC fmt::fmt)
endif()
# Boost.Beast is slow to compile, and must include the Windows headers in its own order.
set(socket_sources platform/desktop/web_server.cpp platform/desktop/web_socket.cpp)
set_property(SOURCE ${socket_sources} PROPERTY UNITY_GROUP sockets)
if(WIN32)
    target_compile_options(totality_platform PRIVATE -Wa,-mbig-obj)
endif()
target_link_libraries(totality_world PUBLIC totality_crowd)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64) # where GCC 12 misreads the move of a variant
    target_compile_options(totality_schema PRIVATE -Wno-maybe-uninitialized)
endif()

if(TOTALITY_CLIENT)
    include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
    add_layer(game)
    if(NOT EMSCRIPTEN)
        add_layer(workshop)
    endif()
endif()

add_layer(cli)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE to_data)
target_compile_definitions(totality_cli PRIVATE 
                           TOTALITY_INSTALLED_DATA="${to_data}/totality"
                           TOTALITY_CLIENT=$<BOOL:${TOTALITY_CLIENT}> TOTALITY_WORKSHOP=$<TARGET_EXISTS:totality_workshop>)

add_executable(totality cli/main.cpp)
target_link_libraries(totality PRIVATE totality_cli)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/content SYMBOLIC)
if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/web.cmake)
elseif(WIN32)
    include(${PROJECT_SOURCE_DIR}/cmake/windows.cmake)
else()
    link_optimised_layers_first(totality)
    # An exported game carries its libraries. The old kind of path also serves the libraries that those need.
    set_target_properties(totality PROPERTIES INSTALL_RPATH $ORIGIN/lib BUILD_WITH_INSTALL_RPATH ON)
    target_link_options(totality PRIVATE -Wl,--disable-new-dtags)
endif()
