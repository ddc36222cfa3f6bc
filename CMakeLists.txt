cmake_minimum_required(VERSION 3.25)
project(Totality VERSION 0.1.0 LANGUAGES CXX)

option(TOTALITY_CLIENT "Build the window, renderer and sound (needs SDL and OpenGL)" ON)
option(TOTALITY_TESTS "Build the tests and the peer benchmark (needs GoogleTest and Box2D)" OFF)
option(TOTALITY_UNITY_BY_FOLDER "In a unity build, compile a folder as one file, and not a layer" OFF)
set(TOTALITY_LIBRARIES "" CACHE PATH "In a cross build, where cmake/cross has built the libraries")
set(TOTALITY_UNOPTIMISED "" CACHE STRING "Layers to build without optimising, where a build is only a check")

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)
if(NOT CMAKE_CROSSCOMPILING)
    include(cmake/packages.cmake)
endif()

if(TOTALITY_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
