cmake_minimum_required(VERSION 3.25)
project(TotalityCrowd VERSION 0.2.0 DESCRIPTION "Moves up to millions of discs that chase, keep apart and go round walls"
        LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_SHARED_LIBS "Build a shared library" ON)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
endif()
option(TOTALITY_CROWD_TESTS "Build the tests (needs GoogleTest)" OFF)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(totality_crowd ${sources})
add_library(TotalityCrowd::crowd ALIAS totality_crowd)
target_include_directories(totality_crowd PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
set_target_properties(totality_crowd PROPERTIES EXPORT_NAME crowd VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_STANDARD 20
                      CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(totality_crowd PRIVATE TC_BUILD_SHARED)
endif()
# A fused multiply-add rounds once where a multiply and an add round twice, so results would depend on the processor.
target_compile_options(totality_crowd PRIVATE -ffp-contract=off -fno-math-errno)
if(PROJECT_IS_TOP_LEVEL) # so that a C program needs no C++ runtime
    target_compile_options(totality_crowd PRIVATE -fno-exceptions)
endif()

# Only Highway's headers are used, so its assertions, which call its library, are off.
# SVE's vectors have no size, so they can neither be members nor use operators.
find_path(HIGHWAY_HEADERS hwy/highway.h REQUIRED)
target_include_directories(totality_crowd SYSTEM PRIVATE ${HIGHWAY_HEADERS})
set_source_files_properties(src/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "HWY_IS_DEBUG_BUILD=0;HWY_DISABLE_PCLMUL_AES;HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

if(TOTALITY_CROWD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/TotalityCrowd)
    install(TARGETS totality_crowd EXPORT TotalityCrowd INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT TotalityCrowd NAMESPACE TotalityCrowd:: FILE TotalityCrowdConfig.cmake DESTINATION ${package_folder})
    write_basic_package_version_file(TotalityCrowdConfigVersion.cmake COMPATIBILITY SameMinorVersion)
    install(FILES ${PROJECT_BINARY_DIR}/TotalityCrowdConfigVersion.cmake DESTINATION ${package_folder})
    install(FILES include/totality_crowd.h TYPE INCLUDE)
    install(FILES README.md LICENSE TYPE DOC)

    # Its paths are relative to itself, so that it is right for a prefix that is chosen only when installing.
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/totality-crowd.pc.in totality-crowd.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/totality-crowd.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
